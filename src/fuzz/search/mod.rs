//! The search for the smallest failure: small cases, then random ones, then shrinking, then the failure once more.
//!
//! It runs nothing itself. It hands out cases in an order that the seed fixes, and hears of them in that order,
//! so it does not matter how many of them run at once.

mod plan;
mod sizes;
mod space;
mod tree;

use std::{collections::HashSet, fmt};

pub use plan::Plan;
pub use sizes::Sizes;
pub use space::{Point, Space, Starts};
use space::{Points, in_order};
pub use tree::Tree;

use super::case::Case;

/// How many cases are handed out at a time.
const BATCH: usize = 256;

/// After a batch of so many time-outs, [`Until::Stalled`] gives up.
pub const STALL: usize = 10;

/// How many cases of the shrinking budget a time-out uses up. Shrinking must not sit through thousands.
const TIMEOUT_COST: usize = 100;

/// How a case went. The worse of two is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// Right, where there was an answer to find or to accept.
    Solved,
    /// Right in saying no.
    Denied,
    /// We cannot tell.
    Undecided,
    Failed(Kind),
}

impl Mark {
    pub fn failure(self) -> Option<Kind> {
        if let Self::Failed(kind) = self { Some(kind) } else { None }
    }
}

/// The kinds of failure. Shrinking keeps to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    WrongAnswer,
    Missed,
    Timeout,
    Crash,
    Unreadable,
    TooMuchOutput,
    FalseAccept,
    FalseReject,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::WrongAnswer => "wrong-answer",
            Self::Missed => "missed",
            Self::Timeout => "timeout",
            Self::Crash => "crash",
            Self::Unreadable => "unreadable",
            Self::TooMuchOutput => "too-much-output",
            Self::FalseAccept => "false-accept",
            Self::FalseReject => "false-reject",
        })
    }
}

/// What is held against a solver in one case.
pub trait Blame {
    fn kind(&self) -> Kind;
}

/// How far to go through some cases.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Until {
    FirstFailure,
    /// To the end, unless nothing but time-outs come.
    Stalled,
    End,
}

/// How the first so many of some cases went, in their order.
pub struct Batch<B> {
    pub marks: Vec<Mark>,
    /// The smallest of those that failed, by its place among them, and the evidence.
    pub blame: Option<(usize, B)>,
}

impl<B: Blame> Batch<B> {
    /// What every way of running cases must come to.
    pub fn one_by_one<E>(
        cases: &[Case],
        until: Until,
        mut test: impl FnMut(&Case) -> Result<Result<Mark, B>, E>,
    ) -> Result<Self, E> {
        let mut batch = Self { marks: Vec::new(), blame: None };
        for (index, case) in cases.iter().enumerate() {
            let mark = test(case)?.unwrap_or_else(|blame| batch.keep(cases, until, index, blame));
            batch.marks.push(mark);
            if until == Until::FirstFailure && batch.blame.is_some() {
                break;
            }
        }
        Ok(batch)
    }

    /// Evidence may hold a whole output, so only that which will be reported is kept.
    pub fn keep(&mut self, cases: &[Case], until: Until, index: usize, blame: B) -> Mark {
        let mark = Mark::Failed(blame.kind());
        let order = |&(index, _): &(usize, B)| {
            ((until != Until::FirstFailure).then(|| cases[index].point.rank()), index)
        };
        self.blame = self.blame.take().into_iter().chain([(index, blame)]).min_by_key(order);
        mark
    }
}

/// What came of a search.
pub struct Search<B> {
    /// Every case that was tried. The first `cases` came before shrinking.
    pub marks: Vec<(Point, Mark)>,
    pub cases: usize,
    /// How many cases were given up after a stall.
    pub untried: usize,
    /// Whether the budget covered every case that there is.
    pub is_exhaustive: bool,
    /// The first case that could not be decided.
    pub undecided: Option<Case>,
    pub found: Option<Smallest<B>>,
}

/// The smallest failure that was found.
pub struct Smallest<B> {
    pub case: Case,
    pub blame: B,
    /// Whether every smaller case was tried, and none failed in this way.
    pub is_proven: bool,
    /// The smallest case seen to fail in another way, if it is smaller still.
    pub other: Option<(Case, Kind)>,
    /// Whether the case did not fail in this way when it was run again.
    pub is_flaky: bool,
}

impl<B> Search<B> {
    /// How many cases were solved, in shrinking too.
    pub fn solved(&self) -> usize {
        self.marks.iter().filter(|(_, mark)| *mark == Mark::Solved).count()
    }
}

/// Runs some cases.
type Test<'a, B, E> = &'a mut dyn FnMut(&[Case], Until) -> Result<Batch<B>, E>;

