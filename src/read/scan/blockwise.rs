//! The scan itself, in passes over kernels that each processor provides.

use std::ops::Range;

use super::slots;
use super::{
    outline::{BACK, FRONT, Outline, Tally},
    stride::{Around, STRIDE, Study, blocks, each_bit},
};

pub(super) struct Kernels<Classify, Squeeze, Convert, Short> {
    /// Lets the study enter a stride, and says whether that is ASCII.
    pub classify: Classify,
    /// Writes the kept bytes of each block to its place in the shape, and perhaps some more after them.
    pub squeeze: Squeeze,
    /// The value of the digits at the end of each of eight windows.
    pub convert: Convert,
    /// Writes the values of the slots of blocks in which none has more than two digits, and perhaps more.
    pub short: Option<Short>,
}

/// How many numbers are gathered at a time: enough for a block of numbers of six digits or more.
const GROUP: usize = 10;

impl<Classify, Squeeze, Convert, Short> Kernels<Classify, Squeeze, Convert, Short>
where
    Classify: Fn(&[u8], &mut Study) -> bool,
    Squeeze: Fn(&[[u8; 64]], &[Tally], &mut [u8]),
    Convert: Fn(&[u64; 8]) -> [u32; 8],
    Short: Fn(&[u8], &[u64], &[Tally], &mut [u32]),
{
    #[inline(always)]
    pub(super) fn scan(&self, padded: &[u8], outline: &mut Outline) {
        let Outline { shape, words, blocks: tallies, is_ascii } = outline;
        let len = padded.len() - FRONT - BACK;
        if shape.len() < len + 2 * BACK {
            // Fresh zeros cost nothing until they are used.
            let room = (len + 2 * BACK).next_multiple_of(1 << 12);
            (*shape, *words) = (vec![0; room], vec![0; room]);
        }
        tallies.resize(len / 64 + 2, Tally::default());
        *is_ascii = true;
        let (mut study, mut windows) = (Study::START, [0; 64 * STRIDE + GROUP]);
        for (index, tallies) in tallies[..=len / 64].chunks_mut(STRIDE).enumerate() {
            let text = &padded[64 * STRIDE * index..][..FRONT + 64 * tallies.len() + 1];
            *is_ascii &= (self.classify)(text, &mut study);
            let long = study.tally(tallies);
            (self.squeeze)(&study.marked, tallies, shape);
            for (run, is_long) in runs(long, tallies.len()) {
                let (text, letters, tallies) =
                    (&text[64 * run.start..], &study.letter[run.start..], &tallies[run]);
                match &self.short {
                    Some(short) if !is_long => short(text, letters, tallies, words),
                    _ => self.convert_any(text, letters, tallies, &mut windows, words),
                }
            }
        }
        // The line feeds after the text are no part of it.
        let last = &mut tallies[len / 64];
        last.kept &= (1 << (len % 64)) - 1;
        let (shape, slots) = (last.shape + last.kept.count_ones(), last.slots + last.ends.count_ones());
        tallies[len / 64 + 1] = Tally { shape, slots, ..Tally::default() };
    }

    /// Writes the values of the slots of some blocks. They are gathered first, to be converted together.
    #[inline(always)]
    fn convert_any(
        &self,
        text: &[u8],
        letters: &[u64],
        tallies: &[Tally],
        windows: &mut [u64],
        words: &mut [u32],
    ) {
        let mut count = 0;
        for ((&Tally { ends, .. }, &letters), around) in tallies.iter().zip(letters).zip(blocks(text)) {
            let windows = &mut windows[count..count + 64_usize.next_multiple_of(GROUP)];
            gather(around, ends, windows);
            each_bit(letters, |at| {
                windows[(ends & ((1 << at) - 1)).count_ones() as usize] =
                    window_of_letter(around[FRONT + at]);
            });
            count += ends.count_ones() as usize;
        }
        let words = words[tallies[0].slots as usize..].as_chunks_mut().0;
        for (group, words) in windows.as_chunks().0[..count.div_ceil(8)].iter().zip(words) {
            *words = (self.convert)(group);
        }
    }
}

/// The runs of equal bits among the first `count`, and whether those are set.
#[inline(always)]
fn runs(bits: u64, count: usize) -> impl Iterator<Item = (Range<usize>, bool)> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let (start, rest) = (end, (end < count).then(|| bits >> end)?);
        end = count.min(start + rest.trailing_ones().max(rest.trailing_zeros()) as usize);
        Some((start..end, rest & 1 == 1))
    })
}

/// Copies out the eight bytes that end at each end. Taking a whole group, however many there are,
/// saves a branch that cannot be predicted.
#[inline(always)]
fn gather(around: &Around, mut ends: u64, windows: &mut [u64]) {
    for group in windows.as_chunks_mut::<GROUP>().0 {
        for window in group {
            let bytes = around[ends.trailing_zeros() as usize + 1..].first_chunk();
            *window = bytes.map_or(0, |bytes| u64::from_le_bytes(*bytes));
            ends &= ends.wrapping_sub(1);
        }
        if ends == 0 {
            break;
        }
    }
}

fn window_of_letter(letter: u8) -> u64 {
    let file = slots::file(letter).unwrap_or(0);
    u64::from_le_bytes([0, 0, 0, 0, 0, 0, b'0' + file / 10, b'0' + file % 10])
}
