//! All the tours that answer a puzzle: the trees that list them, and the ways to count them without a list.

use num_bigint::BigUint;

use super::{
    TourPuzzle,
    free::Free,
    interval::Interval,
    walks::{self, Walks},
};
use crate::{
    board::{Cell, Sameness, Surface, Symmetry},
    count::{Counter, Ends, Limit},
    solve::{
        Budget, GaveUp, Scope,
        answers::{Ending, Finds, Halt},
        clues::Clues,
        listing::{Branch, Found, Listing},
        solver::Solver,
    },
    tour::Tour,
};

impl Solver for TourPuzzle {
    type Answer = Tour;

    fn search(&self, finds: &mut Finds<Tour>, budget: &mut Budget) -> Result<Ending, GaveUp> {
        self.attempt(finds, budget).or_else(Halt::ending)
    }

    fn first_look(&self) -> u64 {
        (1 << 23) + 2000 * self.clues.size().area() as u64
    }

    fn is_blank(&self) -> bool {
        self.properties.is_empty() && self.clues.values().iter().all(|&clue| clue <= 1)
    }

    fn listings(
        &self,
        distinct: Option<Sameness>,
        budget: &mut Budget,
    ) -> Result<Vec<Listing<'_, Tour>>, Halt> {
        let clues = self.sound_clues(budget)?;
        let symmetries = distinct.map_or(Vec::new(), |sameness| self.symmetries(sameness));
        let (roots, is_quick) = match self.symmetric_tours()? {
            Some(symmetric) if symmetric.can_be_walked() => {
                (symmetric.walks(clues.place(1), distinct.is_some()), true)
            }
            Some(symmetric) => {
                let mut roots = Vec::new();
                for (model, clues) in symmetric.models(budget)? {
                    match model.fillings(&clues, budget) {
                        Err(Halt::NoAnswer(_)) => {}
                        root => roots.push(root?),
                    }
                }
                (roots, true)
            }
            None => self.trees(&clues, &symmetries, budget)?,
        };
        let anchor = (1..=clues.length()).find_map(|step| Some((step as usize - 1, clues.place(step)?)));
        let is_wanted =
            move |tour: &Tour| distinct.is_none_or(|sameness| self.is_least(tour, sameness, anchor));
        Ok(vec![Listing {
            roots,
            accept: Box::new(move |steps| self.check(steps).filter(is_wanted)),
            is_quick,
        }])
    }

    fn quick_count(&self, scope: &Scope, budget: &mut Budget) -> Result<Option<BigUint>, GaveUp> {
        let clues = match self.sound_clues(budget) {
            Ok(clues) => clues,
            Err(halt) => return halt.ending().map(|_| Some(BigUint::ZERO)),
        };
        let has_no_clue = clues.blanks.len() == clues.length() as usize;
        match (scope.distinct, self.symmetry) {
            _ if !self.properties.is_empty() || clues.blanks.len() < 3 => Ok(None),
            (Some(Sameness::InPlace), None) if has_no_clue => self.shapes(scope, budget).map(Some),
            (Some(_), None) if has_no_clue => self.classes(scope, budget),
            (None, _) if has_no_clue && (self.closed || self.symmetry.is_some() && !self.open) => {
                // Each loop is numbered from every cell, in both directions.
                let loops = Self { closed: true, ..self.clone() }
                    .total(&scope.distinct(Sameness::InPlace), budget)?;
                let others = Self { open: true, ..self.clone() }.total(scope, budget)?;
                Ok(Some(loops * 2_u8 * clues.length() + others))
            }
            (None, None) if self.open => {
                let either = Self { open: false, ..self.clone() };
                let Some(all) = either.quick_count(scope, budget)? else { return Ok(None) };
                Ok(Some(all - either.closed(true).total(scope, budget)?))
            }
            (None, None) => match self.sweep_the_gap(&clues, scope, budget) {
                Err(GaveUp::Beyond(_)) if !self.is_blank() => Ok(None),
                count => count,
            },
            _ => Ok(None),
        }
    }
}

