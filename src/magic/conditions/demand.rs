//! What a property asks of a board whose numbers are not all known yet.

use super::{Definition, definition};
use crate::{
    board::Size,
    magic::{Counterexample, Group, Line, Property},
};

/// What a search can use of a property, besides those that it builds on. The checker still has the last word.
pub(crate) enum Demand {
    /// Something of the numbers, wherever they lie. The sentences say why some numbers lack it; a run may not.
    Numbers {
        against_a_run: Option<&'static str>,
        against_others: &'static str,
    },
    /// The numbers of each group have the mean of the whole board's. Every condition that sums agree comes to this.
    Balance(fn(Size) -> Vec<Group>),
    /// The lines agree when every number is raised to this power.
    Powers(u32),
    DifferentSums,
    ConsecutiveSums,
    /// Each inner square holds the middle run of the numbers.
    Rings,
    /// Nothing: boards are tried until the checker passes one.
    Unknown,
}

impl Property {
    /// These properties and all that they build on, each once.
    pub(crate) fn with_bases(properties: &[Property]) -> Vec<Property> {
        let mut all = properties.to_vec();
        for &property in Property::ALL.iter().rev() {
            if all.contains(&property) {
                all.extend(definition(property).1);
            }
        }
        Property::ALL.iter().copied().filter(|property| all.contains(property)).collect()
    }

    /// Whether a board of this size has the right shape.
    pub(crate) fn fits(self, size: Size) -> Result<(), Counterexample> {
        let Definition(shape, ..) = definition(self);
        shape.check(size).map_err(|flaw| Counterexample { size, layers: None, flaw: flaw.into() })
    }

    pub(crate) fn demand(self) -> Demand {
        use Demand::*;
        let numbers = |against_a_run, against_others| Numbers { against_a_run, against_others };
        match self {
            Self::Distinct => numbers(None, "a number is named twice"),
            Self::Normal => numbers(None, "the numbers do not count up by one from 0 or 1"),
            Self::Prime => numbers(Some("1 is not a prime"), "the numbers are not all primes"),
            Self::Squares => numbers(Some("2 is not a square"), "the numbers are not all squares"),
            Self::SemiMagic => Balance(|size| Line::straight(size).map(Group::Line).collect()),
            Self::Magic => {
                Balance(
                    |size| {
                        if size.is_square() { Line::DIAGONALS.map(Group::Line).into() } else { Vec::new() }
                    },
                )
            }
            Self::Associative => Balance(|size| Group::opposite_pairs(size).collect()),
            Self::Pandiagonal => Balance(|size| {
                (2..2 * size.cols()).map(|at| [Group::Falling, Group::Rising][at % 2](at / 2)).collect()
            }),
            Self::Compact => Balance(|size| size.cells().map(Group::Block).collect()),
            Self::Complete => Balance(|size| Group::halfway_pairs(size).collect()),
            Self::MostPerfect => Balance(|_| Vec::new()),
            Self::Franklin => {
                Balance(|size| Group::halves(size).chain(Group::bent_diagonals(size)).collect())
            }
            Self::Concentric => Balance(inner_lines),
            Self::Bordered => Rings,
            Self::Bimagic => Powers(2),
            Self::Trimagic => Powers(3),
            Self::Heterosquare => DifferentSums,
            Self::Antimagic => ConsecutiveSums,
            Self::Multiplicative | Self::Diagonal | Self::Pantriagonal | Self::Nasik => Unknown,
        }
    }

    /// Why no square of this order that holds 1 to `order`² has the property, where the argument is short.
    pub(crate) fn obstacle(self, order: usize) -> Option<&'static str> {
        Some(match (self, order, order % 4) {
            (Self::SemiMagic, 2, _) => {
                "the top row and the left column share a cell, so their other two cells would be equal"
            }
            (Self::Pandiagonal, 3, _) => "the four lines through any cell would force it to be 5",
            (Self::Associative, _, 2) => {
                "the top left quarter would hold a quarter of the total, which at order 4k+2 is not an integer"
            }
            (Self::Pandiagonal, _, 2) => {
                "at order 4k+2 the cells in odd rows and odd columns would hold a quarter of the total, \
                 which is not an integer"
            }
            (Self::Multiplicative, 2.., _) => {
                "the greatest prime on the board divides no other number on it, and so only one row's product"
            }
            _ => return None,
        })
    }
}

fn inner_lines(size: Size) -> Vec<Group> {
    let (order, mut groups) = (size.rows(), Vec::new());
    for depth in 1..=(order - 3) / 2 {
        for index in depth..order - depth {
            groups.extend([Group::Inner(Line::Row(index), depth), Group::Inner(Line::Col(index), depth)]);
        }
        groups.extend([Group::Inner(Line::Falling, depth), Group::Inner(Line::Rising, depth)]);
    }
    groups
}
