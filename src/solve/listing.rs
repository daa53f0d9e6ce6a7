//! Every answer of a search tree, in depth-first order, on any number of threads.
//!
//! A branch is explored for a slice of work, and then hands back its answers and the branches that are left of it.
//! Those take its place in a queue. So the order is the tree's however it was cut, and the threads, which take
//! the first branches of the queue, never run far ahead of what has been passed on.

use std::{collections::VecDeque, ops::ControlFlow, sync::Arc};

use fastrand::Rng;

use super::{Budget, GaveUp, Scope, Shard};
use crate::board::{Grid, share};

/// About a millisecond of work.
const SLICE: usize = 1 << 18;

/// The work of checking one cell of an answer. It also keeps the answers of a slice small.
const CELL: usize = 12;

/// A search is cut into at least so many branches before they are dealt to two sets of shards.
const DEALT: usize = 512;

/// Takes each board that a tree finds: the step in each cell, or the rank of its number, from 1.
pub(super) type Found<'a> = &'a mut dyn FnMut(Grid<u32>);

/// A search whose every choice depends only on the node at which it is made.
pub(super) trait Tree: Send + Sync + 'static {
    type Node: Clone + Send + 'static;

    /// Pushes the children of a node, the first one last, and tells how much work that was.
    fn expand(&self, node: Self::Node, stack: &mut Vec<Self::Node>, found: Found) -> usize;
}

/// A node of any tree. Given an amount of work, it does at least one step, and returns what it did and what is left.
pub(super) struct Branch(Box<Explore>);

type Explore = dyn Fn(usize, Found) -> (usize, Vec<Branch>) + Send;

impl Branch {
    pub fn new<T: Tree>(tree: &Arc<T>, node: T::Node) -> Self {
        let tree = Arc::clone(tree);
        Self(Box::new(move |allowed, found| {
            let (mut stack, mut work, mut cells) = (vec![node.clone()], 0, 0);
            while work + CELL * cells <= allowed
                && let Some(node) = stack.pop()
            {
                work += tree.expand(node, &mut stack, &mut |board| {
                    cells += board.size().area();
                    found(board);
                });
            }
            (work + CELL * cells, stack.into_iter().rev().map(|node| Self::new(&tree, node)).collect())
        }))
    }
}

/// The trees of a puzzle, and the check that makes an answer of what they find.
pub(super) struct Listing<'a, T> {
    pub roots: Vec<Branch>,
    pub accept: Box<Accept<'a, T>>,
    /// Whether it also counts faster than the searches for one answer do.
    pub is_quick: bool,
}

type Accept<'a, T> = dyn Fn(Grid<u32>) -> Option<T> + Sync + 'a;

enum Item<T> {
    Branch(Branch),
    Answers(Vec<T>),
}

impl<T> Item<T> {
    fn is_branch(&self) -> bool {
        matches!(self, Self::Branch(_))
    }

    /// The work that was done, and the items that take this one's place.
    fn explore(self, allowed: usize, accept: &Accept<T>) -> (usize, Vec<Self>) {
        let Self::Branch(branch) = self else { return (0, vec![self]) };
        let mut answers = Vec::new();
        let (work, left) = branch.0(allowed, &mut |board| answers.extend(accept(board)));
        let mut items = if answers.is_empty() { Vec::new() } else { vec![Self::Answers(answers)] };
        items.extend(left.into_iter().map(Self::Branch));
        (work, items)
    }
}

impl<T: Send> Listing<'_, T> {
    /// Gives `each` the answers of the scope's shard, until it breaks.
    pub fn run(
        self,
        scope: &Scope,
        budget: &mut Budget,
        each: &mut dyn FnMut(T, &mut Budget) -> ControlFlow<()>,
    ) -> Result<ControlFlow<()>, GaveUp> {
        let (accept, roots) = (&*self.accept, self.roots.into_iter().map(Item::Branch).collect());
        let mut queue = deal(roots, scope.shard, accept, budget)?;
        while !queue.is_empty() {
            let mut ready = Vec::new();
            while let Some(Item::Answers(answers)) = queue.front_mut() {
                ready.append(answers);
                queue.pop_front();
            }
            let mut branches = (0..queue.len()).filter(|&at| queue[at].is_branch());
            let jobs = queue.drain(..branches.nth(16 * (scope.threads + 1)).unwrap_or(queue.len()));
            let mut flow = ControlFlow::Continue(());
            let pass_on = || flow = ready.drain(..).try_for_each(|answer| each(answer, budget));
            let done =
                share(&mut vec![(); scope.threads], jobs, pass_on, |(), job| job.explore(SLICE, accept));
            if flow.is_break() {
                return Ok(flow);
            }
            for (work, items) in done.into_iter().rev() {
                budget.spend(work)?;
                items.into_iter().rev().for_each(|item| queue.push_front(item));
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Whether the whole search would take more than this much work, by Knuth's estimate from random descents.
    /// That is right on average, and so is seldom far too high.
    pub fn exceeds(&self, most: f64, budget: &mut Budget) -> Result<bool, GaveUp> {
        const DESCENTS: usize = 64;
        let (mut rng, mut estimate) = (Rng::with_seed(0), 0.0);
        for _ in 0..DESCENTS {
            let (mut below, mut width) = (None::<Vec<Branch>>, 1.0);
            while let branches @ [_, ..] = &below.as_ref().unwrap_or(&self.roots)[..] {
                width *= branches.len() as f64;
                let (work, children) = branches[rng.u32(..branches.len() as u32) as usize].0(0, &mut drop);
                budget.spend(work)?;
                estimate += width * work as f64 / DESCENTS as f64;
                if estimate > most {
                    return Ok(true);
                }
                below = Some(children);
            }
        }
        Ok(false)
    }
}

/// What falls to one shard. The shards are halved again and again, so that any number of them takes little memory.
fn deal<T>(
    mut items: VecDeque<Item<T>>,
    Shard { mut index, mut parts }: Shard,
    accept: &Accept<T>,
    budget: &mut Budget,
) -> Result<VecDeque<Item<T>>, GaveUp> {
    while parts > 1 {
        while items.len() < DEALT && items.iter().any(Item::is_branch) {
            for item in std::mem::take(&mut items) {
                let (work, children) = item.explore(0, accept);
                budget.spend(work)?;
                items.extend(children);
            }
        }
        // Multiples of the golden ratio are evenly spread, and fall into step with no pattern of the tree.
        let (lower, mut draw) = (parts / 2, 0_u64);
        items.retain(|_| {
            draw = draw.wrapping_add(0x9E37_79B9_7F4A_7C15);
            ((u128::from(draw) * u128::from(parts)) >> 64 < u128::from(lower)) == (index < lower)
        });
        (index, parts) = if index < lower { (index, lower) } else { (index - lower, parts - lower) };
    }
    Ok(items)
}
