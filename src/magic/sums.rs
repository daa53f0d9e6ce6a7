//! The sums of a flat board's lines, and what it means for sums to be equal.

use std::{convert::Infallible, ops::Range};

use multiversion::multiversion;

use super::{
    Line, Property, View,
    counterexample::{Flaw, Total},
    group::Group,
    view::integer,
};
use crate::{
    board::{Size, in_shares, threads_for},
    number::Number,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sums {
    pub rows: Vec<Number>,
    pub cols: Vec<Number>,
    /// Falling, then rising. Only a square has them.
    pub diagonals: Option<[Number; 2]>,
}

impl Sums {
    /// Rows, then columns, then diagonals.
    pub fn lines(&self, with_diagonals: bool) -> impl Iterator<Item = (Line, &Number)> {
        let (rows, cols) = (&self.rows, &self.cols);
        let diagonals = self.diagonals.as_ref().filter(|_| with_diagonals).map_or(&[][..], |both| both);
        (0..rows.len() + cols.len() + diagonals.len()).map(move |at| match at.checked_sub(rows.len()) {
            None => (Line::Row(at), &rows[at]),
            Some(col) if col < cols.len() => (Line::Col(col), &cols[col]),
            Some(beyond) => (Line::DIAGONALS[beyond - cols.len()], &diagonals[beyond - cols.len()]),
        })
    }

    /// The widest difference between two sums that ought to be equal.
    pub(super) fn spread(&self, with_diagonals: bool) -> Number {
        match self.diagonals {
            Some(_) => spread(self.lines(with_diagonals).map(|(_, sum)| sum)),
            None => spread(&self.rows).max(spread(&self.cols)),
        }
    }
}

pub(super) fn spread<'a>(sums: impl IntoIterator<Item = &'a Number>) -> Number {
    let ends = sums.into_iter().map(|sum| (sum, sum)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
    ends.map_or(Number::ZERO, |(least, greatest)| greatest - least)
}

pub(super) fn ascending<'a>(sums: impl IntoIterator<Item = &'a Number>) -> Vec<&'a Number> {
    let mut sums: Vec<_> = sums.into_iter().collect();
    sums.sort_unstable();
    sums
}

/// Sums that count as equal: the greatest is within the tolerance of the least.
pub(super) struct Band<'a> {
    tolerance: &'a Number,
    least_and_greatest: Option<(Total, Total)>,
}

impl<'a> Band<'a> {
    pub fn new(tolerance: &'a Number) -> Self {
        Self { tolerance, least_and_greatest: None }
    }

    /// Takes in a sum, or else returns the earlier one that it is too far from.
    pub fn clash(&mut self, group: Group, sum: &Number) -> Option<Total> {
        let total = || Total { group, value: sum.clone() };
        let (least, greatest) = self.least_and_greatest.get_or_insert_with(|| (total(), total()));
        let (near, far) = if *sum < least.value {
            (least, greatest)
        } else if *sum > greatest.value {
            (greatest, least)
        } else {
            return None;
        };
        if sum.distance(&far.value) > *self.tolerance {
            return Some(far.clone());
        }
        *near = total();
        None
    }

    /// Takes in a sum that has to fit.
    #[inline]
    pub fn admit(&mut self, group: Group, sum: Number) -> Result<(), Flaw> {
        self.admit_powers(group, sum, 1)
    }

    /// Takes in a sum of cells that were each raised to `power`.
    #[inline]
    pub fn admit_powers(&mut self, group: Group, sum: Number, power: u32) -> Result<(), Flaw> {
        if self.least_and_greatest.as_ref().is_some_and(|(least, _)| least.value == sum) {
            return Ok(());
        }
        let Some(earlier) = self.clash(group, &sum) else { return Ok(()) };
        Err(Flaw::UnequalSums { found: Total { group, value: sum }, earlier, power })
    }
}

/// The longest side whose sums are worth keeping, so that threads can share the rows.
const KEPT: usize = 1 << 16;

