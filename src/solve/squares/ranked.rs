//! Squares whose numbers are known, and have only to be placed.

use num_bigint::BigUint;

use super::{
    Pool, SquarePuzzle,
    formulas::Formulas,
    lineups::{self, LineSets},
};
use crate::{
    board::{Cell, Grid, Sameness},
    count,
    magic::{Demand, Property},
    number::Number,
    solve::{
        Budget, GaveUp, Goal, Scope,
        answers::{Ending, Finds, Halt, Onward, Sink},
        clues::Clues,
        listing::Listing,
        placing::{self, Model},
        properties,
        ranks::Ranks,
        reason::Why,
    },
};

/// Whether it asks nothing of a square of known numbers but that its lines have equal sums.
fn is_of_plain_lines(property: &Property) -> bool {
    matches!(property, Property::Distinct | Property::Normal | Property::SemiMagic | Property::Magic)
}

/// The power to which a property raises the numbers of each line.
fn power(property: &Property) -> u32 {
    if let Demand::Powers(power) = property.demand() { power } else { 1 }
}

/// Placing gets this much work before the lines take over: a few milliseconds.
const FIRST_TRY: u64 = 1 << 20;

/// A puzzle as the searches know it.
pub(super) struct Ranked<'a> {
    puzzle: &'a SquarePuzzle,
    ranks: Ranks,
    /// The rank of each clue, from 1.
    given: Grid<u32>,
    model: Model,
}

impl SquarePuzzle {
    /// Each set of numbers that an answer may hold, the likelier first. None, if it may hold any.
    pub(super) fn choices_of_numbers(&self) -> Result<Vec<Ranks>, Halt> {
        let size = self.clues.size();
        let less_likely = u32::from(self.clues.values().contains(&Some(Number::ZERO)));
        Ok(match (&self.numbers, self.pool) {
            (Some(list), _) => {
                placing::admit(size.area())?;
                let numbers = list.sorted(size.area());
                if numbers.len() != size.area() {
                    let (named, cells) = (numbers.len(), size.area());
                    return Err(Why::Stated(format!("{named} numbers cannot fill {cells} cells")).into());
                } else if size.area() > 1 && numbers.first() == numbers.last() {
                    return Err(super::puzzle::CONSTANT.into());
                }
                vec![Ranks::of(&numbers, self.properties.iter().map(power).fold(1, u32::max))?]
            }
            (None, Pool::FromOne) => vec![Ranks::counting_from(1)],
            (None, Pool::FromZero) => vec![Ranks::counting_from(0)],
            // A board is `normal` if it counts from 1, and also if it counts from 0.
            _ if self.properties.contains(&Property::Normal) => {
                [1 - less_likely, less_likely].map(Ranks::counting_from).into()
            }
            _ => Vec::new(),
        })
    }

    pub(super) fn ranked(&self, ranks: Ranks) -> Result<Ranked<'_>, Halt> {
        let size = self.clues.size();
        placing::admit(size.area())?;
        if let Some(sum) = self.sum.as_ref().filter(|&sum| *sum != ranks.share(size.cols(), size.area())) {
            let run =
                ranks.origin().map(|origin| format!(" {origin} to {}", size.area() - 1 + origin as usize));
            let why = format!(
                "the numbers{} cannot make every row sum to {}",
                run.unwrap_or_default(),
                sum.written()
            );
            return Err(Why::Stated(why).into());
        }
        let given = self.ranks_of_clues(&ranks)?;
        let model = Clues::new(&given, &[]).and_then(|clues| {
            properties::obstacle(&self.properties, size, &ranks).map_or(Ok(()), Err)?;
            let mut model = Model { seed: self.seed, ..clues.model() };
            let is_repeated = |pair: &&[usize]| ranks.height(pair[0]) == ranks.height(pair[1]);
            model.repeated = model.missing.windows(2).filter(is_repeated).map(|pair| pair[0]).collect();
            properties::add_to(&mut model, &self.properties, &given, &ranks).map(|()| model)
        });
        Ok(Ranked { puzzle: self, model: model.map_err(|why| ranks.reword(why))?, ranks, given })
    }

    fn ranks_of_clues(&self, ranks: &Ranks) -> Result<Grid<u32>, Why> {
        let size = self.clues.size();
        let numbers: Vec<_> = (0..size.area()).map(|rank| ranks.number(rank)).collect();
        let (mut given, mut used) = (Grid::from_fn(size, |_| 0), vec![0; size.area() + 1]);
        for (cell, clue) in size.cells().filter_map(|cell| Some((cell, self.clues[cell].as_ref()?))) {
            let first = numbers.partition_point(|number| number < clue);
            let is_named = |rank: usize| numbers.get(rank) == Some(clue);
            given[cell] = match ranks.origin() {
                // What is wrong with the clues to a run is said as for a tour.
                Some(_) if !is_named(first) => u32::MAX,
                Some(_) => first as u32 + 1,
                None if is_named(first + used[first]) => (first + used[first]) as u32 + 1,
                None => {
                    let how = if is_named(first) {
                        "there once more than it is named"
                    } else {
                        "not one of the numbers"
                    };
                    return Err(Why::Stated(format!("{} at {cell} is {how}", clue.written())));
                }
            };
            used[first] += 1;
        }
        Ok(given)
    }
}

