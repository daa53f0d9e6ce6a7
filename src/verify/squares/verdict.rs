use std::{
    fmt,
    sync::{Arc, OnceLock},
};

use super::Inside;
use crate::{
    board::{Cell, Notation, Size},
    magic::{Line, Property, Square},
    message::{Message, Remedy},
    number::Number,
    read::{Account, Assumption, Misprint, Origins},
    verify::{Explanation, Finding, FindingKind},
};

/// Asking for one of these takes the place of asking for `magic`.
pub(super) const INSTEAD_OF_MAGIC: [Property; 5] = [
    Property::Franklin,
    Property::SemiMagic,
    Property::Multiplicative,
    Property::Antimagic,
    Property::Heterosquare,
];

/// The verdict on one square. It is displayed as one line that names the square's kind.
#[derive(Clone, Debug)]
pub struct SquareVerdict {
    pub(super) square: Square,
    pub(super) valid: bool,
    pub(super) doubt: Option<super::check::Doubt>,
    /// The size that it should have had.
    pub(super) wrong_size: Option<Size>,
    pub(super) asked: Arc<[Property]>,
    pub(super) was_flat: bool,
    pub(super) part: Part,
    pub(super) origins: Origins,
    pub(super) assumed: Vec<Assumption>,
    pub(super) misprints: Vec<Misprint>,
    pub(in crate::verify) account: Account,
    pub(super) properties: OnceLock<Vec<Property>>,
}

/// What a verdict is about, of the board that was read.
#[derive(Clone, Debug)]
pub(super) enum Part {
    Whole,
    /// A block of a grid. The verdict's square is the block.
    Block {
        at: Cell,
        of: Size,
        origins: Arc<Origins>,
    },
    /// None of these blocks holds. The verdict's square is the grid.
    NoBlock(Inside),
}

impl SquareVerdict {
    /// Whether everything that was asked of the square holds.
    pub fn is_valid(&self) -> bool {
        self.valid
    }

    /// The line of the input on which the square begins, from 1. It is 0 if there was no text.
    pub fn line(&self) -> u64 {
        self.origins().line()
    }

    /// The top left cell of the square within its grid, if it was found [inside](super::SquareCheck::inside) one.
    pub fn at(&self) -> Option<Cell> {
        if let Part::Block { at, .. } = self.part { Some(at) } else { None }
    }

    pub(crate) fn origins(&self) -> &Origins {
        if let Part::Block { origins, .. } = &self.part { origins } else { &self.origins }
    }

    /// Whether it stands for a grid in which no block holds.
    #[cfg(feature = "report")]
    pub(crate) fn found_no_block(&self) -> bool {
        matches!(self.part, Part::NoBlock(_))
    }

    /// Whether its products were asked about, and not its sums.
    #[cfg(feature = "report")]
    pub(crate) fn is_about_products(&self) -> bool {
        self.instead_of_sums() == Some(Property::Multiplicative)
    }

    /// The property that was asked for in the place of equal sums.
    fn instead_of_sums(&self) -> Option<Property> {
        let asks_for_sums = Property::with_bases(&self.asked).contains(&Property::SemiMagic);
        INSTEAD_OF_MAGIC.into_iter().find(|kind| !asks_for_sums && self.asked.contains(kind))
    }

    /// The product of each line, if the square is multiplicative.
    pub fn product(&self) -> Option<Number> {
        self.properties()
            .contains(&Property::Multiplicative)
            .then(|| self.square.view().product(Line::Row(0)))
    }

    /// The square as it was read.
    pub fn square(&self) -> &Square {
        &self.square
    }

    /// Looks for the faults and their cause, which [`is_valid`](Self::is_valid) does not need.
    pub fn explain(&self) -> Explanation {
        let mut explanation = Explanation::default();
        match self.part {
            Part::NoBlock(inside) => inside.explain(self, &mut explanation),
            _ => self.explain_square(&mut explanation),
        }
        let name = |cell| Notation::of_grid(self.square.view().layers).name(cell, self.square.size());
        explanation.add_reading(&self.misprints, &self.account, name);
        explanation.assume(self.assumptions());
        explanation
    }

    /// The faults of a whole square, with no search for their cause.
    #[cfg(feature = "report")]
    pub(crate) fn findings(&self) -> Vec<Finding> {
        let mut explanation = Explanation::default();
        self.add_faults(&mut explanation);
        explanation.add_reading(&self.misprints, &self.account, |cell| cell.to_string());
        explanation.findings
    }

    fn add_faults(&self, explanation: &mut Explanation) {
        let (view, size) = (self.square.view(), self.square.size());
        explanation.findings.extend(self.wrong_size.map(|expected| Finding::wrong_size(size, expected)));
        self.doubt.into_iter().for_each(|doubt| doubt.explain(self, explanation));
        for &property in self.asked.iter().filter(|property| !view.has(**property)) {
            explanation.add_unmet(view, property, |first, last| {
                self.origins.span(size.index(first)..size.index(last) + 1)
            });
        }
    }

