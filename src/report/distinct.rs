//! The different boards of a run, and where each came first.

use std::hash::{BuildHasher, RandomState};

use hashbrown::{HashTable, hash_table::Entry};

use crate::{
    board::{BoxSymmetry, Grid, Sameness},
    number::Number,
    verify::{BoardPlace, Finding, Verdict},
};

/// Notices a valid board that is the same as an earlier one, as [`Reporter::distinct`](super::Reporter::distinct)
/// does. Show it each verdict in turn.
pub struct Repeats(Distinct);

impl Repeats {
    /// It has seen no board yet.
    pub fn new(sameness: Sameness) -> Self {
        Self(Distinct::new(sameness))
    }

    /// The fault of the board that is the `number`th of the input named `source`, if it is a repeat.
    pub fn fault(&mut self, verdict: &Verdict, source: &str, number: usize) -> Option<Finding> {
        Some(Finding::duplicate(self.0.repeated_by(verdict, source, number)?, verdict.line()))
    }
}

/// A hash only says where to look: boards are the same if their whole keys are.
pub(super) struct Distinct<S = RandomState> {
    sameness: Sameness,
    table: HashTable<Slot>,
    hasher: S,
    boards: Vec<Original>,
    /// Those of `boards`, end to end.
    keys: Vec<u8>,
    /// Each input's name, and how many different boards came before it.
    inputs: Vec<(String, usize)>,
    key: Key,
}

/// A place in `boards`. It has its hash with it, so that the table grows without a look at any key.
struct Slot {
    index: u32,
    hash: u32,
}

impl Slot {
    /// The table reads both ends of a hash.
    fn spread(&self) -> u64 {
        u64::from(self.hash).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}

struct Original {
    end_of_key: usize,
    line: u64,
    number: usize,
}

impl<S: BuildHasher + Default> Distinct<S> {
    pub fn new(sameness: Sameness) -> Self {
        let (table, hasher, boards, keys, inputs, key) = Default::default();
        Self { sameness, table, hasher, boards, keys, inputs, key }
    }

    /// The board that this one, the `number`th of its input, repeats. A board that is invalid anyway takes no part.
    pub fn repeated_by(&mut self, verdict: &Verdict, source: &str, number: usize) -> Option<BoardPlace> {
        if !verdict.is_valid() {
            return None;
        }
        self.key.set(verdict, self.sameness);
        let Self { table, hasher, boards, keys, .. } = self;
        let key_of = |index: usize| {
            &keys
                [index.checked_sub(1).map_or(0, |before| boards[before].end_of_key)..boards[index].end_of_key]
        };
        let key = &self.key.0[..];
        let index = u32::try_from(boards.len()).expect("memory ends before four billion boards");
        let slot = Slot { index, hash: hasher.hash_one(key) as u32 };
        let is_same = |other: &Slot| other.hash == slot.hash && key_of(other.index as usize) == key;
        match table.entry(slot.spread(), is_same, Slot::spread) {
            Entry::Occupied(entry) => {
                let index = entry.get().index as usize;
                let (source, _) =
                    &self.inputs[self.inputs.partition_point(|&(_, before)| before <= index) - 1];
                Some(BoardPlace {
                    source: source.clone(),
                    line: boards[index].line,
                    number: boards[index].number,
                })
            }
            Entry::Vacant(entry) => {
                if self.inputs.last().is_none_or(|(name, _)| name != source) {
                    self.inputs.push((source.to_owned(), boards.len()));
                }
                entry.insert(slot);
                keys.extend_from_slice(key);
                boards.push(Original { end_of_key: keys.len(), line: verdict.line(), number });
                None
            }
        }
    }
}

/// A board's canonical form in few bytes: one a cell for a tour of the chessboard. Different grids have
/// different keys, as each number's bytes tell where they end.
#[derive(Default)]
struct Key(Vec<u8>);

impl Key {
    /// Makes it that of a valid board.
    fn set(&mut self, verdict: &Verdict, sameness: Sameness) {
        let tour = verdict.tour().map(|tour| tour.checked_tour().expect("a valid board is a tour"));
        let view = || verdict.view().expect("a square has a number in every cell");
        let images = verdict.layers().map(|size| BoxSymmetry::all(size, sameness));
        // Boxes of different sizes may have the same stack, and a tour is never the same as a square.
        let layer_rows = images.as_ref().map_or(0, |images| images[0].image().rows());
        match (tour, images) {
            (Some(tour), None) => self.set_steps(&tour.canonical(sameness)),
            (Some(tour), Some(images)) => self.set_steps(&tour.least(images)),
            (None, None) => self.set_numbers(&view().canonical(sameness)),
            (None, Some(images)) => self.set_numbers(&view().least(images)),
        }
        self.push(2 * layer_rows as u64 + u64::from(tour.is_some()));
    }

