//! The decision for a knight on a small board, where nearly every cell is near an edge.
//! It follows successors as the general decision does, but with a byte a cell, and many cells at once.

use std::mem;

use multiversion::multiversion;

/// The longest side.
pub(super) const SIDE: usize = 12;
/// How many cells are looked at together. No move reaches further than this in reading order.
const LANES: usize = 32;
const PARTS: usize = (SIDE * SIDE).div_ceil(LANES);
/// More than any step. It stands for what is too large for a byte, and for what lies beyond the board.
const BEYOND: u8 = u8::MAX;

/// Columns to the right, and the rows up or down that make that a knight's move.
const SIDEWAYS: [(isize, usize); 4] = [(-2, 1), (-1, 2), (1, 2), (2, 1)];

/// For each width of board, each part and each of [`SIDEWAYS`], all bits set for the cells that stay in their row.
static FITS: Aligned<[[[[u8; LANES]; 4]; PARTS]; SIDE]> = {
    let (mut fits, mut entry) = ([[[[0; LANES]; 4]; PARTS]; SIDE], 0);
    while entry < SIDE * PARTS * LANES * 4 {
        let (cols, index, way) = (entry / (PARTS * LANES * 4) + 1, entry / 4 % (PARTS * LANES), entry % 4);
        if (index % cols).wrapping_add_signed(SIDEWAYS[way].0) < cols {
            fits[cols - 1][index / LANES][way][index % LANES] = u8::MAX;
        }
        entry += 1;
    }
    Aligned(fits)
};

/// So that no load of a part spans two cache lines.
#[repr(align(32))]
struct Aligned<T>(T);

/// A board with a byte a cell, between margins that no move leaves.
type Padded = Aligned<[u8; LANES * (1 + PARTS + 1)]>;
const MARGINS: Padded = Aligned([BEYOND; LANES * (1 + PARTS + 1)]);

/// The number of the first step, if the words are a tour that counts from 0 or 1.
/// A closure here would not be compiled to vector instructions.
#[multiversion(targets("x86_64+avx2"))]
pub(super) fn first_step(words: &[u32], cols: usize) -> Option<u32> {
    assert!(words.len() <= SIDE * SIDE);
    let mut board = MARGINS;
    for (own, &word) in board.0[LANES..].iter_mut().zip(words) {
        *own = word.min(BEYOND.into()) as u8;
    }
    decide(&board, words.len(), cols)
}

/// Whether each board of so many `cells` is a tour that counts from 0 or 1.
/// To load across two fresh stores stalls the processor, so a board is decided only when the next has been copied.
pub(crate) fn are_tours<'a, E>(
    boards: impl Iterator<Item = Result<&'a [u8], E>>,
    cells: usize,
    cols: usize,
) -> Result<Vec<bool>, E> {
    let (mut fresh, mut settled) = (&mut { MARGINS }, &mut { MARGINS });
    let (mut verdicts, mut is_waiting) = (Vec::new(), false);
    for board in boards {
        fresh.0[LANES..][..cells].copy_from_slice(board?);
        if is_waiting {
            verdicts.push(is_tour(settled, cells, cols));
        }
        mem::swap(&mut fresh, &mut settled);
        is_waiting = true;
    }
    verdicts.extend(is_waiting.then(|| is_tour(settled, cells, cols)));
    Ok(verdicts)
}

#[multiversion(targets("x86_64+avx2"))]
fn is_tour(board: &Padded, cells: usize, cols: usize) -> bool {
    decide(board, cells, cols).is_some()
}

/// If every step from the least on has a successor a move away, until there are as many as cells, they are a tour.
#[inline(always)]
fn decide(board: &Padded, cells: usize, cols: usize) -> Option<u32> {
    assert!((1..=SIDE).contains(&cols) && cells <= SIDE * SIDE);
    // The least step, and the least that has no successor.
    let (mut first, mut last) = (BEYOND, BEYOND);
    for (part, fits) in FITS.0[cols - 1][..cells.div_ceil(LANES)].iter().enumerate() {
        let near = &board.0[part * LANES..][..3 * LANES];
        let own = lanes(near, LANES);
        let mut ways = [[own; 2]; 4];
        for (way, (right, rows)) in ways.iter_mut().zip(SIDEWAYS) {
            let beside = LANES.wrapping_add_signed(right);
            *way = [lanes(near, beside - rows * cols), lanes(near, beside + rows * cols)];
        }
        for lane in 0..LANES {
            let (next, mut found) = (own[lane].wrapping_add(1), 0);
            for ([above, below], fits) in ways.iter().zip(fits) {
                found |= fits[lane] & (mask(above[lane] == next) | mask(below[lane] == next));
            }
            first = first.min(own[lane]);
            last = last.min(own[lane] | found);
        }
    }
    (first <= 1 && usize::from(last) + 1 == usize::from(first) + cells).then_some(first.into())
}

/// The extent of each coordinate, if the pairs are a knight's tour of a board of up to 8×8 that begins at `origin`.
/// A cell is one bit of a chessboard, and so is the move from the cell before it, from the middle of that board.
#[multiversion(targets("x86_64+avx2"))]
pub(crate) fn sides_of_tour(pairs: &[[i32; 2]], origin: [i32; 2]) -> Option<[usize; 2]> {
    const BOARD: u64 = 7 << 32 | 7;
    const FROM_THE_MIDDLE: u64 = 0x0a_11_00_11_0a;
    let first = packed(*pairs.first().filter(|_| pairs.len() <= 64)?).wrapping_sub(packed(origin));
    let (mut outside, mut visited, mut legal) = (first, 1 << bit(first), 1);
    for (&from, &to) in pairs.iter().zip(&pairs[1..]) {
        let cell = packed(to).wrapping_sub(packed(origin));
        let leap = packed(to).wrapping_sub(packed(from)).wrapping_add(packed([2, 2]));
        outside |= cell | leap;
        visited |= 1_u64 << bit(cell);
        legal &= FROM_THE_MIDDLE >> bit(leap);
    }
    let wide = (visited as u8).trailing_ones() as usize;
    let long = pairs
        .len()
        .checked_div(wide)
        .filter(|&long| (1..=8).contains(&long) && long * wide == pairs.len())?;
    let board = (0x0101_0101_0101_0101 >> (64 - 8 * long)) * ((1 << wide) - 1);
    (outside & !BOARD == 0 && legal == 1 && visited == board).then_some([wide, long])
}

#[inline(always)]
fn packed([a, b]: [i32; 2]) -> u64 {
    u64::from(a as u32) | u64::from(b as u32) << 32
}

#[inline(always)]
fn bit(pair: u64) -> u64 {
    (pair | pair >> 29) & 63
}

#[inline(always)]
fn mask(holds: bool) -> u8 {
    u8::from(holds).wrapping_neg()
}

#[inline(always)]
fn lanes(bytes: &[u8], from: usize) -> &[u8; LANES] {
    &bytes[from..].as_chunks().0[0]
}
