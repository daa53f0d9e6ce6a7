use std::fmt;

use super::{
    Requirement,
    claim::{Claim, Transcript, Walk},
};
use crate::{
    board::{BoxSize, Cell, CellName, Grid, Size, Surface},
    magic::{Group, Property, Slope, View},
    number::Number,
    tour::{Faults, Places, Rules, Tour},
    wording::counted,
};

/// The verdict on one board. It is displayed as one line that says what the board is.
#[derive(Clone, Debug)]
pub struct TourVerdict {
    /// The board of a walk that is no tour.
    pub(super) checked: Result<Tour, Grid<u32>>,
    /// A move list, and its faults.
    pub(super) list: Option<Box<(Vec<Cell>, Faults)>>,
    pub(super) unmet: Vec<Unmet>,
    pub(super) required: Vec<Requirement>,
    pub(super) rules: Rules,
    pub(super) source: Transcript,
}

/// Something that was asked for, and is not so.
#[derive(Clone, Copy, Debug)]
pub(super) enum Unmet {
    Size(Size),
    Start { expected: CellName, found: Cell },
    Requirement(Requirement),
}

impl TourVerdict {
    #[inline]
    pub(super) fn new(Claim { walk, source }: Claim, rules: Rules, required: Vec<Requirement>) -> Self {
        let (checked, list) = match walk {
            Walk::Steps(steps) => (rules.accept(steps), None),
            Walk::Path(size, path) => {
                let (steps, faults) = rules.walk(size, path.iter().copied());
                (
                    if faults.is_empty() { rules.accept(steps) } else { Err(steps) },
                    Some(Box::new((path, faults))),
                )
            }
        };
        Self { checked, list, unmet: Vec::new(), required, rules, source }
    }

    /// Whether the board is a tour, and everything else that was asked of it holds.
    pub fn is_valid(&self) -> bool {
        self.checked.is_ok() && self.unmet.is_empty() && self.source.board.misprints.is_empty()
    }

    /// The line of the input on which the board begins, from 1. It is 0 if there was no text.
    pub fn line(&self) -> u64 {
        self.source.board.origins.line()
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.grid().size()
    }

    /// The tour, or why the board is none. A tour may still lack something that was asked of it.
    pub fn tour(&self) -> Result<&Tour, Faults> {
        self.checked.as_ref().map_err(|steps| {
            self.list.as_ref().map_or_else(|| self.rules.faults(steps), |list| list.1.clone())
        })
    }

    /// Whether the board is so. Only a tour is closed or open, and only a full board has sums.
    pub fn has(&self, requirement: Requirement) -> bool {
        if let (Requirement::Symmetric(turn), Ok(tour)) = (requirement, &self.checked) {
            return self.rules.layers.is_none() && tour.is_symmetric(turn);
        }
        requirement.holds(|| self.checked.as_ref().ok().map(Tour::is_closed), || self.view())
    }

    /// The board, tour or not: each cell's step from 1, and 0 if it is unvisited. A number that cannot be a
    /// step, such as a fraction, is given as some number beyond the last step.
    pub fn grid(&self) -> &Grid<u32> {
        self.checked.as_ref().map_or_else(|steps| steps, Tour::grid)
    }

    /// The tour, with no search for the faults of a board that is none.
    pub(crate) fn checked_tour(&self) -> Option<&Tour> {
        self.checked.as_ref().ok()
    }

