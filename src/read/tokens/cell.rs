//! The cells of a move list that are one word: `a1`, `Na1-b3`, `a1b3a5`, `r3c5`, `<2, 4>`.

use nom::{
    IResult, Parser,
    branch::alt,
    bytes::complete::take_while_m_n,
    character::complete::{char, digit1, one_of, space0},
    combinator::{not, opt, peek},
    sequence::{delimited, preceded, separated_pair, terminated},
};

use crate::{
    board::file_index,
    read::{board::Style, thresholds::FAR},
};

/// A cell's style, and the text of each of its two numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Written<'a>(pub Style, pub [&'a str; 2]);

impl Written<'_> {
    pub fn words(self) -> [u32; 2] {
        self.1.map(|part| {
            file_index(part).map_or_else(|| part.parse().unwrap_or(FAR).min(FAR), |file| file as u32)
        })
    }
}

pub fn chess(input: &str) -> IResult<&str, Written<'_>> {
    let lower = preceded(opt(one_of("NKS♞♘")), take_while_m_n(1, 6, |c: char| c.is_ascii_lowercase()));
    let upper = take_while_m_n(1, 2, |c: char| c.is_ascii_uppercase());
    (alt((lower, upper)), digit1).map(|(file, rank)| Written(Style::Chess, [file, rank])).parse(input)
}

pub fn row_col(input: &str) -> IResult<&str, Written<'_>> {
    (preceded(one_of("rR"), digit1), preceded(one_of("cC"), digit1))
        .map(|(row, col)| Written(Style::RowCol, [row, col]))
        .parse(input)
}

/// The dash or the dot that joins a cell to the next.
pub fn joint(input: &str) -> IResult<&str, char> {
    terminated(one_of("-–—."), not(one_of("0123456789->."))).parse(input)
}

/// Matches, without moving, where cells are run together with nothing between them.
pub fn run_together(input: &str) -> IResult<&str, ()> {
    let short = || (take_while_m_n(1, 1, |c: char| c.is_ascii_lowercase()), digit1);
    peek((short(), short(), short())).map(drop).parse(input)
}

/// Angle brackets are no brackets elsewhere.
pub fn angled(input: &str) -> IResult<&str, Written<'_>> {
    let pair = separated_pair(digit1, (char(','), space0), digit1);
    delimited(one_of("<⟨"), pair, one_of(">⟩")).map(|(a, b)| Written(Style::Pair, [a, b])).parse(input)
}
