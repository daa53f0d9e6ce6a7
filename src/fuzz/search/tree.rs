//! How a case shrinks under proptest, which by default allows it only 1,024 tries.

use std::{collections::HashSet, iter, vec};

use proptest::strategy::ValueTree;

use super::{Plan, Point};
use crate::fuzz::case::Case;

/// proptest gives up on shrinking by calling `complicate` until it returns false, so that must come soon.
const MOST_CANDIDATES: usize = 4096;

/// proptest calls `simplify` when the current case fails, and `complicate` when it passes.
#[derive(Clone, Debug)]
pub struct Tree<C> {
    plan: Plan,
    wrap: fn(Case) -> C,
    /// How many tries proptest allows.
    budget: usize,
    current: Point,
    failing: Point,
    tried: HashSet<Point>,
    candidates: vec::IntoIter<Point>,
}

impl<C> Tree<C> {
    pub(crate) fn new(plan: Plan, point: Point, budget: usize, wrap: fn(Case) -> C) -> Self {
        let (tried, candidates) = Default::default();
        Self { plan, wrap, budget, current: point, failing: point, tried, candidates }
    }

    /// Moves to the next candidate, or back to the smallest failure. Returns whether that is a change.
    fn advance(&mut self) -> bool {
        let next = self.candidates.find(|&point| self.tried.insert(point)).unwrap_or(self.failing);
        std::mem::replace(&mut self.current, next) != next
    }

    /// The first failure in ascending order is the smallest. If the tries may run out before it, every other one
    /// goes to a guess: so a small failure is always found, and a large one is closed in on from above.
    fn candidates(&self) -> Vec<Point> {
        let (plan, space, failing) = (&self.plan, &self.plan.space, self.failing);
        let is_smaller = |point: &Point| point.rank() < failing.rank();
        let is_new = |point: &Point| !self.tried.contains(point);
        let ascending: Vec<_> =
            plan.ascending().take_while(is_smaller).filter(is_new).take(MOST_CANDIDATES).collect();
        if ascending.len() < MOST_CANDIDATES.min(self.budget.saturating_sub(self.tried.len())) {
            return ascending;
        }
        let is_worth = |point: &Point| is_smaller(point) && is_new(point) && plan.admits(*point);
        let nearly_as_large = space.likes(failing, space.sizes.just_below(failing.size));
        let on_other_boards =
            in_turn(nearly_as_large.filter(is_worth), space.on_small_boards(failing).filter(is_worth));
        let on_this_board = space.points_of(failing.size).take_while(is_smaller).filter(is_worth);
        let guesses = space.cut_from(failing).filter(is_worth).chain(in_turn(on_other_boards, on_this_board));
        in_turn(guesses, ascending.into_iter()).take(MOST_CANDIDATES).collect()
    }
}

/// One of each, and then the rest of the longer.
fn in_turn<T>(first: impl Iterator<Item = T>, second: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    let (mut first, mut second) = (first.fuse(), second.fuse());
    let pairs = iter::repeat_with(move || [first.next(), second.next()]);
    pairs.take_while(|pair| pair.iter().any(Option::is_some)).flatten().flatten()
}

impl<C: std::fmt::Debug> ValueTree for Tree<C> {
    type Value = C;

    fn current(&self) -> C {
        (self.wrap)(self.plan.case.at(self.current))
    }

    fn simplify(&mut self) -> bool {
        self.failing = self.current;
        self.candidates = self.candidates().into_iter();
        self.advance()
    }

    fn complicate(&mut self) -> bool {
        self.advance()
    }
}
