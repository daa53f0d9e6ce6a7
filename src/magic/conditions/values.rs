//! Conditions on the numbers, wherever they lie.

use std::collections::HashSet;

use crate::{
    magic::{
        View,
        counterexample::{Flaw, Holds},
        view::integer,
    },
    number::{Number, is_prime},
};

pub(super) fn no_repeat(view: View) -> Holds {
    let repeat =
        if view.is_plain() { plain_repeat(view.words) } else { least_repeat(view.numbers().collect()) };
    let Some(number) = repeat else { return Ok(()) };
    let mut cells = view.size.cells().filter(|&cell| view.get(cell) == number);
    let (first, again) = cells.next().zip(cells.next()).expect("a repeated number is in two cells");
    Err(Flaw::Repeat(first, again, number))
}

/// Ticks the integers off in a bitmap, unless that would be larger than a sorted copy of them.
fn plain_repeat(words: &[u32]) -> Option<Number> {
    let integers = || words.iter().map(|&word| word as i32);
    let (least, greatest) = (integers().min()?, integers().max()?);
    let (mut on_stack, mut on_heap) = ([0_u64; 32], Vec::new());
    let seen = match greatest.abs_diff(least) as usize / 64 + 1 {
        length if length <= on_stack.len() => &mut on_stack[..],
        length if length <= words.len() / 2 => {
            on_heap.resize(length, 0);
            &mut on_heap[..]
        }
        _ => {
            let offset = least_repeat(integers().map(|integer| integer.abs_diff(least)).collect())?;
            return Some(least.wrapping_add_unsigned(offset).into());
        }
    };
    let was_seen = |integer: &i32| {
        let offset = integer.abs_diff(least) as usize;
        let (bits, bit) = (&mut seen[offset / 64], 1 << (offset % 64));
        *bits ^= bit;
        *bits & bit == 0
    };
    integers().find(was_seen).map(Number::from)
}

fn least_repeat<T: Ord>(mut values: Vec<T>) -> Option<T> {
    values.sort_unstable();
    let place = values.windows(2).position(|pair| pair[0] >= pair[1])?;
    Some(values.swap_remove(place))
}

/// N distinct integers from 0 to N leave one out, and it has to be an end.
pub(super) fn count_from_zero_or_one(view: View) -> Holds {
    let last = view.size.area() as i64;
    let (mut zero_at, mut last_at) = (None, None);
    for (index, &word) in view.words.iter().enumerate() {
        // A word that stands for a number in the table is negative, and that number is out of range too.
        match integer(word) {
            0 => zero_at = Some(index),
            value if value == last => last_at = Some(index),
            value if 0 < value && value < last => {}
            _ => return Err(Flaw::OutOfRange(view.size.cell(index), view.get(view.size.cell(index)))),
        }
    }
    zero_at
        .zip(last_at)
        .map_or(Ok(()), |(zero, last)| Err(Flaw::BothEnds(view.size.cell(zero), view.size.cell(last))))
}

pub(super) fn all_prime(view: View) -> Holds {
    // One test of a long number can take a second.
    let mut proved = HashSet::new();
    all(view, "a prime", &mut |number| {
        (number.to_i64().is_none() && !proved.insert(number.clone())) || is_prime(number)
    })
}

impl View<'_> {
    /// Whether `prime`, if it holds, rests on the probable-prime test: some number is past 64 bits.
    pub fn primality_is_probable(self) -> bool {
        let limit = Number::from(u64::MAX);
        !self.is_plain() && self.numbers().any(|number| number > limit)
    }
}

pub(super) fn all_square(view: View) -> Holds {
    all(view, "a perfect square", &mut |number| match number.to_i64() {
        Some(small) => small.checked_isqrt().is_some_and(|root| root * root == small),
        None => {
            let big = number.ratio();
            big.is_integer() && *number > Number::ZERO && big.numer().sqrt().pow(2) == *big.numer()
        }
    })
}

fn all(view: View, wanted: &'static str, holds: &mut dyn FnMut(&Number) -> bool) -> Holds {
    match view.numbers().enumerate().find(|(_, number)| !holds(number)) {
        Some((index, number)) => Err(Flaw::Value(view.size.cell(index), number, wanted)),
        None => Ok(()),
    }
}
