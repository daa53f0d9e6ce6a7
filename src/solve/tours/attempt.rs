//! Chooses the search that suits the clues.

use std::ops::ControlFlow;

use fastrand::Rng;

use super::{TourPuzzle, free::Free, interval::Interval};
use crate::{
    solve::{
        Budget, GaveUp, Goal, Scope,
        answers::{Ending, Finds, Halt, Onward},
        clues::Clues,
        placing::{self, Model},
        properties,
        ranks::Ranks,
        reason::Why,
        solver::{Solver, visit},
    },
    tour::Tour,
};

impl TourPuzzle {
    pub(super) fn attempt(&self, finds: &mut Finds<Tour>, budget: &mut Budget) -> Result<Ending, Halt> {
        let clues = self.sound_clues(budget)?;
        let symmetric = self.symmetric_tours()?;
        // The loops do better than chance, but they know only two colours, no symmetry, and one answer first.
        let wanders = symmetric.is_some() || self.seed.is_some() || !self.graph().changes_colour();
        if !(wanders && self.is_blank() && finds.goal != Goal::Count) {
            return self.exhaust(finds, budget);
        }
        // Wandering finds an answer soonest, and only a complete search can prove that there is none. They take turns.
        let (mut rng, mut puzzle) = (Rng::with_seed(self.seed.unwrap_or(0)), self.clone());
        let mut work = (1 << 16) + 2000 * clues.blanks.len() as u64;
        loop {
            let wandered = budget.lend(work, |budget| {
                loop {
                    puzzle.likely = self.wander(symmetric.as_ref(), &mut rng, budget)?;
                    if finds.add(self.check(self.numbered(puzzle.likely.iter().copied())), budget)
                        == Onward::Stop
                    {
                        return Ok(Ending::Enough);
                    }
                }
            });
            let outcome = match wandered {
                Err(GaveUp::OutOfBudget) => budget.lend(work, |budget| puzzle.exhaust(finds, budget)),
                outcome => outcome.map_err(Halt::from),
            };
            match outcome {
                Err(Halt::GaveUp(GaveUp::OutOfBudget | GaveUp::Beyond(_))) => budget.spend(0)?,
                outcome => return outcome,
            }
            work = work.saturating_mul(2);
        }
    }

    /// The complete search that suits the clues.
    fn exhaust(&self, finds: &mut Finds<Tour>, budget: &mut Budget) -> Result<Ending, Halt> {
        let Some(symmetric) = self.symmetric_tours()? else {
            let clues = self.sound_clues(budget)?;
            return Attempt { puzzle: self, free: Free::new(&clues, &self.rules, budget)?, clues, finds }
                .run(budget);
        };
        if symmetric.can_be_walked() {
            let mut go_on = |_: &Tour| ControlFlow::Continue(());
            return Ok(visit(self.listings(None, budget)?, &Scope::default(), finds, budget, &mut go_on)?);
        }
        for (model, clues) in symmetric.models(budget)? {
            let end = model.search(budget, &mut |numbers, budget| {
                finds.add(self.check(model.filled(&clues, numbers.iter().copied())), budget)
            })?;
            if !matches!(end, Ending::Complete(_)) {
                return Ok(end);
            }
        }
        Ok(Ending::Complete(Why::Exhausted))
    }

    /// The rules for placing the missing steps.
    pub(super) fn model(&self, clues: &Clues, free: Free, budget: &mut Budget) -> Result<Model, Halt> {
        let length = clues.length();
        if !clues.blanks.is_empty() {
            placing::admit(length as usize)?;
        }
        for pair @ [(early, from), (late, to)] in clues.pairs().filter(|[early, late]| late.0 > early.0 + 1) {
            budget.spend(20 * (late - early) as usize)?;
            if !free.may_join(from, to, late - early - 1) {
                return Err(Why::Apart(pair).into());
            }
        }
        let mut model = Model { closed: self.closed, seed: self.seed.unwrap_or(0), ..clues.model() };
        for step in clues.missing() {
            let around = [step - 1, step + 1]
                .map(|step| if self.closed { (step + length - 1) % length + 1 } else { step });
            for cell in around.into_iter().filter_map(|step| clues.place(step)) {
                model.confined.push((step as usize - 1, free.around(cell).collect()));
            }
        }
        properties::add_to(&mut model, &self.properties, clues.grid, &Ranks::counting_from(1))?;
        Ok(Model { moves: Some(free.graph), ..model })
    }
}

