//! The audit's own view of a line: its characters without markup, and the tokens of what is left of it.

use std::ops::Range;

/// Stands for each character that was taken.
pub const STRUCK: char = '\0';
/// Stands for markup that ends a row.
pub const ROW_END: char = '\n';

/// A place in the input. The column counts characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct At {
    pub line: u64,
    pub column: usize,
}

impl At {
    pub const END: Self = Self { line: u64::MAX, column: 0 };
}

/// A line, or a part of a long one.
pub struct Line {
    pub at: At,
    pub chars: Vec<char>,
    /// The characters that lie between the first and the last cell of a board.
    pub inside: Range<usize>,
    /// Whether what was taken from it is cells of a move list.
    pub has_moves: bool,
    pub is_refused: bool,
    pub is_blank: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Token {
    Taken,
    Number(String),
    /// A cell by its name, as `b3`: the letter, and the digits.
    Cell(char, String),
    /// It begins as a number does, and is none.
    Bad,
    /// A mark that may stand for a blank.
    Filler,
    Word(String),
    /// A colon or a comment's mark, which says that what follows is something else.
    Mark,
    Plus,
    Semicolon,
    /// A bracket, or markup that ends a row.
    Bracket(char),
}

impl Line {
    pub fn new(at: At, text: &str) -> Self {
        let mut chars = Vec::with_capacity(text.len());
        chars.extend(text.chars().map(|c| if c == STRUCK { '\u{fffd}' } else { c }));
        for start in 0..chars.len() {
            if let Some((length, ends_row)) = markup(&chars[start..]) {
                chars[start..start + length].fill(if ends_row { ROW_END } else { ' ' });
            }
        }
        Self {
            at,
            chars,
            inside: 0..0,
            has_moves: false,
            is_refused: false,
            is_blank: text.trim().is_empty(),
        }
    }

    pub fn end(&self) -> At {
        At { column: self.at.column + self.chars.len(), ..self.at }
    }

    pub fn has_digit(&self) -> bool {
        self.chars.iter().any(|&c| is_digit(c) || is_garbled(c))
    }