    /// The steps to be summed, if every cell has one.
    pub(crate) fn view(&self) -> Option<View<'_>> {
        let steps = self.grid();
        let is_full = || steps.values().iter().fold(true, |full, &step| full & (step as i32 > 0));
        ((self.checked.is_ok() && !self.rules.holes) || is_full())
            .then(|| View { layers: self.rules.layers, ..View::of_steps(steps) })
    }

    /// The number in a cell as the input has it, unless the cell is blank.
    pub(crate) fn number(&self, cell: Cell) -> Option<Number> {
        self.source.number(self.grid()[cell])
    }

    /// A cell in the input's notation.
    pub(crate) fn name(&self, cell: Cell) -> String {
        self.source.notation.name(cell, self.size())
    }

    pub(crate) fn notation(&self) -> crate::board::Notation {
        self.source.notation
    }

    pub(crate) fn layout(&self) -> super::Layout {
        self.source.layout
    }

    #[cfg(feature = "report")]
    pub(crate) fn has_holes(&self) -> bool {
        self.rules.holes
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn origins(&self) -> &crate::read::Origins {
        &self.source.board.origins
    }

    /// The number that the input gives to the first step.
    #[cfg(feature = "report")]
    pub(crate) fn first_number(&self) -> u32 {
        self.source.origin()
    }

    /// The cell of the first step.
    pub(crate) fn start(&self) -> Option<Cell> {
        match (&self.checked, &self.list) {
            (Ok(tour), _) => Some(tour.start()),
            (_, Some(list)) => list.0.first().copied(),
            (Err(steps), None) => {
                steps.values().iter().position(|&step| step == 1).map(|index| steps.size().cell(index))
            }
        }
    }

    /// The cell of each step, up to the last that is on the board.
    pub(crate) fn path(&self) -> Vec<Option<Cell>> {
        if let Some(list) = self.list.as_ref().filter(|_| self.checked.is_err()) {
            return list.0.iter().copied().map(Some).collect();
        }
        let places = Places::new(self.grid(), self.rules.length(self.grid()));
        (1..=places.last()).map(|step| places.of(step)).collect()
    }
}

impl TourVerdict {
    fn what(&self) -> String {
        let (piece, size) = (&self.rules.leaper, self.size());
        let board = match (self.rules.layers, self.rules.surface) {
            (None, Surface::Flat) => size.to_string(),
            (None, surface) => format!("the {size} {surface}"),
            (Some(size), Surface::Flat) => format!("the {}", size.described()),
            (Some(size), surface) => format!("the {}, each layer a {surface}", size.described()),
        };
        let Ok(tour) = &self.checked else { return format!("not a {piece}'s tour of {board}") };
        let closing = if tour.is_closed() { "closed" } else { "open" };
        let holes = match size.area() - self.rules.length(tour.grid()) {
            0 => String::new(),
            holes => format!(" with {}", counted(holes, "hole")),
        };
        let (start, end) = (self.name(tour.start()), self.name(tour.end()));
        format!("{closing} {piece}'s tour of {board}{holes}, from {start} to {end}")
    }

    /// What the board is, without its sums.
    #[cfg(feature = "report")]
    pub(crate) fn title(&self) -> String {
        match self.magic() {
            Some((property, _)) => format!("{}; {property}", self.what()),
            None => self.what(),
        }
    }

    /// Whether a tour is magic or only semi-magic, if either, and its steps.
    fn magic(&self) -> Option<(Property, View<'_>)> {
        let view = self.view().filter(|view| self.checked.is_ok() && view.has(Property::SemiMagic))?;
        Some((if view.has(Property::Magic) { Property::Magic } else { Property::SemiMagic }, view))
    }
}

/// The sums of a semi-magic box, in words.
fn sums_of_box(view: View, size: BoxSize) -> String {
    let sum = |ray| view.sum(Group::Ray(ray));
    let straight: Vec<_> = Slope::Straight.rays(size).filter(|ray| ray.is_first()).map(sum).collect();
    let (row, diagonals) = (&straight[0], Slope::Triagonal.unbroken(size).map(sum).collect::<Vec<_>>());
    match &diagonals[..] {
        [a, b, c, d] if diagonals.iter().any(|diagonal| diagonal != row) => {
            format!("rows, columns and pillars sum to {row}, space diagonals to {a}, {b}, {c} and {d}")
        }
        [] => format!("rows sum to {row}, columns to {}, pillars to {}", straight[1], straight[2]),
        _ => format!("rows, columns, pillars and space diagonals sum to {row}"),
    }
}

impl fmt::Display for TourVerdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.what())?;
        let Some((property, view)) = self.magic() else { return Ok(()) };
        if let Some(size) = view.layers {
            return write!(f, "; {property}: {}", sums_of_box(view, size));
        }
        let sums = view.sums();
        let (row, col) = (&sums.rows[0], &sums.cols[0]);
        match sums.diagonals {
            None => write!(f, "; magic: rows sum to {row}, columns to {col}"),
            Some(_) if property == Property::Magic => {
                write!(f, "; magic: rows, columns and diagonals sum to {row}")
            }
            Some([falling, rising]) => {
                write!(f, "; semi-magic: rows and columns sum to {row}, diagonals to {falling} and {rising}")
            }
        }
    }
}
