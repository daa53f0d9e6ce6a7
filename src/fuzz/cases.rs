//! The cases as a Rust test gets them: a proptest strategy, or a search that calls a closure.

use std::{
    convert::Infallible,
    fmt,
    ops::RangeInclusive,
    panic::{AssertUnwindSafe, catch_unwind},
};

use proptest::{
    strategy::{NewTree, Strategy},
    test_runner::TestRunner,
};

use super::{
    case::Case,
    mistake::{Failure, Mistake, MistakeKind},
    search::{Batch, Mark, Plan, Sizes, Space, Starts, Tree, Until},
};
use crate::{
    board::{Cell, Grid, Size},
    magic::Property,
    number::Number,
    read::{Shape, Style},
    tour::Problem,
    verify::{Check, First, Requirement, SquareCheck, TourCheck, unwritten::unwritten},
};

/// The cases to give a solver: [`TourCase`]s or [`MagicCase`]s.
///
/// It is a proptest strategy, and it can [`run`](Self::run) a solver by itself. Either way a failure shrinks
/// towards fewer cells, then fewer rows, then an earlier start in reading order.
#[derive(Clone, Debug)]
#[must_use]
pub struct Cases<C> {
    plan: Plan,
    wrap: fn(Case) -> C,
}

/// Tours of the boards whose rows and columns are each in `sides`, from any start, numbered from 1.
///
/// # Panics
///
/// If `sides` is empty, or reaches outside 1 to 10,000.
///
/// ```
/// use magictour::{fuzz, generate};
/// use proptest::prelude::*;
///
/// proptest!(|(case in fuzz::tours(1..=12).with_starts())| {
///     let tour = generate::tour(case.problem()).ok();
///     case.check_moves(tour.map(|tour| tour.path()))?;
/// });
/// ```
pub fn tours(sides: RangeInclusive<usize>) -> Cases<TourCase> {
    Cases::new(Case::tour(TourCheck::default()), sides, TourCase)
}

/// Magic squares of the numbers 1 to n², for each order n in `orders`.
///
/// # Panics
///
/// If `orders` is empty, or reaches outside 1 to 10,000.
///
/// ```
/// use magictour::{fuzz, generate::{self, Kind}, magic::Property};
///
/// let cases = fuzz::squares(1..=16).require(Property::Pandiagonal);
/// assert_eq!(cases.run(|case| case.check(generate::magic(case.order(), Kind::Pandiagonal).ok()))?, 16);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn squares(orders: RangeInclusive<usize>) -> Cases<MagicCase> {
    let mut cases = Cases::new(Case::square(SquareCheck::default(), false), orders, MagicCase);
    cases.plan.space.sizes.only_squares = true;
    cases
}

impl Cases<TourCase> {
    /// Each case also names the cell on which the tour must begin.
    pub fn with_starts(mut self) -> Self {
        self.plan.space.starts = Starts::Each;
        self
    }

    /// Leaves out the boards that are not square.
    pub fn square(mut self) -> Self {
        self.plan.space.sizes.only_squares = true;
        self
    }

    /// Adds something that each tour must be.
    pub fn require(mut self, requirement: Requirement) -> Self {
        if let Check::Tours(check) = self.plan.case.asked {
            self.plan.case.asked = Check::Tours(check.require(requirement));
        }
        self
    }
}

impl Cases<MagicCase> {
    /// Adds a property that must hold, as [`SquareCheck::require`](crate::verify::SquareCheck::require) does.
    pub fn require(mut self, property: Property) -> Self {
        if let Check::Squares(check) = self.plan.case.asked {
            self.plan.case.asked = Check::Squares(check.require(property));
        }
        self
    }

    /// The numbers need not be 1 to n².
    pub fn any_numbers(mut self) -> Self {
        self.plan.case.any_numbers = true;
        self
    }
}

impl<C> Cases<C> {
    fn new(case: Case, sides: RangeInclusive<usize>, wrap: fn(Case) -> C) -> Self {
        Self { plan: Plan::new(case, Space::new(Sizes::of_sides(sides))), wrap }
    }

    /// Leaves out the cases that are known to have no answer.
    pub fn solvable_only(mut self) -> Self {
        self.plan.skips_void = true;
        self
    }

    /// Where the solver's numbers count from. By default it is 1.
    pub fn first(mut self, first: First) -> Self {
        self.plan.case.first = first;
        self
    }

    /// How many cases [`run`](Self::run) tries, not counting those of shrinking. By default it is 256.
    pub fn budget(mut self, cases: usize) -> Self {
        self.plan.budget = cases;
        self
    }

    /// The seed from which [`run`](Self::run) draws its random cases. By default it is 0.
    pub fn seed(mut self, seed: u64) -> Self {
        self.plan.seed = seed;
        self
    }

