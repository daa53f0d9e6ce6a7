//! The grammar of a line: any text is a sequence of lexemes.

use nom::{
    IResult, Parser,
    branch::alt,
    bytes::complete::{is_a, tag, take_till, take_while, take_while1},
    character::complete::{alpha1, anychar, char, digit1, one_of, satisfy, space0, space1, u32},
    combinator::{consumed, eof, not, opt, peek, recognize, success, value, verify},
    multi::{many0_count, many1_count},
    sequence::{delimited, preceded, terminated},
};

use super::{
    cell, markup,
    token::{Kind, Lexeme, Separator},
};
use crate::{number::numeral, read::thresholds::SIDE};

const OPENERS: [char; 6] = ['(', '[', '{', '（', '［', '【'];
const CLOSERS: [char; 6] = [')', ']', '}', '）', '］', '】'];
const BARS: [char; 8] = ['|', '│', '┃', '║', '¦', '｜', '┆', '┊'];

fn is_space(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}')
        // The pieces of a tall bracket, as sympy draws them.
|| matches!(c, '⎡'..='⎦')
|| matches!(c, '"' | '\'' | '`' | '“' | '”' | '‘' | '’' | '$' | '。')
}

fn is_box_drawing(c: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&c)
}

fn ends_a_word(c: char) -> bool {
    let is_mark = matches!(
        c,
        ',' | '，' | '、' | ';' | '；' | '&' | '<' | '>' | '\\' | ':' | '：' | '=' | '→' | '⇒' | '\x1b'
    );
    is_mark
        || is_space(c)
        || is_box_drawing(c)
        || OPENERS.contains(&c)
        || CLOSERS.contains(&c)
        || BARS.contains(&c)
}

/// Matches, without moving, where a word or a number may end.
fn boundary(input: &str) -> IResult<&str, ()> {
    let is_boundary = match input.chars().next() {
        Some('-' | '*' | '/') => {
            ["->", "-->", "**", "//", "/*", "*/"].iter().any(|mark| input.starts_with(mark))
                || dash(input).is_ok()
        }
        Some('+') => input[1..].starts_with(|c: char| c.is_ascii_digit()),
        next => next.is_none_or(ends_a_word),
    };
    verify(success(()), |()| is_boundary).parse(input)
}

/// Where digits may end: a script without spaces goes on straight after them.
fn end_of_digits(input: &str) -> IResult<&str, ()> {
    let other_script = satisfy(|c| !c.is_ascii() && !c.is_numeric() && c != '…');
    alt((boundary, peek(other_script).map(drop))).parse(input)
}

/// The dash before a cell.
fn dash(input: &str) -> IResult<&str, &str> {
    terminated(tag("-"), peek(cell::chess)).parse(input)
}

fn named_cell(input: &str) -> IResult<&str, Lexeme<'_>> {
    let end = || alt((boundary, cell::joint.map(drop), end_of_digits));
    let row_col = terminated(consumed(cell::row_col), end());
    let chess = terminated(consumed(cell::chess), alt((end(), peek(cell::chess).map(drop))));
    alt((row_col, chess)).map(|(own, written)| Lexeme::Cell(written, own)).parse(input)
}

/// The number in `1.a1`.
fn step(input: &str) -> IResult<&str, Lexeme<'_>> {
    terminated(digit1, (char('.'), peek(named_cell))).map(number_token).parse(input)
}

fn token<'a>(
    kind: Kind,
    parser: impl Parser<&'a str, Error = nom::error::Error<&'a str>>,
) -> impl Parser<&'a str, Output = Lexeme<'a>, Error = nom::error::Error<&'a str>> {
    recognize(parser).map(move |text| Lexeme::Token(kind, text))
}

/// A number, perhaps padded as in `^6` or `_6`.
fn number(input: &str) -> IResult<&str, Lexeme<'_>> {
    let padded = preceded(take_while(|c| c == '^' || c == '_'), recognize(|input| numeral(input, '.')));
    let (rest, own) = recognize(padded).parse(input)?;
    let end = if own.ends_with(|c: char| c.is_ascii_digit()) { end_of_digits } else { boundary };
    end.map(|()| number_token(own.trim_start_matches(['^', '_']))).parse(rest)
}

fn number_token(text: &str) -> Lexeme<'_> {
    Lexeme::Token(Kind::of_number(text), text)
}

/// The kind and the digits of a literal that names its type: `8L`, `8u`, `8n`, `8.0f`.
pub fn typed(text: &str) -> Option<(Kind, &str)> {
    let (suffix, number) = recognize(|input| numeral(input, '.')).parse(text).ok()?;
    ["L", "LL", "UL", "ULL", "U", "u", "n", "f", "d"]
        .contains(&suffix)
        .then(|| (Kind::of_number(number), number))
}

