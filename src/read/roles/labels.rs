//! Labels, and the other edges that hold no cells. An edge that nothing rules off is labels only if it counts
//! by one and the shape supports it.

use super::{
    sums::{Sums, side},
    table::Table,
};
use crate::{
    board::sort_few,
    number::Word,
    read::{
        account::Role,
        board::Assumption,
        evidence::{self, Extent, counts},
        options::Options,
        rows::Form,
        sheet::RowSpan,
        thresholds::SIDE,
    },
};

/// Takes off the fields behind a wall: as labels if they count, and else as sums.
pub fn strip_walled(table: &mut Table, forms: &[&Form], sums: &mut Sums) {
    for (wall, is_left) in [(1, false), (0, true)] {
        let has = |row: usize| forms[row].walls[wall];
        let walled = (0..forms.len()).filter(|&row| has(row)).count();
        if walled == 0 || (is_left && 2 * walled <= forms.len()) {
            continue;
        }
        let edge = table.sheet.crop(|row, width| side(is_left, has(row), width)[0].clone());
        let is_small = Extent::of(edge.words()).least <= 1 || is_left;
        match [1, -1]
            .into_iter()
            .find(|&step| is_small && walled >= SIDE && evidence::mostly_count(edge.words(), step))
        {
            Some(step) => {
                table.expect_counting(&edge, step);
                table.strip(Role::Label, |row, width| side(is_left, has(row), width)[1].clone());
            }
            None => sums.take_side(table, is_left, has),
        }
    }
}

/// Takes off a dash before each row. In a tour the dashes may be unvisited cells, unless a square with no other
/// blank is left.
pub fn strip_dashes(table: &mut Table) {
    let (options, rows, width) = (table.options, table.sheet.row_count(), table.sheet.width());
    let blanks = table.sheet.words().iter().filter(|&&word| word == Word::BLANK).count();
    let is_expected = options.size.is_some_and(|size| Some(size.cols()) == width);
    let are_bullets = !options.reads_blanks() || (blanks == rows && width == Some(rows + 1));
    if are_bullets && !is_expected && !options.holes && !options.puzzle {
        table.strip(Role::Context, |_, width| 1..width);
        table.assume(Assumption::Padding);
    }
}

/// How many lines of labels each side has: 0 or 1.
#[derive(Clone, Copy)]
struct Edges {
    top: usize,
    bottom: usize,
    left: usize,
    right: usize,
}

/// Takes off the labels that nothing rules off.
pub fn strip(table: &mut Table, sums: &mut Sums) {
    let sheet = &table.sheet;
    let has_none = sheet.width().is_some_and(|width| !evidence::may_have_labels(sheet.words(), width));
    if sheet.row_count() < SIDE || has_none || sheet.bands().iter().map(|band| band.width).max() < Some(SIDE)
    {
        return;
    }
    let rows: Vec<_> = sheet.rows().collect();
    let mut choices: Vec<usize> = (1..16).collect();
    sort_few(&mut choices, |sides| sides.count_zeros());
    let edges = |sides: usize| Edges {
        top: sides & 1,
        bottom: sides >> 1 & 1,
        left: sides >> 2 & 1,
        right: sides >> 3,
    };
    let found = choices
        .into_iter()
        .map(edges)
        .find(|&edges| inside(edges, &rows, sheet.words(), table.options).is_some());
    let Some(Edges { top, bottom, left, right }) = found else { return };
    table.strip(Role::Label, |row, width| {
        if (top..rows.len() - bottom).contains(&row) { left..width - right } else { 0..0 }
    });
    if table.options.size.is_none_or(|size| size.area() != table.sheet.len()) {
        table.assume(Assumption::Labels);
    }
    if top == 1 {
        sums.drop_top_row();
    }
}

/// Whether these edges are labels.
fn inside(edges: Edges, rows: &[RowSpan], words: &[u32], options: &Options) -> Option<()> {
    let Edges { top, bottom, left, right } = edges;
    let body = &rows[top..rows.len() - bottom];
    let width = body[0].indices.len();
    let (height, cols) = (body.len(), width.checked_sub(left + right)?);
    let column = |offset: usize| counts(body.iter().map(|row| words[row.indices.start + offset]));
    let heading = |row: &RowSpan| match &words[row.indices.clone()] {
        with_corners if with_corners.len() == width => {
            counts(with_corners[left..width - right].iter().copied())
        }
        bare => bare.len() == cols && counts(bare.iter().copied()),
    };
    let labelled = height >= SIDE
        && cols >= SIDE
        && body.iter().all(|row| row.indices.len() == width)
        && (left == 0 || column(0))
        && (right == 0 || column(width - 1))
        && (top == 0 || heading(&rows[0]))
        && (bottom == 0 || heading(&rows[rows.len() - 1]));
    if !labelled {
        return None;
    }

    let inner = |row: &RowSpan| row.indices.start + left..row.indices.end - right;
    let extent = body.iter().fold(Extent::NONE, |extent, row| extent.union(Extent::of(&words[inner(row)])));
    let has_corner = words.len() != rows.len() * width || (top + left == 2 && words[0] == Word::BLANK);
    let squares_it = height == cols && rows.len() != width && !extent.ends_at(words.len());
    let is_summed = |row: &RowSpan| {
        words[inner(row)].iter().rev().skip(1).fold(0, |sum: u32, &word| sum.wrapping_add(word))
            == words[inner(row).end - 1]
    };
    let squares_it =
        squares_it || (height + 1 == cols && 2 * body.iter().filter(|row| is_summed(row)).count() > height);
    let supported = match options.size.map(|size| (size.rows(), size.cols())) {
        Some(size) if size == (height, cols) => true,
        Some(size) if size == (rows.len(), width) => false,
        _ => has_corner || squares_it || extent.ends_at(height * cols),
    };
    supported.then_some(())
}
