//! What the reader hands up.

use std::{collections::HashSet, fmt, mem::take, ops::Range};

use super::{
    account::Account,
    error::{Cause, ReadError},
    origins::Origins,
    place::Place,
    sheet::Sheet,
};
use crate::{
    board::Size,
    message::{Message, Remedy},
    number::{Number, Numbers},
};

/// Something that looks like a board. It is a claim: nothing about its cells has been checked.
#[derive(Clone, Debug)]
pub struct Board {
    pub shape: Shape,
    /// In reading order; two for each cell of a move list.
    pub numbers: Numbers,
    pub origins: Origins,
    pub assumed: Vec<Assumption>,
    /// A board with any of these is not valid, whatever its cells are.
    pub misprints: Vec<Misprint>,
    /// The sums in a puzzle's margin, which its blanks keep from being checked.
    pub wanted_sums: Vec<Number>,
    /// The numbers whose comma was taken for a thousands mark, and may as well be a decimal one.
    pub doubtful_commas: Vec<usize>,
    pub account: Account,
    /// It is the same for the boards of one list of boards.
    pub group: u32,
    /// What the last words before it that name a kind of board spoke of.
    pub topic: Option<Topic>,
}

/// A kind of board, as the text names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Tour,
    Magic,
}

impl Topic {
    /// What a word names. Of two, the lesser counts: a magic tour is a tour.
    pub(super) fn of(text: &str) -> Option<Self> {
        let text = text.to_lowercase();
        let says = |words: &[&str]| text.split(|c: char| !c.is_alphabetic()).any(|own| words.contains(&own));
        (says(&["tour", "tours", "knight", "knights"]).then_some(Self::Tour))
            .or(says(&["magic"]).then_some(Self::Magic))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Grid(Size),
    /// Numbers with no rows. The floor above gives them a shape.
    Flat,
    Moves(Style),
}

/// How a move list writes a cell, and so what its two numbers are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// The file from 0, and the rank from 1.
    Chess,
    /// The row and the column, from 1.
    RowCol,
    /// As they were written.
    Pair,
}

impl Board {
    /// A board that comes from no text.
    pub fn new(shape: Shape, numbers: Numbers) -> Self {
        let (origins, assumed, misprints, wanted_sums, doubtful_commas, account, group) = Default::default();
        Self {
            shape,
            numbers,
            origins,
            assumed,
            misprints,
            wanted_sums,
            doubtful_commas,
            account,
            group,
            topic: None,
        }
    }

    /// An error at the number with this index. It takes over the board's account.
    pub fn error(&self, index: usize, cause: Cause) -> ReadError {
        let mut error = ReadError::new(cause, self.origins.place(index));
        error.account_mut().clone_from(&self.account);
        error
    }

    /// The same board with its doubtful commas as decimal marks, and the error if that makes a difference.
    pub fn with_decimal_commas(&self) -> Option<(Board, ReadError)> {
        let first = *self.doubtful_commas.first()?;
        let quote = self.origins.place(first).and_then(|place| Some(place.spot()?.as_str().to_owned()));
        let error = self.error(first, Cause::Comma(quote.unwrap_or_else(|| "1,234".into())));
        let numbers = self.numbers.thousandths_at(&self.doubtful_commas);
        Some((Board { numbers, doubtful_commas: Vec::new(), ..self.clone() }, error))
    }

    /// Adds the numbers of a later board, and all that is known of them. The caller gives the whole its shape.
    pub fn append(&mut self, later: Board) {
        let Board {
            numbers,
            origins,
            assumed,
            misprints,
            doubtful_commas,
            account,
            wanted_sums,
            shape: _,
            group: _,
            topic: _,
        } = later;
        self.doubtful_commas.extend(doubtful_commas.iter().map(|index| self.numbers.len() + index));
        self.origins.append(origins, self.numbers.len());
        self.numbers.append(&numbers);
        self.misprints.extend(misprints);
        self.wanted_sums.extend(wanted_sums);
        self.account.append(account);
        for assumption in assumed {
            if !self.assumed.contains(&assumption) {
                self.assumed.push(assumption);
            }
        }
    }

