//! What stands around a board and is no part of it: a spreadsheet's headings, and bare paper.

use super::{area::Area, cells::Content, line::those, pixels::distance, tables::Table};

pub type Row = Vec<(Content, Area)>;

/// The contents at one place of each row that reaches it.
pub fn column(rows: &[Row], place: fn(&Row) -> Option<&(Content, Area)>) -> Row {
    rows.iter().filter_map(place).cloned().collect()
}

/// Whether these are labels.
pub fn counts_by_one(cells: &Row) -> bool {
    let values: Vec<_> = cells.iter().filter_map(|cell| cell.0.integer()).map(i64::from).collect();
    values.len() > 2 && [1, -1].iter().any(|&step| values.windows(2).all(|two| two[1] - two[0] == step))
}

#[inline(never)]
pub fn count(rows: &[Row], test: &dyn Fn(&(Content, Area)) -> bool) -> usize {
    rows.iter().map(|row| row.iter().filter(|cell| test(cell)).count()).sum()
}

/// Keeps the cells that pass a test of their row, their column and themselves.
#[inline(never)]
fn keep(rows: &mut Vec<Row>, test: &dyn Fn(usize, usize, Area) -> bool) {
    for (y, row) in rows.iter_mut().enumerate() {
        let mut columns = 0..;
        row.retain(|cell| columns.next().is_some_and(|x| test(y, x, cell.1)));
    }
    rows.retain(|row| !row.is_empty());
}

/// Arrows and the like may hide a margin. If it is in an ink of its own, the board can be read without it.
/// Gives the place where it could not be read.
pub fn drop_unreadable_margin(rows: &mut Vec<Row>, table: &Table) -> Option<Area> {
    if count(rows, &|cell| cell.0.is_unreadable()) == 0 {
        return None;
    }
    let middle = &table.rows[(table.rows.len() - 1) / 2];
    let model = middle[(middle.len() - 1) / 2];
    let alike = those(&table.words, &|word| distance(word.pen.ink, model.pen.ink) < 36.0);
    // A sum that was read in one line with its row has that row's ink.
    let has_company =
        |area: Area| alike.iter().any(|other| other.area != area && other.area.x.overlap(area.x) > 0.0);
    let body = those(&alike, &|word| has_company(word.area))
        .iter()
        .fold(model.area, |body, word| body.union(word.area));
    let inside = count(rows, &|cell| body.meets(cell.1));
    let in_margin = those(&table.words, &|word| !body.meets(word.area)).len();
    let is_lost = |cell: &&(Content, Area)| cell.0.is_unreadable() && !body.meets(cell.1);
    let lost = rows.iter().find_map(|row| row.iter().find(is_lost))?.1;
    (inside >= 9 && (3..inside).contains(&in_margin)).then(|| {
        keep(rows, &|_, _, area| body.meets(area));
        lost
    })
}

/// A spreadsheet letters its columns and numbers its rows, and has empty ones around a board or before its sums.
pub fn drop_sheet(rows: &mut Vec<Row>, (across, down): (f32, f32)) {
    let (top, width) = (&rows[..1], rows[rows.len() - 1].len());
    let is_lettered = rows.len() > 3
        && 2 * count(top, &|cell| matches!(cell.0, Content::Letter)) >= width
        && rows[0][0].0.integer().is_none();
    let labels = column(&rows[usize::from(is_lettered)..], |row| row.first());
    if rows.iter().any(|row| row.len() != width)
        || labels.iter().any(|label| label.0.integer().is_none())
        || !counts_by_one(&labels)
    {
        return;
    }
    rows.drain(..usize::from(is_lettered));
    let (height, is_used) = (rows.len(), |y: usize, x: usize| !rows[y][x].0.is_empty());
    let those =
        |count: usize, test: &dyn Fn(usize) -> bool| Vec::from_iter((0..count).filter(|&at| test(at)));
    let ys = those(height, &|y| (1..width).any(|x| is_used(y, x)));
    let xs = those(width, &|x| x > 0 && (0..height).any(|y| is_used(y, x)));
    let has_spacer = |used: &[usize]| matches!(used, [_, _, .., before, last] if last - before > 1);
    let is_full = ys.iter().all(|&y| xs.iter().filter(|&&x| !is_used(y, x)).count() <= 1);
    let (&[top, .., bottom], &[left, .., right]) = (&ys[..], &xs[..]) else { return };
    // A chessboard has letters and numbers too, and its empty rows count. But it is square, as its cells are.
    let is_sheet = is_lettered && (height != width - 1 || across > 2.0 * down);
    if is_full && has_spacer(&xs) && has_spacer(&ys) {
        keep(rows, &|y, x, _| ys.contains(&y) && xs.contains(&x));
    } else if is_sheet && bottom + 1 < height && right + 1 < width {
        keep(rows, &|y, x, _| (top..=bottom).contains(&y) && (left..=right).contains(&x));
    }
}

/// Ends each row where it ends in the picture, if the bare paper there is a corner, or most of an edge.
pub fn drop_bare_paper(rows: &mut Vec<Row>) {
    let is_bare = |row: &Row, x: usize| matches!(row.get(x), Some((Content::Nothing, _)));
    let is_margin = |x: usize| 2 * rows.iter().filter(|row| is_bare(row, x)).count() > rows.len();
    let mut kept = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        let stays = |&x: &usize| !is_bare(row, x) || !(y == 0 || y + 1 == rows.len() || is_margin(x));
        kept.push(
            (0..row.len()).find(stays).unwrap_or(0)..(0..row.len()).rfind(stays).map_or(0, |last| last + 1),
        );
    }
    keep(rows, &|y, x, _| kept[y].contains(&x));
}
