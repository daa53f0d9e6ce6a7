//! The rules, and the tour that only they can make.

use super::{Faults, Steps, chain, explain, small};
use crate::board::{BoxSize, Cell, Graph, Grid, Leaper, Size, Surface};

/// What makes a walk a tour. The default is a knight's tour of the whole board.
#[derive(Clone, Debug, Default)]
pub struct Rules {
    pub(crate) leaper: Leaper,
    pub(crate) holes: bool,
    pub(crate) surface: Surface,
    /// The box of which the board is the stack.
    pub(crate) layers: Option<BoxSize>,
}

impl Rules {
    /// The piece that makes the tour.
    #[must_use]
    pub fn leaper(self, leaper: Leaper) -> Self {
        Self { leaper, ..self }
    }

    /// Whether unvisited cells are holes, which are no part of the board, rather than faults.
    #[must_use]
    pub fn holes(self, holes: bool) -> Self {
        Self { holes, ..self }
    }

    /// Which edges of the board are joined.
    ///
    /// ```
    /// use magictour::{Grid, Surface, tour::Rules};
    ///
    /// let steps = Grid::from_rows([[1, 4, 2, 5, 3]])?;
    /// assert!(Rules::default().surface(Surface::Torus).check_grid(steps.clone())?.is_closed());
    /// assert!(Rules::default().surface(Surface::Cylinder).check_grid(steps).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn surface(self, surface: Surface) -> Self {
        Self { surface, ..self }
    }

    /// The same rules for the stack of a box.
    pub(crate) fn in_box(self, size: BoxSize) -> Self {
        Self { layers: Some(size), ..self }
    }

    /// Checks a board that gives each cell's step, from 1. An unvisited cell is 0.
    pub fn check_grid(&self, steps: Grid<u32>) -> Result<Tour, Faults> {
        self.accept(steps).map_err(|steps| self.faults(&steps))
    }

    /// Checks the cells of a walk, in the order of their visits. A last move back to the start is allowed.
    pub fn check_moves(&self, size: Size, path: &[Cell]) -> Result<Tour, Faults> {
        let (steps, faults) = self.walk(size, path.iter().copied());
        if faults.is_empty() { self.check_grid(steps) } else { Err(faults) }
    }

    /// Numbers the cells of a walk by their first visits, and finds its faults.
    pub(crate) fn walk(&self, size: Size, path: impl ExactSizeIterator<Item = Cell>) -> (Grid<u32>, Faults) {
        explain::walk(path, &self.reach(size), self.holes)
    }

    /// Decides whether `steps` is a tour, and hands it back unexplained if it is not.
    pub(crate) fn accept(&self, steps: Grid<u32>) -> Result<Tour, Grid<u32>> {
        match self.ends(&steps) {
            Some((start, end)) => {
                let closed = self.reach(steps.size()).joins(end, start);
                Ok(Tour { steps, start, end, closed })
            }
            None => Err(steps),
        }
    }

    /// The first and last cell of the tour, if `steps` is one.
    pub(super) fn ends(&self, steps: &Grid<u32>) -> Option<(Cell, Cell)> {
        let steps = Steps::from(steps);
        if self.is_small(steps.size) {
            return (small::first_step(steps.words, steps.size.cols()) == Some(1)).then(|| steps.ends());
        }
        chain::ends(steps, &self.reach(steps.size), self.holes)
    }

    /// The same decision on words where they lie: the number of the first step, if they are a tour without
    /// holes that counts from 0 or 1.
    #[inline(always)]
    pub(crate) fn first_step(&self, size: Size, words: &[u32]) -> Option<u32> {
        if self.is_small(size) {
            small::first_step(words, size.cols())
        } else {
            self.first_step_of_any(size, words)
        }
    }

    #[inline(never)]
    fn first_step_of_any(&self, size: Size, words: &[u32]) -> Option<u32> {
        let first = u32::from(!words.contains(&0));
        chain::ends(Steps { size, words, first }, &self.reach(size), false).map(|_| first)
    }

    #[inline(always)]
    pub(crate) fn is_small(&self, size: Size) -> bool {
        self.is_classic() && size.rows().max(size.cols()) <= small::SIDE
    }

    pub(crate) fn faults(&self, steps: &Grid<u32>) -> Faults {
        explain::faults(steps, &self.reach(steps.size()), self.holes, self.length(steps))
    }

    /// The moves on a board of this size.
    #[inline]
    pub(crate) fn reach(&self, size: Size) -> Graph<'_> {
        Graph::new(&self.leaper, size, self.surface, self.layers)
    }

    /// Whether the board is an ordinary one, with no edges joined and no layers.
    pub(crate) fn is_plane(&self) -> bool {
        self.surface == Surface::Flat && self.layers.is_none()
    }

    /// Whether this is the knight's tour of a whole rectangle, of which it is known when one exists.
    pub(crate) fn is_classic(&self) -> bool {
        self.leaper.is_knight() && !self.holes && self.is_plane()
    }

    /// How many steps a tour of this board has.
    pub(crate) fn length(&self, steps: &Grid<u32>) -> usize {
        if self.holes {
            steps.values().iter().filter(|&&step| step != 0).count()
        } else {
            steps.size().area()
        }
    }
}

/// A tour that has been checked. Only [`Rules`] can make one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tour {
    steps: Grid<u32>,
    start: Cell,
    end: Cell,
    closed: bool,
}

impl Tour {
    /// The size of the board.
    pub fn size(&self) -> Size {
        self.steps.size()
    }

    /// The step at which each cell is visited, from 1. A hole is 0.
    pub fn grid(&self) -> &Grid<u32> {
        &self.steps
    }

    /// Takes the tour's [`grid`](Self::grid).
    pub fn into_grid(self) -> Grid<u32> {
        self.steps
    }

    /// The cells in the order of their visits.
    pub fn path(&self) -> Vec<Cell> {
        let mut path = vec![self.start; self.steps[self.end] as usize];
        for (cell, &step) in self.size().cells().zip(self.steps.values()).filter(|(_, step)| **step != 0) {
            path[step as usize - 1] = cell;
        }
        path
    }

    /// The first cell.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// The last cell.
    pub fn end(&self) -> Cell {
        self.end
    }

    /// Whether one more move leads from the end back to the start.
    pub fn is_closed(&self) -> bool {
        self.closed
    }
}