impl View<'_> {
    pub fn sums(self) -> Sums {
        let (mut rows, mut cols) =
            (Vec::with_capacity(self.size.rows()), Vec::with_capacity(self.size.cols()));
        let Ok(()) = self.visit_sums(|line, sum| {
            if matches!(line, Line::Row(_)) { &mut rows } else { &mut cols }.push(sum);
            Ok::<(), Infallible>(())
        });
        let diagonals =
            self.size.is_square().then(|| Line::DIAGONALS.map(|line| self.sum(Group::Line(line))));
        Sums { rows, cols, diagonals }
    }

    /// The rows' sum (under a tolerance, their median) if the grid is semi-magic.
    pub fn constant(self) -> Option<Number> {
        self.has(Property::SemiMagic).then(|| {
            if self.is_exact() {
                return self.sum(Group::Line(Line::Row(0)));
            }
            ascending(&self.sums().rows)[self.size.rows() / 2].clone()
        })
    }

    /// A quick yes for the squares that come by the million. A no means nothing.
    #[inline]
    pub(super) fn is_small_and_magic(self) -> bool {
        let words = self.words;
        self.size.is_square()
            && self.layers.is_none()
            && match self.order() {
                3 => is_plainly_magic::<3>(words),
                4 => is_plainly_magic::<4>(words),
                5 => is_plainly_magic::<5>(words),
                6 => is_plainly_magic::<6>(words),
                7 => is_plainly_magic::<7>(words),
                8 => is_plainly_magic::<8>(words),
                9 => is_plainly_magic::<9>(words),
                10 => is_plainly_magic::<10>(words),
                _ => false,
            }
    }

    /// Shows `visit` the sum of each row and then of each column, until it objects.
    pub(super) fn visit_sums<E>(self, mut visit: impl FnMut(Line, Number) -> Result<(), E>) -> Result<(), E> {
        let (size, words) = (self.size, self.words);
        if !self.is_plain() {
            return Line::straight(size).try_for_each(|line| visit(line, self.sum(Group::Line(line))));
        }
        let mut visit = |line, sum: i64| visit(line, sum.into());
        match threads_for(size) {
            _ if size.cols() <= 32 => visit_in_strips::<32, E>(words, size.cols(), visit),
            threads @ 2.. if size.rows().max(size.cols()) <= KEPT => Line::straight(size)
                .zip(shared_sums(words, size, threads))
                .try_for_each(|(line, sum)| visit(line, sum)),
            _ => visit_in_strips::<4096, E>(words, size.cols(), visit),
        }
    }
}

/// Whether the words are natural numbers too small to overflow a line's sum, and all the lines agree. With the order
/// known and no branch, this compiles to a few vector instructions.
#[multiversion(targets("x86_64+avx2"))]
fn is_plainly_magic<const ORDER: usize>(words: &[u32]) -> bool {
    let rows: &[[u32; ORDER]; ORDER] = words.as_chunks().0.try_into().expect("the board is of this order");
    let sum = |word: &dyn Fn(usize) -> u32| (0..ORDER).map(word).fold(0, u32::wrapping_add);
    let (mut cols, mut bits) = ([0_u32; ORDER], [0; ORDER]);
    let constant = sum(&|at| rows[at][at]);
    let mut misses = constant ^ sum(&|at| rows[at][ORDER - 1 - at]);
    for row in rows {
        for at in 0..ORDER {
            cols[at] = cols[at].wrapping_add(row[at]);
            bits[at] |= row[at];
        }
        misses |= constant ^ row.iter().copied().fold(0, u32::wrapping_add);
    }
    (0..ORDER).fold(misses, |misses, at| misses | (constant ^ cols[at]) | (bits[at] >> 28)) == 0
}

/// The sum of each row and then of each column.
fn shared_sums(words: &[u32], size: Size, threads: usize) -> Vec<i64> {
    let sums_in = |rows: Range<usize>| {
        let (words, mut sums) = (&words[rows.start * size.cols()..rows.end * size.cols()], [vec![], vec![]]);
        let Ok(()) = visit_in_strips::<4096, Infallible>(words, size.cols(), |line, sum| {
            sums[usize::from(matches!(line, Line::Col(_)))].push(sum);
            Ok(())
        });
        sums
    };
    let (mut rows, mut cols) = (Vec::new(), vec![0; size.cols()]);
    for [own_rows, parts] in in_shares(size, threads, sums_in) {
        rows.extend(own_rows);
        cols.iter_mut().zip(parts).for_each(|(col, part)| *col += part);
    }
    [rows, cols].concat()
}

/// One pass for each `STRIP` columns, whose running sums stay on the stack.
#[multiversion(targets("x86_64+avx2"))]
fn visit_in_strips<const STRIP: usize, E>(
    words: &[u32],
    cols: usize,
    mut visit: impl FnMut(Line, i64) -> Result<(), E>,
) -> Result<(), E> {
    for first in (0..cols).step_by(STRIP) {
        let mut sums = [0_i64; STRIP];
        for (row, words) in words.chunks_exact(cols).enumerate() {
            let mut total = 0;
            for (sum, &word) in sums.iter_mut().zip(&words[first..]) {
                *sum += integer(word);
                total += integer(word);
            }
            if first == 0 {
                for &word in &words[STRIP.min(cols)..] {
                    total += integer(word);
                }
                visit(Line::Row(row), total)?;
            }
        }
        for (col, &sum) in (first..cols).zip(&sums) {
            visit(Line::Col(col), sum)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cell, Grid};

    #[test]
    fn sums_that_agree_only_after_an_overflow_are_not_magic() {
        // Each line sums to 0 or to 2³².
        let grid =
            Grid::from_fn(Size::new(8, 8).unwrap(), |Cell { row, col }| u32::from(row.max(col) < 4) << 30);
        assert!(!View::of_steps(&grid).has(Property::Magic));
    }

    #[test]
    fn the_sums_are_those_of_the_cells_however_the_work_is_cut_up() {
        let size = Size::new(5, 9000).unwrap();
        let grid = Grid::from_fn(size, |Cell { row, col }| (row * col % 1009) as u32);
        let naive = |line: Line| line.cells(size).map(|cell| i64::from(grid[cell])).sum();
        for threads in [1, 2, 3, 7] {
            assert_eq!(
                shared_sums(grid.values(), size, threads),
                Line::straight(size).map(naive).collect::<Vec<i64>>()
            );
        }
    }
}
