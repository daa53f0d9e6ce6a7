//! The shapes whose cells are added up. Most lie only on a square.

use super::{Line, Ray};
use crate::board::{Cell, Notation, Size};

/// Some cells, described rather than listed, so that naming them costs nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    Line(Line),
    /// The wrapped diagonal that runs down to the right from this column of the top row.
    Falling(usize),
    /// The wrapped diagonal that runs up to the right from this column of the bottom row.
    Rising(usize),
    /// A cell and the one that is opposite through the centre.
    Opposite(Cell),
    /// A cell and the one half a diagonal away.
    HalfwayRound(Cell),
    /// The wrapped 2×2 block with this top left cell.
    Block(Cell),
    FirstHalf(Line),
    SecondHalf(Line),
    /// A wrapped V whose two ends lie in this row (or column, if it points sideways).
    Bent(Pointing, usize),
    /// What is left of a line when this many borders are peeled off.
    Inner(Line, usize),
    /// A line of the box whose stack the board is.
    Ray(Ray),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pointing {
    Down,
    Up,
    Right,
    Left,
}

/// Each is every group of one shape on a square.
impl Group {
    pub(super) fn opposite_pairs(size: Size) -> impl Iterator<Item = Self> {
        size.cells().take(size.area() / 2).map(Self::Opposite)
    }

    pub(super) fn halfway_pairs(size: Size) -> impl Iterator<Item = Self> {
        size.cells().take(size.area() / 2).map(Self::HalfwayRound)
    }

    pub(super) fn halves(size: Size) -> impl Iterator<Item = Self> {
        (0..4 * size.rows()).map(move |at| {
            let line = Line::nth(at / 2, size);
            if at % 2 == 0 { Self::FirstHalf(line) } else { Self::SecondHalf(line) }
        })
    }

    pub(super) fn bent_diagonals(size: Size) -> impl Iterator<Item = Self> {
        let (ways, order) = ([Pointing::Down, Pointing::Up, Pointing::Right, Pointing::Left], size.rows());
        (0..4 * order).map(move |at| Self::Bent(ways[at / order], at % order))
    }
}

impl Group {
    #[inline]
    pub fn cells(self, size: Size) -> impl Iterator<Item = Cell> {
        let order = size.rows();
        let places = match self {
            Self::Line(line) => 0..line.len(size),
            Self::Falling(_) | Self::Rising(_) | Self::Bent(..) => 0..order,
            Self::Opposite(_) | Self::HalfwayRound(_) => 0..2,
            Self::Block(_) => 0..4,
            Self::FirstHalf(_) => 0..order / 2,
            Self::SecondHalf(_) => order / 2..order,
            Self::Inner(_, depth) => depth..order - depth,
            Self::Ray(ray) => 0..ray.len(),
        };
        places.map(move |place| self.cell(place, size))
    }

    #[inline]
    fn cell(self, place: usize, size: Size) -> Cell {
        let (order, last) = (size.rows(), size.rows() - 1);
        let wrap = |index: usize| if index < order { index } else { index - order };
        let shifted = |cell: Cell, down, right| Cell::new(wrap(cell.row + down), wrap(cell.col + right));
        match self {
            Self::Line(line) | Self::FirstHalf(line) | Self::SecondHalf(line) | Self::Inner(line, _) => {
                line.cell(place, size)
            }
            Self::Falling(col) => Cell::new(place, wrap(col + place)),
            Self::Rising(col) => Cell::new(last - place, wrap(col + place)),
            Self::Opposite(cell) if place == 0 => cell,
            Self::Opposite(cell) => Cell::new(last - cell.row, size.cols() - 1 - cell.col),
            Self::HalfwayRound(cell) => shifted(cell, place * order / 2, place * order / 2),
            Self::Block(cell) => shifted(cell, place / 2, place % 2),
            Self::Ray(ray) => ray.cell(place),
            Self::Bent(pointing, ends) => {
                let depth = place.min(last - place);
                match pointing {
                    Pointing::Down => Cell::new(wrap(ends + depth), place),
                    Pointing::Up => Cell::new(wrap(ends + order - depth), place),
                    Pointing::Right => Cell::new(place, wrap(ends + depth)),
                    Pointing::Left => Cell::new(place, wrap(ends + order - depth)),
                }
            }
        }
    }

    /// The line of a flat board that it is, if any.
    pub fn line(self) -> Option<Line> {
        if let Self::Line(line) = self { Some(line) } else { None }
    }

    /// The same of one layer of a box. A flat board is its own first layer.
    pub fn in_layer(self, layer: usize) -> Option<Line> {
        if let Self::Ray(ray) = self { ray.in_layer(layer) } else { self.line() }
    }

    /// Whether it is a row, a column or a pillar.
    pub(super) fn is_straight(self) -> bool {
        matches!(self, Self::Line(Line::Row(_) | Line::Col(_)))
            || matches!(self, Self::Ray(ray) if ray.is_straight())
    }

    /// A singular noun phrase.
    pub fn name(self, size: Size) -> String {
        self.name_in(Notation::RowCol, size)
    }

    pub(super) fn name_in(self, notation: Notation, size: Size) -> String {
        let at = |place| notation.name(self.cell(place, size), size);
        let first = at(0);
        match self {
            Self::Line(line) => line.to_string(),
            Self::Ray(ray) => ray.to_string(),
            Self::Falling(_) => format!("the falling diagonal from {first}"),
            Self::Rising(_) => format!("the rising diagonal from {first}"),
            Self::Opposite(_) | Self::HalfwayRound(_) => format!("the pair {first}, {}", at(1)),
            Self::Block(_) => format!("the 2×2 block at {first}"),
            Self::FirstHalf(line @ Line::Col(_)) => format!("the top half of {line}"),
            Self::SecondHalf(line @ Line::Col(_)) => format!("the bottom half of {line}"),
            Self::FirstHalf(line) => format!("the left half of {line}"),
            Self::SecondHalf(line) => format!("the right half of {line}"),
            Self::Bent(pointing, _) => {
                let way = match pointing {
                    Pointing::Down => "down",
                    Pointing::Up => "up",
                    Pointing::Right => "right",
                    Pointing::Left => "left",
                };
                format!("the bent diagonal pointing {way} from {first}")
            }
            Self::Inner(line, depth) => format!("{line} within the central {0}×{0}", size.rows() - 2 * depth),
        }
    }
}