    /// No step is beyond the number of cells.
    fn set_steps(&mut self, steps: &Grid<u32>) {
        self.begin(steps);
        if steps.size().area() < 0x80 {
            return self.0.extend(steps.values().iter().map(|&step| step as u8));
        }
        steps.values().iter().for_each(|&step| self.push(step.into()));
    }

    fn set_numbers(&mut self, numbers: &Grid<Number>) {
        self.begin(numbers);
        for number in numbers.values() {
            match number.to_i64().and_then(|integer| u64::try_from(integer).ok()) {
                Some(natural) => self.push(natural + 1),
                None => self.0.extend(format!("\0{number}\0").bytes()),
            }
        }
    }

    fn begin<T>(&mut self, grid: &Grid<T>) {
        self.0.clear();
        self.push(grid.size().cols() as u64);
    }

    /// Seven bits a byte, and the eighth if more follow.
    #[inline]
    fn push(&mut self, mut natural: u64) {
        while natural >= 0x80 {
            self.0.push(natural as u8 | 0x80);
            natural >>= 7;
        }
        self.0.push(natural as u8);
    }
}

#[cfg(test)]
mod tests {
    use std::{
        collections::HashSet,
        hash::{BuildHasherDefault, Hasher},
    };

    use super::*;
    use crate::verify::SquareCheck;

    #[derive(Default)]
    struct AllAlike;

    impl Hasher for AllAlike {
        fn write(&mut self, _: &[u8]) {}

        fn finish(&self) -> u64 {
            0
        }
    }

    #[test]
    fn equal_hashes_prove_nothing() {
        let mut distinct = Distinct::<BuildHasherDefault<AllAlike>>::new(Sameness::UpToSymmetry);
        let text: String = (0..100).map(|n| format!("{0} {0} {0}\n", n % 50).repeat(3) + "\n").collect();
        let verdicts = SquareCheck::default().allow_constant(true).read(text.as_bytes()).map(Result::unwrap);
        let firsts = verdicts
            .zip(1..)
            .map(|(verdict, n)| distinct.repeated_by(&verdict.into(), "-", n).map(|first| first.number));
        assert!(firsts.eq([None; 50].into_iter().chain((1..=50).map(Some))));
    }

    #[test]
    fn different_grids_have_different_keys() {
        let numbers =
            ["0", "1", "-1", "-11", "1/2", "48", "126", "127", "128", "16383", "2^63", "9223372036854775807"]
                .map(|text| text.parse::<Number>().unwrap());
        let mut keys = HashSet::new();
        for (a, b) in numbers.iter().flat_map(|a| numbers.iter().map(move |b| (a.clone(), b.clone()))) {
            for grid in [Grid::from_rows([[a.clone(), b.clone()]]), Grid::from_rows([[a], [b]])] {
                let mut key = Key::default();
                key.set_numbers(&grid.unwrap());
                assert!(keys.insert(key.0));
            }
        }
    }
}
