//! What the reader is told beforehand.

use std::ops::RangeInclusive;

use crate::{board::Size, text::Encoding};

/// What the text is expected to hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Subject {
    /// Grids, flat lists and move lists. Two columns are pairs.
    #[default]
    Tours,
    /// The same, but a grid may hold numbers of any kind, so that `1/2` is no pair.
    Boards,
    /// Numbered tours, and no move lists.
    TourGrids,
    /// Numbers of any kind, and no move lists.
    Squares,
}

/// What a comma between the digits of a number means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Comma {
    /// `1,250` is one thousand two hundred and fifty.
    Thousands,
    /// `1,250` is one and a quarter.
    Decimal,
}

/// What a user can tell the reader of any text, whatever it holds. By default it infers everything.
///
/// ```
/// use magictour::verify::{Overrides, Role, SquareCheck};
///
/// let check = SquareCheck::default().overrides(Overrides::default().lines(2..=4).explain(true));
/// let verdict = check.read("1 2 3\n8 1 6 | 15\n3 5 7 | 15\n4 9 2 | 15".as_bytes()).next().unwrap()?;
/// assert!(verdict.is_valid());
/// assert_eq!(verdict.explain().fields()[3].role(), Role::Sum);
/// # Ok::<(), magictour::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    /// The first and the last line to read, from 1.
    pub(crate) lines: Option<(u64, u64)>,
    pub(crate) encoding: Option<Encoding>,
    pub(crate) comma: Option<Comma>,
    pub(crate) explain: bool,
    /// Whether only the final answer counts. It is for the floors above to find that.
    pub(crate) final_answer: bool,
}

impl Overrides {
    /// Reads only these lines, counted from 1. In a spreadsheet they are rows of each sheet.
    #[must_use]
    pub fn lines(self, lines: RangeInclusive<u64>) -> Self {
        Self { lines: Some(lines.into_inner()), ..self }
    }

    /// The encoding of a text that has no byte-order mark.
    #[must_use]
    pub fn encoding(self, encoding: Encoding) -> Self {
        Self { encoding: Some(encoding), ..self }
    }

    /// What a comma inside a number means.
    #[must_use]
    pub fn comma(self, comma: Comma) -> Self {
        Self { comma: Some(comma), ..self }
    }

    /// Whether to record the [`Role`](super::Role) of every number. That of a board past 20,000 numbers is not.
    #[must_use]
    pub fn explain(self, explain: bool) -> Self {
        Self { explain, ..self }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub subject: Subject,
    /// The size that boards are expected to have.
    pub size: Option<Size>,
    /// Nothing but grids of integers, parted by blank lines.
    pub strict: bool,
    /// Whether gaps in aligned columns may be read as blank cells.
    pub holes: bool,
    /// Whether boards are to be filled in. Then `?` is a blank, and with `holes`, `#` and `X` are holes.
    pub puzzle: bool,
    /// Whether boards are the layers of a box. Then they may be titled so, and their numbers are scattered.
    pub layers: bool,
    /// Whether grids are searched for squares, so that a complete range does not end one.
    pub is_searched: bool,
    pub overrides: Overrides,
}

impl Options {
    pub(super) fn reads_moves(&self) -> bool {
        matches!(self.subject, Subject::Tours | Subject::Boards)
    }

    /// Whether a board's numbers are steps, which run up to its number of cells.
    pub(super) fn reads_steps(&self) -> bool {
        matches!(self.subject, Subject::Tours | Subject::TourGrids) && !self.layers
    }

    /// Whether a board may have negative numbers.
    pub(super) fn reads_signs(&self) -> bool {
        matches!(self.subject, Subject::Squares | Subject::Boards)
    }

    /// Whether a blank can be a cell of a board that is worth a verdict.
    pub(super) fn reads_blanks(&self) -> bool {
        self.subject != Subject::Squares || self.puzzle
    }
}