/// Digits that nothing could continue: the commonest number, which needs no more thought.
fn integer(input: &str) -> IResult<&str, Lexeme<'_>> {
    let ends = satisfy(|c| matches!(c, ' ' | '\t' | ']' | ')' | '|' | ','));
    terminated(digit1, peek(alt((eof, recognize(ends))))).map(number_token).parse(input)
}

/// `8 000`, with the narrow space that typesetters put between thousands.
fn grouped(input: &str) -> IResult<&str, (&str, usize)> {
    let group = (char('\u{202f}'), verify(digit1, |digits: &str| digits.len() == 3));
    terminated((digit1, many1_count(group)), boundary).parse(input)
}

/// `#REF!` or `#N/A`, which a spreadsheet shows in place of a number.
fn formula_error(input: &str) -> IResult<&str, &str> {
    let name = (take_while1(|c: char| c.is_ascii_uppercase() || "/0".contains(c)), one_of("!?"));
    alt((tag("#N/A"), recognize((char('#'), name)), recognize((tag("Err:"), digit1)))).parse(input)
}

fn separator(input: &str) -> IResult<&str, Separator> {
    alt((
        value(Separator::Comma, one_of(",，、")),
        value(Separator::Semicolon, one_of(";；")),
        value(Separator::Semicolon, (char('/'), space1)),
        value(Separator::Plus, (char('+'), space1)),
        value(Separator::Bar, alt((tag("||"), tag("!!"), tag("&"), recognize(one_of(&BARS[..]))))),
        value(
            Separator::Arrow,
            alt((tag("->"), tag("-->"), tag("=>"), tag("==>"), dash, recognize(one_of("→⇒➔⟶>")))),
        ),
    ))
    .parse(input)
}

/// A rule among other things on a line. A shorter run of dashes is a blank cell.
fn rule(input: &str) -> IResult<&str, &str> {
    let stroke = |c: char| matches!(c, '-' | '=' | '+' | '_') || (is_box_drawing(c) && !BARS.contains(&c));
    verify(take_while1(stroke), |run: &str| run.len() >= 5 || run.contains(is_box_drawing)).parse(input)
}

/// Whether a whole line is a rule: `+--+--+`, `|:-:|`, `====`, a code fence.
pub fn is_rule(line: &str) -> bool {
    let line = line.trim();
    let drawn = line.chars().all(|c| "-=_+|:*~#/>—–^. \t".contains(c) || is_box_drawing(c));
    let strokes =
        ["........", "---", "===", "___", "***", "~~~", "——", "-+", "+-", ":-", "-:", "|--|", "|-|-", "####"];
    let horizontal = |c| is_box_drawing(c) && !BARS.contains(&c);
    let fence = line.strip_prefix("```").is_some_and(|language| language.chars().all(char::is_alphabetic));
    fence || (drawn && (line.contains(horizontal) || strokes.iter().any(|stroke| line.contains(stroke))))
}

/// Whether a word is numbers with dots in place of spaces, as in `16..3..2.13`. A version has single dots, and a
/// range has two numbers. What `is_alone` on its line may be the stump of a row.
pub fn is_dotted_row(word: &str, is_alone: bool) -> bool {
    let least = if is_alone && word.starts_with("..") { 1 } else { SIDE };
    word.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit())
        && (word.starts_with('.') || word.contains(".."))
        && !word.ends_with('.')
        && word.split('.').filter(|part| !part.is_empty()).count() >= least
}

fn opening(input: &str) -> IResult<&str, Lexeme<'_>> {
    let column = consumed(delimited((tag("[,"), space0), u32, char(']')))
        .map(|(text, index)| Lexeme::Token(Kind::Column(index), text));
    // `[ 7]` is a cell in a frame, not a row.
    let lone = alt((integer, number, token(Kind::Blank, blank)));
    let framed = delimited((anychar, space0), lone, (space0, one_of(&CLOSERS[..])));
    alt((column, framed, token(Kind::Open, anychar))).parse(input)
}

fn blank(input: &str) -> IResult<&str, &str> {
    let named =
        alt((tag("null"), tag("None"), tag("nil"), tag("NA"), tag("NaN"), tag("nan"), tag("undefined")));
    terminated(alt((take_while1(|c| "-−–—_·".contains(c)), tag(".."), tag("."), named)), boundary)
        .parse(input)
}

/// A time or a date, as in the prefix of a log line.
fn stamp(input: &str) -> IResult<&str, &str> {
    let fraction =
        alt((recognize((char('.'), digit1)), recognize((char(','), space0, digit1, not(char(','))))));
    let clock = recognize((digit1, char(':'), digit1, char(':'), digit1, opt(fraction)));
    let date = recognize((digit1, one_of("-/"), digit1, one_of("-/"), digit1, not(one_of("-/"))));
    recognize((alt((clock, date)), take_till(ends_a_word))).parse(input)
}

