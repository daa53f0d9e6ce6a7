//! The blocks that a pass takes together, and how their classes of bytes decide the shape and the slots.

use super::outline::{FRONT, LONG, Tally};
use super::slots::DIGITS;

/// How many blocks each pass takes in turn. A short loop keeps all that it needs in registers.
pub(super) const STRIDE: usize = 64;

/// The bytes after which spaces before a number are padding. The last one ends a frame's `│`.
pub(super) const BEFORE_PADDING: [u8; 7] = [b'\n', b'\t', b'(', b',', b'[', b'|', 0x82];

/// A block, after the eight bytes before it and before the one byte after it.
pub(super) type Around = [u8; FRONT + 65];

/// Each block of a text, amid its neighbouring bytes.
#[inline(always)]
pub(super) fn blocks(mut text: &[u8]) -> impl Iterator<Item = &Around> {
    std::iter::from_fn(move || {
        let around = text.first_chunk()?;
        text = &text[64..];
        Some(around)
    })
}

/// For each class of byte, one bit for each byte of a block.
#[derive(Clone, Copy)]
pub(super) struct Classes {
    pub digit: u64,
    /// The letters that are slots.
    pub letter: u64,
    pub space: u64,
    pub before_padding: u64,
}

/// What is known of a stride. Each class has an array of its own, so that several blocks are tallied at once.
#[repr(C, align(64))]
pub(super) struct Study {
    /// Each block, with the marker of a slot in place of each of its bytes.
    pub marked: [[u8; 64]; STRIDE],
    pub letter: [u64; STRIDE],
    digit: Flanked,
    space: Flanked,
    before_padding: Flanked,
    /// How many bytes of the shape and how many slots came before the stride.
    earlier: (u32, u32),
}

/// One class of the block before the stride, of each of its own, and of the byte after it.
type Flanked = [u64; 1 + STRIDE + 1];

impl Study {
    /// A text begins as a line does.
    pub const START: Self = Self {
        marked: [[0; 64]; STRIDE],
        letter: [0; STRIDE],
        digit: [0; STRIDE + 2],
        space: [0; STRIDE + 2],
        before_padding: [u64::MAX; STRIDE + 2],
        earlier: (0, 0),
    };

    /// Takes in the next stride. `classify` also gives the marked bytes of a block.
    #[inline(always)]
    pub fn enter(&mut self, text: &[u8], mut classify: impl FnMut(&Around) -> (Classes, [u8; 64])) {
        for class in [&mut self.digit, &mut self.space, &mut self.before_padding] {
            class[0] = class[STRIDE];
        }
        for (block, around) in (0..STRIDE).zip(blocks(text)) {
            let (classes, marked) = classify(around);
            (self.marked[block], self.letter[block]) = (marked, classes.letter);
            self.digit[1 + block] = classes.digit;
            self.space[1 + block] = classes.space;
            self.before_padding[1 + block] = classes.before_padding;
        }
        let (next, byte) = (1 + text.len() / 64, text[text.len() - 1]);
        (self.digit[next], self.space[next]) = (byte.is_ascii_digit().into(), (byte == b' ').into());
    }

    /// Tallies each block, and gives a bit for each that has a number of more than two digits.
    #[inline(always)]
    pub fn tally(&mut self, tallies: &mut [Tally]) -> u64 {
        let (mut kept, mut ends, mut long) = ([0; STRIDE], [0; STRIDE], 0);
        for block in 0..STRIDE {
            (kept[block], ends[block]) = self.kept_and_ends(block);
            let (before, digit) = (self.digit[block], self.digit[1 + block]);
            let third = digit & (digit << 1 | before >> 63) & (digit << 2 | before >> 62);
            long |= u64::from(third != 0) << block;
        }
        let (mut shape, mut slots) = self.earlier;
        for (tally, (&kept, &ends)) in tallies.iter_mut().zip(kept.iter().zip(&ends)) {
            *tally = Tally { kept, ends, shape, slots };
            (shape, slots) = (shape + kept.count_ones(), slots + ends.count_ones());
        }
        self.earlier = (shape, slots);
        let unknown = |block: usize| ends[block] & too_many(self.digit[1 + block], self.digit[block]);
        // Such numbers are rare, so they are first looked for in all blocks at once.
        if long != 0 && (0..STRIDE).fold(0, |any, block| any | unknown(block)) != 0 {
            each_bit(long, |block| each_bit(unknown(block), |at| self.marked[block][at] = LONG));
        }
        long
    }

    /// Which bytes of a block stand in the shape, and which end a slot.
    #[inline(always)]
    fn kept_and_ends(&self, block: usize) -> (u64, u64) {
        let (own, digit, space) = (1 + block, self.digit[1 + block], self.space[1 + block]);
        let before = |class: &Flanked| class[own] >> 1 | class[own + 1] << 63;
        let pads = |at: usize| self.digit[at] | self.before_padding[at];
        // The addition carries through each run of spaces that follows one of these bytes.
        let padding = |at: usize, carried: u64| {
            self.space[at] & !self.space[at].wrapping_add(self.space[at] & (pads(at) << 1 | carried))
        };
        // Nothing is carried through a whole block of spaces. Such a gap only stays in the shape.
        let padding = padding(own, (pads(own - 1) | padding(own - 1, 0)) >> 63);
        let kept = !((digit | padding) & before(&self.digit) | space & before(&self.space));
        (kept, digit & !before(&self.digit) | self.letter[block])
    }
}

/// Visits the position of each of some rare bits.
#[inline(always)]
pub(super) fn each_bit(mut bits: u64, mut visit: impl FnMut(usize)) {
    while bits != 0 {
        visit(bits.trailing_zeros() as usize);
        bits &= bits - 1;
    }
}

/// The digits that have a whole window of digits before them.
#[inline(always)]
fn too_many(digit: u64, digits_before: u64) -> u64 {
    const { assert!(1 + 2 + 4 + 1 == DIGITS) };
    let lengthen =
        |(run, before): (u64, u64), by| (run & (run << by | before >> (64 - by)), before & before << by);
    [1, 2, 4, 1].into_iter().fold((digit, digits_before), lengthen).0
}
