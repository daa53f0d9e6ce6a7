//! What the two shortcuts share: a shape to match, and finding the slots that fields are.

use std::{ops::Range, sync::Arc};

use crate::read::{
    place::{Spot, Text},
    scan::slots::slots,
    scan::{LONG, Outline},
};

/// A shape, and the values that some of its slots must have.
pub struct Template {
    pub shape: Vec<u8>,
    pinned: Vec<(usize, u32)>,
}

impl Template {
    /// The `pinned` slots keep their values, and so does each letter that is not `free`: it is part of a word.
    pub fn new(
        shape: &[u8],
        words: &[u32],
        free: &[Range<usize>],
        pinned: impl IntoIterator<Item = usize>,
    ) -> Option<Self> {
        let mut is_free = vec![false; words.len()];
        free.iter().for_each(|slots| is_free[slots.clone()].fill(true));
        let pinned = Outline::letters(shape).filter(|&slot| !is_free[slot]).chain(pinned);
        let pinned = pinned.map(|slot| Some((slot, *words.get(slot)?))).collect::<Option<_>>()?;
        (!shape.contains(&LONG)).then(|| Self { shape: shape.to_vec(), pinned })
    }

    /// Whether a text begins so.
    #[inline]
    pub fn begins(&self, shape: &[u8], words: &[u32]) -> bool {
        shape.starts_with(&self.shape) && self.pinned.iter().all(|&(slot, word)| words[slot] == word)
    }
}

/// Finds spots among the slots of a stretch of the input.
pub struct Locator<'a> {
    /// The number of the first slot in the whole input, and the value of each.
    first: usize,
    words: &'a [u32],
    /// The last text asked about, and its slots.
    known: Option<(Arc<Text>, Vec<Range<usize>>)>,
}

impl<'a> Locator<'a> {
    pub fn new(first: usize, words: &'a [u32]) -> Self {
        Self { first, words, known: None }
    }

    /// The slots that a spot touches, and whether it is exactly one.
    pub fn touched(&mut self, spot: &Spot) -> Option<(Range<usize>, bool)> {
        self.known.take_if(|(text, _)| !Arc::ptr_eq(text, &spot.text));
        let (text, spans) =
            self.known.get_or_insert_with(|| (spot.text.clone(), slots(&spot.text.body).collect()));
        let span = spot.span.start as usize..spot.span.end as usize;
        let (start, end) = (
            spans.partition_point(|slot| slot.end <= span.start),
            spans.partition_point(|slot| slot.start < span.end),
        );
        let offset = text.start.slot.checked_sub(self.first)?;
        Some((offset + start..offset + end, spans.get(start) == Some(&span)))
    }

    /// The runs of slots that some numbers are, if each is a slot as it stands.
    pub fn verbatim(
        &mut self,
        spots: impl Iterator<Item = Spot>,
        numbers: &[u32],
    ) -> Option<Vec<Range<usize>>> {
        let (mut runs, mut count) = (Vec::<Range<usize>>::new(), 0);
        for (spot, number) in spots.zip(numbers) {
            let (own, _) = self
                .touched(&spot)
                .filter(|(own, is_one)| *is_one && self.words.get(own.start) == Some(number))?;
            match runs.last_mut() {
                Some(run) if run.end == own.start => run.end = own.end,
                _ => runs.push(own),
            }
            count += 1;
        }
        (count == numbers.len()).then_some(runs)
    }
}
