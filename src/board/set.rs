//! A set of small numbers, such as cells or steps, in a fixed number of machine words.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Set<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Set<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);
    pub const CAPACITY: usize = 64 * WORDS;

    /// `array::from_fn` would bring a dozen functions for each caller and each width.
    #[inline]
    fn from_fn(word: impl Fn(usize) -> u64) -> Self {
        let mut set = Self::EMPTY;
        for index in 0..WORDS {
            set.0[index] = word(index);
        }
        set
    }

    #[inline]
    pub fn of(number: usize) -> Self {
        Self::from_fn(|word| u64::from(word == number / 64) << (number % 64))
    }

    /// The numbers from `least` to `most`, as far as a set can hold them.
    #[inline]
    pub fn between(least: i64, most: i64) -> Self {
        let from = |bit: i64| u64::MAX.unbounded_shl(bit.clamp(0, 64) as u32);
        Self::from_fn(|word| from(least - 64 * word as i64) & !from(most + 1 - 64 * word as i64))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn contains(&self, number: usize) -> bool {
        self.0[number / 64] >> (number % 64) & 1 == 1
    }

    #[inline]
    pub fn remove(&mut self, number: usize) {
        self.0[number / 64] &= !(1 << (number % 64));
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether it has one number at most.
    #[inline]
    pub fn is_single(self) -> bool {
        self.0.iter().all(|word| word & word.wrapping_sub(1) == 0)
            && self.0.iter().filter(|&&word| word != 0).count() <= 1
    }

    /// Of a set that is not empty.
    #[inline]
    pub fn least(&self) -> usize {
        let word = self.0.iter().position(|&word| word != 0).unwrap_or(0);
        64 * word + self.0[word].trailing_zeros() as usize
    }

    /// Of a set that is not empty.
    #[inline]
    pub fn most(&self) -> usize {
        let word = self.0.iter().rposition(|&word| word != 0).unwrap_or(0);
        64 * word + (self.0[word] | 1).ilog2() as usize
    }

    /// Each number plus `by`, as far as a set can hold them.
    #[inline]
    pub fn plus(self, by: i64) -> Self {
        let (words, bits) = (by >> 6, (by & 63) as u32);
        let word = |index: i64| self.0.get(index as usize).copied().unwrap_or(0);
        Self::from_fn(|to| {
            let from = to as i64 - words;
            word(from) << bits | word(from - 1).unbounded_shr(64 - bits)
        })
    }

    /// Each number taken from the greatest that a set can hold.
    #[inline]
    pub fn mirrored(self) -> Self {
        Self::from_fn(|word| self.0[WORDS - 1 - word].reverse_bits())
    }

    /// In ascending order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        let mut word = 0;
        std::iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let bit = self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(64 * word + bit)
        })
    }
}

impl<const WORDS: usize> FromIterator<usize> for Set<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(numbers: I) -> Self {
        let mut set = Self::EMPTY;
        for number in numbers {
            set.0[number / 64] |= 1 << (number % 64);
        }
        set
    }
}

impl<const WORDS: usize> Not for Set<WORDS> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::from_fn(|word| !self.0[word])
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident $assigning:ident $assign:ident),*) => {$(
        impl<const WORDS: usize> $operator for Set<WORDS> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self::from_fn(|word| self.0[word].$method(other.0[word]))
            }
        }

        impl<const WORDS: usize> $assigning for Set<WORDS> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    )*};
}
operators!(BitAnd bitand BitAndAssign bitand_assign, BitOr bitor BitOrAssign bitor_assign);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sets_agree_with_lists_across_the_edges_of_words() {
        let numbers = [0, 5, 63, 64, 127, 128, 191];
        let (set, list) = (Set::<3>::from_iter(numbers), |set: Set<3>| Vec::from_iter(set.iter()));
        for by in -200..200_i64 {
            let moved = numbers.iter().filter_map(|number| number.checked_add_signed(by as isize));
            assert_eq!(list(set.plus(by)), Vec::from_iter(moved.filter(|&number| number < 192)));
            let range = (0..192).filter(|&number| (by..=by + 70).contains(&(number as i64)));
            assert_eq!(list(Set::between(by, by + 70)), Vec::from_iter(range));
        }
        assert_eq!(list(set.mirrored()), [0, 63, 64, 127, 128, 186, 191]);
        assert_eq!((set.least(), set.most(), set.len()), (0, 191, 7));
        assert!(Set::<3>::of(64).is_single() && !(Set::<3>::of(0) | Set::of(64)).is_single());
    }
}