/// Listing.
impl TourPuzzle {
    /// Those that take every answer to an answer.
    fn symmetries(&self, sameness: Sameness) -> Vec<Symmetry> {
        let (graph, size) = (self.graph(), self.clues.size());
        sameness
            .within(size)
            .filter(move |symmetry| {
                let is_alike = |cell, image| {
                    self.clues[cell] == self.clues[image] && graph.contains(cell) == graph.contains(image)
                };
                !(symmetry.transposes() && graph.surface == Surface::Cylinder)
                    && size.cells().all(|cell| is_alike(cell, symmetry.apply(size, cell)))
            })
            .collect()
    }

    /// The trees, which leave out tours that one of the `symmetries` makes less, and whether they are the quick kind.
    fn trees(
        &self,
        clues: &Clues,
        symmetries: &[Symmetry],
        budget: &mut Budget,
    ) -> Result<(Vec<Branch>, bool), Halt> {
        let free = Free::new(clues, &self.rules, budget)?;
        let images = |symmetry: &Symmetry| {
            let image = |&cell: &Cell| free.blank_at(symmetry.apply(self.clues.size(), cell));
            Vec::from_iter(clues.blanks.iter().filter_map(image))
        };
        let symmetries: Vec<_> = symmetries.iter().map(images).collect();
        if self.properties.is_empty()
            && (1..=walks::MOST_CELLS).contains(&clues.blanks.len())
            && let Some(walks) = self.walks(clues, &free, symmetries.clone())
        {
            return Ok((walks.branches(), true));
        }
        let mut model = self.model(clues, free, budget)?;
        let least =
            (0..clues.blanks.len()).filter(|&blank| symmetries.iter().all(|images| images[blank] >= blank));
        model.confined.extend(model.missing.first().map(|&first| (first, least.collect())));
        Ok((vec![model.fillings(clues.grid, budget)?], self.is_blank()))
    }

    /// Nothing unless the missing steps follow one another.
    fn walks(&self, clues: &Clues, free: &Free, mut symmetries: Vec<Vec<usize>>) -> Option<Walks> {
        let (blanks, length) = (clues.blanks.clone(), clues.length() as usize);
        let neighbours: Vec<Vec<_>> = blanks.iter().map(|&cell| free.around(cell).collect()).collect();
        let (has_no_clue, is_distinct) = (blanks.len() == length, !symmetries.is_empty());
        let (first_step, mut ends): (_, Vec<_>) = if self.closed && has_no_clue {
            (1, neighbours.iter().cloned().enumerate().take(if is_distinct { 1 } else { length }).collect())
        } else {
            let gap = Interval::only(clues, free, self.closed, self.open)?;
            (gap.first_step, gap.ends.first.iter().map(|&first| (first, gap.ends.last.clone())).collect())
        };
        let alternates = self.graph().changes_colour();
        for (first, lasts) in &mut ends {
            let has_the_colour =
                |last: usize| (blanks[*first].colour() + blanks[last].colour() + blanks.len()) % 2 == 1;
            // Without clues, a tour could be reversed to begin at any image of its end.
            let is_no_less =
                |last: usize| !has_no_clue || symmetries.iter().all(|images| images[last] >= *first);
            lasts.retain(|&last| (!alternates || has_the_colour(last)) && is_no_less(last));
        }
        // Tours are compared from step 1 on, so the walk must meet the missing steps in their order.
        symmetries.retain(|_| clues.missing().next() == Some(first_step));
        let (given, orbits) = (self.clues.clone(), (0..blanks.len()).map(|blank| vec![blank]).collect());
        let places: Vec<_> = blanks.iter().map(|&cell| given.size().index(cell)).collect();
        let steps: Vec<_> =
            (first_step - 1..).map(|step| step % length as u32 + 1).take(blanks.len()).collect();
        let finish = Box::new(move |walk: &[u8], found: Found| {
            let mut board = given.clone();
            let values = board.values_mut();
            walk.iter().zip(&steps).for_each(|(&blank, &step)| values[places[usize::from(blank)]] = step);
            found(board);
        });
        Some(Walks { neighbours, orbits, symmetries, ends, finish })
    }

