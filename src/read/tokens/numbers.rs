//! Numbers that only their line shows to be one: `1,250`, `2 2/3`, `8L`.

use super::{
    grammar::typed,
    token::{Kind, Separator, Token, count},
};
use crate::{
    number::is_mixed,
    read::{
        options::{Comma, Options, Subject},
        thresholds::SIDE,
    },
};

/// Joins the tokens from `first` on that are parts of one number.
/// It says whether that took more than the line's shape: the lengths of its numbers or of its spaces.
pub fn join(tokens: &mut Vec<Token>, first: usize, text: &str, options: &Options) -> bool {
    drop_type_suffixes(&mut tokens[first..], text);
    let is_forced = options.overrides.comma.is_some();
    let line = &tokens[first..];
    let has_no_pairs = match options.subject {
        Subject::Squares => true,
        Subject::Boards => is_a_row_of_a_table(line, text),
        Subject::Tours | Subject::TourGrids => false,
    };
    if options.strict || !(has_no_pairs || is_forced) {
        return false;
    }
    let is_comma = |two: &[Token]| are_numbers(two) && two[1].after == Separator::Comma;
    let is_other = |two: &[Token]| are_numbers(two) && two[1].after != Separator::Comma;
    let is_enclosed = |two: &[Token]| is_comma(two) && text[..two[0].start as usize].ends_with(['"', '>']);
    let is_parted_otherwise = line.windows(2).any(is_other) && !has_bracket(line);
    let is_weighed = line.windows(2).any(is_comma)
        && (is_forced || is_parted_otherwise || line.windows(2).any(is_enclosed));
    if is_weighed && commas_are_marks(line, text, options.overrides.comma) {
        fuse(tokens, first, |a, b| has_bare_comma(a, b, text));
    }
    let line = &tokens[first..];
    let has_fractions = line.windows(2).any(|two| are_numbers(two) && two[1].kind == Kind::Numeral);
    if has_fractions && spaces_are_inside(line, text) {
        fuse(tokens, first, |a, b| {
            are_close(a, b, text) && is_mixed(&text[a.start as usize..b.end as usize])
        });
    }
    is_weighed || has_fractions
}

/// Whether tabs or semicolons part the fields of a line, and one of those is a number with no comma.
fn is_a_row_of_a_table(line: &[Token], text: &str) -> bool {
    let is_parted = |two: &[Token]| {
        has_bare_comma(&two[0], &two[1], text) || between(&two[0], &two[1], text).contains(['\t', ';'])
    };
    are_numbers(line)
        && line.windows(2).all(is_parted)
        && line.chunk_by(|a, b| has_bare_comma(a, b, text)).any(|field| field.len() == 1)
}

fn are_numbers(two: &[Token]) -> bool {
    two.iter().all(|token| token.kind.is_number())
}

/// One that is written, and no tag.
fn has_bracket(line: &[Token]) -> bool {
    line.iter().any(|token| token.kind == Kind::Open && token.span().len() == 1)
}

fn between<'a>(a: &Token, b: &Token, text: &'a str) -> &'a str {
    text.get(a.end as usize..b.start as usize).unwrap_or_default()
}

fn has_bare_comma(a: &Token, b: &Token, text: &str) -> bool {
    are_numbers(&[*a, *b]) && between(a, b, text) == ","
}

/// Whether they are numbers with one space between them.
fn are_close(a: &Token, b: &Token, text: &str) -> bool {
    are_numbers(&[*a, *b]) && matches!(between(a, b, text), " " | "\u{a0}" | "\u{2009}")
}

/// Whether something else parts the fields, and each field with a comma is written as one number is.
fn commas_are_marks(line: &[Token], text: &str, told: Option<Comma>) -> bool {
    let fields =
        || line.chunk_by(|a, b| has_bare_comma(a, b, text)).filter(|field| field[0].kind.is_number());
    let digits =
        |token: &Token| token.text(text).split('.').next().unwrap_or_default().trim_start_matches(['-', '−']);
    let is_grouped = |field: &[Token]| {
        digits(&field[0]).len() <= 3 && field[1..].iter().all(|part| digits(part).len() == 3)
    };
    let is_decimal =
        |field: &[Token]| field.len() == 2 && field.iter().all(|part| !part.text(text).contains('.'));
    let is_number = |field: &[Token]| match told {
        Some(Comma::Thousands) => is_grouped(field),
        Some(Comma::Decimal) => is_decimal(field),
        None => is_grouped(field) || is_decimal(field),
    };
    let is_enclosed = |field: &[Token]| {
        let (before, after) =
            (&text[..field[0].start as usize], &text[field[field.len() - 1].end as usize..]);
        before.ends_with(['"', '>']) && after.starts_with(['"', '<'])
    };
    let marked = || fields().filter(|field| field.len() > 1);
    // `8,1,6;3,5,7`, `8 1 6,3 5 7,4 9 2` and `[8,1,6]` are rows.
    let between_commas = || line.chunk_by(|_, next| next.after != Separator::Comma);
    let side = between_commas().count();
    let are_rows = has_bracket(line)
        || (side >= SIDE && between_commas().all(|row| count(row, Kind::is_number) == side))
        || (marked().all(|field| field.len() > 2)
            && line.iter().any(|token| token.after == Separator::Semicolon));
    let has_loose_comma = line
        .windows(2)
        .any(|two| two[1].after == Separator::Comma && !has_bare_comma(&two[0], &two[1], text));
    let is_parted_otherwise = fields().count() >= SIDE && !has_loose_comma && !are_rows;
    let is_spaced = told.is_some() && fields().count() > 1;
    marked().all(is_number)
        && (is_parted_otherwise || is_spaced || (marked().all(is_enclosed) && !text.contains("\\n")))
}

/// Whether every single space between two numbers stands inside a mixed number, and there is a row even so.
fn spaces_are_inside(line: &[Token], text: &str) -> bool {
    let close = || line.windows(2).filter(|two| are_close(&two[0], &two[1], text));
    let stands_alone = line.iter().any(|token| token.kind.is_bracket()) || text.contains(['<', '|']);
    close().all(|two| is_mixed(&text[two[0].start as usize..two[1].end as usize]))
        && (stands_alone || count(line, Kind::is_entry) >= close().count() + SIDE)
}

fn fuse(tokens: &mut Vec<Token>, first: usize, belong: impl Fn(&Token, &Token) -> bool) {
    let line = tokens.split_off(first);
    let whole = |parts: &[Token]| match parts {
        [first, .., last] => Token { kind: Kind::Numeral, end: last.end, ..*first },
        _ => parts[0],
    };
    tokens.extend(line.chunk_by(|a, b| a.end < b.start && belong(a, b)).map(whole));
}

/// Where most numbers of a line have a suffix, as in `8L, 1L, 6L`, that names their type.
fn drop_type_suffixes(line: &mut [Token], text: &str) {
    let bare = |token: &Token| {
        let (kind, digits) = (token.kind == Kind::Bad).then(|| typed(token.text(text)))??;
        Some(Token { kind, end: token.start + digits.len() as u32, ..*token })
    };
    let typed = line.iter().filter_map(bare).count();
    if typed >= 2 && typed > count(line, Kind::is_number) {
        line.iter_mut().for_each(|token| *token = bare(token).unwrap_or(*token));
    }
}
