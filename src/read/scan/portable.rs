//! The scanner's kernels for any processor.

use super::slots;
use super::{
    blockwise::Kernels,
    outline::{FRONT, LETTER, NUMBER, Outline, Tally},
    stride::{Around, BEFORE_PADDING, Classes, Study},
};

pub(super) fn scan(padded: &[u8], outline: &mut Outline) {
    let short = None::<fn(&[u8], &[u64], &[Tally], &mut [u32])>;
    Kernels { classify, squeeze, convert, short }.scan(padded, outline);
}

fn classify(text: &[u8], study: &mut Study) -> bool {
    study.enter(text, classify_block);
    text[FRONT..].is_ascii()
}

#[inline(always)]
fn classify_block(around: &Around) -> (Classes, [u8; 64]) {
    #[inline(always)]
    fn bits(test: impl Fn(usize) -> bool) -> u64 {
        // The multiplication gathers the low bits of eight bytes into the top byte.
        let gather = |flags: &[u8; 8]| u64::from_le_bytes(*flags).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        let flags: [u8; 64] = std::array::from_fn(|at| u8::from(test(at)));
        flags.as_chunks().0.iter().rev().fold(0, |bits, flags| bits << 8 | gather(flags))
    }
    let byte = |at: usize| around[FRONT + at];
    let is_letter = |at| slots::file(byte(at)).is_some() & byte(at + 1).is_ascii_digit();
    let classes = Classes {
        digit: bits(|at| byte(at).is_ascii_digit()),
        letter: bits(is_letter),
        space: bits(|at| byte(at) == b' '),
        before_padding: bits(|at| BEFORE_PADDING.iter().fold(false, |any, &one| any | (byte(at) == one))),
    };
    let marked = std::array::from_fn(|at| match byte(at) {
        b'0'..=b'9' => NUMBER,
        letter if is_letter(at) => LETTER | letter >> 5 & 1,
        other => other,
    });
    (classes, marked)
}

fn squeeze(marked: &[[u8; 64]], tallies: &[Tally], shape: &mut [u8]) {
    for (block, tally) in marked.iter().zip(tallies) {
        let (room, mut count) = (&mut shape[tally.shape as usize..][..64], 0);
        for (at, &byte) in block.iter().enumerate() {
            room[count % 64] = byte;
            count += (tally.kept >> at & 1) as usize;
        }
    }
}

#[inline(always)]
fn convert(windows: &[u64; 8]) -> [u32; 8] {
    const EACH: u64 = 0x0101_0101_0101_0101;
    windows.map(|window| {
        let values = window ^ (EACH * u64::from(b'0'));
        let others = (((values & (EACH * 0x7f)) + EACH * 0x76) | values) & (EACH * 0x80);
        let ones = values & !u64::MAX.checked_shr(others.leading_zeros()).unwrap_or(0);
        let tens = (ones.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
        let hundreds = (tens.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
        (hundreds.wrapping_mul(10_000 << 32 | 1) >> 32) as u32
    })
}
