//! A case, the points at which to ask it, and the budget.

use std::{fmt, iter, sync::Arc};

use proptest::{
    prelude::RngExt,
    test_runner::{RngAlgorithm, TestRng},
};

use super::space::{Point, Points, Space, in_order};
use crate::fuzz::case::Case;

/// After so many draws without a case, there are next to none, and the smallest is looked for instead.
const DRAWS: usize = 10_000;

/// On how many of the smallest boards a failing variant is drawn again.
const RETAKEN_BOARDS: usize = 8;

#[derive(Clone)]
pub struct Plan {
    pub case: Case,
    pub space: Space,
    pub skips_void: bool,
    /// For a checker: whether there is a board to show at a point.
    pub has_board: Option<Arc<dyn Fn(Point) -> bool + Send + Sync>>,
    /// How many cases to try, and how many more in shrinking.
    pub budget: usize,
    pub shrink_budget: usize,
    pub seed: u64,
}

impl fmt::Debug for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { space, budget, seed, .. } = self;
        f.debug_struct("Plan")
            .field("space", space)
            .field("budget", budget)
            .field("seed", seed)
            .finish_non_exhaustive()
    }
}

impl Plan {
    pub fn new(case: Case, space: Space) -> Self {
        Self { case, space, skips_void: false, has_board: None, budget: 256, shrink_budget: 10_000, seed: 0 }
    }

    fn skips(&self, point: Point) -> bool {
        self.skips_void && self.case.at(point).is_void()
    }

    pub fn admits(&self, point: Point) -> bool {
        !self.skips(point) && self.has_board.as_ref().is_none_or(|has_board| has_board(point))
    }

    /// Every point, from the smallest.
    pub fn ascending(&self) -> Points<'_> {
        let sizes = self.space.sizes.ascending().filter(|&size| !self.skips(Point::new(size, None)));
        Box::new(sizes.flat_map(|size| self.space.points_of(size)).filter(|&point| self.admits(point)))
    }

    /// What to try in place of a failing point: guesses, which make long strides, and then every smaller point
    /// in ascending order, since bisection is lost on a bug that comes and goes with the size.
    pub fn below(&self, failing: Point) -> Points<'_> {
        let is_smaller = move |point: &Point| point.rank() < failing.rank();
        let on_smaller_boards = (self.space.on_small_boards(failing))
            .take_while(move |point| point.size != failing.size && is_smaller(point))
            .filter(|&point| self.admits(point));
        let retakes = (on_smaller_boards.take(RETAKEN_BOARDS)).flat_map(|point| {
            iter::once(0).chain(self.space.retakes()).map(move |take| Point { take, ..point })
        });
        let guesses = in_order(vec![
            self.space.cut_from(failing),
            self.space.on_small_boards(failing),
            Box::new(retakes),
        ]);
        let guesses = guesses.filter(move |point| is_smaller(point) && self.admits(*point));
        in_order(vec![Box::new(guesses), Box::new(self.ascending().take_while(is_smaller))])
    }

    /// Every point again, in round after round.
    pub fn retakes(&self) -> Points<'_> {
        let round = |take| self.ascending().map(move |point| Point { take, ..point });
        Box::new(self.space.retakes().flat_map(round).filter(|&point| self.admits(point)))
    }

    /// A random point, if there is any.
    pub fn draw(&self, rng: &mut impl RngExt) -> Option<Point> {
        let drawn = (0..DRAWS).find_map(|_| self.space.random(rng).filter(|&point| self.admits(point)));
        drawn.or_else(|| self.ascending().next())
    }

    /// The random points of the seed, with repeats. Users keep seeds, so this stream must never change.
    pub fn random(&self) -> impl Iterator<Item = Point> {
        let mut seed = [0; 32];
        seed[..8].copy_from_slice(&self.seed.to_le_bytes());
        let mut rng = TestRng::from_seed(RngAlgorithm::ChaCha, &seed);
        iter::from_fn(move || self.draw(&mut rng))
    }
}
