//! Why a text, or one board in it, could not be read.

use std::{fmt, ops::RangeInclusive};

use super::{
    account::{Account, Field},
    place::{Place, Spot},
};
use crate::{
    board::{Size, SizeError},
    message::{Message, Remedy},
    number::NumberError,
    text::Encoding,
    wording::{counted, cut},
};

/// Why a text, or one board in it, could not be read.
#[derive(Clone, PartialEq)]
pub struct ReadError(Box<Details>);

#[derive(Clone, Debug, PartialEq)]
struct Details {
    cause: Cause,
    place: Option<Place>,
    account: Account,
    /// The encoding of the text, if that was a guess.
    guessed: Option<Encoding>,
}

/// The sorts of [`ReadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The input could not be read.
    Io,
    /// It is neither text nor a spreadsheet or a picture that can be opened.
    NotText,
    /// It holds no board.
    NoBoard,
    /// Something that stands where a number or a cell should is none.
    BadField,
    /// The fields make no board: a row is too short or too long, or a part is missing.
    BadShape,
    /// The text has two readings, and which is meant matters.
    Ambiguous,
    /// The input is past a limit.
    Limit,
    /// Some numbers could be a board, and were not checked. It comes last, and the boards keep their verdicts.
    Unchecked,
}

/// What a worksheet's text has for a formula with no value. Like `#REF!`, it stands where a number should.
pub const UNCALCULATED: &str = "#UNCALCULATED!";

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum Cause {
    #[error("cannot read the input: {0}")]
    Io(String),
    #[error("the input is empty")]
    Empty,
    #[error("the input is binary, not text: it holds a zero byte")]
    Binary,
    #[error("this is {0}, which is not read; paste the board as text")]
    Foreign(&'static str),
    #[error("{0}")]
    Picture(String, ReadErrorKind),
    #[error("cannot open this as a spreadsheet: {0}; save it as .xlsx or .csv")]
    Workbook(String),
    #[error("the workbook has a password; save it without one")]
    #[cfg(feature = "spreadsheets")]
    Password,
    #[error("this formula was never calculated; open the file in a spreadsheet program, and save it again")]
    Uncalculated,
    #[error(
        "no board found: a board is a grid of at least 3 by 3, {}or a list of nine or more numbers",
        if *moves { "a list of three or more cells, " } else { "" }
    )]
    NoBoard { moves: bool },
    #[error("the numbers on {0} could be a board or a part of one, and were not checked")]
    Unchecked(String, Vec<RangeInclusive<u64>>),
    #[error("`{0}` was read as a number, but what stands beside it may change its meaning")]
    Misread(String),
    #[error("`{quote}` is {error}")]
    Number { quote: String, error: NumberError },
    #[error("`{0}` is not a cell")]
    NotCell(String),
    #[error("the row is cut off at `{0}`; print the board in full, as numpy does after `.tolist()`")]
    Elided(String),
    #[error("the row has {}, but the others have {expected}", counted(*found, "cell"))]
    Ragged { found: usize, expected: usize },
    #[error("this line has no numbers")]
    NoNumbers,
    #[error("the rows have gaps in their columns")]
    Gaps,
    #[error("a board {width} cells wide is cut off after {}", counted(*rows, "row"))]
    CutOff { rows: usize, width: usize },
    #[error("the input is cut off: the bracket around this board is never closed")]
    Unclosed,
    #[error("these columns do not continue the ones before them; paste every group of columns, in order")]
    StrayColumns,
    #[error("the first cell is given only as a FEN position, which is not read; write it before these moves")]
    Position,
    #[error("this is a layer of a cube")]
    Cube,
    #[error("{0} cannot be cut into the layers of a cube")]
    NoCube(String),
    #[error("{board} is not a layer of {layer} like those before it")]
    UnlikeLayer { board: String, layer: Size },
    #[error("this move does not begin where the one before it ended")]
    BrokenChain,
    #[error("this is no row of integers")]
    NotPlain,
    #[error("it matters what the comma in `{0}` means")]
    Comma(String),
    #[error("{0}")]
    Size(SizeError),
    #[error(
        "the spreadsheet is past the limit of {0}; delete the cells far from the board, or save it as .csv"
    )]
    #[cfg(feature = "spreadsheets")]
    LargeWorkbook(&'static str),
    #[error(
        "this list of more than a million moves visits its cells again and again; does the solver ever stop?"
    )]
    Endless,
    #[error("the board is past the limit of 300 million digits in all")]
    Heavy,
    #[error("the fractions are past the limit of 50,000 digits in their common denominator")]
    Denominators,
    #[error("the brackets are past the limit of 32 levels")]
    TooDeep,
    #[error("the board is past the limit of two million rows that are each unlike the row before")]
    TooUneven,
    #[error("{cell} is blank, and a sum needs a number in every cell")]
    Blank { cell: String, can_be_filled: bool },
    #[error("the margin of a puzzle can give only one sum, for every line of a square; delete it")]
    UnusableSums,
    #[error("a list of {count} numbers does not fill {size}")]
    Unfilled { count: usize, size: Size },
    #[error("a list of {0} numbers is no square")]
    NoSquare(usize),
    #[error("this list of {0} numbers fits no board; is it cut off?")]
    FitsNoBoard(usize),
    #[error("this is not {0} on any board within the limit of 100 million cells")]
    OffEveryBoard(&'static str),
    #[error("with this cell, {0}")]
    FarCell(SizeError),
    #[error("the last cell has only one coordinate")]
    HalfCell,
    #[error("the cells of a visiting order count from {0}")]
    BeforeFirst(u8),
}

