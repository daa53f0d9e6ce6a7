//! From one layer to the next: each state either does without an edge, or takes it.
//!
//! Both kinds are in the order of their degrees, so the next layer is a merge of two runs through this one,
//! and only the few states of one group are ever searched.

use std::ops::Range;

use super::{
    Limit,
    degrees::Degrees,
    layer::{Groups, Layer, Portion, add_words},
    limit::Memory,
    pairing::Finder,
    plan::Edge,
    rewiring::{Rewiring, Table, Tables},
};
use crate::board::share;

/// About how many words one job reads.
const JOB: usize = 1 << 17;

pub(super) struct Sweep<'a> {
    memory: &'a Memory,
    tables: &'a Tables,
    workspaces: Vec<Workspace>,
}

/// What one thread works with.
struct Workspace {
    finder: Finder,
    groups: Groups,
}

impl<'a> Sweep<'a> {
    pub fn new(memory: &'a Memory, tables: &'a Tables, threads: usize, most_ends: usize) -> Self {
        let workspace = |_| Workspace { finder: Finder::new(most_ends), groups: Groups::default() };
        Self { memory, tables, workspaces: (0..threads).map(workspace).collect() }
    }

    pub fn decide(&mut self, layer: &Layer<'a>, edge: &Edge) -> Result<Layer<'a>, Limit> {
        let mut cuts = vec![Degrees::default(), Degrees::BEYOND];
        layer.milestones(JOB).into_iter().for_each(|cut| cuts.extend([cut, cut.with(edge.seats)]));
        cuts.sort_unstable();
        let jobs: Vec<_> = cuts.windows(2).map(|cuts| cuts[0]..cuts[1]).collect();
        let portions = share(
            &mut self.workspaces,
            jobs.iter(),
            || {},
            |workspace, range| {
                // Counts of one word are the rule, and get code of their own.
                match layer.stride() {
                    2 => workspace.merge(layer, edge, range, self.tables, 2),
                    stride => workspace.merge(layer, edge, range, self.tables, stride),
                }
                Portion::new(&workspace.groups, self.memory)
            },
        );
        layer.followed_by(portions.into_iter().collect::<Result<_, _>>()?, self.memory)
    }
}

impl Workspace {
    /// Writes the groups of the next layer whose degrees are in `range`.
    #[inline(always)]
    fn merge(&mut self, layer: &Layer, edge: &Edge, range: &Range<Degrees>, tables: &Tables, stride: usize) {
        let with_edge = |degrees: Degrees| degrees.with(edge.seats);
        let mut leaving = (layer.groups_from(|degrees| degrees < range.start))
            .take_while(|group| group.degrees < range.end && !edge.is_forced)
            .filter(|group| edge.allows(group.degrees));
        let mut taking = (layer.groups_from(|degrees| with_edge(degrees) < range.start))
            .take_while(|group| with_edge(group.degrees) < range.end)
            .filter(|group| edge.allows(with_edge(group.degrees)));
        let (mut leaves, mut takes) = (leaving.next(), taking.next());
        self.groups.clear();
        while leaves.is_some() || takes.is_some() {
            let left = leaves.map_or(Degrees::BEYOND, |group| group.degrees);
            let taken = takes.map_or(Degrees::BEYOND, |group| with_edge(group.degrees));
            let first = self.groups.words.len();
            if let Some(group) = leaves.filter(|_| left <= taken) {
                self.groups.words.extend_from_slice(group.words);
                leaves = leaving.next();
            }
            if let Some(group) = takes.filter(|_| taken <= left) {
                let rewiring = Rewiring::edge(group.degrees, edge.seats);
                if left == taken || rewiring.merges() {
                    self.add(group.words, tables.of(rewiring), first, stride);
                } else {
                    self.append(group.words, tables.of(rewiring), stride);
                }
                takes = taking.next();
            }
            self.groups.close(left.min(taken), first);
        }
    }

    /// Writes states that stay different when they are rewired, as a group of their own.
    #[inline(always)]
    fn append(&mut self, states: &[u64], table: Table, stride: usize) {
        let first = self.groups.words.len();
        self.groups.words.extend_from_slice(states);
        for state in self.groups.words[first..].chunks_exact_mut(stride) {
            state[0] = table.apply(state[0]).expect("only an edge between two ends closes a loop");
        }
    }

    /// Rewires states, and adds them to the group that begins at the word `first`.
    #[inline(always)]
    fn add(&mut self, states: &[u64], table: Table, first: usize, stride: usize) {
        let mut length = (self.groups.words.len() - first) / stride;
        self.groups.words.resize(self.groups.words.len() + states.len(), 0);
        let words = &mut self.groups.words[first..];
        for (place, state) in words.chunks_exact(stride).take(length).enumerate() {
            *self.finder.entry(state[0]) = place as u32;
        }
        for state in states.chunks_exact(stride) {
            let Some(pairing) = table.apply(state[0]) else { continue };
            let place = self.finder.place(pairing, &mut length, |place| words[place * stride]);
            let sum = &mut words[place * stride..][..stride];
            sum[0] = pairing;
            add_words(&mut sum[1..], &state[1..]);
        }
        self.groups.words.truncate(first + length * stride);
    }
}
