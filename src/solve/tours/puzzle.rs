use std::ops::ControlFlow;

use crate::{
    board::{Cell, Graph, Grid, Leaper, Size, Surface, Symmetry},
    magic::{Property, View},
    solve::{Answers, Budget, Goal, Scope, clues::Clues, reason::Why, solver::Solver},
    tour::{Rules, Tour, Turn},
};

/// A board with some of its steps given. By default it asks for a knight's tour of every cell.
#[derive(Clone, Debug)]
pub struct TourPuzzle {
    pub(crate) clues: Grid<u32>,
    /// Sorted, each once.
    pub(super) holes: Vec<Cell>,
    pub(crate) rules: Rules,
    pub(super) closed: bool,
    pub(super) open: bool,
    /// With all that they build on.
    pub(super) properties: Vec<Property>,
    /// A walk whose moves are worth trying first.
    pub(super) likely: Vec<Cell>,
    /// What must leave the moves as they are.
    pub(super) symmetry: Option<Symmetry>,
    pub(super) seed: Option<u64>,
}

impl TourPuzzle {
    /// `clues` gives the step of some cells, from 1. A blank is 0.
    pub fn new(clues: Grid<u32>) -> Self {
        Self {
            clues,
            holes: Vec::new(),
            rules: Rules::default(),
            closed: false,
            open: false,
            properties: Vec::new(),
            likely: Vec::new(),
            symmetry: None,
            seed: None,
        }
    }

    /// A board without a clue.
    pub fn blank(size: Size) -> Self {
        Self::new(Grid::from_vec(size, vec![0; size.area()]))
    }

    /// Gives step 1, in place of what that cell held.
    ///
    /// # Panics
    ///
    /// If the cell is off the board.
    #[must_use]
    pub fn starting_at(mut self, start: Cell) -> Self {
        self.clues[start] = 1;
        let holes = std::mem::take(&mut self.holes);
        self.holes(holes)
    }

    /// The piece that makes the tour.
    #[must_use]
    pub fn leaper(self, leaper: Leaper) -> Self {
        Self { rules: self.rules.leaper(leaper), ..self }
    }

    /// Which edges of the board are joined.
    #[must_use]
    pub fn surface(self, surface: Surface) -> Self {
        Self { rules: self.rules.surface(surface), ..self }
    }

    /// The piece and the surface of the `rules`.
    pub(crate) fn moving_by(self, rules: &Rules) -> Self {
        Self { rules: rules.clone().holes(self.rules.holes), ..self }
    }

    /// The blanks that are no part of the board.
    #[must_use]
    pub fn holes(self, holes: impl IntoIterator<Item = Cell>) -> Self {
        let mut holes = Vec::from_iter(holes);
        holes.sort_unstable();
        holes.dedup();
        holes.retain(|&hole| self.clues.size().contains(hole) && self.clues[hole] == 0);
        Self { rules: self.rules.holes(!holes.is_empty()), holes, ..self }
    }

    /// Whether the tour must end a move away from its start.
    #[must_use]
    pub fn closed(self, closed: bool) -> Self {
        Self { closed, ..self }
    }

    /// Whether the tour must not end a move away from its start.
    #[must_use]
    pub fn open(self, open: bool) -> Self {
        Self { open, ..self }
    }

    /// Adds a property that the steps must have, such as [`Property::SemiMagic`].
    #[must_use]
    pub fn require(mut self, property: Property) -> Self {
        self.properties.push(property);
        Self { properties: Property::with_bases(&self.properties), ..self }
    }

    /// Asks for a tour whose moves the turn leaves as they are.
    #[must_use]
    pub fn symmetric(self, turn: Turn) -> Self {
        let stronger = self.symmetry.filter(|symmetry| symmetry.period() == 4);
        Self { symmetry: stronger.or(Some(turn.symmetry())), ..self }
    }

    /// Makes other random choices, so that a puzzle with many answers gives another. A list is not affected.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Looks for the tours that keep the clues. Two that are numbered differently count as two.
    pub fn solve(&self, goal: Goal, budget: &mut Budget) -> Answers<Tour> {
        self.answers(goal, budget)
    }

    /// Shows `each` every answer in the scope as it is found, until it breaks. The order is always the same, and
    /// the memory does not grow with the list. The list is whole if the result has a [count](Answers::count).
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use magictour::{Sameness, solve::{Budget, Scope, TourPuzzle}};
    ///
    /// let puzzle = TourPuzzle::blank("5x6".parse()?).closed(true);
    /// let mut loops = Vec::new();
    /// puzzle.list(&Scope::default().distinct(Sameness::InPlace), &mut Budget::unlimited(), |tour| {
    ///     loops.push(tour.clone());
    ///     ControlFlow::Continue(())
    /// });
    /// assert_eq!(loops.len(), 8);
    /// # Ok::<(), magictour::SizeError>(())
    /// ```
    pub fn list(
        &self,
        scope: &Scope,
        budget: &mut Budget,
        mut each: impl FnMut(&Tour) -> ControlFlow<()>,
    ) -> Answers<Tour> {
        self.list_in(scope, budget, &mut each)
    }

    /// How long that list is. Wherever it can be, this is computed without the list.
    pub fn count(&self, scope: &Scope, budget: &mut Budget) -> Answers<Tour> {
        self.count_in(scope, budget)
    }

    pub(super) fn graph(&self) -> Graph<'_> {
        self.rules.reach(self.clues.size()).without(&self.holes)
    }

    /// The board that numbers a walk.
    pub(super) fn numbered(&self, walk: impl IntoIterator<Item = Cell>) -> Grid<u32> {
        let mut steps = Grid::from_vec(self.clues.size(), vec![0; self.clues.size().area()]);
        (1..).zip(walk).for_each(|(step, cell)| steps[cell] = step);
        steps
    }

    pub(super) fn read_clues(&self) -> Result<Clues<'_>, Why> {
        Clues::new(&self.clues, &self.holes)
    }

    /// The tour, if the checker passes it, it keeps every clue and hole, and it is all that was asked.
    pub(crate) fn check(&self, steps: Grid<u32>) -> Option<Tour> {
        let pairs = self.clues.values().iter().zip(steps.values());
        let is_kept = pairs.fold(true, |all, (&clue, &step)| all & ((clue == 0) | (clue == step)))
            && steps.values().iter().filter(|&&step| step == 0).count() == self.holes.len()
            && self.holes.iter().all(|&hole| steps[hole] == 0);
        self.rules.accept(steps).ok().filter(|tour| {
            is_kept
                && !(if tour.is_closed() { self.open } else { self.closed })
                && self.symmetry.is_none_or(|symmetry| tour.is_kept_by(symmetry))
                && self.properties.iter().all(|&property| View::of_steps(tour.grid()).has(property))
        })
    }
}