/// A line of a source file, as in the prefix of a log line: `main.py:42`. After `out.txt:` comes that file's text.
fn source_line(input: &str) -> IResult<&str, &str> {
    let name = take_while1(|c: char| c.is_ascii_alphanumeric() || "_-/".contains(c));
    let language = verify(alpha1, |ending| {
        ["py", "java", "c", "cc", "cpp", "cs", "go", "js", "kt", "rb", "rs"].contains(&ending)
    });
    recognize((name, char('.'), language, char(':'), digit1, boundary)).parse(input)
}

/// Its mouth is no bracket.
fn smiley(input: &str) -> IResult<&str, &str> {
    terminated(recognize((char(':'), opt(char('-')), one_of("()"))), (space0, eof)).parse(input)
}

fn word(input: &str) -> IResult<&str, Lexeme<'_>> {
    let judge = |text| {
        let unsigned = str::trim_start_matches(text, ['-', '+', '−', '^', '_']);
        let is_unknown = text.chars().all(|c| ".…⋯⋮?".contains(c));
        Lexeme::Token(
            if is_unknown || unsigned.starts_with(|c: char| c.is_ascii_digit()) {
                Kind::Bad
            } else {
                Kind::Word
            },
            text,
        )
    };
    // A prompt, or a word in a script without spaces, may have a number straight after it.
    let last = (satisfy(|c| c == '?' || !c.is_ascii()), alt((peek(digit1).map(drop), cell::run_together)));
    let inner = (not(boundary), not(last), anychar);
    let lone_sign = recognize((satisfy(|c| !c.is_ascii() && c != '−'), peek(digit1)));
    let longer = recognize((anychar, many0_count(inner), opt((not(boundary), anychar))));
    alt((lone_sign, longer)).map(judge).parse(input)
}

/// What a puzzle leaves open, and its holes.
pub fn unknown(input: &str, has_holes: bool) -> IResult<&str, Lexeme<'_>> {
    let hole = verify(is_a("#Xx"), |_: &str| has_holes);
    terminated(alt((token(Kind::Blank, is_a("?")), token(Kind::Hole, hole))), boundary).parse(input)
}

/// The next lexeme. Its first character says which kinds to try.
pub fn lexeme(input: &str) -> IResult<&str, Lexeme<'_>> {
    match peek(anychar).parse(input)?.1 {
        c if is_space(c) => value(Lexeme::Space, take_while1(is_space)).parse(input),
        c if OPENERS.contains(&c) => opening(input),
        c if CLOSERS.contains(&c) => token(Kind::Close, anychar).parse(input),
        ',' | ';' | '|' => separator.map(Lexeme::Separator).parse(input),
        '0'..='9' => {
            alt((integer, token(Kind::Numeral, grouped), step, token(Kind::Word, stamp), number, word))
                .parse(input)
        }
        'a'..='z' | 'A'..='Z' | '♞' | '♘' => alt((
            token(Kind::Numeral, formula_error),
            named_cell,
            markup::named,
            token(Kind::Blank, blank),
            token(Kind::Word, source_line),
            word,
        ))
        .parse(input),
        _ => alt((
            number,
            token(Kind::Numeral, formula_error),
            markup::marked,
            // Ruby's list of words.
            value(Lexeme::Space, terminated(tag("%w"), peek(one_of("[(")))),
            consumed(cell::angled).map(|(own, written)| Lexeme::Cell(written, own)),
            separator.map(Lexeme::Separator),
            token(Kind::Rule, rule),
            token(Kind::Blank, blank),
            value(
                Lexeme::Comment,
                alt((
                    tag("//"),
                    tag("/*"),
                    // Not a colour, or a word of a preprocessor.
                    terminated(is_a("#"), not(satisfy(|c| c.is_ascii_uppercase()))),
                    tag("%"),
                    recognize((char('<'), is_a("-="))),
                    tag("←"),
                )),
            ),
            token(Kind::Word, smiley),
            token(Kind::Divider, one_of(":：=")),
            word,
        ))
        .parse(input),
    }
}

/// What may stand before a row and mean nothing: a comment's or a quotation's marks, R's `[2,]` or `[13]`, `8-`.
pub fn prefix(input: &str, has_holes: bool) -> IResult<&str, &str> {
    // Several stars that stand apart are cells.
    let has_stars = input.split_whitespace().filter(|&word| word == "*").nth(1).is_some();
    let marks = terminated(
        take_while1(|c| "/+>%!".contains(c) || (c == '*' && !has_stars) || (c == '#' && !has_holes)),
        peek(one_of(" \t|[({").map(drop).or(eof.map(drop))),
    );
    let lisp = recognize((is_a(";"), space1));
    let row_label = recognize((char('['), space0, digit1, tag(",]")));
    let index = recognize((char('['), space0, digit1, char(']'), space1, not(one_of("[(=/#%"))));
    let rank = recognize((digit1, char('-'), space1));
    recognize((many0_count(alt((take_while1(is_space), marks, lisp))), opt(alt((row_label, index, rank)))))
        .parse(input)
}
