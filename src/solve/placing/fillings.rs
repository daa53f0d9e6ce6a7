//! The same rules as a tree for a listing. Its choices learn nothing from failures, so any part can go by itself.

use std::sync::Arc;

use super::{
    MOST_NUMBERS, Model,
    candidates::Candidates,
    guess::Placement,
    placer::{MEMORY, Placer},
};
use crate::{
    board::{Grid, Set},
    solve::{
        Budget, GaveUp,
        answers::Halt,
        listing::{Branch, Found, Tree},
    },
};

struct Fillings<const W: usize> {
    model: Model,
    clues: Grid<u32>,
}

impl Model {
    /// The ways to fill the blanks of `clues`.
    pub(in crate::solve) fn fillings(self, clues: &Grid<u32>, budget: &mut Budget) -> Result<Branch, Halt> {
        match self.words() {
            ..=1 => Fillings::<1>::root(self, clues, budget),
            2..=4 => Fillings::<4>::root(self, clues, budget),
            5..=16 => Fillings::<16>::root(self, clues, budget),
            _ => Fillings::<{ MOST_NUMBERS / 64 }>::root(self, clues, budget),
        }
    }
}

impl<const W: usize> Fillings<W> {
    fn root(model: Model, clues: &Grid<u32>, budget: &mut Budget) -> Result<Branch, Halt> {
        if model.blanks.len().pow(2).saturating_mul(size_of::<Set<W>>()) > MEMORY / 4 {
            return Err(GaveUp::Beyond("the board has too many blanks to go through all its answers").into());
        }
        let mut placer = Placer::<W>::new(&model);
        placer.begin(budget)?;
        let candidates = Arc::new(placer.candidates);
        Ok(Branch::new(&Arc::new(Self { model, clues: clues.clone() }), (candidates, None)))
    }

    /// The numbers for the blank that has the fewest or, in a tour, the blanks for the step that has fewer still.
    fn choices(&self, candidates: &Candidates<W>) -> Vec<Placement> {
        let sets = &candidates.sets;
        let Some(blank) = candidates.open().min_by_key(|&blank| sets[blank].len()) else { return Vec::new() };
        if self.model.moves.is_some() {
            let mut counts = vec![0; self.model.length];
            candidates.count_places(&mut counts);
            if let Some(number) = rarest(&counts, sets[blank].len()) {
                return placements(&candidates.places_of(number), number);
            }
        }
        let mut choices = Vec::new();
        for number in sets[blank].iter() {
            choices.push(Placement { blank, number });
        }
        choices
    }
}

/// The first number with the fewest places, if it has some, and fewer than `most`.
fn rarest(counts: &[usize], most: usize) -> Option<usize> {
    (0..counts.len())
        .filter(|&number| (1..most).contains(&counts[number]))
        .min_by_key(|&number| counts[number])
}

fn placements(blanks: &[usize], number: usize) -> Vec<Placement> {
    blanks.iter().map(|&blank| Placement { blank, number }).collect()
}

impl<const W: usize> Tree for Fillings<W> {
    /// The candidates of the parent, and the guess that leads on from there.
    type Node = (Arc<Candidates<W>>, Option<Placement>);

    fn expand(&self, (before, guess): Self::Node, stack: &mut Vec<Self::Node>, found: Found) -> usize {
        let (mut placer, mut spent) = (Placer::<W>::new(&self.model), Budget::unlimited());
        placer.candidates.copy_from(&before);
        if let Some(Placement { blank, number }) = guess {
            placer.candidates.sets[blank] = Set::of(number);
        }
        if let Ok(Ok(())) = placer.settle(&mut spent) {
            let (choices, after) = (self.choices(&placer.candidates), Arc::new(placer.candidates));
            if choices.is_empty() {
                found(self.model.filled(&self.clues, after.sets.iter().map(Set::least)));
            }
            for &guess in choices.iter().rev() {
                stack.push((Arc::clone(&after), Some(guess)));
            }
        }
        spent.progress.work as usize
    }
}
