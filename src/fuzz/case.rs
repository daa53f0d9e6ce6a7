//! What a solver is asked, and whether that has an answer. Every way of testing a solver comes through here.

use std::{fmt, iter::once_with};

use super::search::Point;
use crate::{
    board::{CellName, Grid},
    generate::{self, Kind},
    magic::Property,
    number::Number,
    solve::{Budget, Goal, Pool, SquarePuzzle, TourPuzzle},
    tour::{Problem, Tour},
    verify::{Check, First, Requirement, SquareCheck, TourCheck},
};

/// The kinds of square that can be built.
pub const KINDS: [Kind; 3] = [Kind::Normal, Kind::Associative, Kind::Pandiagonal];

/// How much work the search for an answer may do: about a second.
pub const SEARCH: u64 = 400_000_000;

#[derive(Clone)]
pub struct Case {
    pub point: Point,
    pub first: First,
    /// What the board must be, and how to read it. It is of tours or of squares.
    pub asked: Check,
    /// Whether a square need not be normal.
    pub any_numbers: bool,
}

impl Case {
    pub fn tour(check: TourCheck) -> Self {
        let first = check.first.unwrap_or(First::One);
        Self { point: Point::unit(), first, asked: Check::Tours(check), any_numbers: false }
    }

    pub fn square(check: SquareCheck, any_numbers: bool) -> Self {
        Self { point: Point::unit(), first: First::One, asked: Check::Squares(check), any_numbers }
    }

    pub fn is_tour(&self) -> bool {
        matches!(self.asked, Check::Tours(_))
    }

    /// The same question about another board.
    pub fn at(&self, point: Point) -> Self {
        Self { point, ..self.clone() }
    }

    pub fn counting_from(&self, first: First) -> Self {
        Self { first, ..self.clone() }
    }

    /// All that is asked, with the size, the start and the numbering.
    pub fn check(&self) -> Check {
        let Point { size, start, .. } = self.point;
        match self.asked.clone() {
            Check::Tours(check) => {
                let start = start.map(CellName::RowCol);
                Check::Tours(TourCheck { start, ..check }.size(size).first(self.first))
            }
            Check::Squares(check) if self.any_numbers => Check::Squares(check.size(size)),
            Check::Squares(check) => Check::Squares(check.size(size).require(Property::Normal)),
            other => other,
        }
    }

    /// What a tour must be besides.
    pub fn requirements(&self) -> &[Requirement] {
        if let Check::Tours(check) = &self.asked { &check.required } else { &[] }
    }

    /// What a square must be.
    pub fn properties(&self) -> Vec<Property> {
        if let Check::Squares(check) = self.check() { check.asked().to_vec() } else { Vec::new() }
    }

    pub fn asks_any(&self, properties: &[Property]) -> bool {
        self.properties().iter().any(|asked| properties.contains(asked))
    }

    /// The least number that a cell may hold, if there is one.
    pub fn least(&self) -> Option<First> {
        (self.is_tour() || self.asks_any(&[Property::Normal])).then_some(self.first)
    }

    /// The size, the start, and whether the tour must be closed.
    pub fn problem(&self) -> Problem {
        let problem =
            Problem::new(self.point.size).closed(self.requirements().contains(&Requirement::Closed));
        self.point.start.map_or(problem, |start| problem.starting_at(start))
    }

    /// The search for a tour that keeps some steps. They count from 1, and leave the start blank or give it 1.
    pub fn tour_puzzle(&self, mut steps: Grid<u32>) -> TourPuzzle {
        self.point.start.into_iter().for_each(|start| steps[start] = 1);
        self.requirements().iter().fold(TourPuzzle::new(steps), Requirement::add_to)
    }

    pub fn square_puzzle(&self, clues: Grid<Option<Number>>) -> SquarePuzzle {
        SquarePuzzle::new(clues, &self.properties()).pool(match self.least() {
            Some(First::One) => Pool::FromOne,
            Some(First::Zero) => Pool::FromZero,
            None => Pool::Any,
        })
    }

