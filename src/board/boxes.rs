//! A box of cells. It is held as its stack: the flat board that its layers make, one below the other.

use std::{fmt, str::FromStr};

use super::{Cell, Size, SizeError, size::side};

/// The layers, rows and columns of a box, which has at most [`Size::MAX_CELLS`] cells.
///
/// It is parsed from `4` or `2x3x4`, and displayed as `2×3×4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoxSize([u32; 3]);

/// A position in a box, counted from 0. It is displayed as people count, from 1, as in `l2r3c5`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct BoxCell {
    /// Layers before this cell.
    pub layer: usize,
    /// Rows above this cell in its layer.
    pub row: usize,
    /// Columns to the left of this cell.
    pub col: usize,
}

impl BoxSize {
    /// A box of `layers`, each of `rows` by `cols`.
    pub fn new(layers: usize, rows: usize, cols: usize) -> Result<Self, SizeError> {
        Size::new(layers.saturating_mul(rows), cols)?;
        Ok(Self([layers as u32, rows as u32, cols as u32]))
    }

    /// The number of layers.
    #[inline]
    pub fn layers(self) -> usize {
        self.0[0] as usize
    }

    /// The number of rows in a layer.
    #[inline]
    pub fn rows(self) -> usize {
        self.0[1] as usize
    }

    /// The number of columns.
    #[inline]
    pub fn cols(self) -> usize {
        self.0[2] as usize
    }

    /// Where in the box a cell of its stack is. The stack is the flat board that the layers make, one below
    /// the other, and an [`Explanation`](crate::verify::Explanation) of a box gives its cells.
    ///
    /// ```
    /// use magictour::{BoxSize, Cell};
    ///
    /// assert_eq!(BoxSize::new(2, 3, 4)?.locate(Cell::new(5, 0)).to_string(), "l2r3c1");
    /// # Ok::<(), magictour::SizeError>(())
    /// ```
    pub fn locate(self, cell: Cell) -> BoxCell {
        BoxCell::new(cell.row / self.rows(), cell.row % self.rows(), cell.col)
    }

    /// The cell of the stack that is this cell of a layer.
    #[inline]
    pub(crate) fn stacked(self, layer: usize, cell: Cell) -> Cell {
        Cell::new(layer * self.rows() + cell.row, cell.col)
    }

    pub(crate) fn sides(self) -> [usize; 3] {
        [self.layers(), self.rows(), self.cols()]
    }

    pub(crate) fn layer(self) -> Size {
        Size::new(self.rows(), self.cols()).expect("a layer is no larger than its box")
    }

    pub(crate) fn stack(self) -> Size {
        Size::new(self.layers() * self.rows(), self.cols()).expect("a box is within the limit")
    }

    pub(crate) fn is_cube(self) -> bool {
        self.layers() == self.rows() && self.rows() == self.cols()
    }

    /// `3×3×3 cube`, `2×3×4 box`.
    pub(crate) fn described(self) -> String {
        format!("{self} {}", if self.is_cube() { "cube" } else { "box" })
    }
}

impl BoxCell {
    /// The cell in `layer`, `row` and `col`, all from 0.
    pub const fn new(layer: usize, row: usize, col: usize) -> Self {
        Self { layer, row, col }
    }

    pub(crate) fn in_layer(self) -> Cell {
        Cell::new(self.row, self.col)
    }
}

impl FromStr for BoxSize {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let sides: Result<Vec<_>, _> = text.split(['x', 'X', '×']).map(side).collect();
        match sides.as_deref() {
            Ok(&[order]) => Self::new(order, order, order),
            Ok(&[layers, rows, cols]) => Self::new(layers, rows, cols),
            Err(SizeError::TooLarge) => Err(SizeError::TooLarge),
            _ => Err(SizeError::MalformedBox),
        }
    }
}

impl fmt::Display for BoxSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.layers(), self.layer())
    }
}

impl fmt::Display for BoxCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "l{}{}", self.layer.saturating_add(1), self.in_layer())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_parse_up_to_the_limit() {
        assert_eq!("4".parse(), BoxSize::new(4, 4, 4));
        assert_eq!("2x3×4".parse().map(BoxSize::sides), Ok([2, 3, 4]));
        assert!("464".parse::<BoxSize>().is_ok());
        for text in ["465", "4294967296x4294967296x1", "1x1x99999999999999999999999"] {
            assert_eq!(text.parse::<BoxSize>(), Err(SizeError::TooLarge));
        }
        assert_eq!("3x0x3".parse::<BoxSize>(), Err(SizeError::Empty));
        assert_eq!(["3x4", "3x4x", "1x2x3x4"].map(BoxSize::from_str), [Err(SizeError::MalformedBox); 3]);
    }
}
