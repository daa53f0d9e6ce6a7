//! A tour for every problem that has one, in linear time.
//!
//! The board is cut into small blocks. The start's block holds a walk from the start, and every other block
//! holds a detour from a neighbour's walk. Only finitely many different blocks arise, whatever the board,
//! and the tests in `proof` solve them all. `proof.md` has the argument in full.

mod block;
mod cuts;
mod door;
mod plan;
#[cfg(test)]
mod proof;

use std::{
    collections::{HashMap, VecDeque},
    rc::Rc,
};

use fastrand::Rng;

use crate::{
    board::{Grid, Size},
    tour::Problem,
};
use block::{Block, Entry, Stretch};
use plan::{Area, Plan};

/// The same tour every time, for a problem that has one. Blocks that are alike share one walk.
pub(super) fn fixed(problem: Problem) -> Grid<u32> {
    let (mut solved, mut last) = (HashMap::new(), None::<(Block, Rc<[Stretch]>)>);
    build(problem, |block| {
        // Nearly every block is like the one before it, and needs no hash.
        last.take_if(|(last, _)| *last != block);
        let (_, walk) = last.get_or_insert_with(|| {
            let walk = solved.entry(block).or_insert_with(|| block.solve(&mut Rng::with_seed(0)).into());
            (block, Rc::clone(walk))
        });
        Rc::clone(walk)
    })
}

/// A tour in which each block has a random walk of its own, for a problem that has one.
pub(super) fn random(problem: Problem, rng: &mut Rng) -> Grid<u32> {
    build(problem, |block| block.solve(rng).into())
}

fn build(problem: Problem, solve: impl FnMut(Block) -> Rc<[Stretch]>) -> Grid<u32> {
    let (size, start) = (problem.size(), problem.start().unwrap_or_default());
    if !problem.is_closed() {
        return number(size, &Plan::new(size, Some(start)), solve);
    }
    // A closed tour can be renumbered to begin anywhere.
    let mut steps = number(size, &Plan::new(size, None), solve);
    let (skipped, length) = (steps[start] - 1, size.area() as u32);
    for step in steps.values_mut() {
        *step = if *step > skipped { *step - skipped } else { *step + length - skipped };
    }
    steps
}

/// A part of the board that the tour covers in one go, and the steps in which it does so.
struct Detour {
    area: Area,
    entry: Entry,
    /// The step of the first cell of the entry block's walk.
    step: i32,
    /// 1 if the tour follows that walk forwards, and -1 if backwards.
    direction: i32,
}

/// A detour's length is known from its area, so each block is numbered at once, without following the tour.
fn number(size: Size, plan: &Plan, mut solve: impl FnMut(Block) -> Rc<[Stretch]>) -> Grid<u32> {
    let mut steps = vec![0; size.area()];
    let whole = Detour { area: plan.board.clone(), entry: plan.entry, step: 1, direction: 1 };
    let mut detours = VecDeque::from([whole]);
    while let Some(Detour { area, entry, mut step, direction }) = detours.pop_front() {
        let (block, place) = plan.block(&area, entry);
        let from_corner = &mut steps[place.rows.start * size.cols() + place.cols.start..];
        for run in solve(block).iter() {
            for &cell in &run.cells {
                from_corner[size.index(cell)] = step as u32;
                step += direction;
            }
            let Some(exit) = run.exit else { continue };
            let area = area.beyond(&place, exit.door.side);
            let length = area.cells() as i32 / if exit.door.is_narrow(block.size) { 2 } else { 1 };
            let (first, last) = (step, step + direction * (length - 1));
            step = last + direction;
            let (step, direction) = if exit.backwards { (last, -direction) } else { (first, direction) };
            let detour = Detour { area, entry: Entry::Door(exit.door.facing()), step, direction };
            // Ribs go first, so that the queue stays short and memory is written in order.
            if exit.door.side.is_upright() { detours.push_front(detour) } else { detours.push_back(detour) }
        }
    }
    Grid::from_vec(size, steps)
}
