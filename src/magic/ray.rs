//! The lines of a box.

use std::fmt;

use crate::board::{BoxSize, Cell};

/// A line from one face of a box to the opposite one. A diagonal that meets another face wraps round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ray {
    size: BoxSize,
    /// The layer, the row and the column.
    start: [u32; 3],
    /// What a step adds to each of them. The first that is not 0 is 1.
    direction: [i8; 3],
}

/// Along how many axes a line runs. Only a cube has diagonals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slope {
    Straight,
    Diagonal,
    Triagonal,
}

const ROW: [i8; 3] = [0, 0, 1];
const COLUMN: [i8; 3] = [0, 1, 0];
const PILLAR: [i8; 3] = [1, 0, 0];

impl Slope {
    fn directions(self) -> &'static [[i8; 3]] {
        match self {
            Self::Straight => &[ROW, COLUMN, PILLAR],
            Self::Diagonal => &[[0, 1, 1], [0, 1, -1], [1, 0, 1], [1, 0, -1], [1, 1, 0], [1, -1, 0]],
            Self::Triagonal => &[[1, 1, 1], [1, 1, -1], [1, -1, 1], [1, -1, -1]],
        }
    }

    /// Its lines, wrapped or not, direction by direction. Those of one direction hold every cell once.
    pub fn rays(self, size: BoxSize) -> Rays {
        let fits = self == Self::Straight || size.is_cube();
        Rays { size, directions: if fits { self.directions() } else { &[] }, start: [0; 3] }
    }

    /// Those that do not wrap round.
    pub fn unbroken(self, size: BoxSize) -> impl Iterator<Item = Ray> {
        self.rays(size).filter(|ray| ray.is_unbroken())
    }
}

/// The lines of some directions. They start on one face, in reading order.
pub(crate) struct Rays {
    size: BoxSize,
    directions: &'static [[i8; 3]],
    start: [u32; 3],
}

impl Iterator for Rays {
    type Item = Ray;

    fn next(&mut self) -> Option<Ray> {
        let ray = Ray { size: self.size, start: self.start, direction: *self.directions.first()? };
        for across in (0..3).rev().filter(|&across| across != axis(ray.direction)) {
            self.start[across] += 1;
            if (self.start[across] as usize) < self.size.sides()[across] {
                return Some(ray);
            }
            self.start[across] = 0;
        }
        self.directions = &self.directions[1..];
        Some(ray)
    }
}

/// The first axis along which a line runs.
fn axis(direction: [i8; 3]) -> usize {
    direction.iter().take_while(|&&step| step == 0).count()
}

impl Ray {
    /// The line through this cell of every layer.
    #[cfg(feature = "report")]
    pub fn pillar(size: BoxSize, cell: Cell) -> Self {
        Self { size, start: [0, cell.row as u32, cell.col as u32], direction: PILLAR }
    }

    /// The cell of every layer that a pillar passes.
    #[cfg(feature = "report")]
    pub fn foot(self) -> Option<Cell> {
        (self.direction == PILLAR).then(|| self.cell(0))
    }

    /// The row or the column of this layer that the line is, if any.
    pub(super) fn in_layer(self, layer: usize) -> Option<super::Line> {
        match (self.direction, self.start) {
            (ROW, [own, row, _]) if own as usize == layer => Some(super::Line::Row(row as usize)),
            (COLUMN, [own, _, col]) if own as usize == layer => Some(super::Line::Col(col as usize)),
            _ => None,
        }
    }

    pub fn is_straight(self) -> bool {
        Slope::Straight.directions().contains(&self.direction)
    }

    /// Whether it is the first of its direction.
    pub fn is_first(self) -> bool {
        self.start == [0; 3]
    }

    fn is_unbroken(self) -> bool {
        let edge = |axis: usize| if self.direction[axis] > 0 { 0 } else { self.size.sides()[axis] - 1 };
        (0..3).all(|axis| self.direction[axis] == 0 || self.start[axis] as usize == edge(axis))
    }

    pub(super) fn len(self) -> usize {
        self.size.sides()[axis(self.direction)]
    }

    /// The cell of the stack at a place along the line.
    #[inline]
    pub fn cell(self, place: usize) -> Cell {
        let along = |axis: usize, side: usize| {
            let at = (self.start[axis] as usize + side)
                .wrapping_add_signed(isize::from(self.direction[axis]) * place as isize);
            at - side * (usize::from(at >= side) + usize::from(at >= 2 * side))
        };
        let size = self.size;
        size.stacked(along(0, size.layers()), Cell::new(along(1, size.rows()), along(2, size.cols())))
    }
}

/// A singular noun phrase.
impl fmt::Display for Ray {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let at = |place| self.size.locate(self.cell(place));
        let (first, last) = (at(0), at(self.len() - 1));
        let kind = if self.direction.contains(&0) { "diagonal" } else { "space diagonal" };
        match self.direction {
            ROW => write!(f, "row {} of layer {}", first.row + 1, first.layer + 1),
            COLUMN => write!(f, "column {} of layer {}", first.col + 1, first.layer + 1),
            PILLAR => write!(f, "the pillar at {}", first.in_layer()),
            _ if self.is_unbroken() => write!(f, "the {kind} from {first} to {last}"),
            _ => write!(f, "the wrapped {kind} from {first} through {}", at(1)),
        }
    }
}
