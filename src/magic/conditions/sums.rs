//! Conditions that the sums, or the products, of some groups of cells agree or differ.

use std::{cell::LazyCell, ops::Range};

use crate::{
    board::BoxSize,
    magic::{
        Line, Slope, View,
        counterexample::{Flaw, Holds, Total},
        group::Group,
        sums::Band,
    },
    number::Number,
};

pub(super) fn rows_and_columns_agree(view: View) -> Holds {
    let mut band = Band::new(view.tolerance);
    view.visit_sums(|line, sum| {
        if line == Line::Col(0) && !view.size.is_square() {
            band = Band::new(view.tolerance);
        }
        band.admit(Group::Line(line), sum)
    })
}

pub(super) fn main_diagonals_agree(view: View) -> Holds {
    if view.size.is_square() { agree_with_lines(view, Line::DIAGONALS.map(Group::Line)) } else { Ok(()) }
}

/// Whether `groups` have the sum of the straight lines of a semi-magic square or cube.
fn agree_with_lines(view: View, groups: impl IntoIterator<Item = Group>) -> Holds {
    admit_all(view, band_of_lines(view)?, groups)
}

/// With no tolerance, one row stands for all.
fn band_of_lines(view: View<'_>) -> Result<Band<'_>, Flaw> {
    let mut band = Band::new(view.tolerance);
    match view.layers {
        Some(size) => {
            for ray in Slope::Straight.rays(size).take(if view.is_exact() { 1 } else { usize::MAX }) {
                band.admit(Group::Ray(ray), view.sum(Group::Ray(ray)))?;
            }
        }
        None if view.is_exact() => {
            band.admit(Group::Line(Line::Row(0)), view.sum(Group::Line(Line::Row(0))))?
        }
        None => {
            for (line, sum) in view.sums().lines(false) {
                band.admit(Group::Line(line), sum.clone())?;
            }
        }
    }
    Ok(band)
}

fn agree(view: View, groups: impl Iterator<Item = Group>) -> Holds {
    admit_all(view, Band::new(view.tolerance), groups)
}

fn admit_all(view: View, mut band: Band, groups: impl IntoIterator<Item = Group>) -> Holds {
    for group in groups {
        band.admit(group, view.sum(group))?;
    }
    Ok(())
}

pub(super) fn powers_agree(view: View, power: u32) -> Holds {
    let mut band = Band::new(view.tolerance);
    Line::all(view.size)
        .try_for_each(|line| band.admit_powers(Group::Line(line), view.sum_of_powers(line, power), power))
}

/// From this order on, sorting a line is much cheaper than multiplying it out.
const LONG_LINE: usize = 32;

pub(super) fn products_agree(view: View) -> Holds {
    let top = Line::Row(0);
    // A zero in another row is caught by that row's product.
    if let Some(cell) = top.cells(view.size).find(|&cell| view.get(cell) == Number::ZERO) {
        return Err(Flaw::Value(cell, Number::ZERO, "allowed in a multiplicative square"));
    }
    let total = |line| Total { group: Group::Line(line), value: view.product(line) };
    let factors = |line: Line| {
        let mut words: Vec<_> = line.cells(view.size).map(|cell| view.words[view.size.index(cell)]).collect();
        words.sort_unstable();
        words
    };
    let (earlier, top_factors) = (total(top), LazyCell::new(|| factors(top)));
    Line::all(view.size)
        .skip(1)
        .filter(|&line| view.order() < LONG_LINE || factors(line) != *top_factors)
        .map(total)
        .find(|found| found.value != earlier.value)
        .map_or(Ok(()), |found| Err(Flaw::UnequalProducts { found, earlier }))
}

impl View<'_> {
    pub fn product(self, line: Line) -> Number {
        product(self, line, 0..line.len(self.size))
    }
}

/// Halving keeps the factors of each multiplication about equally long.
fn product(view: View, line: Line, places: Range<usize>) -> Number {
    if places.len() == 1 {
        return view.get(line.cell(places.start, view.size));
    }
    let middle = places.start.midpoint(places.end);
    &product(view, line, places.start..middle) * &product(view, line, middle..places.end)
}

pub(super) fn sums_differ(view: View) -> Holds {
    neighbouring_sums(view, &|step| step <= view.tolerance)
        .map_or(Ok(()), |(a, b)| Err(Flaw::EqualSums(a, b)))
}

pub(super) fn sums_are_consecutive(view: View) -> Holds {
    neighbouring_sums(view, &|step| *step != 1.into()).map_or(Ok(()), |(a, b)| Err(Flaw::GapInSums(a, b)))
}

/// The first two sums, in ascending order, with a wrong step between them.
fn neighbouring_sums(view: View, is_wrong: &dyn Fn(&Number) -> bool) -> Option<(Total, Total)> {
    let sums = view.sums();
    let mut lines: Vec<_> = sums.lines(true).collect();
    lines.sort_unstable_by_key(|&(line, sum)| (sum, line));
    let pair = lines.windows(2).find(|pair| is_wrong(&(pair[1].1 - pair[0].1)))?;
    let total = |(line, sum): (Line, &Number)| Total { group: Group::Line(line), value: sum.clone() };
    Some((total(pair[0]), total(pair[1])))
}

pub(super) fn opposite_pairs_agree(view: View) -> Holds {
    agree(view, Group::opposite_pairs(view.size))
}

pub(super) fn halfway_pairs_agree(view: View) -> Holds {
    agree(view, Group::halfway_pairs(view.size))
}

pub(super) fn blocks_agree(view: View) -> Holds {
    agree(view, view.size.cells().map(Group::Block))
}

pub(super) fn wrapped_diagonals_agree(view: View) -> Holds {
    let order = view.order();
    agree_with_lines(
        view,
        (0..2 * order).map(|at| at.checked_sub(order).map_or(Group::Falling(at), Group::Rising)),
    )
}

/// Halves that agree with one another have half the sum of a line.
pub(super) fn halves_and_bent_diagonals_agree(view: View) -> Holds {
    agree(view, Group::halves(view.size))?;
    agree_with_lines(view, Group::bent_diagonals(view.size))
}

fn box_size(view: View) -> BoxSize {
    view.layers.expect("only a box is asked")
}

/// Unless the box is a cube, its rows, its columns and its pillars each have a sum of their own.
pub(super) fn straight_lines_agree(view: View) -> Holds {
    let mut band = Band::new(view.tolerance);
    for ray in Slope::Straight.rays(box_size(view)) {
        if ray.is_first() && !box_size(view).is_cube() {
            band = Band::new(view.tolerance);
        }
        band.admit(Group::Ray(ray), view.sum(Group::Ray(ray)))?;
    }
    Ok(())
}

pub(super) fn unbroken_agree(view: View, slope: Slope) -> Holds {
    let size = box_size(view);
    if size.is_cube() { agree_with_lines(view, slope.unbroken(size).map(Group::Ray)) } else { Ok(()) }
}

pub(super) fn wrapped_agree(view: View, slope: Slope) -> Holds {
    agree_with_lines(view, slope.rays(box_size(view)).map(Group::Ray))
}
