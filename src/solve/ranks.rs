//! The numbers that a board must hold. A search knows them by their ranks, and adds up small integers.

use std::sync::Arc;

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{One, ToPrimitive, Zero};

use super::{GaveUp, reason::Why};
use crate::number::Number;

/// The number of each rank is `least + step × height`. That changes no equality of sums, nor of sums of powers
/// where the lower powers agree too.
#[derive(Clone)]
pub(super) struct Ranks {
    least: Number,
    step: Number,
    /// In ascending order, unless each is its own rank.
    pub heights: Option<Arc<[i64]>>,
}

impl Ranks {
    /// The integers from `origin` on.
    pub fn counting_from(origin: u32) -> Self {
        Self { least: origin.into(), step: 1.into(), heights: None }
    }

    /// Those of some numbers in ascending order, whose sums are wanted up to this `power`.
    pub fn of(numbers: &[Number], power: u32) -> Result<Self, GaveUp> {
        const APART: GaveUp = GaveUp::Beyond("the numbers lie too far apart for the search to add them up");
        let (least, mut step) = (numbers[0].clone(), BigRational::zero());
        let distances = || numbers.iter().map(|number| (number - &least).ratio().into_owned());
        let most = BigInt::from(num_integer::Roots::nth_root(&(i64::MAX / 4 / numbers.len() as i64), power));
        for distance in distances().filter(|distance| !distance.is_zero()) {
            step = BigRational::new(step.numer().gcd(distance.numer()), step.denom().lcm(distance.denom()));
            if (distance / &step).to_integer() > most {
                return Err(APART);
            }
        }
        let step = if step.is_zero() { BigRational::one() } else { step };
        let heights: Option<Arc<[i64]>> = distances().map(|distance| (distance / &step).to_i64()).collect();
        let heights = Some(heights.ok_or(APART)?).filter(|all| !(0..).zip(&**all).all(|(a, &b)| a == b));
        Ok(Self { least, step: Number::from_ratio(step), heights })
    }

    /// Where the numbers begin, if they count up by one from 0 or 1.
    pub fn origin(&self) -> Option<u32> {
        let is_run = self.heights.is_none() && self.step == 1.into();
        [0, 1].into_iter().find(|&origin| is_run && self.least == origin.into())
    }

    /// Ranks count from 0 here.
    pub fn height(&self, rank: usize) -> i64 {
        self.heights.as_ref().map_or(rank as i64, |heights| heights[rank])
    }

    pub fn number(&self, rank: usize) -> Number {
        &self.least + &(&self.step * &self.height(rank).into())
    }

    /// What `cells` of the first `length` numbers sum to on average.
    pub fn share(&self, cells: usize, length: usize) -> Number {
        let heights = BigInt::from((0..length).map(|rank| self.height(rank)).sum::<i64>());
        let mean =
            &self.least + &(&self.step * &Number::from_ratio(BigRational::new(heights, length.into())));
        &mean * &cells.into()
    }

    /// A reason that names ranks, as one that names the numbers.
    pub fn reword(&self, why: Why) -> Why {
        match (self.origin(), why) {
            (Some(0), why) => Why::FromZero(Box::new(why)),
            (None, Why::NoPlace(rank)) => {
                let number = self.number(rank as usize - 1).written();
                Why::Stated(format!("what the clues force leaves no single place for {number}"))
            }
            (_, why) => why,
        }
    }
}
