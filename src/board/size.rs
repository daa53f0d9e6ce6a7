use std::{fmt, str::FromStr};

use super::{Cell, Move};

/// The rows and columns of a board: at least one cell, and at most [`Size::MAX_CELLS`].
///
/// It is parsed from `8` or `5x6`, and displayed as `5×6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: usize,
    cols: usize,
}

/// Why there is no board of the size asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// A side is zero.
    #[error("a board needs at least one row and one column")]
    Empty,
    /// There are more than [`Size::MAX_CELLS`] cells.
    #[error("the board is past the limit of 100 million cells")]
    TooLarge,
    /// The rows given for a grid differ in length.
    #[error("the rows differ in length")]
    Ragged,
    /// The text is neither `N` nor `ROWSxCOLS`.
    #[error("a size is written 8 or 5x6 (rows, then columns)")]
    Malformed,
    /// The text is neither `N` nor `LAYERSxROWSxCOLS`.
    #[error("the size of a box is written 4 or 2x3x4 (layers, rows, then columns)")]
    MalformedBox,
}

impl Size {
    /// The most cells that a board may have.
    pub const MAX_CELLS: usize = 100_000_000;

    /// A board of `rows` by `cols`.
    pub fn new(rows: usize, cols: usize) -> Result<Self, SizeError> {
        match rows.saturating_mul(cols) {
            0 => Err(SizeError::Empty),
            1..=Self::MAX_CELLS => Ok(Self { rows, cols }),
            _ => Err(SizeError::TooLarge),
        }
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(self) -> usize {
        self.cols
    }

    /// The number of cells.
    pub fn area(self) -> usize {
        self.rows * self.cols
    }

    /// Whether `cell` is on the board.
    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        Cells { size: self, next: Cell::default() }
    }

    pub(crate) fn is_square(self) -> bool {
        self.rows == self.cols
    }

    pub(crate) fn transposed(self) -> Size {
        Size { rows: self.cols, cols: self.rows }
    }

    /// The place of `cell` in reading order.
    pub(crate) fn index(self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    /// The cell at a place in reading order.
    pub(crate) fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }

    /// Where a move from `cell` lands, unless that is off the board.
    pub(crate) fn step(self, cell: Cell, (down, right): Move) -> Option<Cell> {
        let to = Cell::new(cell.row.checked_add_signed(down)?, cell.col.checked_add_signed(right)?);
        self.contains(to).then_some(to)
    }
}

/// A `flat_map` would do, but would be compiled anew under each of a hundred callers.
#[derive(Clone)]
struct Cells {
    size: Size,
    next: Cell,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let cell @ Cell { row, col } = self.next;
        if row == self.size.rows {
            return None;
        }
        self.next = if col + 1 < self.size.cols { Cell::new(row, col + 1) } else { Cell::new(row + 1, 0) };
        Some(cell)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.size.area() - self.size.index(self.next);
        (left, Some(left))
    }
}

pub(super) fn side(digits: &str) -> Result<usize, SizeError> {
    match digits.trim().parse::<usize>() {
        Ok(side) => Ok(side),
        Err(error) if *error.kind() == std::num::IntErrorKind::PosOverflow => Err(SizeError::TooLarge),
        Err(_) => Err(SizeError::Malformed),
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        Size::new(side(rows)?, side(cols)?)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.cols)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_parse_up_to_the_limit() {
        assert_eq!("8".parse(), Size::new(8, 8));
        assert_eq!("5x6".parse::<Size>().map(|size| (size.rows(), size.cols())), Ok((5, 6)));
        assert_eq!("10000".parse::<Size>().map(Size::area), Ok(Size::MAX_CELLS));
        assert_eq!("10000x10001".parse::<Size>(), Err(SizeError::TooLarge));
        assert_eq!("99999999999999999999999".parse::<Size>(), Err(SizeError::TooLarge));
        assert_eq!("0x4".parse::<Size>(), Err(SizeError::Empty));
        assert_eq!("8x".parse::<Size>(), Err(SizeError::Malformed));
    }
}
