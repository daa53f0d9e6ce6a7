//! What the values of a block say about where it ends, and about which of its edges are margins. A board of a
//! known shape that passes [`is_unremarkable`] gives them no say, so it is read as the one before it was.
//!
//! Nothing here tries a check: these are facts about the numbers as a set, or about the edges of the grid.

use multiversion::multiversion;
use smallvec::SmallVec;

use super::{
    board::Shape,
    thresholds::{LIST, SIDE},
};
use crate::number::Word;

/// The least and the greatest of some words, as integers. A blank or a fraction is far below any integer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub least: i32,
    pub most: i32,
}

impl Extent {
    pub const NONE: Self = Self { least: i32::MAX, most: i32::MIN };

    #[inline]
    pub fn of(words: &[u32]) -> Self {
        #[multiversion(targets("x86_64+avx2"))]
        fn of(words: &[u32]) -> Extent {
            let mut extent = Extent::NONE;
            for &word in words {
                extent = extent.with(word);
            }
            extent
        }
        of(words)
    }

    #[inline(always)]
    pub fn with(self, word: u32) -> Self {
        Self { least: self.least.min(word as i32), most: self.most.max(word as i32) }
    }

    pub fn union(self, other: Self) -> Self {
        Self { least: self.least.min(other.least), most: self.most.max(other.most) }
    }

    pub fn len(self) -> usize {
        (i64::from(self.most) - i64::from(self.least) + 1).max(0) as usize
    }

    pub fn holds(self, word: u32) -> bool {
        (self.least..=self.most).contains(&(word as i32))
    }

    /// Whether the greatest is the last step on a board of so many cells, counted from 0 or 1.
    pub fn ends_at(self, cells: usize) -> bool {
        usize::try_from(self.most).is_ok_and(|most| most == cells || most + 1 == cells)
    }

    /// Whether it is a range of so many integers.
    pub fn spans(self, count: usize) -> bool {
        self.len() == count && Word::integer(self.least as u32).is_some()
    }

    /// Whether it runs from the first step to the last of so many cells.
    pub fn numbers(self, cells: usize) -> bool {
        matches!(self.least, 0 | 1) && cells >= LIST && self.spans(cells)
    }

    fn offset(self, word: u32) -> usize {
        word.wrapping_sub(self.least as u32) as usize
    }
}

/// How many different places there are, each being below `bound`.
#[inline]
fn distinct(places: impl Iterator<Item = usize>, bound: usize) -> usize {
    if bound <= 64 {
        return places.fold(0_u64, |bits, place| bits | 1 << (place % 64)).count_ones() as usize;
    }
    let mut bits = SmallVec::<[u64; 8]>::from_elem(0, bound.div_ceil(64));
    places.for_each(|place| bits[place / 64] |= 1 << (place % 64));
    bits.iter().map(|bits| bits.count_ones() as usize).sum()
}

/// Whether the numbers, whose extent is given, are enough for a board and complete a range, each once.
#[inline]
pub fn complete_a_range(words: &[u32], extent: Extent) -> bool {
    /// Small squares come by the million, and only AVX2 shifts each lane by its own amount.
    #[multiversion(targets("x86_64+avx2"))]
    fn bits(words: &[u32], least: u32) -> u64 {
        let mut bits = 0;
        for &word in words {
            bits |= 1 << (word.wrapping_sub(least) % 64);
        }
        bits
    }
    let count = words.len();
    let different = || match count {
        ..=64 => bits(words, extent.least as u32).count_ones() as usize,
        _ => distinct(words.iter().map(|&word| extent.offset(word)), count),
    };
    count >= LIST && extent.spans(count) && different() == count
}

/// Whether the numbers are those of a normal square or a tour.
#[inline]
pub fn is_whole(words: &[u32]) -> bool {
    // A row of a large board shows at once that it is not.
    words.iter().take(2).all(|&word| word as usize <= words.len()) && {
        let extent = Extent::of(words);
        extent.numbers(words.len()) && complete_a_range(words, extent)
    }
}