    /// Whether no answer that is the same has cells that come sooner in reading order, step by step. That settles
    /// what the trees cannot see: other numberings, and images that keep the clues by chance. Every answer has the
    /// `anchor`, a cell and its place in the path.
    fn is_least(&self, tour: &Tour, sameness: Sameness, anchor: Option<(usize, Cell)>) -> bool {
        let (path, size) = (tour.path(), tour.size());
        let (length, (place, fixed)) = (path.len(), anchor.unwrap_or((0, path[0])));
        let is_less = |symmetry: Symmetry, backwards: bool, first: usize| {
            let at = |step: usize| if backwards { first + length - step } else { first + step };
            let cell = |step: usize| {
                symmetry.apply(size, path[at(step) - if at(step) < length { 0 } else { length }])
            };
            (if anchor.is_some() { cell(place) == fixed } else { cell(0) <= fixed })
                && (0..length).map(cell).lt(path.iter().copied())
                && self.check(self.numbered((0..length).map(cell))).is_some()
        };
        let firsts = |backwards| match (tour.is_closed(), backwards) {
            (true, _) => 0..length,
            (false, false) => 0..1,
            (false, true) => length - 1..length,
        };
        !sameness.within(size).any(|symmetry| {
            [false, true]
                .into_iter()
                .any(|backwards| firsts(backwards).any(|first| is_less(symmetry, backwards, first)))
        })
    }
}

/// Counting.
impl TourPuzzle {
    fn total(&self, scope: &Scope, budget: &mut Budget) -> Result<BigUint, GaveUp> {
        let answers = self.count_in(scope, budget);
        answers.gave_up().map_or(Ok(()), Err)?;
        Ok(answers.number().and_then(|count| count.ratio().to_integer().to_biguint()).unwrap_or_default())
    }

    /// The tours of a board without clues, whatever their numbering.
    fn shapes(&self, scope: &Scope, budget: &mut Budget) -> Result<BigUint, GaveUp> {
        let loops = self.sweep(&self.holes, Ends::Joined, scope, budget)?;
        if self.closed {
            return Ok(loops);
        }
        let paths =
            self.sweep(&self.holes, Ends::At([None; 2]), scope, budget)? - &loops * self.graph().length();
        Ok(if self.open { paths } else { paths + loops })
    }

    /// The same up to symmetry. By Burnside's lemma, that is how many of them a symmetry keeps on average.
    fn classes(&self, scope: &Scope, budget: &mut Budget) -> Result<Option<BigUint>, GaveUp> {
        let (graph, size) = (self.graph(), self.clues.size());
        if graph.surface == Surface::Cylinder && size.is_square() {
            // A quarter turn takes some of the tours to tours, and not others.
            return Ok(None);
        }
        let symmetries = self.symmetries(Sameness::UpToSymmetry);
        let (all, mut kept) = (self.shapes(scope, budget)?, BigUint::ZERO);
        for &symmetry in &symmetries {
            kept += if graph.cells().all(|cell| symmetry.apply(size, cell) == cell) {
                all.clone()
            } else {
                Self { symmetry: Some(symmetry), ..self.clone() }
                    .total(&scope.distinct(Sameness::InPlace), budget)?
            };
        }
        Ok(Some(kept / symmetries.len()))
    }

    /// Where the missing steps follow one another, the answers are the walks through the blanks between two clues.
    fn sweep_the_gap(
        &self,
        clues: &Clues,
        scope: &Scope,
        budget: &mut Budget,
    ) -> Result<Option<BigUint>, GaveUp> {
        let free = Free::new(clues, &self.rules, budget)?;
        let Some(Interval { before, after, .. }) = Interval::only(clues, &free, self.closed, false) else {
            return Ok(None);
        };
        let is_passed =
            |&cell: &Cell| free.blank_at(cell).is_none() && ![before, after].contains(&Some(cell));
        let passed: Vec<_> = self.clues.size().cells().filter(is_passed).collect();
        let ends = if before.is_some() && before == after { Ends::Joined } else { Ends::At([before, after]) };
        let directions = 1 + u8::from(before == after);
        Ok(Some(self.sweep(&passed, ends, scope, budget)? * directions))
    }

    fn sweep(
        &self,
        holes: &[Cell],
        ends: Ends,
        scope: &Scope,
        budget: &mut Budget,
    ) -> Result<BigUint, GaveUp> {
        let counter = Counter::default().threads(scope.threads).memory(scope.memory);
        counter.walks(&self.graph().without(holes), ends, &mut |progress| {
            budget.spend(200 + 2 * progress.states)
        })
    }
}

impl From<Limit> for GaveUp {
    fn from(limit: Limit) -> Self {
        Self::Beyond(limit.reason())
    }
}