impl Cause {
    /// What gets past it, with `{}` for each remedy.
    fn advice(&self) -> Option<(&'static str, Vec<Remedy>)> {
        use {
            Cause::*,
            Remedy::{Change, TurnOn},
        };
        Some(match self {
            Binary => (" (if it is UTF-16, say so with {})", vec![Change("encoding")]),
            NoBoard { moves: true } => (" ({} reads a smaller one)", vec![Change("size")]),
            NoBoard { moves: false } => (
                " ({} reads a smaller one, and {} a list of cells)",
                vec![Change("size"), Remedy::job("verify")],
            ),
            Number { quote, error: NumberError::Malformed } | NotCell(quote) if !quote.is_ascii() => {
                ("; mend it, or if it looks garbled, give {}", vec![Change("encoding")])
            }
            Number { error: NumberError::Malformed, .. } | NotCell(_) | Misread(_) => {
                ("; mend or delete it, or name the lines to read with {}", vec![Change("lines")])
            }
            Unchecked(..) => {
                ("; mend or delete them, or name the lines to read with {}", vec![Change("lines")])
            }
            Ragged { .. } | CutOff { .. } => {
                ("; mend it, or name the lines to read with {}", vec![Change("lines")])
            }
            Picture(_, ReadErrorKind::BadField | ReadErrorKind::Unchecked) => {
                ("; try a sharper picture of the board alone, or type it in", vec![])
            }
            NoNumbers => ("; {} reads a list of cells", vec![Remedy::job("verify")]),
            Gaps => ("; if those are holes in the board, say so with {}", vec![TurnOn("holes")]),
            Cube => ("; read it with {}", vec![TurnOn("cube")]),
            NoCube(_) => ("; for another box, give {} as LAYERSxROWSxCOLS", vec![Change("size")]),
            NotPlain => (", and {} allows nothing else", vec![TurnOn("strict")]),
            Comma(_) => (
                "; say so with {} or {}",
                vec![Remedy::set("comma", "thousands"), Remedy::set("comma", "decimal")],
            ),
            Blank { can_be_filled: true, .. } => ("; {} fills in blanks", vec![Remedy::job("solve magic")]),
            NoSquare(_) => ("; if it is a rectangle, give {}", vec![Change("size")]),
            FitsNoBoard(_) => (" If not, give {}", vec![Change("size")]),
            BeforeFirst(_) => ("; {} says otherwise", vec![Change("first")]),
            _ => return None,
        })
    }
}

impl From<std::io::Error> for Cause {
    fn from(error: std::io::Error) -> Self {
        Self::Io(error.to_string())
    }
}

impl Cause {
    pub(super) fn not_a_number(quote: String) -> Self {
        Self::Number { quote, error: NumberError::Malformed }
    }
}

impl ReadError {
    pub(crate) fn new(cause: Cause, place: Option<Place>) -> Self {
        Self(Box::new(Details { cause, place, account: Account::default(), guessed: None }))
    }

    pub(super) fn at(spot: Spot, cause: Cause) -> Self {
        Self::new(cause, Some(Place::Spot(spot)))
    }

