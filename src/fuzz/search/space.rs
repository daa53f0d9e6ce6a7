//! The boards and starts that cases range over, in order of size.

use std::ops::Range;

use proptest::prelude::RngExt;

use super::sizes::{Sizes, cuts};
use crate::board::{Cell, CellName, Size};

/// How many of the smallest boards are sampled before every start of each is tried.
const SAMPLED_BOARDS: usize = 200;

/// How often a variant may be drawn.
const TAKES: usize = 16;

/// What differs from one case to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    pub size: Size,
    pub start: Option<Cell>,
    /// Which of the boards of this size and start a checker is shown.
    pub variant: usize,
    /// Which draw of that variant. A checker may miss a flaw on one board and see it on the next.
    pub take: usize,
}

impl Point {
    pub fn new(size: Size, start: Option<Cell>) -> Self {
        Self { size, start, variant: 0, take: 0 }
    }

    /// The least of all.
    pub fn unit() -> Self {
        Self::new(Size::new(1, 1).expect("a board may have one cell"), None)
    }

    /// Fewer cells come first, then fewer rows, then an earlier start.
    pub fn rank(self) -> impl Ord + Copy {
        (self.size.area(), self.size.rows(), self.start, self.variant, self.take)
    }
}

/// Beside a run of a solver a call costs nothing, and one type of iterator is much less to compile than many.
pub type Points<'a> = Box<dyn Iterator<Item = Point> + 'a>;

/// Each after the other.
pub fn in_order<'a>(parts: Vec<Points<'a>>) -> Points<'a> {
    Box::new(parts.into_iter().flatten())
}

#[derive(Clone, Debug)]
pub struct Space {
    pub sizes: Sizes,
    pub starts: Starts,
    /// How many points there are for each size and start.
    pub variants: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Starts {
    /// A tour may begin anywhere.
    Free,
    /// Each cell is the start of a case.
    Each,
    /// A board that lacks this cell has no case.
    Only(CellName),
}

impl Space {
    pub fn new(sizes: Sizes) -> Self {
        Self { sizes, starts: Starts::Free, variants: 1 }
    }

    pub fn points_of(&self, size: Size) -> Points<'static> {
        let (starts, variants) = (self.starts, self.variants);
        let cells = if starts == Starts::Each { size.area() } else { 1 };
        Box::new((0..cells * variants).filter_map(move |at| {
            Some(Point { variant: at % variants, ..starts.point(size, size.cell(at / variants))? })
        }))
    }

    /// Every variant of one point on the largest board, if there are variants. A fault that needs both a large
    /// board and one variant is seldom drawn at random.
    pub fn variants_of_the_largest(&self) -> impl Iterator<Item = Point> + use<> {
        self.points_of(self.sizes.largest()).take(if self.variants > 1 { self.variants } else { 0 })
    }

    /// The takes after the first, if there are variants to draw.
    pub fn retakes(&self) -> Range<usize> {
        1..if self.variants > 1 { TAKES } else { 1 }
    }

    /// A point, unless the board that was drawn has none.
    pub fn random(&self, rng: &mut impl RngExt) -> Option<Point> {
        let size = self.sizes.random(rng);
        let cell = match self.starts {
            Starts::Each => Cell::new(rng.random_range(0..size.rows()), rng.random_range(0..size.cols())),
            _ => Cell::default(),
        };
        let variant = if self.variants > 1 { rng.random_range(0..self.variants) } else { 0 };
        Some(Point { variant, ..self.starts.point(size, cell)? })
    }

    /// `point` with one measure cut down. These are likely to fail as it does.
    pub fn cut_from(&self, point: Point) -> Points<'static> {
        let start = point.start.filter(|_| self.starts == Starts::Each).unwrap_or_default();
        let higher = cuts(start.row).map(move |cut| Cell::new(start.row - cut, start.col));
        let further_left = cuts(start.col).map(move |cut| Cell::new(start.row, start.col - cut));
        let moved = higher.chain(further_left).map(move |cell| Point { start: Some(cell), ..point });
        in_order(vec![self.likes(point, self.sizes.cut_from(point.size).collect()), Box::new(moved)])
    }

    /// The like of `point` on each small board. Some may be no smaller than it.
    pub fn on_small_boards(&self, point: Point) -> Points<'static> {
        self.likes(point, self.sizes.ascending().take(SAMPLED_BOARDS).collect())
    }

    /// The nearest point to `point` on each of some other boards.
    pub fn likes(&self, point: Point, sizes: Vec<Size>) -> Points<'static> {
        let (starts, start) = (self.starts, point.start.unwrap_or_default());
        Box::new(sizes.into_iter().filter_map(move |size| {
            let within = Cell::new(start.row.min(size.rows() - 1), start.col.min(size.cols() - 1));
            Some(Point { variant: point.variant, take: point.take, ..starts.point(size, within)? })
        }))
    }
}

impl Starts {
    /// The point on a board that begins at `cell`, as far as there is a choice.
    fn point(self, size: Size, cell: Cell) -> Option<Point> {
        let start = match self {
            Self::Free => None,
            Self::Each => Some(cell),
            Self::Only(name) => Some(name.on(size)?),
        };
        Some(Point::new(size, start))
    }
}