    /// Puts the numbers in the order of these runs of their indices. Each lies within one row.
    pub fn rearrange(&mut self, runs: impl Iterator<Item = Range<usize>> + Clone) {
        let doubtful: HashSet<_> = take(&mut self.doubtful_commas).into_iter().collect();
        let moved = runs.clone().flatten().enumerate().filter(|(_, old)| doubtful.contains(old));
        self.doubtful_commas = moved.map(|(new, _)| new).take(doubtful.len()).collect();

        let sheet = Sheet::of(take(&mut self.numbers), take(&mut self.origins));
        let rows: Vec<_> = sheet.rows().collect();
        let line =
            |index| rows.get(rows.partition_point(|row| row.indices.end <= index)).map_or(0, |row| row.line);
        let sheet = sheet.select(runs.map(|run| (line(run.start), run.map(Some))));
        (self.numbers, self.origins) = (sheet.numbers, sheet.origins);
    }
}

/// A number beside the cells that is not what they make it.
#[derive(Clone, Debug, PartialEq)]
pub struct Misprint {
    pub what: Margin,
    pub written: Number,
    pub expected: Number,
    pub place: Option<Place>,
}

/// What a number beside the cells stands for. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Margin {
    RowSum(usize),
    ColumnSum(usize),
    DiagonalSum,
    /// The number of a step, or the label of a row.
    Counter,
}

impl fmt::Display for Misprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (written, expected) = (self.written.written(), self.expected.written());
        let line = match self.what {
            Margin::RowSum(row) => format!("row {}", row + 1),
            Margin::ColumnSum(col) => format!("column {}", col + 1),
            Margin::DiagonalSum => "the diagonal".into(),
            Margin::Counter => {
                return write!(
                    f,
                    "the numbering beside the cells has {written} where {expected} should come"
                );
            }
        };
        write!(f, "{line} sums to {expected}, but the margin says {written}")
    }
}

/// A reading that the text allowed but did not force.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assumption {
    Labels,
    Sums,
    Stacked,
    Panels,
    Scale,
    DecimalComma,
    ThousandsComma,
    Gaps,
    Padding,
    SizeLine,
    Rejoined,
    Abreast,
    Keys,
    Picture,
    /// The step that a picture's knight stands for.
    Knight(u32),
}

impl Assumption {
    pub fn message(&self) -> Message {
        let (fact, advice, remedy) = match self {
            Self::Labels => {
                ("an edge that counts by one was taken for labels", " ({} keeps it)", Remedy::Change("size"))
            }
            Self::Sums => return "the numbers in the margin were taken for sums, and checked".into(),
            Self::Stacked => (
                "the board was taken to end where its numbers were complete",
                " ({} reads on)",
                Remedy::TurnOn("strict"),
            ),
            Self::Panels => return "the wrapped columns were joined".into(),
            Self::Scale => return "every cell was multiplied by the scale factor above the board".into(),
            Self::DecimalComma => (
                "a comma between digits was taken for a decimal mark",
                " ({} overrides)",
                Remedy::Change("comma"),
            ),
            Self::ThousandsComma => (
                "a comma between digits was taken for a thousands mark",
                " ({} overrides)",
                Remedy::Change("comma"),
            ),
            Self::Gaps => return "gaps in the columns were taken for blank cells".into(),
            Self::Padding => (
                "a row or column of nothing but empty fields, dashes or dots was left out",
                " ({} keeps it)",
                Remedy::Change("size"),
            ),
            Self::Rejoined => (
                "the rows on both sides of a gap were taken for one board",
                " ({} keeps them apart)",
                Remedy::TurnOn("strict"),
            ),
            Self::Abreast => (
                "the wide gaps were taken to part boards that stand side by side",
                " ({} joins them)",
                Remedy::Change("size"),
            ),
            Self::SizeLine => return "the first pair was taken for the size of the board".into(),
            Self::Picture => return "the numbers were read from a picture".into(),
            Self::Knight(step) => return format!("the knight was taken for step {step}").into(),
            Self::Keys => return "the number after each cell was taken for its step".into(),
        };
        Message::from(fact).advise(advice, [remedy])
    }
}
