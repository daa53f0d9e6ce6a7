//! What is still possible, at one point of the search.

use super::{Model, StepMap, plane::Plane};
use crate::board::Set;

/// Whether the walk uses a move between two blanks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Usage {
    Maybe,
    Used,
    Unused,
}

#[derive(Clone, Default)]
pub(super) struct Candidates<const W: usize> {
    /// The numbers that each blank may hold. None is empty.
    pub sets: Vec<Set<W>>,
    pub links: Vec<Usage>,
    pub plane: Plane,
    /// Whether anything has been ruled out since this was last cleared.
    pub changed: bool,
}

/// Where the candidates ran out.
#[derive(Clone, Copy, Debug)]
pub(super) enum Conflict {
    Blank(usize),
    Number(usize),
    Sum(usize),
}

impl<const W: usize> Candidates<W> {
    pub fn copy_from(&mut self, other: &Self) {
        self.sets.clone_from(&other.sets);
        self.links.clone_from(&other.links);
        self.plane.copy_from(&other.plane);
    }

    /// The blanks that are not filled yet.
    pub fn open(&self) -> impl Iterator<Item = usize> {
        (0..self.sets.len()).filter(|&blank| !self.sets[blank].is_single())
    }

    /// Those of them that may hold a number.
    pub fn places_of(&self, number: usize) -> Vec<usize> {
        let mut places = Vec::new();
        for blank in self.open() {
            if self.sets[blank].contains(number) {
                places.push(blank);
            }
        }
        places
    }

    /// Counts those for each number.
    pub fn count_places(&self, counts: &mut [usize]) {
        counts.fill(0);
        for blank in self.open() {
            for number in self.sets[blank].iter() {
                counts[number] += 1;
            }
        }
    }

    /// Keeps only the `allowed` numbers in a blank.
    #[inline]
    pub fn narrow(&mut self, blank: usize, allowed: Set<W>) -> Result<(), Conflict> {
        let (old, new) = (self.sets[blank], self.sets[blank] & allowed);
        if new.is_empty() {
            return Err(Conflict::Blank(blank));
        }
        self.changed |= new != old;
        self.sets[blank] = new;
        Ok(())
    }

    /// Each of the `missing` numbers goes in exactly one blank.
    pub fn place_each_once(&mut self, missing: Set<W>) -> Result<(), Conflict> {
        let (mut placed, mut once, mut twice) = (Set::EMPTY, Set::EMPTY, Set::EMPTY);
        for &set in &self.sets {
            let single = if set.is_single() { set } else { Set::EMPTY };
            if placed.meets(single) {
                return Err(Conflict::Number(set.least()));
            }
            placed |= single;
            twice |= once & set;
            once |= set;
        }
        if once != missing {
            return Err(Conflict::Number((missing & !once).least()));
        }
        for blank in 0..self.sets.len() {
            let set = self.sets[blank];
            if !set.is_single() {
                let only_here = set & !twice;
                self.narrow(blank, if only_here.is_empty() { !placed } else { Set::of(only_here.least()) })?;
            }
        }
        Ok(())
    }

    /// The rules that keep one board of several that are the same.
    pub fn keep_order(&mut self, model: &Model) -> Result<(), Conflict> {
        for &[a, b] in &model.ascending {
            self.narrow(a, Set::between(0, self.sets[b].most() as i64 - 1))?;
            self.narrow(b, !Set::between(0, self.sets[a].least() as i64))?;
        }
        for &number in &model.repeated {
            let first =
                self.sets.iter().position(|set| set.contains(number)).ok_or(Conflict::Number(number))?;
            (0..=first).try_for_each(|blank| self.narrow(blank, !Set::of(number + 1)))?;
            let last = self.sets.iter().rposition(|set| set.contains(number + 1)).unwrap_or(0);
            (last..self.sets.len()).try_for_each(|blank| self.narrow(blank, !Set::of(number)))?;
        }
        Ok(())
    }

    /// The rule of a symmetric tour of this length.
    pub fn follow_images(&mut self, images: &[usize], map: StepMap, length: usize) -> Result<(), Conflict> {
        images.iter().enumerate().try_for_each(|(blank, &image)| {
            let (set, by) = match map {
                StepMap::Shift(by) => (self.sets[blank], by as i64 - length as i64),
                StepMap::Fold(sum) => {
                    (self.sets[blank].mirrored(), sum as i64 + 1 - Set::<W>::CAPACITY as i64)
                }
            };
            self.narrow(image, set.plus(by) | set.plus(by + length as i64))
        })
    }

    /// Fills the blanks that the sums settle between them.
    pub fn follow_plane(&mut self) -> Result<(), Conflict> {
        let mut plane = std::mem::take(&mut self.plane);
        let outcome =
            plane.settled(&self.sets).try_for_each(|(blank, number)| self.narrow(blank, Set::of(number)));
        self.plane = plane;
        outcome
    }
}
