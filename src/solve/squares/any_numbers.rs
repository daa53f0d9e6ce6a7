//! Squares of any numbers, as school puzzles are set. Sums that agree are linear equations in the blanks.

use fastrand::Rng;
use num_bigint::BigInt;
use num_integer::Integer;

use super::{
    SquarePuzzle,
    linear::{Equation, System},
    puzzle::{CONSTANT, is_constant},
};
use crate::{
    board::{Grid, sort_few},
    magic::{Demand, Property, Square},
    number::Number,
    solve::{
        Budget, GaveUp, Goal,
        answers::{Ending, Finds, Onward},
        reason::Why,
    },
};

/// The equations of more blanks than this would take too much memory.
const MOST_BLANKS: usize = 128 * 128;

/// The most for the bits of a sum of the clues, times the number of lines. Past it, one step would take too long.
const MOST_BITS: u64 = 1 << 18;

/// So many choices of the free numbers are tried, for an answer that people like.
const TRIES: i64 = 400;

/// And so many times as many for primes, which few choices give in every cell.
const FOR_PRIMES: i64 = 250;

/// Whether, where numbers are free, one answer with the property shows that there are infinitely many.
fn is_linear(property: &Property) -> bool {
    matches!(property.demand(), Demand::Balance(_)) || *property == Property::Distinct
}

impl SquarePuzzle {
    pub(super) fn search_any_numbers(
        &self,
        finds: &mut Finds<Grid<Number>>,
        budget: &mut Budget,
    ) -> Result<Ending, GaveUp> {
        let size = self.clues.size();
        let blanks: Vec<_> = size.cells().filter(|&cell| self.clues[cell].is_none()).collect();
        if blanks.len() > MOST_BLANKS {
            return Err(GaveUp::Beyond("a square of any numbers may have at most 16,384 blanks"));
        }
        if let Some(why) = self.unfit_clue() {
            return Ok(Ending::Complete(why));
        }
        // One more unknown is the mean of all the cells.
        let weight = self.weight_of_clues(budget)?;
        let (mean, mut system, mut equations) = (blanks.len(), System::new(blanks.len() + 1, weight), 0);
        if let Some(sum) = &self.sum {
            system
                .admit(Equation { factors: vec![(mean, size.cols().into())], total: sum.clone() }, budget)?;
        }
        for &property in &self.properties {
            if let Err(why) = property.fits(size) {
                return Ok(Ending::Complete(Why::Lacks(property, why)));
            }
            let Demand::Balance(groups) = property.demand() else { continue };
            for group in groups(size) {
                let (mut equation, length) = (Equation::default(), group.cells(size).count());
                budget.spend(10 * length + weight * length.min(8))?;
                equation.factors.push((mean, (-(length as i64)).into()));
                for cell in group.cells(size) {
                    match &self.clues[cell] {
                        Some(clue) => equation.total = &equation.total - clue,
                        None => equation
                            .factors
                            .extend(blanks.binary_search(&cell).map(|blank| (blank, 1.into()))),
                    }
                }
                if !system.admit(equation, budget)? {
                    return Ok(Ending::Complete(Why::Contradiction { name: group.name(size) }));
                }
                equations += 1;
            }
        }
        let board = |values: Vec<Number>| {
            let mut values = values.into_iter();
            Grid::from_fn(size, |cell| self.clues[cell].clone().or_else(|| values.next()).unwrap_or_default())
        };
        // Without an equation the mean is free, but is no cell.
        if system.freedom() == usize::from(equations == 0) {
            let only = self.check(board(system.solution(Number::default, budget)?));
            finds.add(only.clone().ok(), budget);
            return Ok(Ending::Complete(only.err().unwrap_or(Why::Exhausted)));
        }

        // The boards with one number in every cell make a line at most, which two of its points tell.
        if system.freedom() == 1 && equations > 0 {
            let [a, b] = [0, 1].map(|free| system.solution(|| free.into(), budget).map(board));
            if [a?, b?].iter().all(is_constant) {
                return Ok(Ending::Complete(CONSTANT));
            }
        }

        // Free numbers are drawn from round the clues, and from ever farther away.
        let given = || self.clues.values().iter().flatten().filter_map(Number::to_i64);
        let middle = given().min().zip(given().max()).map_or(1, |(a, b)| a.midpoint(b));
        let (mut rng, wants_primes) = (Rng::with_seed(self.seed), self.properties.contains(&Property::Prime));
        let wanted = if wants_primes && finds.goal == Goal::Any { 1 } else { 2 };
        let is_costly = size.area() > 400 || weight > 256;
        let mut best: Vec<(usize, Grid<Number>)> = Vec::new();
        for attempt in 1..=TRIES * if wants_primes { FOR_PRIMES } else { 1 } {
            let reach = 1 + ((attempt - 1) % TRIES + 1).pow(2) * size.area() as i64 / 2000;
            let choose = || match wants_primes && (attempt % 4 > 0 || given().next().is_none()) {
                true => {
                    prime_near(middle.max(2 * reach), given().find(|&clue| clue > 3).unwrap_or(5), &mut rng)
                }
                false => &Number::from(middle) + &rng.i64(-reach.min(middle.max(1) - 1)..=reach).into(),
            };
            budget.spend((50 + weight) * size.area())?;
            if let Ok(answer) = self.check(board(system.solution(choose, budget)?))
                && best.iter().all(|(_, other)| *other != answer)
            {
                best.push((blemishes(&answer), answer));
                sort_few(&mut best, |&(blemishes, _)| blemishes);
                best.truncate(2);
            }
            if best.get(wanted - 1).is_some_and(|&(blemishes, _)| blemishes == 0 || is_costly) {
                break;
            }
        }
        let is_enough = best.into_iter().any(|(_, answer)| finds.add(Some(answer), budget) == Onward::Stop);
        if !finds.is_empty() && self.properties.iter().all(is_linear) {
            Ok(Ending::Endless)
        } else if is_enough {
            Ok(Ending::Enough)
        } else {
            Err(GaveUp::Beyond("the sums leave some numbers free, and what else is required is not linear"))
        }
    }

