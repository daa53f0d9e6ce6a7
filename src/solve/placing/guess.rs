//! Which number to try in which blank.

use fastrand::Rng;

use super::{
    Model,
    candidates::{Candidates, Conflict, Usage},
};
use crate::board::Edges;

#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub blank: usize,
    pub number: usize,
}

/// Guesses where there are few candidates, and where there has been trouble before.
pub(super) struct Guesser<'a> {
    model: &'a Model,
    blame_of_blanks: Vec<f32>,
    blame_of_numbers: Vec<f32>,
    places: Vec<usize>,
    rng: Rng,
}

impl<'a> Guesser<'a> {
    pub fn new(model: &'a Model) -> Self {
        Self {
            model,
            blame_of_blanks: vec![1.0; model.blanks.len()],
            blame_of_numbers: vec![1.0; model.length],
            places: vec![0; model.length],
            rng: Rng::with_seed(model.seed),
        }
    }

    pub fn blame(&mut self, conflict: Conflict, guess: Placement) {
        self.blame_of_blanks[guess.blank] += 1.0;
        self.blame_of_numbers[guess.number] += 1.0;
        match conflict {
            Conflict::Blank(blank) => self.blame_of_blanks[blank] += 1.0,
            Conflict::Number(number) => self.blame_of_numbers[number] += 1.0,
            Conflict::Sum(_) => {}
        }
    }

    /// Nothing, if every blank is filled.
    pub fn guess<const W: usize>(&mut self, candidates: &Candidates<W>) -> Option<Placement> {
        let sets = &candidates.sets;
        let score = |blank: usize| (blank, sets[blank].len() as f32 / self.blame_of_blanks[blank]);
        let (blank, score) = least(candidates.open().map(score))?;
        if let Some(moves) = &self.model.moves {
            candidates.count_places(&mut self.places);
            let (number, other) = self.hardest_number()?;
            if other < score {
                let blank = self.loneliest(&candidates.places_of(number), moves, &candidates.links)?;
                return Some(Placement { blank, number });
            }
        }
        let number = sets[blank].iter().nth(self.rng.usize(..sets[blank].len()))?;
        Some(Placement { blank, number })
    }

    /// The number with the fewest places for its blame, and that score.
    fn hardest_number(&self) -> Option<(usize, f32)> {
        let numbers = self.model.missing.iter().filter(|&&number| self.places[number] > 0);
        least(numbers.map(|&number| (number, self.places[number] as f32 / self.blame_of_numbers[number])))
    }

    /// One of the blanks that have the fewest ways on.
    fn loneliest(&mut self, blanks: &[usize], moves: &Edges, links: &[Usage]) -> Option<usize> {
        let ways = |blank| moves.arcs(blank).filter(|&(_, edge)| links[edge] != Usage::Unused).count();
        Some(least(blanks.iter().map(|&blank| (blank, ways(blank) as f32 + self.rng.f32())))?.0)
    }
}

fn least(scored: impl Iterator<Item = (usize, f32)>) -> Option<(usize, f32)> {
    scored.reduce(|best, next| if next.1 < best.1 { next } else { best })
}
