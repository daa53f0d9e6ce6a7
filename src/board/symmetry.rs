//! The eight rotations and reflections of a board.

use super::{Cell, Size};

/// What a rotation or a reflection makes of a board.
pub(crate) trait Image: Copy {
    /// The size of the image of a board.
    fn size(self, size: Size) -> Size;

    /// For each cell of the image in reading order, the index of the board's cell that lands on it.
    fn sources(self, size: Size) -> impl Iterator<Item = usize> + Clone;
}

/// A rotation or a reflection: the image is the board with its rows and columns flipped, then transposed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symmetry {
    flips_rows: bool,
    flips_cols: bool,
    transposes: bool,
}

impl Symmetry {
    pub const IDENTITY: Self = Self::new(false, false, false);
    pub const HALF_TURN: Self = Self::new(true, true, false);
    pub const QUARTER_TURN: Self = Self::new(true, false, true);
    pub const MIRRORS: [Self; 4] = [
        Self::new(true, false, false),
        Self::new(false, true, false),
        Self::new(false, false, true),
        Self::new(true, true, true),
    ];
    pub const ALL: [Self; 8] = {
        let [a, b, c, d] = Self::MIRRORS;
        [Self::IDENTITY, Self::QUARTER_TURN, Self::HALF_TURN, Self::new(false, true, true), a, b, c, d]
    };

    const fn new(flips_rows: bool, flips_cols: bool, transposes: bool) -> Self {
        Self { flips_rows, flips_cols, transposes }
    }

    /// Where a cell of a board lands.
    #[inline]
    pub fn apply(self, size: Size, Cell { row, col }: Cell) -> Cell {
        let flip = |flips, at, side: usize| if flips { side - 1 - at } else { at };
        let cell =
            Cell::new(flip(self.flips_rows, row, size.rows()), flip(self.flips_cols, col, size.cols()));
        if self.transposes { cell.transposed() } else { cell }
    }

    pub fn transposes(self) -> bool {
        self.transposes
    }

    /// How often it must be applied until every cell is back.
    pub fn period(self) -> usize {
        match self {
            Self::IDENTITY => 1,
            _ if self.transposes && self.flips_rows != self.flips_cols => 4,
            _ => 2,
        }
    }
}

impl Image for Symmetry {
    fn size(self, size: Size) -> Size {
        if self.transposes { size.transposed() } else { size }
    }

    #[inline]
    fn sources(self, size: Size) -> impl Iterator<Item = usize> + Clone {
        let (rows, cols) = (size.rows() as isize, size.cols() as isize);
        let (top, down) = if self.flips_rows { ((rows - 1) * cols, -cols) } else { (0, cols) };
        let (left, right) = if self.flips_cols { (cols - 1, -1) } else { (0, 1) };
        let (down, right) = if self.transposes { (right, down) } else { (down, right) };
        let width = self.size(size).cols() as isize;
        let (mut first, mut col) = (top + left, 0);
        (0..size.area()).map(move |_| {
            if col == width {
                (first, col) = (first + down, 0);
            }
            col += 1;
            (first + (col - 1) * right) as usize
        })
    }
}

/// Which boards count as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sameness {
    /// A board is the same as its rotations and reflections.
    UpToSymmetry,
    /// Boards are compared as they lie.
    InPlace,
}

impl Sameness {
    /// The symmetries that leave a board the same, and its size as it is.
    pub(crate) fn within(self, size: Size) -> impl Iterator<Item = Symmetry> {
        let symmetries = &Symmetry::ALL[..if self == Self::InPlace { 1 } else { 8 }];
        symmetries.iter().copied().filter(move |symmetry| symmetry.size(size) == size)
    }

    /// The symmetries among whose images a canonical form is chosen. Where boards may turn, it lies on its
    /// longer side.
    pub(crate) fn symmetries(self, size: Size) -> impl Iterator<Item = Symmetry> {
        Symmetry::ALL.iter().copied().filter(move |symmetry| match self {
            Self::UpToSymmetry => symmetry.size(size).rows() <= symmetry.size(size).cols(),
            Self::InPlace => *symmetry == Symmetry::IDENTITY,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_images_of_a_rectangle() {
        let image = |symmetry: Symmetry| {
            symmetry
                .sources(Size::new(2, 3).unwrap())
                .map(|index| b"abcdef"[index] as char)
                .collect::<String>()
        };
        assert_eq!(
            Symmetry::ALL.map(image),
            ["abcdef", "daebfc", "fedcba", "cfbead", "defabc", "cbafed", "adbecf", "fcebda"]
        );
    }
}