/// Whether a row begins another board under numbers that complete a range: it repeats one of them.
///
/// Two rows are no board, whatever they complete. One row is none if the next could be a Latin square's second.
#[inline]
pub fn repeats(words: &[u32], extent: Extent, row: &[u32], are_steps: bool) -> bool {
    let may_be_latin = !are_steps && words.len() == row.len() && row.iter().zip(words).all(|(a, b)| a != b);
    words.len() != 2 * row.len() && !may_be_latin && row.iter().any(|&word| extent.holds(word))
}

/// Whether there are three or more numbers that count up from 0 or 1, or down to it.
pub fn counts(mut words: impl Iterator<Item = u32>) -> bool {
    let (Some(first), Some(second)) = (words.next(), words.next()) else { return false };
    let step = second.wrapping_sub(first);
    let last = words.try_fold(second, |last, word| (word.wrapping_sub(last) == step).then_some(word));
    last.is_some_and(|last| last != second && ((step == 1 && first <= 1) || (step == u32::MAX && last <= 1)))
}

/// Whether at least half of the numbers follow the one before them by `step`.
pub fn mostly_count(words: &[u32], step: i32) -> bool {
    let in_step = words.windows(2).filter(|two| two[1] == two[0].wrapping_add_signed(step)).count();
    in_step > 0 && 2 * in_step + 1 >= words.len()
}

/// Whether the numbers are one number that is too large for a cell of a normal square this wide, as sums are.
pub fn are_sums(words: &[u32], width: usize) -> bool {
    let is_large = |word: u32| {
        Word::integer(word).is_some_and(|sum| sum > 0 && sum as usize > width.min(words.len()).pow(2))
    };
    words.len() >= 2 && words.iter().all(|&word| word == words[0]) && is_large(words[0])
}

/// The extent of each coordinate of some cells.
pub fn bounds(cells: &[[u32; 2]]) -> [Extent; 2] {
    cells.iter().fold([Extent::NONE; 2], |[a, b], cell| [a.with(cell[0]), b.with(cell[1])])
}

/// Whether the cells are enough for a board, and leave out nothing within their bounds.
pub fn fill_their_bounds(cells: &[[u32; 2]], [a, b]: [Extent; 2]) -> bool {
    let area = a.len().saturating_mul(b.len());
    (LIST..=cells.len()).contains(&area)
        && distinct(cells.iter().map(|cell| a.offset(cell[0]) * b.len() + b.offset(cell[1])), area) == area
}

/// Whether a row of cells begins another list under cells that fill their bounds.
/// In a list of moves from a cell to a cell, a row begins where the last one ended, and goes on.
pub fn revisits(cells: &[[u32; 2]], [a, b]: [Extent; 2], row: &[[u32; 2]]) -> bool {
    let is_inside = |cell: &[u32; 2]| a.holds(cell[0]) && b.holds(cell[1]);
    row.len() >= SIDE
        && is_inside(&row[0])
        && (cells.last() != row.first() || cells.len() == a.len() * b.len())
}

/// Whether these chess cells are names such as `x1 y1`, `V1 V2 V3` or `md5 sha256`. Only their letters say so:
/// no board of their number has such files.
pub fn are_names(cells: &[[u32; 2]]) -> bool {
    let is_far = |&&[file, _]: &&[u32; 2]| file as usize >= 3 * cells.len().max(4);
    let one_far_file = cells.len() > 1 && cells.iter().all(|&[file, _]| file == cells[0][0] && file >= 8);
    one_far_file || 2 * cells.iter().filter(is_far).count() > cells.len()
}