    /// Whether it is known to have no answer.
    pub fn is_void(&self) -> bool {
        self.obstacle().is_some()
    }

    /// The proof that there is no answer, if we have one.
    pub fn obstacle(&self) -> Option<String> {
        if !self.is_tour() {
            self.obstacle_to_a_square()
        } else if [Requirement::Closed, Requirement::Open].iter().all(|one| self.requirements().contains(one))
        {
            Some("no tour is both closed and open".into())
        } else {
            self.problem().obstacle().map(|obstacle| obstacle.to_string())
        }
    }

    fn obstacle_to_a_square(&self) -> Option<String> {
        use Property::*;
        let order = self.point.size.rows();
        if order == 2 && self.asks_any(&[Magic]) && !self.asks_any(&[Normal, Distinct]) {
            let is_taken = self.examine_grid(self.constant()).is_ok_and(|board| board.is_right());
            let plain = self.properties() == [Magic];
            return (plain && !is_taken)
                .then(|| "at order 2, only one number in every cell has equal sums".into());
        }
        // The arguments at orders 2 and 3 need only distinct numbers; those at 4k+2 need consecutive ones.
        if !(self.asks_any(&[Normal]) || (order <= 3 && self.asks_any(&[Distinct]))) {
            return None;
        }
        let implying: [&[Property]; 3] = [&[Magic, SemiMagic], &[Associative], &[Pandiagonal, MostPerfect]];
        // Asking at any other order would build a whole square, only to learn that it exists.
        let may_lack = |kind| order <= 3 || (order % 4 == 2 && kind != Kind::Normal);
        let asked = KINDS.into_iter().zip(implying).filter(|&(kind, by)| may_lack(kind) && self.asks_any(by));
        asked.filter_map(|(kind, _)| generate::magic(order, kind).err()).map(|why| why.to_string()).next()
    }

    fn constant(&self) -> Grid<u32> {
        Grid::from_fn(self.point.size, |_| 2)
    }

    /// An answer that has passed the same check as a solver's would.
    pub fn witness(&self) -> Option<Grid<u32>> {
        let if_right = |mut grid: Grid<u32>| {
            grid.values_mut().iter_mut().for_each(|value| *value -= 1 - self.first as u32);
            self.examine_grid(grid.clone()).is_ok_and(|board| board.is_right()).then_some(grid)
        };
        if !self.is_tour() {
            let built = KINDS.into_iter().flat_map(|kind| generate::magic(self.point.size.rows(), kind));
            return built.chain(once_with(|| self.constant())).find_map(if_right);
        }
        // The construction closes its tour wherever it can, so an open one takes a search.
        let problem = self.problem();
        let tries = if self.requirements().contains(&Requirement::Open) { 32 } else { 0 };
        let searched =
            generate::varied(problem, 0).map(|tours| tours.by_search(problem.size().area() as u64 + 100_000));
        let tours = generate::tour(problem).into_iter().chain(searched.into_iter().flatten().take(tries));
        let symmetric = || {
            self.requirements().iter().find(|required| matches!(required, Requirement::Symmetric(_)))?;
            let blank = self.tour_puzzle(Grid::from_fn(problem.size(), |_| 0));
            if_right(blank.solve(Goal::Any, &mut Budget::new(SEARCH)).found().first()?.grid().clone())
        };
        tours.map(Tour::into_grid).find_map(if_right).or_else(symmetric)
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_tour() {
            let mut others = self.requirements().iter().filter(|&&required| required != Requirement::Closed);
            others.try_for_each(|required| write!(f, "{required} "))?;
            return self.problem().fmt(f);
        }
        let asked = self.properties();
        let others = asked.iter().filter(|&&property| property != Property::Magic);
        for property in others.chain(asked.iter().find(|&&property| property == Property::Magic)) {
            write!(f, "{property} ")?;
        }
        write!(f, "square of order {}", self.point.size.rows())
    }
}
