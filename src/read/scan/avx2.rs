//! The scanner's kernels in AVX2.
//!
//! The kernels take values and never pointers, so they are safe code. What the compiler cannot check is that
//! the processor has the instructions.

use std::arch::x86_64::*;

use bytemuck::{cast, pod_read_unaligned};

use super::slots::FILES;
use super::{
    blockwise::Kernels,
    outline::{FRONT, LETTER, NUMBER, Outline, Tally},
    stride::{Around, BEFORE_PADDING, Classes, Study, blocks},
};

/// Scans the text, or returns `false` if the processor cannot.
#[allow(unsafe_code)]
pub(super) fn scan(padded: &[u8], outline: &mut Outline) -> bool {
    let able = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt");
    if able {
        // SAFETY: every feature that `scan_avx2` enables has just been detected.
        unsafe { scan_avx2(padded, outline) }
    }
    able
}

/// The closures inherit the features from this function. A kernel with a loop is not inlined, so that it has the
/// registers to itself.
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn scan_avx2(padded: &[u8], outline: &mut Outline) {
    let kernels = Kernels {
        classify: |text: &_, study: &mut _| classify(text, study),
        squeeze: |marked: &_, tallies: &_, shape: &mut _| squeeze(marked, tallies, shape),
        convert: |windows: &_| convert(windows),
        short: Some(|text: &_, letters: &_, tallies: &_, words: &mut _| {
            convert_short(text, letters, tallies, words)
        }),
    };
    kernels.scan(padded, outline);
}

#[inline]
#[target_feature(enable = "avx2")]
fn each(byte: u8) -> __m256i {
    _mm256_set1_epi8(byte as i8)
}

#[inline]
#[target_feature(enable = "avx2")]
fn load(around: &Around, at: usize) -> __m256i {
    pod_read_unaligned(&around[at..at + 32])
}

/// Which bytes are one of `count` from `first` on. The addition makes those the least signed values.
#[inline]
#[target_feature(enable = "avx2")]
fn among(bytes: __m256i, first: u8, count: u8) -> __m256i {
    _mm256_cmpgt_epi8(each(0x80 + count), _mm256_add_epi8(bytes, each(0x80 - first)))
}

/// The bytes of [`BEFORE_PADDING`] by their low four bits. The bar shares those with the comma, and is left out.
const BY_NIBBLE: [u8; 16] = {
    let (mut table, mut at) = ([0; 16], BEFORE_PADDING.len());
    table[0] = 1;
    while at > 0 {
        at -= 1;
        table[BEFORE_PADDING[at] as usize % 16] = BEFORE_PADDING[at];
    }
    table
};

#[inline(never)]
#[target_feature(enable = "avx2")]
fn classify(text: &[u8], study: &mut Study) -> bool {
    let mut is_ascii = true;
    study.enter(text, |around| classify_block(around, &mut is_ascii));
    is_ascii
}

#[inline]
#[target_feature(enable = "avx2")]
fn classify_block(around: &Around, is_ascii: &mut bool) -> (Classes, [u8; 64]) {
    let bits = |[low, high]: [__m256i; 2]| {
        u64::from(_mm256_movemask_epi8(low) as u32) | (_mm256_movemask_epi8(high) as u64) << 32
    };
    let both = |of: &dyn Fn(usize) -> __m256i| [of(0), of(1)];
    let bytes = both(&|half| load(around, FRONT + 32 * half));
    let digit = both(&|half| among(bytes[half], b'0', 10));
    let pads = both(&|half| {
        _mm256_cmpeq_epi8(
            bytes[half],
            _mm256_shuffle_epi8(cast([BY_NIBBLE; 2]), _mm256_and_si256(bytes[half], each(15))),
        )
    });
    let mut marked = both(&|half| _mm256_blendv_epi8(bytes[half], each(NUMBER), digit[half]));
    let mut classes = Classes {
        digit: bits(digit),
        space: bits(both(&|half| _mm256_cmpeq_epi8(bytes[half], each(b' ')))),
        before_padding: bits(pads),
        letter: 0,
    };
    // Letters, bars and all that is not ASCII have one of the top two bits, and most blocks have none of them.
    if _mm256_testz_si256(_mm256_or_si256(bytes[0], bytes[1]), each(0xc0)) == 0 {
        let letter = both(&|half| {
            let is_file = among(_mm256_or_si256(bytes[half], each(0x20)), b'a', FILES);
            _mm256_and_si256(is_file, among(load(around, FRONT + 32 * half + 1), b'0', 10))
        });
        marked = both(&|half| {
            let case = _mm256_and_si256(_mm256_srli_epi16::<5>(bytes[half]), each(1));
            _mm256_blendv_epi8(marked[half], _mm256_or_si256(each(LETTER), case), letter[half])
        });
        classes.before_padding |= bits(both(&|half| _mm256_cmpeq_epi8(bytes[half], each(b'|'))));
        classes.letter = bits(letter);
        *is_ascii &= bits(bytes) == 0;
    }
    (classes, cast(marked))
}

/// For each choice among eight bytes, the shuffle that moves them to the front, `apart` bytes apart.
const fn shuffles<const LEN: usize>(apart: usize) -> [[i8; LEN]; 256] {
    let (mut table, mut chosen) = ([[-1; LEN]; 256], 0_usize);
    while chosen < 256 {
        let (mut rest, mut at) = (chosen, 0);
        while rest != 0 {
            table[chosen][at] = rest.trailing_zeros() as i8;
            (rest, at) = (rest & (rest - 1), at + apart);
        }
        chosen += 1;
    }
    table
}