struct Attempt<'a> {
    puzzle: &'a TourPuzzle,
    clues: Clues<'a>,
    free: Free<'a>,
    finds: &'a mut Finds<Tour>,
}

impl Attempt<'_> {
    fn run(mut self, budget: &mut Budget) -> Result<Ending, Halt> {
        let TourPuzzle { closed, open, .. } = *self.puzzle;
        let has_sums = !self.puzzle.properties.is_empty();
        if closed && !has_sums && self.clues.blanks.len() == self.clues.length() as usize {
            return Ok(self.by_each_start(budget)?);
        }
        if let Some(gap) = Interval::only(&self.clues, &self.free, closed, open) {
            // The loops know nothing of sums, but they can still prove that there is no tour at all.
            match self.by_loops(&gap, has_sums, budget)? {
                Some(Ending::Enough) if has_sums => {}
                Some(end) => return Ok(end),
                None => {}
            }
        } else if let Some(gap) = Interval::only(&self.clues, &self.free, true, false)
            && !(open || has_sums || self.finds.goal == Goal::Count)
        {
            // A closed tour will do for clues in the middle, and is far easier to find.
            let work = 1000 * self.free.graph.count() as u64;
            match budget.lend(work, |budget| self.by_loops(&gap, false, budget)) {
                Ok(Some(Ending::Enough)) => return Ok(Ending::Enough),
                Err(GaveUp::Stopped) => return Err(GaveUp::Stopped.into()),
                _ => {}
            }
        }
        self.by_placing(budget)
    }

    /// A closed tour with no clue may begin anywhere.
    fn by_each_start(self, budget: &mut Budget) -> Result<Ending, GaveUp> {
        for blank in 0..self.clues.blanks.len() {
            let puzzle =
                TourPuzzle { clues: self.clues.filled([(blank, 0)].into_iter()), ..self.puzzle.clone() };
            match puzzle.exhaust(self.finds, budget).or_else(Halt::ending)? {
                Ending::Complete(_) if !self.finds.is_empty() => {}
                end => return Ok(end),
            }
        }
        Ok(Ending::Complete(Why::Exhausted))
    }

    fn by_loops(
        &mut self,
        gap: &Interval,
        only_ask: bool,
        budget: &mut Budget,
    ) -> Result<Option<Ending>, GaveUp> {
        let Self { puzzle, clues, free, finds } = self;
        let likely = puzzle
            .likely
            .windows(2)
            .filter_map(|pair| Some([free.blank_at(pair[0])?, free.blank_at(pair[1])?]));
        let numbers = (gap.first_step as usize - 1..).map(|number| number % clues.length() as usize);
        gap.search(&clues.blanks, free, &Vec::from_iter(likely), budget, &mut |walk, budget| {
            if only_ask {
                return Onward::Stop;
            }
            finds.add(puzzle.check(clues.filled(walk.iter().copied().zip(numbers.clone()))), budget)
        })
    }

    fn by_placing(self, budget: &mut Budget) -> Result<Ending, Halt> {
        let Self { puzzle, clues, free, finds } = self;
        Ok(puzzle.model(&clues, free, budget)?.search(budget, &mut |numbers, budget| {
            finds.add(puzzle.check(clues.filled(numbers.iter().copied().enumerate())), budget)
        })?)
    }
}
