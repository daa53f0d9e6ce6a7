//! The search for a walk through all the vertices of a graph of two colours, when only its ends are constrained.
//!
//! Such a walk, with its ends tied, has two edges at every vertex. To choose them so is a matching problem, and
//! what it gives is a set of loops. No such choice: no walk. Otherwise the loops are merged, and the search
//! branches only where that fails.

mod cover;
mod filter;
mod merge;

use fastrand::Rng;

use super::{
    Budget, GaveUp,
    answers::{Ending, Onward, Sink},
    reason::Why,
};
use crate::board::Edges;
use cover::Cover;
use merge::Loops;

/// The vertices that a walk may begin on, and those that it may end on. Each list has one colour.
pub(super) struct Ends {
    pub first: Vec<usize>,
    pub last: Vec<usize>,
}

/// An edge that was fixed by choice, and whose other state is still to be tried.
struct Choice {
    edge: usize,
    mark: usize,
}

/// Offers the vertices of each walk, in order. The search begins from the `likely` edges.
pub(super) fn search(
    free: &Edges,
    colours: &[bool],
    ends: &Ends,
    likely: &[[usize; 2]],
    budget: &mut Budget,
    offer: Sink,
) -> Result<Ending, GaveUp> {
    // Two more vertices, and edge 0 between them, tie the ends together.
    let (before, after) = (free.vertices(), free.vertices() + 1);
    let mut edges = [&[[before as u32, after as u32]], free.all()].concat();
    for (tie, ends) in [(before, &ends.first), (after, &ends.last)] {
        edges.extend(ends.iter().map(|&end| [tie as u32, end as u32]));
    }
    let graph = Edges::new(after + 1, edges);
    let colours = [colours, &[!colours[ends.first[0]], !colours[ends.last[0]]]].concat();
    let mut cover = Cover::new(&graph, &colours);
    cover.decide(0, true);
    likely.iter().filter_map(|&[a, b]| graph.edge_between(a, b)).for_each(|edge| cover.suggest(edge));
    if !cover.complete(budget)? {
        return Ok(Ending::Complete(Why::Argument(
            "the free cells cannot all be given a way in and a way out",
        )));
    }

    let (mut choices, mut rng) = (Vec::new(), Rng::with_seed(0));
    // An early mistake can take ages to undo, so until a walk is found the search starts afresh now and then.
    let (mut failures, mut patience) = (0_u64, Some(8));
    loop {
        budget.spend(6 * graph.count())?;
        let mut loops = Loops::merged(&mut cover);
        if loops.count == 1 {
            let walk: Vec<_> = cover.round(before).skip(1).take(before).collect();
            if offer(&walk, budget) == Onward::Stop {
                return Ok(Ending::Enough);
            }
            patience = None;
        }
        filter::fix_what_cannot_change(&mut cover);
        if loops.count == 1 {
            // Every other walk lacks one of these edges, and has those before it.
            for edge in 0..graph.count() {
                if cover.is_chosen(edge) && !cover.is_fixed(edge) {
                    choices.push(Choice { edge, mark: cover.mark() });
                    cover.fix(edge);
                }
            }
        } else if let Some(edge) = loops.narrowest_exit(&cover, &mut rng) {
            choices.push(Choice { edge, mark: cover.mark() });
            if cover.decide(edge, true) && cover.complete(budget)? {
                continue;
            }
        }

        failures += 1;
        if let Some(first) = choices.first().filter(|_| patience.is_some_and(|patience| failures > patience))
        {
            (failures, patience) = (0, Some(failures + failures / 2));
            cover.release(first.mark);
            choices.clear();
            cover.complete(budget)?;
            continue;
        }
        loop {
            let Some(Choice { edge, mark }) = choices.pop() else {
                return Ok(Ending::Complete(Why::Exhausted));
            };
            cover.release(mark);
            if cover.decide(edge, false) && cover.complete(budget)? {
                break;
            }
        }
    }
}