    /// Tests a solver, and returns how many cases it passed.
    ///
    /// If the budget allows, every case is tried, from the smallest. Otherwise half of it goes to the smallest
    /// cases and half to random ones. A panic in `test` is a failure like any other.
    ///
    /// # Errors
    ///
    /// The smallest failure that was found, or why the solver has neither failed nor passed.
    ///
    /// ```
    /// use magictour::{fuzz::{self, Failure}, generate};
    ///
    /// let failure = fuzz::tours(5..=8).with_starts().run(|case| {
    ///     case.check(generate::warnsdorff(case.problem()).ok().map(|tour| tour.into_grid()))
    /// });
    /// let Err(Failure::Found { case, is_smallest: true, .. }) = failure else { panic!() };
    /// assert_eq!(case.to_string(), "tour of the 5×6 board from r3c2");
    /// ```
    pub fn run(&self, mut test: impl FnMut(&C) -> Result<(), Mistake>) -> Result<usize, Failure<C>> {
        let mut try_case = |case: &Case| {
            let result = catch_unwind(AssertUnwindSafe(|| test(&(self.wrap)(case.clone()))));
            match result.unwrap_or_else(|payload| Err(Mistake::of_panic(case, &*payload))) {
                Ok(()) => Ok(if case.is_void() { Mark::Denied } else { Mark::Solved }),
                Err(mistake) if mistake.kind() == MistakeKind::Undecidable => Ok(Mark::Undecided),
                Err(mistake) => Err(mistake),
            }
        };
        let Ok(search) = self.plan.search(Until::FirstFailure, &mut |cases, until| {
            Batch::one_by_one(cases, until, |case| Ok::<_, Infallible>(try_case(case)))
        });
        Failure::of(search, self.wrap)
    }
}

impl<C: fmt::Debug> Strategy for Cases<C> {
    type Tree = Tree<C>;
    type Value = C;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let point = self.plan.draw(runner.rng()).ok_or("none of the cases has an answer")?;
        Ok(Tree::new(self.plan.clone(), point, runner.config().max_shrink_iters() as usize, self.wrap))
    }
}

/// A request for a knight's tour, which checks the answer to itself. [`tours`] makes them.
#[derive(Clone)]
pub struct TourCase(Case);

impl TourCase {
    /// The size of the board.
    pub fn size(&self) -> Size {
        self.0.point.size
    }

    /// The cell on which the tour must begin. There is one after [`Cases::with_starts`].
    pub fn start(&self) -> Option<Cell> {
        self.0.point.start
    }

    /// The size, the start, and whether the tour must be closed.
    pub fn problem(&self) -> Problem {
        self.0.problem()
    }

    /// Checks a board that gives each cell's step, or with `None`, the claim that there is no such tour.
    ///
    /// # Errors
    ///
    /// A [`Mistake`], unless the answer is proved right.
    pub fn check(&self, answer: Option<Grid<impl Into<Number>>>) -> Result<(), Mistake> {
        Mistake::of_grid(&self.0, answer)
    }

    /// Like [`check`](Self::check), for the cells in the order of their visits.
    ///
    /// # Errors
    ///
    /// A [`Mistake`], unless the answer is proved right.
    pub fn check_moves(&self, answer: Option<impl AsRef<[Cell]>>) -> Result<(), Mistake> {
        let answer = answer.map(|path| {
            let coordinates = path.as_ref().iter().flat_map(|cell| [cell.row, cell.col]);
            let numbers = coordinates.map(|index| index.wrapping_add(1).into());
            let checked = self.0.examine(unwritten(Shape::Moves(Style::RowCol), numbers));
            let shown = checked
                .iter()
                .flat_map(|board| board.verdict.tour())
                .map(|tour| tour.grid().to_string())
                .collect();
            (checked, shown)
        });
        Mistake::of(&self.0, answer)
    }
}

/// A request for a magic square, which checks the answer to itself. [`squares`] makes them.
#[derive(Clone)]
pub struct MagicCase(Case);

impl MagicCase {
    /// The length of the square's side.
    pub fn order(&self) -> usize {
        self.0.point.size.rows()
    }

    /// Checks a square, or with `None`, the claim that there is no such square.
    ///
    /// # Errors
    ///
    /// A [`Mistake`], unless the answer is proved right.
    pub fn check(&self, answer: Option<Grid<impl Into<Number>>>) -> Result<(), Mistake> {
        Mistake::of_grid(&self.0, answer)
    }
}

/// proptest shows a failing input by `Debug`, so that is the case in words too.
macro_rules! in_words {
    ($($form:ident for $case:ty),*) => {$(
        impl fmt::$form for $case {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(&self.0, f)
            }
        }
    )*};
}

in_words!(Display for TourCase, Debug for TourCase, Display for MagicCase, Debug for MagicCase);
