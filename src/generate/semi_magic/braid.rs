//! Makes a semi-magic tour of a square larger by a border two cells wide.
//!
//! Moves along the border form four loops, its strands. Each is cut open and takes the place of one move of the
//! tour. Some choices of those four detours keep the sums equal, and they are looked for at random.

use fastrand::Rng;

use crate::{
    board::{Cell, Graph, Grid, Size, sort_few},
    magic::{Property, View},
    solve::{Budget, GaveUp},
};

/// So many choices are tried for each cell of the board.
const TRIES_A_CELL: usize = 500;

/// The two rows or columns at each edge. Only the strands have cells there, so their sums are quickly known.
type EdgeLines = [u64; 8];

/// A way through a whole strand, between two steps of the tour.
struct Detour {
    after: u32,
    cells: Vec<Cell>,
    /// In each edge line: how many cells it has, and the sum of their steps if it is the first detour.
    counts: EdgeLines,
    sums: EdgeLines,
}

/// A semi-magic tour of `size`, by as many braids as it takes. Not every tour can be given one.
pub(super) fn grown(
    mut steps: Grid<u32>,
    size: Size,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Option<Grid<u32>>, GaveUp> {
    while steps.size() != size {
        let Some(larger) = surround(&steps, rng, budget)? else { return Ok(None) };
        steps = larger;
    }
    Ok(Some(steps))
}

/// A semi-magic tour with the moves of `inner` in its middle, all but four. It begins and ends where that does.
fn surround(inner: &Grid<u32>, rng: &mut Rng, budget: &mut Budget) -> Result<Option<Grid<u32>>, GaveUp> {
    let Ok(size) = Size::new(inner.size().rows() + 4, inner.size().cols() + 4) else { return Ok(None) };
    let middle = Grid::from_fn(size, |cell| inner.size().step(cell, (-2, -2)).map_or(0, |cell| inner[cell]));
    let choices = [0, 1, 2, 3].map(|first| detours(&middle, &strand(size, Cell::new(first / 2, first % 2))));
    if choices.iter().any(Vec::is_empty) {
        return Ok(None);
    }
    let length = (size.area() - inner.size().area()) as u64 / 4;
    let wanted = size.rows() as u64 * (size.area() as u64 + 1) / 2;
    for _ in 0..TRIES_A_CELL * size.area() {
        budget.spend(10)?;
        let mut chosen = choices.each_ref().map(|detours| &detours[rng.u32(..detours.len() as u32) as usize]);
        sort_few(&mut chosen, |detour| detour.after);
        let sum = |line: usize| -> u64 {
            (0..).zip(chosen).map(|(earlier, it)| it.sums[line] + earlier * length * it.counts[line]).sum()
        };
        if (0..8).all(|line| sum(line) == wanted) && chosen.is_sorted_by(|a, b| a.after < b.after) {
            budget.spend(2 * size.area())?;
            let steps = spliced(&middle, chosen);
            if View::of_steps(&steps).has(Property::SemiMagic) {
                return Ok(Some(steps));
            }
        }
    }
    Ok(None)
}

/// The edge lines that a cell is in: rows first, and those of one edge next to each other.
fn edge_lines(size: Size, cell: Cell) -> impl Iterator<Item = usize> {
    let depths = [cell.row, size.rows() - 1 - cell.row, cell.col, size.cols() - 1 - cell.col];
    (0..).zip(depths).filter(|&(_, depth)| depth < 2).map(|(edge, depth)| 2 * edge + depth)
}

/// The loop through `first` whose every move stays along one edge.
fn strand(size: Size, first: Cell) -> Vec<Cell> {
    let graph = Graph::of_knight(size);
    let share_an_edge = |a, b| edge_lines(size, a).any(|a| edge_lines(size, b).any(|b| a / 2 == b / 2));
    let onward = |&(before, cell): &(Cell, Cell)| {
        let next = graph.around(cell).find(|&next| next != before && share_an_edge(cell, next))?;
        (next != first).then_some((cell, next))
    };
    std::iter::successors(Some((first, first)), onward).map(|(_, cell)| cell).collect()
}

fn detours(middle: &Grid<u32>, strand: &[Cell]) -> Vec<Detour> {
    let (size, mut detours) = (middle.size(), Vec::new());
    let graph = Graph::of_knight(size);
    let steps_beside = |cell| graph.around(cell).map(|cell| middle[cell]).filter(|&step| step != 0);
    for mut cells in [strand.to_vec(), strand.iter().rev().copied().collect()] {
        for _ in 0..cells.len() {
            cells.rotate_left(1);
            let leads_back =
                |&after: &u32| steps_beside(cells[cells.len() - 1]).any(|step| step == after + 1);
            for after in steps_beside(cells[0]).filter(leads_back) {
                let mut detour = Detour { after, cells: cells.clone(), counts: [0; 8], sums: [0; 8] };
                for (step, &cell) in (u64::from(after) + 1..).zip(&cells) {
                    for line in edge_lines(size, cell) {
                        detour.counts[line] += 1;
                        detour.sums[line] += step;
                    }
                }
                detours.push(detour);
            }
        }
    }
    detours
}

/// The detours come in the order of the tour.
fn spliced(middle: &Grid<u32>, detours: [&Detour; 4]) -> Grid<u32> {
    let delayed = |step: u32| {
        step + detours
            .iter()
            .filter(|detour| detour.after < step)
            .map(|it| it.cells.len() as u32)
            .sum::<u32>()
    };
    let mut steps = Grid::from_fn(middle.size(), |cell| delayed(middle[cell]));
    for detour in detours {
        (delayed(detour.after) + 1..).zip(&detour.cells).for_each(|(step, &cell)| steps[cell] = step);
    }
    steps
}