    /// Each token, and where it begins.
    pub fn tokens(&self) -> Vec<(usize, Token)> {
        let (chars, mut tokens, mut at) = (&self.chars[..], Vec::with_capacity(self.chars.len() / 2), 0);
        let digit_at = |at: usize| chars.get(at).is_some_and(|&c| is_digit(c));
        while let Some(&c) = chars.get(at) {
            let end_of = |goes_on: &dyn Fn(usize) -> bool| {
                (at + 1..).find(|&next| next == chars.len() || !goes_on(next))
            };
            let mut end = None;
            let token = match c {
                ' ' | ',' | '\t' | '|' => None,
                _ if is_garbled(c) => Some(Token::Number(c.into())),
                _ if is_in_atom(chars, at, at) => {
                    end = end_of(&|next| is_in_atom(chars, at, next));
                    let atom = &chars[at..end.unwrap_or(at)];
                    let is_taken = atom.contains(&STRUCK) && !atom.iter().any(|&c| is_digit(c));
                    if !is_taken {
                        tokens
                            .extend(tokens_of(&String::from_iter(atom)).into_iter().map(|token| (at, token)));
                    }
                    is_taken.then_some(Token::Taken)
                }
                // One letter between two numbers is a space in the wrong encoding.
                _ if c.is_alphabetic() && !(digit_at(at.wrapping_sub(1)) && digit_at(at + 1)) => {
                    end = end_of(&|next| chars[next].is_alphabetic() && !is_digit(chars[next]));
                    Some(Token::Word(chars[at..end.unwrap_or(at)].iter().collect()))
                }
                '=' if chars.get(at + 1) == Some(&'>') => None,
                ':' | '：' | '=' | '←' | '×' | '@' => Some(Token::Mark),
                '<' if !digit_at(at + 1) => Some(Token::Mark),
                '+' => Some(Token::Plus),
                ';' | '；' => Some(Token::Semicolon),
                _ => "()[]{}<（）［］【】\n".contains(c).then_some(Token::Bracket(c)),
            };
            tokens.extend(token.map(|token| (at, token)));
            at = end.unwrap_or(at + 1);
        }
        tokens
    }
}

/// The length of the markup that a text begins with, and whether it ends a row. Its digits are no numbers.
#[inline]
fn markup(text: &[char]) -> Option<(usize, bool)> {
    let through = |from: usize, is_last: fn(&char) -> bool| {
        Some(from + text[from..].iter().take(400).position(is_last)? + 1)
    };
    let name = |from: usize| String::from_iter(text[from..].iter().take_while(|c| c.is_ascii_alphanumeric()));
    match text {
        ['\x1b', '[', ..] => Some((through(2, char::is_ascii_alphabetic)?, false)),
        ['&', '#' | 'a'..='z', ..] => {
            Some((3 + name(2).len(), false)).filter(|&(end, _)| text.get(end - 1) == Some(&';'))
        }
        // R's label of a column.
        ['[', ',', '0'..='9', ..] => {
            Some((through(2, |c| !c.is_ascii_digit())?, false)).filter(|&(end, _)| text[end - 1] == ']')
        }
        ['\\', '\\' | 'n', ..] => Some((2, true)),
        ['\\', 'a'..='z', ..] => {
            let name = name(1);
            let name = name.split(char::is_numeric).next()?;
            (!name.ends_with("frac") && name != "sqrt").then_some((1 + name.len(), name == "cr"))
        }
        ['n', 'p', '.', 'i' | 'u' | 'f', ..] => {
            let end = 3 + name(3).len();
            Some((end + usize::from(text.get(end) == Some(&'(')), false))
        }
        ['s', 't', 'y', 'l', 'e', '=', '"', ..] => Some((through(7, |&c| c == '"')?, false)),
        ['<', '/' | 'a'..='z' | 'A'..='Z', ..] => {
            let from = if text[1] == '/' { 2 } else { 1 };
            let (name, end) = (name(from).to_lowercase(), through(from, |c| "<>[".contains(*c))?);
            let attributes = &text[from + name.len()..end - 1];
            let is_tag = text[end - 1] == '>'
                && (attributes.contains(&'=') || !attributes.iter().any(|c| c.is_numeric()));
            (is_tag && name != "sup").then(|| (end, ["tr", "br"].contains(&&*name)))
        }
        _ => None,
    }
}

pub fn is_digit(c: char) -> bool {
    if c.is_ascii() {
        c.is_ascii_digit()
    } else {
        c.is_numeric() || "〇零一二三四五六七八九十".contains(c)
    }
}

/// Whether a character may be digits that did not decode: a replacement, two bytes of ASCII that were taken for
/// UTF-16, or four that were taken for a rare ideograph.
fn is_garbled(c: char) -> bool {
    if c.is_ascii() {
        return false;
    }
    let [0, 0, high, low] = u32::from(c).to_be_bytes() else { return c >= '\u{20000}' };
    let is_plain = |byte: u8| byte.is_ascii_digit() || b" ,\t\r\n".contains(&byte);
    c == '\u{fffd}' || (is_plain(high) && is_plain(low) && (high.is_ascii_digit() || low.is_ascii_digit()))
}

/// Whether a character goes on with the word, number, date or time that begins at `start`.
fn is_in_atom(chars: &[char], start: usize, at: usize) -> bool {
    let (before, after) = (|| chars[start..at].last().copied(), || chars.get(at + 1).copied());
    let is_between_digits = || before().is_some_and(is_digit) && after().is_some_and(is_digit);
    match chars[at] {
        STRUCK | '−' | '_' | '^' | '/' | '#' | '%' | '?' | '!' | '*' => true,
        // A time, or a line of a file.
        ':' => {
            is_between_digits()
                || (after().is_some_and(is_digit)
                    && chars[start].is_alphabetic()
                    && chars[start..at].contains(&'.'))
        }
        ',' => is_between_digits() && chars[start..at].contains(&':'),
        '+' => before() == Some('e') && is_digit(chars[start]),
        '.' => after() != Some('.') && (at == 0 || chars[at - 1] != '.'),
        '-' => after() != Some('>'),
        c => c.is_ascii_alphanumeric() || is_digit(c),
    }
}

fn tokens_of(atom: &str) -> Vec<Token> {
    let core = atom.trim_matches(['_', '^', '*', '!', '?']).trim_end_matches('.');
    let unsigned = core.trim_start_matches(['-', '−', '.']).trim_end_matches(['L', 'U', 'u', 'n', 'f', 'd']);
    let is_date =
        ['-', '/', '.'].iter().any(|&mark| unsigned.matches(mark).count() > 1) || atom.contains(':');
    let is_number =
        unsigned.ends_with(is_digit) && unsigned.chars().all(|c| is_digit(c) || "./^-+eE".contains(c));
    if let Some(row) = joined_numbers(unsigned) {
        return row;
    }
    vec![match atom {
        _ if atom.contains(STRUCK) => {
            return vec![Token::Taken, Token::Number(core.into())];
        }

        "/" => Token::Semicolon,
        "//" | "/*" | "#" | "%" => Token::Mark,
        // A spreadsheet's `#REF!` stands for a number.
        _ if atom.starts_with('#') && atom[1..].starts_with(char::is_uppercase) => Token::Number(atom.into()),
        _ if is_date && unsigned.starts_with(is_digit) => Token::Word("date".into()),
        _ if is_number && unsigned.starts_with(is_digit) => Token::Number(core.into()),
        _ => match cells(core) {
            Some(cells) => return cells,
            None if unsigned.starts_with(is_digit) => Token::Bad,
            None if !atom.contains(char::is_alphabetic) => Token::Filler,
            None if ["x", "nan", "none", "null"].contains(&&*core.to_lowercase()) => Token::Filler,
            None => Token::Word(atom.replace(is_digit, "")),
        },
    }]
}

/// The numbers of `2-7-6` or `16:3:2:13`. A date has three and a time may have more, and their third has two digits.
fn joined_numbers(atom: &str) -> Option<Vec<Token>> {
    let joint = atom.chars().find(|&c| "-/:".contains(c))?;
    let parts = Vec::from_iter(atom.split(joint));
    let is_plain = |part: &&str| (1..=3).contains(&part.len()) && part.bytes().all(|c| c.is_ascii_digit());
    let is_a_date = parts.get(2)?.len() == 2 && (parts.len() == 3 || joint == ':');
    (parts.iter().all(is_plain) && !is_a_date)
        .then(|| parts.iter().map(|&part| Token::Number(part.into())).collect())
}

/// The cells of a word such as `a1`, `3.Nb3`, `a1-b3` or `a1b3a5`. A long one may have one cell spoilt.
fn cells(word: &str) -> Option<Vec<Token>> {
    let mut rest =
        word.split_once('.').filter(|(step, _)| step.chars().all(is_digit)).map_or(word, |(_, rest)| rest);
    let (mut cells, mut odd) = (Vec::new(), 0);
    while let Some(first) = rest.chars().next().filter(|_| odd <= 2) {
        let name = rest.trim_start_matches('-');
        let name = name.strip_prefix('N').filter(|name| name.starts_with(char::is_lowercase)).unwrap_or(name);
        let rank = name.strip_prefix(|c: char| matches!(c, 'a'..='p' | 'A'..='P')).unwrap_or_default();
        let digits = rank.bytes().take_while(u8::is_ascii_digit).count();
        if (1..=3).contains(&digits) {
            cells.push(Token::Cell(name.chars().next()?, rank[..digits].into()));
            rest = &rank[digits..];
        } else {
            (rest, odd) = (&rest[first.len_utf8()..], odd + 1);
        }
    }
    Some(cells).filter(|cells| if odd == 0 { !cells.is_empty() } else { odd <= 2 && cells.len() >= 9 })
}