impl<'a> Ranked<'a> {
    pub fn search(&self, finds: &mut Finds<Grid<Number>>, budget: &mut Budget) -> Result<Ending, GaveUp> {
        let end = self.fill(finds.goal, budget, &mut |numbers, budget| {
            let filled = self.model.filled(&self.given, numbers.iter().copied());
            let board = Grid::from_fn(filled.size(), |cell| self.ranks.number(filled[cell] as usize - 1));
            finds.add(self.puzzle.check(board).ok(), budget)
        })?;
        Ok(match end {
            Ending::Complete(why) => Ending::Complete(self.ranks.reword(why)),
            end => end,
        })
    }

    /// Chooses the search that suits the clues.
    fn fill(&self, goal: Goal, budget: &mut Budget, offer: Sink) -> Result<Ending, GaveUp> {
        let (model, properties) = (&self.model, &self.puzzle.properties);
        if properties.contains(&Property::SemiMagic)
            && properties.iter().all(|one| is_of_plain_lines(one) || power(one) > 1)
        {
            // Placing settles most puzzles at once, and gives the better reasons. A count cannot be handed over.
            let counts = goal == Goal::Count;
            let tried = budget.lend(FIRST_TRY, |budget| {
                model.search(budget, &mut |numbers, budget| {
                    if counts { Onward::Stop } else { offer(numbers, budget) }
                })
            });
            match tried {
                Err(GaveUp::OutOfBudget) => {}
                Ok(Ending::Enough) if counts => {}
                settled => return settled,
            }
            if let Some(lines) = LineSets::of(model, budget)? {
                return lineups::search(model, lines, budget, offer);
            }
        }
        model.search(budget, offer)
    }

    /// Of the answers that are the same, only the one that is least in reading order is listed.
    pub fn listing(
        self,
        distinct: Option<Sameness>,
        budget: &mut Budget,
    ) -> Result<Listing<'a, Grid<Number>>, Halt> {
        let Self { puzzle, ranks, given, mut model } = self;
        let (size, clues) = (given.size(), &puzzle.clues);
        let symmetries = distinct.map_or(Vec::new(), |sameness| sameness.within(size).collect());
        let (keeping, others): (Vec<_>, Vec<_>) = (symmetries.iter().copied())
            .partition(|symmetry| size.cells().all(|cell| clues[cell] == clues[symmetry.apply(size, cell)]));
        for symmetry in keeping {
            // The first blank that moves decides between a board and its image.
            let image = |&cell: &Cell| model.blanks.binary_search(&symmetry.apply(size, cell)).ok();
            let moved =
                model.blanks.iter().filter_map(image).enumerate().find(|(blank, image)| blank != image);
            model.ascending.extend(moved.map(<[_; 2]>::from));
        }
        // That leaves ties between equal numbers, and images that keep the clues by chance.
        let undecided = if ranks.heights.is_some() { symmetries } else { others };
        let numbers: Vec<_> = (0..size.area()).map(|rank| ranks.number(rank)).collect();
        let accept = Box::new(move |filled: Grid<u32>| {
            let board = Grid::from_fn(size, |cell| numbers[filled[cell] as usize - 1].clone());
            let has_a_lesser = undecided.iter().any(|symmetry| {
                let image = || size.cells().map(|cell| &board[symmetry.apply(size, cell)]);
                image().lt(board.values())
                    && image()
                        .zip(clues.values())
                        .all(|(number, clue)| clue.as_ref().is_none_or(|clue| clue == number))
            });
            if has_a_lesser { None } else { puzzle.check(board).ok() }
        });
        let is_blank = model.blanks.len() == size.area();
        Ok(match Formulas::roots(&model, &given) {
            Some(roots) => Listing { roots, accept, is_quick: true },
            None => Listing { roots: vec![model.fillings(&given, budget)?], accept, is_quick: is_blank },
        })
    }

    /// The count of a small blank square of evenly spaced numbers, of which nothing more than its lines is asked.
    pub fn count_by_lines(&self, scope: &Scope, budget: &mut Budget) -> Result<Option<BigUint>, GaveUp> {
        let (size, properties) = (self.given.size(), &self.puzzle.properties);
        let is_plain = self.ranks.heights.is_none()
            && properties.contains(&Property::SemiMagic)
            && properties.iter().all(is_of_plain_lines);
        if !(is_plain
            && size.is_square()
            && (3..=5).contains(&size.rows())
            && self.model.blanks.len() == size.area())
        {
            return Ok(None);
        }
        // No symmetry takes a square of different numbers to itself.
        let images = scope.distinct.map_or(1, |sameness| sameness.within(size).count() as u64);
        let count = count::squares(
            size.rows(),
            properties.contains(&Property::Magic),
            scope.threads,
            &mut |work, count| {
                budget.progress.answers = count / images;
                budget.spend(work)
            },
        )?;
        Ok(Some((count / images).into()))
    }
}