    /// A clue that lacks what every number must have.
    fn unfit_clue(&self) -> Option<Why> {
        let kinds = [(Property::Prime, "a prime"), (Property::Squares, "a square")];
        kinds.into_iter().filter(|(property, _)| self.properties.contains(property)).find_map(
            |(property, kind)| {
                let mut clues =
                    self.clues.size().cells().filter_map(|cell| Some((cell, self.clues[cell].as_ref()?)));
                let (cell, clue) = clues.find(|(_, clue)| !is(clue, property))?;
                Some(Why::Stated(format!("{} at {cell} is not {kind}", clue.written())))
            },
        )
    }

    /// The work of one exact addition, beyond that of small numbers. Fractions with many denominators have huge sums.
    fn weight_of_clues(&self, budget: &mut Budget) -> Result<usize, GaveUp> {
        let (size, mut denominator, mut longest) = (self.clues.size(), BigInt::from(1), 0);
        for clue in
            self.clues.values().iter().chain([&self.sum]).flatten().filter(|clue| clue.to_i64().is_none())
        {
            let ratio = clue.ratio();
            longest = longest.max(ratio.numer().bits()).max(ratio.denom().bits());
            if (longest + denominator.bits()) * (size.rows() + size.cols()) as u64 > MOST_BITS {
                return Err(GaveUp::Beyond(
                    "the exact sums of these clues have too many digits for a board of this size",
                ));
            }
            budget.spend(1 + (ratio.denom().bits() * denominator.bits() / 64) as usize)?;
            denominator *= ratio.denom() / ratio.denom().gcd(&(&denominator % ratio.denom()));
        }
        let bits = (longest + denominator.bits()) as usize;
        Ok(if longest == 0 { 0 } else { bits * (2 + bits / 256) })
    }
}

fn is(number: &Number, property: Property) -> bool {
    Grid::from_rows([[number.clone()]]).is_ok_and(|alone| Square::new(alone).has(property))
}

/// A prime within half of `middle` of it, with the remainder by 6 that `like` has. Where all the free numbers share
/// that, the others do too, and so are no multiples of 2 or 3.
fn prime_near(middle: i64, like: i64, rng: &mut Rng) -> Number {
    let middle = middle.clamp(6, 1 << 60);
    let from = rng.i64(middle / 2..middle + middle / 2) / 6 * 6 + if like % 6 == 1 { 1 } else { 5 };
    (from..).step_by(6).map(Number::from).find(|number| is(number, Property::Prime)).unwrap_or_default()
}

/// People like whole numbers best, then different ones, then positive ones.
fn blemishes(answer: &Grid<Number>) -> usize {
    let any = |test: fn(&Number) -> bool| usize::from(answer.values().iter().any(test));
    let repeats = usize::from(!Square::new(answer.clone()).has(Property::Distinct));
    4 * any(|number| !number.ratio().is_integer()) + 2 * repeats + any(|number| *number <= Number::ZERO)
}
