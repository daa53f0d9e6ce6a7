//! Guess, narrow, and take the guess back.

use std::mem::{swap, take};

use super::{
    Model,
    candidates::{Candidates, Conflict, Usage},
    guess::{Guesser, Placement},
    plane::Plane,
    succession::Succession,
};
use crate::{
    board::Set,
    solve::{
        Budget, GaveUp,
        answers::{Ending, Halt, Onward, Sink},
        reason::Why,
    },
};

/// The most bytes that the candidates before each standing guess may take.
pub(super) const MEMORY: usize = 1 << 28;

pub(super) struct Placer<'a, const W: usize> {
    model: &'a Model,
    missing: Set<W>,
    chain: Option<Succession<'a, W>>,
    pub candidates: Candidates<W>,
    /// The guesses that stand, and the candidates before each. `saved` keeps its spare entries for their memory.
    guesses: Vec<Placement>,
    saved: Vec<Candidates<W>>,
    /// The work of applying every rule once.
    sweep: usize,
}

impl<'a, const W: usize> Placer<'a, W> {
    pub fn new(model: &'a Model) -> Self {
        let missing: Set<W> = model.missing.iter().copied().collect();
        let wraps_at = (model.closed && model.length > 2 && !missing.is_empty()).then(|| model.length - 1);
        let edges = model.moves.as_ref().map_or(0, |moves| moves.count());
        let terms: usize = model.sums.iter().map(|sum| sum.blanks.len()).sum();
        Self {
            model,
            missing,
            chain: model.moves.as_ref().map(|moves| Succession::new(moves, missing, wraps_at)),
            candidates: Candidates {
                sets: vec![missing; model.blanks.len()],
                links: vec![Usage::Maybe; edges],
                ..Candidates::default()
            },
            guesses: Vec::new(),
            saved: Vec::new(),
            sweep: W * (1 + model.blanks.len() + 2 * edges + 2 * terms),
        }
    }

    /// Applies the rules for the first time.
    pub fn begin(&mut self, budget: &mut Budget) -> Result<(), Halt> {
        let plain = self.model.sums.iter().filter(|sum| sum.is_plain());
        let plane = Plane::new(self.model.blanks.len(), plain.map(|sum| (&sum.blanks[..], sum.total)));
        let sums_agree = plane.map(|plane| self.candidates.plane = plane).is_some();
        if let Err(conflict) =
            self.confine().map_or_else(|conflict| Ok(Err(conflict)), |()| self.settle(budget))?
        {
            return Err(self.explain(conflict).into());
        }
        if sums_agree { Ok(()) } else { Err(Why::Argument("the sums contradict one another").into()) }
    }

    pub fn run(mut self, budget: &mut Budget, offer: Sink) -> Result<Ending, GaveUp> {
        if let Err(halt) = self.begin(budget) {
            return halt.ending();
        }
        let mut guesser = Guesser::new(self.model);
        // An early mistake can take ages to undo, so the search starts afresh now and then, wiser for its failures.
        // Each round is allowed more of them than the last, which keeps it complete.
        let (mut failures, mut patience) = (0_u64, Some(32));
        loop {
            let mut outcome = match guesser.guess(&self.candidates) {
                Some(guess) => {
                    self.save(guess)?;
                    self.candidates.sets[guess.blank] = Set::of(guess.number);
                    self.settle(budget)?.map_err(Some)
                }
                None => {
                    match offer(&Vec::from_iter(self.candidates.sets.iter().map(Set::least)), budget) {
                        Onward::Stop => return Ok(Ending::Enough),
                        Onward::Another => {}
                        Onward::TheRest => patience = None,
                    }
                    Err(None)
                }
            };
            while let Err(conflict) = outcome {
                let Some(guess) = self.guesses.pop() else { return Ok(Ending::Complete(Why::Exhausted)) };
                conflict.into_iter().for_each(|conflict| guesser.blame(conflict, guess));
                failures += 1;
                swap(&mut self.candidates, &mut self.saved[self.guesses.len()]);
                self.candidates.sets[guess.blank].remove(guess.number);
                outcome = self.settle(budget)?.map_err(Some);
            }
            if patience.is_some_and(|patience| failures > patience) && !self.guesses.is_empty() {
                (failures, patience) = (0, Some(failures + failures / 4));
                swap(&mut self.candidates, &mut self.saved[0]);
                self.guesses.clear();
            }
        }
    }

    fn save(&mut self, guess: Placement) -> Result<(), GaveUp> {
        let depth = self.guesses.len();
        if depth == self.saved.len() {
            if depth * size_of_val(&self.candidates.sets[..]) > MEMORY {
                return Err(GaveUp::Beyond("the search for scattered numbers would need more than 256 MiB"));
            }
            self.saved.push(Candidates::default());
        }
        self.saved[depth].copy_from(&self.candidates);
        self.guesses.push(guess);
        Ok(())
    }

    fn confine(&mut self) -> Result<(), Conflict> {
        let sets = &mut self.candidates.sets;
        for (number, blanks) in &self.model.confined {
            let mut fitting = blanks.clone();
            fitting.retain(|&blank| sets[blank].contains(*number));
            for set in sets.iter_mut() {
                set.remove(*number);
            }
            for blank in fitting {
                sets[blank] |= Set::of(*number);
            }
        }
        sets.iter().position(|set| set.is_empty()).map_or(Ok(()), |blank| Err(Conflict::Blank(blank)))
    }

    /// Applies the rules until they rule out nothing more.
    pub fn settle(&mut self, budget: &mut Budget) -> Result<Result<(), Conflict>, GaveUp> {
        loop {
            budget.spend(self.sweep)?;
            let mut outcome = self.apply_rules();
            if outcome.is_ok() && !self.candidates.changed {
                outcome = self.candidates.follow_plane();
            }
            if !take(&mut self.candidates.changed) || outcome.is_err() {
                return Ok(outcome);
            }
        }
    }

    fn apply_rules(&mut self) -> Result<(), Conflict> {
        let candidates = &mut self.candidates;
        candidates.place_each_once(self.missing)?;
        candidates.keep_order(self.model)?;
        if let Some((images, map)) = &self.model.images {
            candidates.follow_images(images, *map, self.model.length)?;
        }
        self.chain.iter().try_for_each(|chain| chain.narrow(candidates))?;
        let mut misses = Vec::new();
        for (index, sum) in self.model.sums.iter().enumerate() {
            sum.narrow(candidates).map_err(|_| Conflict::Sum(index))?;
            if let Some(miss) = (sum.slack > 0).then(|| sum.miss(candidates)).flatten() {
                if misses.contains(&miss) {
                    return Err(Conflict::Sum(index));
                }
                misses.push(miss);
            }
        }
        Ok(())
    }

    /// For a conflict that needed no guess.
    fn explain(&self, conflict: Conflict) -> Why {
        match conflict {
            Conflict::Blank(blank) => Why::NothingFits(self.model.blanks[blank]),
            Conflict::Number(number) => Why::NoPlace(number as u32 + 1),
            Conflict::Sum(index) => self.model.sums[index].failure(),
        }
    }
}