static TO_BYTES: [i64; 256] = bytemuck::must_cast(shuffles::<8>(1));
static TO_WORDS: [__m256i; 256] = bytemuck::must_cast(shuffles::<32>(4));

#[inline(never)]
#[target_feature(enable = "avx2,popcnt")]
fn squeeze(marked: &[[u8; 64]], tallies: &[Tally], shape: &mut [u8]) {
    for (block, tally) in marked.iter().zip(tallies) {
        let (room, mut at) = (&mut shape[tally.shape as usize..tally.shape as usize + 72], 0);
        for (bytes, &kept) in block.as_chunks().0.iter().zip(bytemuck::bytes_of(&tally.kept)) {
            let (bytes, kept) = (i64::from_le_bytes(*bytes), usize::from(kept));
            let squeezed = _mm_shuffle_epi8(_mm_cvtsi64_si128(bytes), _mm_cvtsi64_si128(TO_BYTES[kept]));
            room[at..at + 8].copy_from_slice(&_mm_cvtsi128_si64(squeezed).to_le_bytes());
            at += kept.count_ones() as usize;
        }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn convert(windows: &[u64; 8]) -> [u32; 8] {
    let fours = |windows| {
        // A byte that is no digit, and every byte before it, is no part of the number.
        let mut before = _mm256_cmpgt_epi8(_mm256_add_epi8(windows, each(0x50)), each(0x89));
        before = _mm256_or_si256(before, _mm256_srli_epi64::<8>(before));
        before = _mm256_or_si256(before, _mm256_srli_epi64::<16>(before));
        before = _mm256_or_si256(before, _mm256_srli_epi64::<32>(before));
        let ones = _mm256_andnot_si256(before, _mm256_and_si256(windows, each(15)));
        let twos = _mm256_maddubs_epi16(ones, _mm256_set1_epi16(1 << 8 | 10));
        _mm256_madd_epi16(twos, _mm256_set1_epi32(1 << 16 | 100))
    };
    let [low, high]: [__m256i; 2] = cast(*windows);
    let eights =
        _mm256_madd_epi16(_mm256_packus_epi32(fours(low), fours(high)), _mm256_set1_epi32(1 << 16 | 10_000));
    // Packing interleaved the halves.
    cast(_mm256_permute4x64_epi64::<0b11_01_10_00>(eights))
}

/// Converts blocks whose numbers have one or two digits, as those of a chessboard do.
#[inline(never)]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn convert_short(text: &[u8], letters: &[u64], tallies: &[Tally], words: &mut [u32]) {
    for ((tally, &letters), around) in tallies.iter().zip(letters).zip(blocks(text)) {
        let room = &mut words[tally.slots as usize..tally.slots as usize + 72];
        let is_digit = |at: usize| among(load(around, at), b'0', 10);
        // A shuffle gives 0 where the index has its top bit.
        let by_digit = |at: usize, table: [u8; 16]| {
            let index = _mm256_adds_epu8(_mm256_xor_si256(load(around, at), each(b'0')), each(0x70));
            _mm256_shuffle_epi8(cast([table; 2]), index)
        };
        let number = |at: usize| _mm256_add_epi8(by_digit(at - 1, TENS), by_digit(at, ONES));
        if letters == 0 {
            // No two numbers end side by side, so each two bytes fold into one.
            let folded = |at: usize| {
                let ends = _mm256_andnot_si256(is_digit(at + 1), number(at));
                _mm256_srli_epi16::<8>(_mm256_max_epu8(ends, _mm256_slli_epi16::<8>(ends)))
            };
            let interleaved = _mm256_packus_epi16(folded(FRONT), folded(FRONT + 32));
            let values = _mm256_permute4x64_epi64::<0b11_01_10_00>(interleaved);
            let ends = _mm256_movemask_epi8(values).to_le_bytes();
            widen(cast(_mm256_and_si256(values, each(0x7f))), ends, room);
        } else {
            let values = |at: usize| {
                let file = _mm256_and_si256(_mm256_sub_epi8(load(around, at), each(1)), each(15));
                _mm256_blendv_epi8(file, _mm256_and_si256(number(at), each(0x7f)), number(at))
            };
            widen(cast([values(FRONT), values(FRONT + 32)]), tally.ends.to_le_bytes(), room);
        }
    }
}

/// What a digit is worth as the last of a number, with a top bit that tells it from other bytes.
const ONES: [u8; 16] = [128, 129, 130, 131, 132, 133, 134, 135, 136, 137, 0, 0, 0, 0, 0, 0];
const TENS: [u8; 16] = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 0, 0, 0, 0, 0, 0];

/// Writes the chosen bytes as words, and perhaps some more after them.
#[inline]
#[target_feature(enable = "avx2,popcnt")]
fn widen<const EIGHTS: usize>(bytes: [i64; EIGHTS], chosen: [u8; EIGHTS], words: &mut [u32]) {
    let mut at = 0;
    for (bytes, chosen) in bytes.into_iter().zip(chosen.map(usize::from)) {
        let widened: [u32; 8] = cast(_mm256_shuffle_epi8(_mm256_set1_epi64x(bytes), TO_WORDS[chosen]));
        words[at..at + 8].copy_from_slice(&widened);
        at += chosen.count_ones() as usize;
    }
}
