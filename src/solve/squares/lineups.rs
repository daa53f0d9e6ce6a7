//! The search for a square that only its lines constrain. It gives a whole line its set of numbers at once, and
//! leaves their order to the lines that cross it. Where few fillings are left, that is far quicker than placing.

use std::ops::Range;

use fastrand::Rng;

use crate::{
    board::sort_few,
    solve::{
        Budget, GaveUp,
        answers::{Ending, Onward, Sink},
        placing::{Model, Sum},
        reason::Why,
    },
};

/// The work of the first round. Each is allowed half as much again as the last, which keeps the search complete.
const FIRST_ROUND: u64 = 300_000;

/// A line that has no set yet, and where those lie that it may still have.
struct OpenLine {
    line: usize,
    sets: Range<usize>,
}

struct Lineup<'a> {
    model: &'a Model,
    /// For each two lines, the blank that is in both.
    crossings: Vec<Vec<Option<usize>>>,
    blanks: Vec<Vec<usize>>,
    /// A stack: each choice adds what it leaves of the sets of the other lines.
    sets: Vec<u64>,
    rng: Rng,
    /// What is left of this round's work, unless it must run to its end.
    allowance: Option<u64>,
    offer: Sink<'a>,
}

/// Why a round was cut short.
enum Break {
    Restart,
    Enough,
    GaveUp(GaveUp),
}

/// Offers the number in each blank, for each way to fill them. Every blank must be in a row and in a column.
pub(super) fn search(
    model: &Model,
    lines: Vec<LineSets>,
    budget: &mut Budget,
    offer: Sink,
) -> Result<Ending, GaveUp> {
    let crossing =
        |a: &LineSets, b: &LineSets| a.blanks.iter().copied().find(|blank| b.blanks.contains(blank));
    let crossings = lines.iter().map(|a| lines.iter().map(|b| crossing(a, b)).collect()).collect();
    let (mut sets, mut blanks, mut open) = (Vec::new(), Vec::new(), Vec::new());
    for (index, line) in lines.into_iter().enumerate() {
        open.push(OpenLine { line: index, sets: sets.len()..sets.len() + line.sets.len() });
        sets.extend(line.sets);
        blanks.push(line.blanks);
    }
    let (top, mut round) = (sets.len(), FIRST_ROUND);
    let mut lineup =
        Lineup { model, crossings, blanks, sets, rng: Rng::with_seed(model.seed), allowance: None, offer };
    loop {
        lineup.allowance = Some(round);
        match lineup.choose(&mut open, top, &[u64::MAX; 64], budget) {
            Ok(()) => return Ok(Ending::Complete(Why::Exhausted)),
            Err(Break::Restart) => round += round / 2,
            Err(Break::Enough) => return Ok(Ending::Enough),
            Err(Break::GaveUp(why)) => return Err(why),
        }
    }
}