    fn explain_square(&self, explanation: &mut Explanation) {
        let (view, size) = (self.square.view(), self.square.size());
        explanation.target = (!self.valid && self.instead_of_sums().is_none()).then(|| view.target());
        self.add_faults(explanation);
        self.as_a_tour().into_iter().for_each(|hint| explanation.hint(hint));
        if let Some((with_diagonals, target)) = self.failed_sums().zip(explanation.target.clone()) {
            let rounding = self.rounding(with_diagonals);
            if let Some(fix) = view.fix_towards(&target, with_diagonals).filter(|_| rounding.is_none()) {
                // The caret of a wrong line goes to the cell that is to blame.
                for finding in
                    explanation.findings.iter_mut().filter(|finding| finding.kind == FindingKind::LineSum)
                {
                    if let Some(&(cell, _)) = fix.iter().find(|(cell, _)| finding.cells.contains(cell)) {
                        finding.place = self.origins.place(size.index(cell));
                    }
                }
                let notation = Notation::of_grid(view.layers);
                explanation.add_fix(fix, |cell| notation.name(cell, size), |cell| Some(view.get(cell)));
            }
            explanation.diagnosis = view.diagnosis(&target, !explanation.fix.is_empty());
            explanation.hints.splice(..0, explanation.diagnosis.as_ref().map(ToString::to_string));
            if let Some(hint) = rounding {
                explanation.hint(hint);
            }
            for kind in INSTEAD_OF_MAGIC.iter().filter(|kind| self.properties().contains(kind)) {
                let hint = Message::from(format!("it is {kind}"));
                explanation.hint(hint.advise(", which {} accepts", [Remedy::set("require", kind)]));
            }
        }
        if self.valid && self.properties().contains(&Property::Normal) && view.words.contains(&0) {
            explanation.hint("the numbers count from 0, which is normal too");
        }
        if let (Err(repeat), None) = (view.check(Property::Distinct), &explanation.diagnosis) {
            explanation.hints.push(format!("numbers repeat: {repeat}"));
        }
        if self.properties().contains(&Property::Prime) && view.primality_is_probable() {
            explanation.hints.push("cells past 64 bits are probable primes by the Baillie–PSW test, which no composite is known to pass".into());
        }
    }

    pub(crate) fn assumptions(&self) -> Vec<Message> {
        let size = if let Part::Block { of, .. } = self.part { of } else { self.square.size() };
        let flat = || Message::from(format!("the flat list was read as a {size} square"));
        let flat = self.was_flat.then(|| flat().overridden_by("size"));
        self.assumed.iter().map(Assumption::message).chain(flat).collect()
    }

    pub(crate) fn properties(&self) -> &[Property] {
        self.properties.get_or_init(|| self.square.properties())
    }

    /// If sums were asked for and are wrong, whether the diagonals are among them.
    fn failed_sums(&self) -> Option<bool> {
        let of_sums = |property: &&Property| matches!(property, Property::Magic | Property::SemiMagic);
        let asked = self.asked.iter().find(of_sums).filter(|asked| !self.properties().contains(asked))?;
        Some(*asked == Property::Magic)
    }

    /// How near a miss it is, if rounding each cell to its last decimal place would explain it.
    fn rounding(&self, with_diagonals: bool) -> Option<Message> {
        let (view, size) = (self.square.view(), self.square.size());
        // A float is printed with more digits than the fifteen that it is sure of.
        let places = |number: &Number| {
            let decimal = number.to_decimal()?;
            let (whole, places) = decimal.split_once('.')?;
            Some(places.len().min(15_usize.saturating_sub(whole.trim_start_matches(['-', '0']).len())))
        };
        let places = view.others.iter().take(100).filter_map(places).max()?;
        let unit: Number = format!("1e-{places}").parse().ok()?;
        let spread = view.spread(with_diagonals);
        let longest = view.layers.map_or(size.rows(), |size| size.layers().max(size.rows())).max(size.cols());
        (spread <= &unit * &longest.into()).then(|| {
            let spread = spread.written();
            Message::from(format!("the sums differ by at most {spread}"))
                .advise("; if the numbers are rounded, {} accepts them", [Remedy::set("tolerance", spread)])
        })
    }
}

impl fmt::Display for SquareVerdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has = |property| self.properties().contains(&property);
        let (view, lead) = (self.square.view(), self.instead_of_sums());
        match self.part {
            Part::Whole => {}
            Part::Block { at, .. } => write!(f, "the {} at {at} is ", view.size)?,
            Part::NoBlock(_) => return write!(f, "a {} grid", view.size),
        }
        // The line leads with what was asked.
        match (lead, self.square.constant().map(|constant| constant.written())) {
            (Some(kind), _) if !has(kind) => write!(f, "not {kind}")?,
            (Some(kind), _) => match self.product() {
                Some(product) => write!(f, "{kind}, product {}", product.written())?,
                None => write!(f, "{kind}, with no two sums equal")?,
            },
            (_, Some(constant)) if has(Property::Magic) => write!(f, "magic, constant {constant}")?,
            (_, Some(constant)) => write!(f, "semi-magic only, constant {constant}")?,
            (_, None) => f.write_str("not magic")?,
        }
        if *view.tolerance != Number::ZERO {
            write!(f, ", within {}", view.tolerance.written())?;
        }
        let is_news = |property: &&Property| match property {
            _ if lead == Some(**property) => false,
            Property::Magic => lead.is_some(),
            Property::SemiMagic => false,
            Property::Distinct => !has(Property::Normal),
            _ => true,
        };
        let shape = match view.layers {
            Some(size) => Some(format!("a {}", size.described())),
            None => (!view.size.is_square()).then(|| format!("a {} rectangle", view.size)),
        };
        let repeats = (!has(Property::Distinct)).then(|| "with repeats".to_owned());
        let kinds = self.properties().iter().filter(is_news).map(Property::to_string);
        let kinds = kinds.chain(view.dudeney().map(|name| format!("Dudeney type {name}")));
        write!(f, "; {}", shape.into_iter().chain(kinds).chain(repeats).collect::<Vec<_>>().join(", "))
    }
}
