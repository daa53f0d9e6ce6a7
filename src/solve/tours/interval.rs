//! Tours whose missing steps all follow one another. What is missing is then one walk through all the blanks.

use super::free::Free;
use crate::{
    board::Cell,
    solve::{
        Budget, GaveUp,
        answers::{Ending, Sink},
        clues::Clues,
        loops::{self, Ends},
        reason::Why,
    },
};

pub(super) struct Interval {
    /// The first missing step.
    pub first_step: u32,
    /// The given cells just before and just after the gap.
    pub before: Option<Cell>,
    pub after: Option<Cell>,
    pub ends: Ends,
}

impl Interval {
    /// The gap, if there is just one. In a `closed` tour it may run on from the last step to the first.
    pub fn only(clues: &Clues, free: &Free, closed: bool, open: bool) -> Option<Self> {
        let length = clues.length();
        let place = |step: u32| clues.place(if closed { (step + length - 1) % length + 1 } else { step });
        let mut firsts = clues.missing().filter(|&step| place(step - 1).is_some() || (step == 1 && !closed));
        let first_step = firsts.next().filter(|_| firsts.next().is_none())?;
        let (before, after) = (place(first_step - 1), place(first_step + clues.blanks.len() as u32));
        // An end of an open tour is no move from its other end.
        let candidates = |beside: Option<Cell>, other_end: u32| match beside {
            Some(cell) => free.around(cell).collect(),
            None => {
                let other_end = clues.place(other_end).filter(|_| open);
                let closing: Vec<_> = other_end.into_iter().flat_map(|cell| free.around(cell)).collect();
                (0..clues.blanks.len()).filter(|blank| !closing.contains(blank)).collect()
            }
        };
        let ends = Ends { first: candidates(before, length), last: candidates(after, 1) };
        Some(Self { first_step, before, after, ends })
    }

    /// Offers the blanks of each walk, in order. `None` if the blanks cannot be given two colours.
    pub fn search(
        &self,
        blanks: &[Cell],
        free: &Free,
        likely: &[[usize; 2]],
        budget: &mut Budget,
        offer: Sink,
    ) -> Result<Option<Ending>, GaveUp> {
        let (graph, none) = (&free.graph, |why| Ok(Some(Ending::Complete(why))));
        let distances = graph.distances();
        let parted =
            || distances.iter().position(Option::is_none).map(|far| Why::Parted([blanks[0], blanks[far]]));
        if let Some(why) = self.dead_ends(blanks, free).or_else(parted) {
            return none(why);
        }
        let colours: Vec<_> = distances.into_iter().map(|distance| distance.unwrap_or(0) % 2 == 1).collect();
        if graph.all().iter().any(|&[a, b]| colours[a as usize] == colours[b as usize]) {
            return Ok(None);
        }
        let counts = [false, true].map(|colour| colours.iter().filter(|&&other| other == colour).count());
        let mut why = Why::Colours(counts);
        for first in [false, true] {
            let of =
                |ends: &[usize], colour| ends.iter().copied().filter(|&end| colours[end] == colour).collect();
            let last = first ^ blanks.len().is_multiple_of(2);
            let ends = Ends { first: of(&self.ends.first, first), last: of(&self.ends.last, last) };
            if counts[usize::from(first)] == blanks.len().div_ceil(2)
                && !ends.first.is_empty()
                && !ends.last.is_empty()
            {
                match loops::search(graph, &colours, &ends, likely, budget, offer)? {
                    Ending::Complete(found) if matches!(why, Why::Colours(_)) => why = found,
                    Ending::Complete(_) => why = Why::Exhausted,
                    end => return Ok(Some(end)),
                }
            }
        }
        none(why)
    }

    /// What anyone can see: cells with too few ways in and out.
    fn dead_ends(&self, blanks: &[Cell], free: &Free) -> Option<Why> {
        let Ends { first, last } = &self.ends;
        let with_ways = |ways| {
            (0..blanks.len()).filter(move |&blank| blanks.len() > 1 && free.graph.degree(blank) == ways)
        };
        let leaves: Vec<_> = with_ways(1).take(3).collect();
        let only_last: Vec<_> = leaves.iter().copied().filter(|leaf| !first.contains(leaf)).collect();
        let cornered =
            || only_last.iter().find(|leaf| !last.contains(leaf)).map(|&leaf| Why::DeadEnd(blanks[leaf]));
        (self.before.filter(|_| first.is_empty()).map(Why::Stuck))
            .or_else(|| self.after.filter(|_| last.is_empty()).map(Why::NoWayBack))
            .or_else(|| with_ways(0).next().map(|blank| Why::Unreachable(blanks[blank])))
            .or_else(cornered)
            .or_else(|| only_last.first_chunk().map(|two| Why::TwoLast(two.map(|leaf| blanks[leaf]))))
            .or_else(|| leaves.first_chunk().map(|three| Why::ThreeEnds(three.map(|leaf| blanks[leaf]))))
    }
}
