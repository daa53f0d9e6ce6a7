//! Telling a knight's icon from any other figure, and the step that it stands for.

use super::{
    area::Area,
    pixels::{Pixels, brightness, distance},
};

/// An outline is measured at this many heights, from the top down.
const LEVELS: usize = 20;

/// How far one side of a figure stays from that side of its box, as a share of its width.
type Side = [f32; LEVELS];

/// The height of the knight in a cell, if it has one, and the colour around it.
pub fn find(pixels: &Pixels, cell: Area) -> Option<(f32, [u8; 3])> {
    let cell = cell.grown(-0.03 * cell.width() - 1.0, -0.03 * cell.height() - 1.0);
    let (paper, colours) = (pixels.paper(cell), pixels.colours(cell));
    let darkest = *colours.iter().min_by_key(|&&rgb| brightness(rgb))?;
    let lightest = *colours.iter().max_by_key(|&&rgb| brightness(rgb))?;
    let figure = |is_ink: &dyn Fn([u8; 3]) -> bool| knight_of(&colours, cell.x.pixels().len(), is_ink);
    // One ink alone leaves out a path, and the grain of the board.
    let in_ink = |ink| figure(&|rgb| distance(rgb, ink) < 0.45 * distance(paper, ink));
    let whole = figure(&|rgb| distance(rgb, paper) > 36.0);
    Some((whole.or_else(|| in_ink(darkest)).or_else(|| in_ink(lightest))?, paper))
}

fn knight_of(colours: &[[u8; 3]], width: usize, is_ink: &dyn Fn([u8; 3]) -> bool) -> Option<f32> {
    let (mut rows, mut from, mut to) = (Vec::new(), width, 0);
    for row in colours.chunks(width) {
        if let Some(first) = row.iter().position(|&rgb| is_ink(rgb)) {
            let end = row.iter().rposition(|&rgb| is_ink(rgb))? + 1;
            (from, to) = (from.min(first), to.max(end));
            rows.push((first, end));
        }
    }
    let (width, height) = (to.checked_sub(from)? as f32, rows.len() as f32);
    let (mut left, mut right) = ([0.0; LEVELS], [0.0; LEVELS]);
    for level in 0..LEVELS {
        let (first, end) = rows.get((2 * level + 1) * rows.len() / (2 * LEVELS))?;
        (left[level], right[level]) = ((first - from) as f32 / width, (to - end) as f32 / width);
    }
    ((0.8..2.4).contains(&(height / width)) && (is_horse(&left, &right) || is_horse(&right, &left)))
        .then_some(height)
}

/// A horse's head from the side: ears, a muzzle over a hollow throat, a full back and a flat foot.
fn is_horse(front: &Side, back: &Side) -> bool {
    let least = |side: &[f32]| side.iter().copied().fold(1.0, f32::min);
    let most = |side: &[f32]| side.iter().copied().fold(0.0, f32::max);
    let widths: Side = std::array::from_fn(|level| 1.0 - front[level] - back[level]);
    let muzzle = least(&front[4..14]);
    let Some(chin) = front[..14].iter().rposition(|&inset| inset == muzzle) else { return false };
    let throat = most(&front[chin..18]) - muzzle;
    let nape = most(&back[chin..18]) - least(&back[4..14]);
    let has_ears = widths[0] < 0.55 && front[1] > muzzle + 0.1;
    let has_muzzle = muzzle < 0.2 && throat > 0.18 && throat > nape + 0.08;
    let has_back = least(&back[5..15]) < 0.22 && most(&back[6..]) < 0.36;
    let has_foot = widths[LEVELS - 1] > f32::max(0.55, 0.85 * most(&widths[16..]));
    has_ears && has_muzzle && has_back && has_foot && least(&widths[4..]) > 0.27
}

/// A row and a column.
pub type Cell = (usize, usize);

/// The step missing at the end of a walk where its knight stands. The steps are in rising order.
///
/// There is none if they leave a gap, for then the knight may hide any step, or if they are no knight's walk.
pub fn missing_step(knight: Cell, steps: &[(i32, Cell)]) -> Option<i32> {
    let is_move = |one: Cell, other: Cell| one.0.abs_diff(other.0) * one.1.abs_diff(other.1) == 2;
    let (&(first, start), &(last, end)) = (steps.first()?, steps.last()?);
    let (mut moves, mut others) = (0, 0);
    for two in steps.windows(2) {
        match two[1].0.abs_diff(two[0].0) {
            0 => {}
            1 if is_move(two[0].1, two[1].1) => moves += 1,
            1 => others += 1,
            _ => return None,
        }
    }
    match first {
        _ if moves < 2 * others => None,
        2 => Some(1),
        1 if is_move(knight, start) && !is_move(end, knight) => Some(0),
        -1..=1 => Some(last + 1),
        _ => None,
    }
}
