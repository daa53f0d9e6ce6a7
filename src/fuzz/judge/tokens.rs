//! A text, read from the left: words, integers, and lists of them. Any white space parts two tokens.

use std::fmt::Display;

use nom::{
    IResult, Parser,
    branch::alt,
    bytes::complete::{take_while, take_while1},
    character::complete::{char, digit1},
    combinator::{map_res, opt, recognize},
    error::Error,
};

use crate::{number::Number, wording::cut};

/// The most characters of a token that a message quotes.
const QUOTED: usize = 24;

#[derive(Clone, Copy)]
pub struct Tokens<'a> {
    text: &'a str,
    rest: &'a str,
}

/// What was expected, and where. It becomes a sentence only if it has to: that takes a count of the lines.
pub struct Mismatch<'a> {
    expected: String,
    at: Tokens<'a>,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, rest: text }
    }

    pub fn offset(self) -> usize {
        self.text.len() - self.rest.len()
    }

    pub fn is_at_end(self) -> bool {
        self.rest.trim_start().is_empty()
    }

    /// Whether no token is half read.
    pub fn is_between_tokens(self) -> bool {
        let is_edge = |next: Option<char>| next.is_none_or(char::is_whitespace);
        is_edge(self.rest.chars().next()) || is_edge(self.text[..self.offset()].chars().next_back())
    }

    pub fn skip_space(&mut self) {
        self.rest = self.rest.trim_start();
    }

    pub fn mismatch(self, expected: impl Display) -> Mismatch<'a> {
        Mismatch { expected: expected.to_string(), at: self }
    }

    /// Reads on by `parser`, if that fits.
    pub fn attempt<T>(
        &mut self,
        mut parser: impl Parser<&'a str, Output = T, Error = Error<&'a str>>,
    ) -> Option<T> {
        let (rest, value) = parser.parse_complete(self.rest).ok()?;
        self.rest = rest;
        Some(value)
    }

    pub fn expect<T>(
        &mut self,
        expected: impl Display,
        parser: impl Parser<&'a str, Output = T, Error = Error<&'a str>>,
    ) -> Result<T, Mismatch<'a>> {
        self.attempt(parser).ok_or_else(|| self.mismatch(expected))
    }

    /// Reads `count` items, which commas may part as well, and hands each to `keep`.
    pub fn list<T>(
        &mut self,
        count: usize,
        noun: &str,
        item: impl Fn(&'a str) -> IResult<&'a str, T>,
        mut keep: impl FnMut(T),
    ) -> Result<(), Mismatch<'a>> {
        self.skip_space();
        for place in 1..=count {
            let is_parted = place == 1 || self.attempt(separator).is_some();
            let item = is_parted.then(|| self.attempt(&item)).flatten();
            keep(item.ok_or_else(|| self.mismatch(format_args!("{noun} {place} of {count}")))?);
        }
        Ok(())
    }

    pub fn end(mut self) -> Result<(), Mismatch<'a>> {
        self.skip_space();
        if self.rest.is_empty() { Ok(()) } else { Err(self.mismatch("the end")) }
    }
}

impl Mismatch<'_> {
    pub fn offset(&self) -> usize {
        self.at.offset()
    }
}

impl From<Mismatch<'_>> for String {
    fn from(Mismatch { expected, mut at }: Mismatch) -> Self {
        if at.is_at_end() {
            return format!("expected {expected}, found the end");
        }
        let stop = at.offset();
        at.skip_space();
        let before = &at.text[..at.offset()];
        let token =
            at.text[before.trim_end_matches(|c: char| !c.is_whitespace()).len()..].split_whitespace().next();
        let line = before.matches('\n').count() + 1;
        let found = format!("`{}`", cut(token.unwrap_or_default(), QUOTED));
        let space = if found == expected && stop < at.offset() { "a space before " } else { "" };
        format!("line {line}: expected {expected}, found {space}{found}")
    }
}

/// Any white space, or none.
pub fn space(text: &str) -> IResult<&str, &str> {
    take_while(char::is_whitespace).parse(text)
}

pub fn separator(text: &str) -> IResult<&str, &str> {
    alt((recognize((space, char(','), space)), take_while1(char::is_whitespace))).parse(text)
}

pub fn integer(text: &str) -> IResult<&str, Number> {
    let value = |digits: &str| digits.parse::<i64>().map(Number::from).or_else(|_| digits.parse());
    map_res(recognize((opt(char('-')), digit1)), value).parse(text)
}

pub fn natural(text: &str) -> IResult<&str, usize> {
    map_res(digit1, str::parse).parse(text)
}