/// Whether three or more visits are made to each cell that a list has, or it lies on no board.
pub fn is_endless(cells: &[[u32; 2]], [a, b]: [Extent; 2], most: usize) -> bool {
    let area = a.len().saturating_mul(b.len());
    area > most
        || 3 * distinct(cells.iter().map(|cell| a.offset(cell[0]) * b.len() + b.offset(cell[1])), area)
            <= cells.len()
}

/// A glance at the edges of a grid, which shows for nearly every board that it has no labels.
#[inline]
pub fn may_have_labels(words: &[u32], width: usize) -> bool {
    let edge = |start: usize, apart: usize, len: usize| {
        let near = |at: usize| {
            at + 1 < len && words[start + at * apart].abs_diff(words[start + (at + 1) * apart]) == 1
        };
        near(1) && (near(0) || near(2))
    };
    let rows = words.len() / width;
    edge(0, 1, width)
        || edge(words.len() - width, 1, width)
        || edge(0, width, rows)
        || edge(width - 1, width, rows)
}

/// A glance that shows for nearly every board of small integers that no edge of it holds sums.
#[inline]
pub fn may_have_sums(words: &[u32], width: usize) -> bool {
    let rows = words.len() / width;
    // A sum in a line is half of the line's total. One line in two must have it, and so one of the first few.
    let edge = |lines: usize, apart: usize, len: usize, along: usize| {
        (0..lines.min(lines / 2 + 2)).any(|line| {
            let at = |index: usize| words[line * apart + index * along];
            let total = (0..len).map(at).fold(0, u32::wrapping_add);
            total != 0 && [at(0), at(len - 1)].into_iter().any(|end| end.wrapping_mul(2) == total)
        })
    };
    edge(rows, width, width, 1) || edge(width, 1, rows, width)
}

/// Whether nothing but its shape decides how a board is read. `has_margin` says that there are numbers
/// beside the cells which had to be weighed against them.
pub fn is_unremarkable(shape: Shape, words: &[u32], has_margin: bool, are_steps: bool) -> bool {
    match shape {
        Shape::Moves(_) => {
            let cells = words.as_chunks().0;
            let [a, b] = bounds(cells);
            let returns = usize::from(cells.first() == cells.last());
            a.len().saturating_mul(b.len()) == cells.len() - returns
                && fill_their_bounds(cells, [a, b])
                && a.least.max(b.least) <= 1
        }
        Shape::Flat => is_whole(words) && !counts(words.iter().copied()),
        // The widths of its gaps may part it into squares.
        Shape::Grid(size)
            if !are_steps && size.cols() > size.rows() && size.cols().is_multiple_of(size.rows()) =>
        {
            false
        }
        Shape::Grid(size) if has_margin => is_whole(words) && !may_have_labels(words, size.cols()),
        Shape::Grid(size) => {
            is_whole(words) || (size.is_square() && is_plain_square(words, size.cols(), are_steps))
        }
    }
}

/// Whether a row that follows an unremarkable board with nothing between them is sure to begin another.
#[inline]
pub fn is_ended_by(shape: Shape, words: &[u32], row: &[u32], are_steps: bool) -> bool {
    if let Shape::Moves(_) = shape {
        return revisits(words.as_chunks().0, bounds(words.as_chunks().0), row.as_chunks().0);
    }
    is_whole(words)
        && repeats(words, Extent::of(words), row, are_steps)
        && !are_sums(row, 0)
        && !counts(row.iter().copied())
}

/// Whether a square that is not whole has no margin, and no row at which it could be cut.
fn is_plain_square(words: &[u32], side: usize, are_steps: bool) -> bool {
    let mut extent = Extent::NONE;
    let is_uncut = words.chunks(side).enumerate().all(|(above, row)| {
        let may_end = extent.spans(above * side);
        extent = extent.union(Extent::of(row));
        !may_end && !are_sums(row, side) && !is_whole(row)
    });
    let may_go_on = are_steps && extent.most as usize > words.len();
    side >= SIDE && is_uncut && !may_go_on && !may_have_labels(words, side) && !may_have_sums(words, side)
}