impl Lineup<'_> {
    /// Tries each set of the line that has the fewest. The stack is free from `top` on, and `fits` has what the
    /// lines so far allow in each blank.
    fn choose(
        &mut self,
        open: &mut [OpenLine],
        top: usize,
        fits: &[u64; 64],
        budget: &mut Budget,
    ) -> Result<(), Break> {
        sort_few(open, |line| line.sets.len());
        let Some((chosen, others)) = open.split_first() else { return self.answer(fits, budget) };
        let room = top + others.iter().map(|other| other.sets.len()).sum::<usize>();
        self.sets.resize(self.sets.len().max(room), 0);
        let mut left = Vec::with_capacity(others.len());
        for index in chosen.sets.clone() {
            self.sets.swap(index, index + self.rng.u32(..(chosen.sets.end - index) as u32) as usize);
            let (set, mut end, mut work) = (self.sets[index], top, 20);
            left.clear();
            for other in others {
                let shared = self.crossings[chosen.line][other.line].map(|blank| fits[blank]);
                let kept = end..end + self.keep_compatible(other.sets.clone(), end, set, shared);
                work += other.sets.len();
                if kept.is_empty() {
                    break;
                }
                end = kept.end;
                left.push(OpenLine { line: other.line, sets: kept });
            }
            self.spend(work, budget)?;
            if left.len() == others.len() {
                let mut fits = *fits;
                self.blanks[chosen.line].iter().for_each(|&blank| fits[blank] &= set);
                self.choose(&mut left, end, &fits, budget)?;
            }
        }
        Ok(())
    }

    /// Copies the sets that go with `set`, and counts them. They have no number in common with it, or just one of
    /// those that a `shared` blank may hold.
    fn keep_compatible(&mut self, from: Range<usize>, to: usize, set: u64, shared: Option<u64>) -> usize {
        let (old, new) = self.sets.split_at_mut(to);
        let mut count = 0;
        for &other in &old[from] {
            let common = other & set;
            // Every set is written and only some are counted, as a branch here could not be foreseen.
            new[count] = other;
            count += usize::from(match shared {
                Some(fits) => (common & fits != 0) & (common & common.wrapping_sub(1) == 0),
                None => common == 0,
            });
        }
        count
    }

    fn answer(&mut self, fits: &[u64; 64], budget: &mut Budget) -> Result<(), Break> {
        let missing = &self.model.missing;
        let numbers =
            Vec::from_iter(fits[..missing.len()].iter().map(|fits| missing[fits.trailing_zeros() as usize]));
        match (self.offer)(&numbers, budget) {
            Onward::Stop => return Err(Break::Enough),
            Onward::Another => {}
            Onward::TheRest => self.allowance = None,
        }
        Ok(())
    }

    fn spend(&mut self, work: usize, budget: &mut Budget) -> Result<(), Break> {
        budget.spend(work).map_err(Break::GaveUp)?;
        self.allowance =
            self.allowance.map(|left| left.checked_sub(work as u64).ok_or(Break::Restart)).transpose()?;
        Ok(())
    }
}

/// At most so many sets are looked at, for all the lines together.
const MOST_SETS: usize = 1 << 21;

/// The sets of missing numbers that would give a line its sum.
pub(super) struct LineSets {
    pub blanks: Vec<usize>,
    /// Bit k stands for the missing number of rank k.
    pub sets: Vec<u64>,
}

impl LineSets {
    /// Those of each line that has a blank. `None` if there are too many. The model's sums must all be of lines.
    pub fn of(model: &Model, budget: &mut Budget) -> Result<Option<Vec<Self>>, GaveUp> {
        if model.missing.len() > 64 || !model.repeated.is_empty() {
            return Ok(None);
        }
        let (mut lines, mut room) = (Vec::new(), MOST_SETS);
        for sum in model.sums.iter().filter(|sum| sum.power == 1 && !sum.blanks.is_empty()) {
            let mut sets = Vec::new();
            let heights: Vec<_> = model.missing.iter().map(|&number| sum.raised(number)).collect();
            add_subsets(&heights, sum.blanks.len(), sum.total, 0, &mut sets, &mut room);
            budget.spend(5 * sets.len())?;
            if room == 0 {
                return Ok(None);
            }
            for powers in model.sums.iter().filter(|other| other.power > 1 && other.blanks == sum.blanks) {
                sets.retain(|&set| is_met(powers, &model.missing, set));
            }
            lines.push(Self { blanks: sum.blanks.clone(), sets });
        }
        Ok(Some(lines))
    }
}

/// Adds to `chosen`, in every way, so many of the ascending `numbers` with this `total`. Each set that it
/// looks at takes up `room`, and it stops when there is none.
fn add_subsets(
    numbers: &[i64],
    count: usize,
    total: i64,
    chosen: u64,
    sets: &mut Vec<u64>,
    room: &mut usize,
) {
    let Some(others) = count.checked_sub(1) else {
        *room = room.saturating_sub(1);
        return sets.extend((total == 0).then_some(chosen));
    };
    let sum = |numbers: &[i64]| numbers.iter().sum::<i64>();
    let least = sum(&numbers[..others]);
    for greatest in (others..numbers.len()).rev() {
        if *room == 0 || sum(&numbers[greatest - others..=greatest]) < total {
            break;
        }
        let rest = total - numbers[greatest];
        if rest >= least {
            let before = sets.len();
            add_subsets(&numbers[..greatest], others, rest, chosen | 1 << greatest, sets, room);
            *room = room.saturating_sub(usize::from(sets.len() == before));
        }
    }
}

fn is_met(sum: &Sum, numbers: &[usize], set: u64) -> bool {
    let members = numbers.iter().enumerate().filter(|(rank, _)| set >> rank & 1 == 1);
    members.map(|(_, &number)| sum.raised(number)).sum::<i64>() == sum.total
}
