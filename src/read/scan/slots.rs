//! The parts of a text that differ between the boards of one solver.
//!
//! A slot is a run of digits, or a letter from a to p straight before one, as the file of a cell is. What is
//! left of a text without its slots and its padding is its shape.

use std::ops::Range;

/// How many letters can be slots. Later ones would let `r3c5` pass for two chess cells.
pub const FILES: u8 = 16;
/// The most digits of a slot whose value is known.
pub const DIGITS: usize = 8;

/// The value of a letter that is a slot if a digit follows it.
#[inline(always)]
pub fn file(byte: u8) -> Option<u8> {
    Some((byte | 0x20).wrapping_sub(b'a')).filter(|&file| file < FILES)
}

/// Where the slots of a text are. The scanner finds the same ones, faster.
pub fn slots(text: &str) -> impl Iterator<Item = Range<usize>> {
    let (bytes, mut end) = (text.as_bytes(), 0);
    let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    std::iter::from_fn(move || {
        let start =
            (end..bytes.len()).find(|&at| is_digit(at) || (file(bytes[at]).is_some() && is_digit(at + 1)))?;
        end = if is_digit(start) { (start..).find(|&at| !is_digit(at))? } else { start + 1 };
        Some(start..end)
    })
}
