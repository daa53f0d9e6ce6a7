use std::{
    borrow::Cow,
    cmp::Ordering,
    fmt,
    hash::{Hash, Hasher},
    iter::Sum,
    ops::{Add, Mul, Sub},
    sync::Arc,
};

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::ToPrimitive;

use super::fraction;

/// An exact rational number of any size.
///
/// Make one from an integer, or parse `-3`, `2.4`, `8/17`, `4e+00`, `29^2` or `29²`.
/// It is displayed as an integer or as a fraction in lowest terms.
///
/// ```
/// use magictour::Number;
///
/// assert_eq!("7.2".parse::<Number>()?.to_string(), "36/5");
/// assert_eq!("29²".parse::<Number>()?, Number::from(841));
/// # Ok::<(), magictour::NumberError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Number(Repr);

/// Whatever fits `Small` is `Small`, so that equal numbers have equal forms.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Repr {
    Small(i64),
    /// Shared, so that the code to copy or drop a number is short.
    Big(Arc<Lowest>),
}

/// In lowest terms, so its parts can be compared as they are. `Ratio` would expand it as a continued fraction.
#[derive(Eq)]
struct Lowest(BigRational);

impl PartialEq for Lowest {
    fn eq(&self, other: &Self) -> bool {
        (self.0.numer(), self.0.denom()) == (other.0.numer(), other.0.denom())
    }
}

impl Hash for Lowest {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.0.numer(), self.0.denom()).hash(state);
    }
}

impl Number {
    pub(crate) const ZERO: Number = Number(Repr::Small(0));

    pub(crate) fn from_ratio(ratio: BigRational) -> Self {
        match ratio.is_integer().then(|| ratio.numer().to_i64()).flatten() {
            Some(small) => Self(Repr::Small(small)),
            None => Self(Repr::Big(Arc::new(Lowest(ratio)))),
        }
    }

    pub(crate) fn from_integer(integer: BigInt) -> Self {
        Self::from_ratio(BigRational::from_integer(integer))
    }

    pub(crate) fn ratio(&self) -> Cow<'_, BigRational> {
        match &self.0 {
            Repr::Small(small) => Cow::Owned(BigRational::from_integer((*small).into())),
            Repr::Big(big) => Cow::Borrowed(&big.0),
        }
    }

    /// The number as an `i64`, if it is an integer that fits.
    pub fn to_i64(&self) -> Option<i64> {
        match self.0 {
            Repr::Small(small) => Some(small),
            Repr::Big(_) => None,
        }
    }

    /// The number, unless it is an integer that fits a machine word.
    pub(super) fn big(&self) -> Option<&BigRational> {
        if let Repr::Big(big) = &self.0 { Some(&big.0) } else { None }
    }

    pub(super) fn heap_bits(&self) -> u64 {
        self.big().map_or(0, |big| big.numer().bits() + big.denom().bits())
    }

    /// One of so many equal shares. There must be at least one.
    pub(crate) fn over(&self, shares: usize) -> Number {
        self * &Self::from_ratio(BigRational::new_raw(1.into(), shares.into()))
    }

    /// How far apart two numbers are.
    pub(crate) fn distance(&self, other: &Number) -> Number {
        if self < other { other - self } else { self - other }
    }

    /// The number as a sentence has it: with a decimal point where that is exact, and cut if it is very long.
    pub(crate) fn written(&self) -> String {
        let text = self.to_decimal().unwrap_or_else(|| self.to_string());
        if text.len() <= 100 { text } else { format!("{}…{}", &text[..40], &text[text.len() - 40..]) }
    }

    /// The number with a decimal point, if its digits come to an end.
    pub(crate) fn to_decimal(&self) -> Option<String> {
        let Some(ratio) = self.big() else { return Some(self.to_string()) };
        // A denominator of twos and fives divides this power of ten.
        let places = u32::try_from(ratio.denom().bits()).ok()?;
        let (shifted, rest) =
            num_integer::div_rem(ratio.numer() * BigInt::from(10).pow(places), ratio.denom().clone());
        if rest != BigInt::ZERO {
            return None;
        }
        let digits = shifted.magnitude().to_string();
        let digits = "0".repeat((places as usize + 1).saturating_sub(digits.len())) + &digits;
        let (whole, fraction) = digits.split_at(digits.len() - places as usize);
        let sign = if *self < Self::ZERO { "-" } else { "" };
        Some(format!("{sign}{whole}.{}", fraction.trim_end_matches('0')).trim_end_matches('.').to_owned())
    }
}

macro_rules! from_integers {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Number {
            #[inline]
            fn from(integer: $integer) -> Self {
                i64::try_from(integer).map_or_else(|_| Self::from_integer(integer.into()), |small| Self(Repr::Small(small)))
            }
        }
    )*};
}
from_integers!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

/// Each operation tries a machine word, then big integers, which need no reducing, then fractions.
macro_rules! operators {
    ($($operator:ident $method:ident $checked:ident),*) => {$(
        impl $operator for &Number {
            type Output = Number;

            #[inline]
            fn $method(self, other: &Number) -> Number {
                #[inline(never)]
                fn beyond_a_word(a: &Number, b: &Number) -> Number {
                    let (a, b) = (a.ratio(), b.ratio());
                    if a.is_integer() && b.is_integer() {
                        return Number::from_integer(a.numer().$method(b.numer()));
                    }
                    Number::from_ratio(fraction::$method(&a, &b))
                }
                if let (Repr::Small(a), Repr::Small(b)) = (&self.0, &other.0)
                    && let Some(small) = i64::$checked(*a, *b)
                {
                    return Number(Repr::Small(small));
                }
                beyond_a_word(self, other)
            }
        }
    )*};
}
operators!(Add add checked_add, Sub sub checked_sub, Mul mul checked_mul);

impl Sum for Number {
    fn sum<I: Iterator<Item = Number>>(numbers: I) -> Number {
        let mut sum = Number::ZERO;
        for number in numbers {
            sum = &sum + &number;
        }
        sum
    }
}

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        if let (Repr::Small(a), Repr::Small(b)) = (&self.0, &other.0) {
            return a.cmp(b);
        }
        // `Ratio`'s own comparison recurses once for each term of a continued fraction.
        let (a, b) = (self.ratio(), other.ratio());
        (a.numer() * b.denom()).cmp(&(b.numer() * a.denom()))
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Default for Number {
    fn default() -> Self {
        Self::ZERO
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Repr::Small(small) => small.fmt(f),
            Repr::Big(big) => big.0.fmt(f),
        }
    }
}

impl fmt::Debug for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arithmetic_crosses_the_machine_word_both_ways() {
        let (most, one) = (Number::from(i64::MAX), Number::from(1));
        let beyond = &most + &one;
        assert_eq!(beyond, Number::from(1_u64 << 63));
        assert!(beyond > most);
        assert_eq!((&beyond - &one).to_i64(), Some(i64::MAX));
        assert_eq!(&most * &most, Number::from(i128::from(i64::MAX).pow(2)));
    }

    #[test]
    fn only_ending_decimals_are_written_with_a_point() {
        let decimal = |text: &str| text.parse::<Number>().unwrap().to_decimal();
        for text in ["7.2", "-0.000001", "100", "0", "0.125"] {
            assert_eq!(decimal(text).as_deref(), Some(text));
        }
        assert_eq!(decimal("1/3"), None);
    }
}
