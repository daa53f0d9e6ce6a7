//! Every state of the frontier after some edges, each with the number of ways that lead to it.

use std::slice::ChunksExact;

use num_bigint::BigUint;

use super::{
    Limit,
    degrees::Degrees,
    limit::{Lease, Memory},
};

/// The states that share their degrees.
#[derive(Clone, Copy)]
pub(super) struct Group<'a> {
    pub degrees: Degrees,
    /// State after state: its pairing, and then its count.
    pub words: &'a [u64],
}

/// Groups in order, as one thread writes them.
#[derive(Clone, Default)]
pub(super) struct Groups {
    /// Each group's degrees, and where its words end.
    index: Vec<(Degrees, usize)>,
    pub words: Vec<u64>,
}

impl Groups {
    pub fn clear(&mut self) {
        self.index.clear();
        self.words.clear();
    }

    /// Makes a group of the words from `first` on, if there are any.
    #[inline]
    pub fn close(&mut self, degrees: Degrees, first: usize) {
        if self.words.len() > first {
            self.index.push((degrees, self.words.len()));
        }
    }

    #[inline]
    fn get(&self, place: usize) -> Group<'_> {
        let (degrees, end) = self.index[place];
        Group {
            degrees,
            words: &self.words[place.checked_sub(1).map_or(0, |before| self.index[before].1)..end],
        }
    }
}

/// A run of groups that is paid for. A layer is cut into these so that threads can write it.
pub(super) struct Portion<'a> {
    groups: Groups,
    _lease: Lease<'a>,
}

impl<'a> Portion<'a> {
    pub fn new(groups: &Groups, memory: &'a Memory) -> Result<Self, Limit> {
        let lease = memory.lease(size_of_val(&*groups.index) + size_of_val(&*groups.words))?;
        Ok(Self { groups: groups.clone(), _lease: lease })
    }

    pub fn groups(&self) -> impl Iterator<Item = Group<'_>> {
        (0..self.groups.index.len()).map(|place| self.groups.get(place))
    }
}

/// The groups are in the order of their degrees.
pub(super) struct Layer<'a> {
    /// None is empty.
    portions: Vec<Portion<'a>>,
    /// The words of a state.
    stride: usize,
    /// How often the sum of all counts can double and still fit the words of one.
    headroom: u32,
}

impl<'a> Layer<'a> {
    /// Before any edge: one state, reached in one way.
    pub fn first(memory: &'a Memory) -> Result<Self, Limit> {
        let groups = Groups { index: vec![(Degrees::default(), 2)], words: vec![0, 1] };
        Ok(Self { portions: vec![Portion::new(&groups, memory)?], stride: 2, headroom: 63 })
    }

    /// The layer one edge later, which at most doubles the sum of the counts.
    pub fn followed_by(&self, mut portions: Vec<Portion<'a>>, memory: &'a Memory) -> Result<Self, Limit> {
        portions.retain(|portion| !portion.groups.index.is_empty());
        let mut next = Self { portions, stride: self.stride, headroom: self.headroom - 1 };
        if next.headroom == 0 {
            next.make_room(memory)?;
        }
        Ok(next)
    }

    /// Measures the headroom, and gives each count another word if there is little.
    fn make_room(&mut self, memory: &'a Memory) -> Result<(), Limit> {
        let stride = self.stride;
        let states = self.portions.iter().flat_map(|portion| portion.groups.words.chunks_exact(stride));
        self.headroom =
            states.fold(0_u64, |sum, state| sum.saturating_add(state[stride - 1] + 1)).leading_zeros();
        if self.headroom < 4 {
            for portion in &mut self.portions {
                let Groups { index, words } = &portion.groups;
                let mut wider = Groups::default();
                wider.index.extend(index.iter().map(|&(degrees, end)| (degrees, end + end / stride)));
                words.chunks_exact(stride).for_each(|state| wider.words.extend(state.iter().chain(&[0])));
                *portion = Portion::new(&wider, memory)?;
            }
            (self.stride, self.headroom) = (stride + 1, 64);
        }
        Ok(())
    }

    pub fn stride(&self) -> usize {
        self.stride
    }

    pub fn states<'g>(&self, group: Group<'g>) -> ChunksExact<'g, u64> {
        group.words.chunks_exact(self.stride)
    }

    pub fn len(&self) -> usize {
        self.portions.iter().map(|portion| portion.groups.words.len()).sum::<usize>() / self.stride
    }

    pub fn portions(&self) -> &[Portion<'a>] {
        &self.portions
    }

    /// Moves the window on. All groups agree in the cell that it leaves, so they stay in order.
    pub fn slide(&mut self) {
        let index = self.portions.iter_mut().flat_map(|portion| &mut portion.groups.index);
        index.for_each(|(degrees, _)| *degrees = degrees.slid());
    }

    /// The groups from the first whose degrees are not `too_low`.
    #[inline]
    pub fn groups_from(&self, too_low: impl Fn(Degrees) -> bool) -> Cursor<'_> {
        let first =
            self.portions.partition_point(|portion| too_low(portion.groups.index[0].0)).saturating_sub(1);
        let portions = &self.portions[first..];
        let place =
            |portion: &Portion| portion.groups.index.partition_point(|&(degrees, _)| too_low(degrees));
        Cursor { portions, place: portions.first().map_or(0, place) }
    }

    /// The degrees at which about `words` more words have gone by.
    pub fn milestones(&self, words: usize) -> Vec<Degrees> {
        let (mut found, mut next) = (Vec::new(), words);
        for Portion { groups, .. } in &self.portions {
            while next < groups.words.len() {
                found.push(groups.index[groups.index.partition_point(|&(_, end)| end <= next)].0);
                next += words;
            }
            next -= groups.words.len();
        }
        found
    }
}

pub(super) struct Cursor<'a> {
    portions: &'a [Portion<'a>],
    place: usize,
}

impl<'a> Iterator for Cursor<'a> {
    type Item = Group<'a>;

    #[inline]
    fn next(&mut self) -> Option<Group<'a>> {
        if self.place == self.portions.first()?.groups.index.len() {
            (self.portions, self.place) = (&self.portions[1..], 0);
        }
        self.place += 1;
        Some(self.portions.first()?.groups.get(self.place - 1))
    }
}

/// Adds counts of any size, each as words with the least first. The sum must fit.
#[inline]
pub(super) fn add_words(sum: &mut [u64], term: &[u64]) {
    let mut carry = false;
    for (sum, &term) in sum.iter_mut().zip(term) {
        let wide = u128::from(*sum) + u128::from(term) + u128::from(carry);
        (*sum, carry) = (wide as u64, wide >> 64 != 0);
    }
    assert!(!carry, "a count has outgrown its words");
}

pub(super) fn to_big(count: &[u64]) -> BigUint {
    BigUint::new(count.iter().flat_map(|&word| [word as u32, (word >> 32) as u32]).collect())
}
