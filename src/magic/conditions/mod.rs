//! The definition of each property: a shape, the properties that it builds on, and one condition of its own.

mod demand;
mod rings;
mod sums;
mod values;

use super::{
    Counterexample, Property, Slope, View,
    counterexample::{Flaw, Holds},
};
use crate::board::{BoxSize, Size};
pub(crate) use demand::Demand;

/// A condition may take for granted that the shape is right and that the properties before it hold.
struct Definition(Shape, &'static [Property], fn(View) -> Holds);

fn definition(property: Property) -> Definition {
    use {Property::*, Shape::*};
    match property {
        Distinct => Definition(Any, &[], values::no_repeat),
        Normal => Definition(Any, &[Distinct], values::count_from_zero_or_one),
        Prime => Definition(Any, &[], values::all_prime),
        Squares => Definition(Any, &[], values::all_square),
        SemiMagic => Definition(Any, &[], sums::rows_and_columns_agree),
        Magic => Definition(Any, &[SemiMagic], sums::main_diagonals_agree),
        Associative => Definition(Square, &[Magic], sums::opposite_pairs_agree),
        Pandiagonal => Definition(Square, &[Magic], sums::wrapped_diagonals_agree),
        Compact => Definition(EvenFromFour, &[SemiMagic], sums::blocks_agree),
        Complete => Definition(EvenFromFour, &[Magic], sums::halfway_pairs_agree),
        MostPerfect => Definition(EvenFromFour, &[Pandiagonal, Compact, Complete], |_| Ok(())),
        Franklin => Definition(EvenFromFour, &[Compact], sums::halves_and_bent_diagonals_agree),
        Concentric => Definition(FromFive, &[Magic], rings::centres_are_magic),
        Bordered => Definition(FromFive, &[Concentric, Normal], rings::centres_are_consecutive),
        Bimagic => Definition(Square, &[Magic], |view| sums::powers_agree(view, 2)),
        Trimagic => Definition(Square, &[Bimagic], |view| sums::powers_agree(view, 3)),
        Multiplicative => Definition(Square, &[], sums::products_agree),
        Heterosquare => Definition(Square, &[Normal], sums::sums_differ),
        Antimagic => Definition(Square, &[Heterosquare], sums::sums_are_consecutive),
        Diagonal => Definition(Cube, &[Magic], |view| sums::unbroken_agree(view, Slope::Diagonal)),
        Pantriagonal => Definition(Cube, &[Magic], |view| sums::wrapped_agree(view, Slope::Triagonal)),
        Nasik => Definition(Cube, &[Pandiagonal, Pantriagonal], |_| Ok(())),
    }
}

/// Some names mean more in a box.
fn definition_in_box(property: Property) -> Definition {
    use {Property::*, Shape::*};
    match property {
        SemiMagic => Definition(Any, &[], sums::straight_lines_agree),
        Magic => Definition(Any, &[SemiMagic], |view| sums::unbroken_agree(view, Slope::Triagonal)),
        Associative => Definition(Cube, &[Magic], sums::opposite_pairs_agree),
        Pandiagonal => Definition(Cube, &[Magic], |view| sums::wrapped_agree(view, Slope::Diagonal)),
        Distinct | Normal | Prime | Squares | Diagonal | Pantriagonal | Nasik => definition(property),
        Compact | Complete | MostPerfect | Franklin | Concentric | Bordered | Bimagic | Trimagic
        | Multiplicative | Heterosquare | Antimagic => {
            Definition(Square, &[], |_| Err(Flaw::Shape("a square")))
        }
    }
}

impl Property {
    /// Whether some flat board has it.
    pub(crate) fn is_for_squares(self) -> bool {
        !matches!(definition(self).0, Shape::Cube)
    }

    /// Whether it is defined for cubes.
    pub(crate) fn is_for_cubes(self) -> bool {
        matches!(definition_in_box(self).0, Shape::Any | Shape::Cube)
    }
}

#[derive(Clone, Copy)]
enum Shape {
    Any,
    Square,
    EvenFromFour,
    FromFive,
    Cube,
}

impl Shape {
    fn check(self, size: Size) -> Holds {
        let order = size.is_square().then_some(size.rows());
        match (self, order) {
            (Self::Any, _) | (Self::Square, Some(_)) | (Self::FromFive, Some(5..)) => Ok(()),
            (Self::EvenFromFour, Some(order @ 4..)) if order.is_multiple_of(2) => Ok(()),
            (Self::Square, _) => Err(Flaw::Shape("a square")),
            (Self::EvenFromFour, _) => Err(Flaw::Shape("a square of even order, 4 or more")),
            (Self::FromFive, _) => Err(Flaw::Shape("a square of order 5 or more")),
            (Self::Cube, _) => Err(Flaw::Shape("a cube")),
        }
    }

    fn check_box(self, size: BoxSize) -> Holds {
        match self {
            Self::Any => Ok(()),
            Self::Cube if size.is_cube() => Ok(()),
            Self::Cube => Err(Flaw::Shape("a cube")),
            _ => Err(Flaw::Shape("a square")),
        }
    }
}

impl View<'_> {
    pub fn check(self, property: Property) -> Result<(), Counterexample> {
        self.verdict(property).map_err(|flaw| Counterexample {
            size: self.size,
            layers: self.layers,
            flaw: flaw.into(),
        })
    }

    #[inline]
    pub fn has(self, property: Property) -> bool {
        (property == Property::Magic && self.is_small_and_magic()) || self.verdict(property).is_ok()
    }

    /// Each condition is tried at most once.
    pub fn properties(self) -> Vec<Property> {
        let mut held = Vec::new();
        for &property in Property::ALL {
            let Definition(shape, builds_on, condition) = self.definition(property);
            let is_possible = self.fits(shape).is_ok() && builds_on.iter().all(|base| held.contains(base));
            if is_possible && condition(self).is_ok() {
                held.push(property);
            }
        }
        held
    }

    fn verdict(self, property: Property) -> Holds {
        let Definition(shape, builds_on, condition) = self.definition(property);
        self.fits(shape)?;
        builds_on.iter().try_for_each(|&base| self.verdict(base))?;
        condition(self)
    }

    #[inline]
    fn definition(self, property: Property) -> Definition {
        if self.layers.is_some() { definition_in_box(property) } else { definition(property) }
    }

    fn fits(self, shape: Shape) -> Holds {
        match (self.blank, self.layers) {
            (Some(cell), _) => Err(Flaw::Blank(cell)),
            (None, Some(size)) => shape.check_box(size),
            (None, None) => shape.check(self.size),
        }
    }
}
