//! Every walk through a small graph, cell by cell, with a bit for each cell.

use std::sync::Arc;

use crate::{
    board::{Set, sort_few},
    solve::listing::{Branch, Found, Tree},
};

/// The most cells that a graph may have.
pub(super) const MOST_CELLS: usize = 256;

/// With more cells than this still to visit, the moves are tried in Warnsdorff's order, so that answers come soon.
const FAR: usize = 32;

/// Makes boards of the cells of a whole walk.
pub(super) type Finish = dyn Fn(&[u8], Found) + Send + Sync;

/// A graph, and what is asked of the walks through it.
pub(super) struct Walks {
    pub neighbours: Vec<Vec<usize>>,
    /// For each cell, those that are visited with it: itself and, in a symmetric tour, its images.
    pub orbits: Vec<Vec<usize>>,
    /// Up to eight maps of the graph onto itself. Of the walks that they take to one another, only the least is wanted.
    pub symmetries: Vec<Vec<usize>>,
    /// Each cell on which a walk may begin, and those on which it may then end.
    pub ends: Vec<(usize, Vec<usize>)>,
    pub finish: Box<Finish>,
}

impl Walks {
    pub fn branches(self) -> Vec<Branch> {
        if self.neighbours.len() <= 64 {
            Bits::<1, 64>::roots(self)
        } else {
            Bits::<4, MOST_CELLS>::roots(self)
        }
    }
}

struct Bits<const W: usize, const CELLS: usize> {
    neighbours: [Set<W>; CELLS],
    orbits: [Set<W>; CELLS],
    symmetries: Vec<Vec<usize>>,
    finish: Box<Finish>,
}

#[derive(Clone, Copy)]
struct Walk<const W: usize, const CELLS: usize> {
    cells: [u8; CELLS],
    length: usize,
    free: Set<W>,
    /// Where it may still end.
    last: Set<W>,
    /// A bit for each symmetry that has left all its cells in place.
    undecided: u8,
}

impl<const W: usize, const CELLS: usize> Bits<W, CELLS> {
    fn roots(Walks { neighbours, orbits, symmetries, ends, finish }: Walks) -> Vec<Branch> {
        let sets = |lists: &[Vec<usize>]| {
            let mut sets = [Set::EMPTY; CELLS];
            for (set, list) in sets.iter_mut().zip(lists) {
                *set = list.iter().copied().collect();
            }
            sets
        };
        let (free, undecided) = ((0..orbits.len()).collect(), ((1_u16 << symmetries.len()) - 1) as u8);
        let tree =
            Arc::new(Self { neighbours: sets(&neighbours), orbits: sets(&orbits), symmetries, finish });
        let begin = |(first, last): (usize, Vec<usize>)| {
            let last = last.into_iter().fold(Set::EMPTY, |all, cell| all | tree.orbits[cell]);
            let mut walk = Walk { cells: [0; CELLS], length: 0, free, last, undecided };
            tree.advance(&mut walk, first).then(|| Branch::new(&tree, walk))
        };
        ends.into_iter().filter_map(begin).collect()
    }

    /// Moves on, and tells whether the walk can still end, and is still the least of its images.
    #[inline(always)]
    fn advance(&self, walk: &mut Walk<W, CELLS>, to: usize) -> bool {
        walk.cells[walk.length % CELLS] = to as u8;
        walk.length += 1;
        walk.free &= !self.orbits[to % CELLS];
        if walk.undecided != 0 {
            for (index, images) in self.symmetries.iter().enumerate() {
                if walk.undecided >> index & 1 == 1 && images[to] < to {
                    return false;
                }
                walk.undecided &= !(u8::from(images[to] > to) << index);
            }
        }
        if walk.free.is_empty() { walk.last.contains(to) } else { walk.last.meets(walk.free) }
    }

    #[inline(always)]
    fn ways(&self, cell: usize, walk: &Walk<W, CELLS>) -> Set<W> {
        self.neighbours[cell % CELLS] & walk.free
    }
}

impl<const W: usize, const CELLS: usize> Tree for Bits<W, CELLS> {
    type Node = Walk<W, CELLS>;

    fn expand(&self, mut walk: Self::Node, stack: &mut Vec<Self::Node>, found: Found) -> usize {
        let mut work = 4;
        while !walk.free.is_empty() {
            work += 3 * W;
            let mut onward = self.ways(walk.cells[(walk.length - 1) % CELLS].into(), &walk);
            // A cell that is left behind with one way in can only be the last.
            let mut needy = Set::EMPTY;
            for cell in onward.iter() {
                needy |= if self.ways(cell, &walk).is_single() { Set::of(cell) } else { Set::EMPTY };
            }
            let urgent = needy & !walk.last;
            if !urgent.is_empty() {
                onward &= self.orbits[urgent.least() % CELLS];
            }
            let go = |walk: &mut Self::Node, to: usize| {
                (needy & !self.orbits[to % CELLS])
                    .iter()
                    .for_each(|cell| walk.last &= self.orbits[cell % CELLS]);
                self.advance(walk, to)
            };
            if onward.is_single() {
                if onward.is_empty() || !go(&mut walk, onward.least()) {
                    return work;
                }
                continue;
            }
            let before = stack.len();
            for to in onward.iter() {
                let mut child = walk;
                if go(&mut child, to) {
                    stack.push(child);
                }
            }
            stack[before..].reverse();
            if walk.free.len() > FAR {
                let ways = |child: &Self::Node| self.ways(child.cells[walk.length].into(), child).len();
                sort_few(&mut stack[before..], |child| std::cmp::Reverse(ways(child)));
            }
            return work;
        }
        (self.finish)(&walk.cells[..walk.length], found);
        work
    }
}
