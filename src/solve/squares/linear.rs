//! Linear equations, solved exactly by elimination.

use std::mem::take;

use crate::{
    number::Number,
    solve::{Budget, GaveUp},
};

/// The unknowns, each times its factor, add up to `total`. Each comes once.
#[derive(Default)]
pub(super) struct Equation {
    pub factors: Vec<(usize, Number)>,
    pub total: Number,
}

/// Equations in echelon form.
pub(super) struct System {
    /// For each unknown, the equation in which it comes first. Its own factor is 1, and is left out.
    leading: Vec<Option<Equation>>,
    /// The factor of each unknown in the equation that is being admitted, and otherwise zeros.
    row: Vec<Number>,
    /// What an operation on a total or an unknown costs beyond [`TERM`]. The factors stay small.
    weight: usize,
}

/// The work of one exact multiplication and addition.
const TERM: usize = 20;

impl System {
    pub fn new(unknowns: usize, weight: usize) -> Self {
        Self { leading: (0..unknowns).map(|_| None).collect(), row: vec![Number::ZERO; unknowns], weight }
    }

    /// Adds an equation, unless it contradicts the others.
    pub fn admit(&mut self, equation: Equation, budget: &mut Budget) -> Result<bool, GaveUp> {
        let (row, mut total) = (&mut self.row, equation.total);
        budget.spend(row.len() / 4)?;
        equation.factors.into_iter().for_each(|(unknown, factor)| row[unknown] = factor);
        for first in 0..row.len() {
            if row[first] == Number::ZERO {
                continue;
            }
            let factor = take(&mut row[first]);
            let Some(known) = &self.leading[first] else {
                let (inverse, mut factors) = (Number::from_ratio(factor.ratio().recip()), Vec::new());
                for (unknown, other) in row.iter_mut().enumerate().skip(first) {
                    if *other != Number::ZERO {
                        factors.push((unknown, &take(other) * &inverse));
                    }
                }
                self.leading[first] = Some(Equation { factors, total: &total * &inverse });
                return Ok(true);
            };
            budget.spend(self.weight + TERM * (1 + known.factors.len()))?;
            total = &total - &(&factor * &known.total);
            for (unknown, other) in &known.factors {
                row[*unknown] = &row[*unknown] - &(&factor * other);
            }
        }
        Ok(total == Number::ZERO)
    }

    /// How many unknowns may be chosen at will.
    pub fn freedom(&self) -> usize {
        self.leading.iter().filter(|equation| equation.is_none()).count()
    }

    /// The solution in which the free unknowns are what `choose` gives.
    pub fn solution(
        &self,
        mut choose: impl FnMut() -> Number,
        budget: &mut Budget,
    ) -> Result<Vec<Number>, GaveUp> {
        let mut values = vec![Number::ZERO; self.leading.len()];
        for (unknown, equation) in self.leading.iter().enumerate().rev() {
            budget.spend(
                (TERM + self.weight) * equation.as_ref().map_or(1, |equation| 1 + equation.factors.len()),
            )?;
            values[unknown] = equation.as_ref().map_or_else(&mut choose, |Equation { factors, total }| {
                total - &factors.iter().map(|(later, factor)| factor * &values[*later]).sum()
            });
        }
        Ok(values)
    }
}