impl Plan {
    pub fn search<B: Blame, E>(&self, until: Until, test: Test<B, E>) -> Result<Search<B>, E> {
        let mut searcher =
            Searcher { plan: self, test, tried: HashSet::new(), marks: Vec::new(), is_stalled: false };
        let is_exhaustive = self.ascending().nth(self.budget).is_none();
        let small = self.ascending().take(if is_exhaustive { self.budget } else { self.budget.div_ceil(2) });
        let draws = || self.random().take(if is_exhaustive { 0 } else { self.budget.saturating_mul(20) });
        let large = self.space.variants_of_the_largest().filter(|&point| self.admits(point));
        // Each size gets a case before any gets a second.
        let mut sizes = HashSet::new();
        let new_sizes = draws().filter(move |point| sizes.insert(point.size));
        let mut points: Vec<Points> =
            vec![Box::new(small), Box::new(large), Box::new(new_sizes), Box::new(draws())];
        // Retakes use what is left of the budget. A score has each case once.
        let has_retakes = until == Until::FirstFailure && !self.space.retakes().is_empty();
        points.extend(has_retakes.then(|| self.retakes()));
        let failure = searcher.failure(in_order(points), self.budget, until)?;
        let cases = searcher.marks.len();
        let untried =
            if searcher.is_stalled { self.ascending().take(self.budget).count() - cases } else { 0 };
        let found = failure.map(|(case, blame)| searcher.shrink(case, blame)).transpose()?;

        let marks = searcher.marks;
        let undecided = marks.iter().find(|(_, mark)| *mark == Mark::Undecided);
        let undecided = undecided.map(|&(point, _)| self.case.at(point));
        let is_exhaustive = is_exhaustive && !has_retakes && untried == 0;
        Ok(Search { marks, cases, untried, is_exhaustive, undecided, found })
    }
}

struct Searcher<'a, B, E> {
    plan: &'a Plan,
    test: Test<'a, B, E>,
    tried: HashSet<Point>,
    marks: Vec<(Point, Mark)>,
    is_stalled: bool,
}

impl<B: Blame, E> Searcher<'_, B, E> {
    /// Tries up to `most` of the points that have not been tried, and gives the smallest that failed.
    fn failure(&mut self, mut points: Points, most: usize, until: Until) -> Result<Option<(Case, B)>, E> {
        let (goal, mut smallest) = (self.tried.len().saturating_add(most), None::<(Case, B)>);
        let batch = if until == Until::Stalled { STALL } else { BATCH };
        loop {
            let mut chosen = HashSet::new();
            let fresh = points.by_ref().filter(|point| !self.tried.contains(point) && chosen.insert(*point));
            let fresh = fresh.take(batch.min(goal - self.tried.len()));
            let cases: Vec<_> = fresh.map(|point| self.plan.case.at(point)).collect();
            if cases.is_empty() {
                return Ok(smallest);
            }
            let Batch { marks, blame } = (self.test)(&cases, until)?;
            self.is_stalled = until == Until::Stalled && marks == [Mark::Failed(Kind::Timeout); STALL];
            self.tried.extend(cases[..marks.len()].iter().map(|case| case.point));
            self.marks.extend(cases.iter().map(|case| case.point).zip(marks));
            let failure = blame.map(|(index, blame)| (cases[index].clone(), blame));
            smallest = smallest.into_iter().chain(failure).min_by_key(|(case, _)| case.point.rank());
            if self.is_stalled || (until == Until::FirstFailure && smallest.is_some()) {
                return Ok(smallest);
            }
        }
    }

    fn shrink(&mut self, mut case: Case, mut blame: B) -> Result<Smallest<B>, E> {
        let (plan, kind) = (self.plan, blame.kind());
        let (mut budget, mut tried) = (plan.shrink_budget, self.tried.len());
        let mut other: Option<(Case, Kind)> = None;
        while let Some((smaller, its)) = self.failure(plan.below(case.point), budget, Until::FirstFailure)? {
            let extra = if its.kind() == Kind::Timeout { TIMEOUT_COST - 1 } else { 0 };
            budget = budget.saturating_sub(self.tried.len() - tried + extra);
            tried = self.tried.len();
            if its.kind() == kind {
                (case, blame) = (smaller, its);
            } else {
                other = other
                    .into_iter()
                    .chain([(smaller, its.kind())])
                    .min_by_key(|(case, _)| case.point.rank());
            }
        }
        let again = (self.test)(std::slice::from_ref(&case), Until::FirstFailure)?.marks;
        Ok(Smallest {
            is_proven: plan.below(case.point).all(|point| self.tried.contains(&point)),
            other: other.filter(|(other, _)| other.point.rank() < case.point.rank()),
            is_flaky: again != [Mark::Failed(kind)],
            case,
            blame,
        })
    }
}
