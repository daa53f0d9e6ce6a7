use std::fmt;

use crate::board::{Cell, Size};

/// A row, a column or a main diagonal. Rows and columns are indexed from 0 and displayed from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Line {
    Row(usize),
    Col(usize),
    /// From the top left of a square.
    Falling,
    /// From the bottom left of a square.
    Rising,
}

impl Line {
    pub const DIAGONALS: [Line; 2] = [Line::Falling, Line::Rising];

    /// The rows, then the columns.
    pub(super) fn straight(size: Size) -> impl Iterator<Item = Line> {
        (0..size.rows() + size.cols()).map(move |index| Self::nth(index, size))
    }

    /// The rows, columns and diagonals of a square.
    pub fn all(size: Size) -> impl Iterator<Item = Line> {
        (0..size.rows() + size.cols() + 2).map(move |index| Self::nth(index, size))
    }

    #[inline]
    pub(super) fn nth(index: usize, size: Size) -> Line {
        match index.checked_sub(size.rows()) {
            None => Self::Row(index),
            Some(col) if col < size.cols() => Self::Col(col),
            Some(beyond) => Self::DIAGONALS[beyond - size.cols()],
        }
    }

    pub fn cells(self, size: Size) -> impl Iterator<Item = Cell> {
        (0..self.len(size)).map(move |place| self.cell(place, size))
    }

    pub fn contains(self, cell: Cell, size: Size) -> bool {
        self.cell(if matches!(self, Self::Col(_)) { cell.row } else { cell.col }, size) == cell
    }

    pub(super) fn len(self, size: Size) -> usize {
        if matches!(self, Self::Col(_)) { size.rows() } else { size.cols() }
    }

    /// The cell at a place along the line, from the left or, in a column, from the top.
    #[inline]
    pub(super) fn cell(self, place: usize, size: Size) -> Cell {
        match self {
            Self::Row(row) => Cell::new(row, place),
            Self::Col(col) => Cell::new(place, col),
            Self::Falling => Cell::new(place, place),
            Self::Rising => Cell::new(size.cols() - 1 - place, place),
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(row) => write!(f, "row {}", row + 1),
            Self::Col(col) => write!(f, "column {}", col + 1),
            Self::Falling => f.write_str("the falling diagonal"),
            Self::Rising => f.write_str("the rising diagonal"),
        }
    }
}