    /// An error about a token, which `cause` is given to quote.
    pub(super) fn token(spot: Spot, cause: impl FnOnce(String) -> Cause) -> Self {
        let cause = cause(cut(spot.as_str(), 24).into_owned());
        Self::at(spot, cause)
    }

    pub(crate) fn cause(&self) -> &Cause {
        &self.0.cause
    }

    pub(crate) fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    pub(super) fn set_cause(&mut self, cause: Cause) {
        self.0.cause = cause;
    }

    /// The lines that an error of the kind `Unchecked` names.
    pub(crate) fn unchecked_lines(&self) -> &[RangeInclusive<u64>] {
        if let Cause::Unchecked(_, lines) = self.cause() { lines } else { &[] }
    }

    pub(super) fn set_guessed(&mut self, encoding: Option<Encoding>) {
        self.0.guessed = encoding;
    }

    pub(super) fn account_mut(&mut self) -> &mut Account {
        &mut self.0.account
    }

    /// Why, without the place, and what can be done about it.
    pub fn message(&self) -> Message {
        let (fact, (advice, remedies)) =
            (Message::from(self.cause().to_string()), self.cause().advice().unzip());
        let message = advice
            .zip(remedies)
            .into_iter()
            .fold(fact, |fact, (advice, remedies)| fact.advise(advice, remedies));
        match self.0.guessed.filter(|_| !message.remedies().any(|remedy| remedy.name() == "encoding")) {
            Some(guess) => message.advise(
                &format!(" (the text was taken for {guess}; {{}} overrides)"),
                [Remedy::Change("encoding")],
            ),
            None => message,
        }
    }

    /// What sort of trouble it is.
    pub fn kind(&self) -> ReadErrorKind {
        use Cause::*;
        match self.cause() {
            Io(_) => ReadErrorKind::Io,
            Picture(_, kind) => *kind,
            Binary | Foreign(_) | Workbook(_) => ReadErrorKind::NotText,
            #[cfg(feature = "spreadsheets")]
            Password => ReadErrorKind::NotText,
            Unchecked(..) => ReadErrorKind::Unchecked,
            Misread(_) | Uncalculated | Position => ReadErrorKind::BadField,
            Empty | NoBoard { .. } => ReadErrorKind::NoBoard,
            Number { error: NumberError::TooLong, .. } | Size(_) | FarCell(_) | OffEveryBoard(_) => {
                ReadErrorKind::Limit
            }
            Heavy | Denominators | TooDeep | TooUneven | Endless => ReadErrorKind::Limit,
            #[cfg(feature = "spreadsheets")]
            LargeWorkbook(_) => ReadErrorKind::Limit,
            Number { .. } | NotCell(_) | NotPlain | Blank { .. } | UnusableSums | BeforeFirst(_) => {
                ReadErrorKind::BadField
            }
            Comma(_) | Gaps => ReadErrorKind::Ambiguous,

            Elided(_)
            | NoNumbers
            | Ragged { .. }
            | CutOff { .. }
            | Unclosed
            | StrayColumns
            | Cube
            | BrokenChain => ReadErrorKind::BadShape,
            NoCube(_) | UnlikeLayer { .. } | Unfilled { .. } | NoSquare(_) | FitsNoBoard(_) | HalfCell => {
                ReadErrorKind::BadShape
            }
        }
    }

    /// Whether the text holds no board at all, as opposed to one that cannot be read.
    pub fn is_no_board(&self) -> bool {
        self.kind() == ReadErrorKind::NoBoard
    }

    /// The line of the trouble, from 1.
    pub fn line(&self) -> Option<u64> {
        self.place().map(Place::line)
    }

    /// The column of the trouble, in characters from 1.
    pub fn column(&self) -> Option<usize> {
        self.place()?.spot().map(Spot::column)
    }

    /// The numbers of the board and of the text around it, with their roles, if those were asked for.
    pub fn fields(&self) -> &[Field] {
        &self.0.account.fields
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.place().and_then(Place::spot).and_then(Spot::address), self.line(), self.column()) {
            (Some(address), ..) => write!(f, "{address}: {}", self.message()),
            (_, Some(line), Some(column)) => write!(f, "line {line}, column {column}: {}", self.message()),
            (_, Some(line), None) => write!(f, "line {line}: {}", self.message()),
            _ => self.message().fmt(f),
        }
    }
}

impl fmt::Debug for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ReadError").field("kind", &self.kind()).field("message", &self.to_string()).finish()
    }
}

impl std::error::Error for ReadError {}
