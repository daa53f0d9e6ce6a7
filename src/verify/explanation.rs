//! Why a board got its verdict, in the input's own terms.

use std::{fmt, ops::RangeInclusive};

use crate::{
    board::{Cell, Size},
    magic::{Diagnosis, Line, Property, View},
    message::{Message, Remedy},
    number::Number,
    read::{Account, Field, Margin, Misprint, Place},
    tour::Faults,
};

/// What is wrong with a board, what would mend it, and what was assumed.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Explanation {
    /// The first faults. It is empty exactly when the board is valid.
    pub findings: Vec<Finding>,
    /// How many more faults there are.
    pub unlisted: usize,
    /// The changed cell, or the two swapped cells, that would mend the board, with their new numbers.
    /// It is empty if there is no such change.
    pub fix: Vec<(Cell, Number)>,
    /// The likely cause of the faults, and other things worth knowing, as sentences.
    pub hints: Vec<String>,
    /// What was assumed in reading the board, as sentences.
    pub assumptions: Vec<String>,
    /// For a legal but unfinished walk: the last step, numbered as the input is, from which the tour could still
    /// be finished. It is `Some(None)` if no tour begins on that cell, and `None` if it could not be proved.
    pub last_good_step: Option<Option<u32>>,
    /// A cell to go to after that step, from which the tour can be finished.
    pub good_move: Option<Cell>,
    /// For an invalid square: the sum that its rows were held to.
    pub target: Option<Number>,
    /// For a square with wrong sums: the bug behind them, if the numbers show one. It is also the first hint.
    pub diagnosis: Option<Diagnosis>,
    /// The rows and columns beside which a wrong sum is written.
    pub(crate) misprinted: Vec<Line>,
    /// Those of the hints and assumptions that have remedies.
    advice: Vec<Message>,
    pub(crate) account: Account,
}

/// One fault, described in the notation and numbering of the input.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding {
    /// What sort of fault it is.
    pub kind: FindingKind,
    /// The fault as a sentence.
    pub message: String,
    /// The cells of the board that it concerns.
    pub cells: Vec<Cell>,
    pub(crate) place: Option<Place>,
    /// The board that a duplicate repeats.
    #[cfg(feature = "report")]
    pub(crate) first: Option<BoardPlace>,
}

/// Where a board is among those of several inputs.
#[cfg(feature = "report")]
#[derive(Clone, Debug)]
pub(crate) struct BoardPlace {
    pub source: String,
    pub line: u64,
    /// Among the boards of its input, from 1: a line may hold many.
    pub number: usize,
}

#[cfg(feature = "report")]
impl fmt::Display for BoardPlace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", crate::wording::escaped(&self.source), self.line)
    }
}

/// The sorts of [`Finding`]. Each is displayed as its name in JSON, such as `illegal-move`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FindingKind {
    /// The piece cannot make a move.
    IllegalMove,
    /// A number, or a cell of a move list, comes twice.
    Repeated,
    /// A number is missing.
    Missing,
    /// A number is no step of the tour, or a cell is off the board.
    OutOfRange,
    /// Some cells are never visited.
    Incomplete,
    /// The board is not of the size asked for.
    WrongSize,
    /// The tour does not begin where it was asked to.
    WrongStart,
    /// A row, a column, a pillar or a diagonal has the wrong sum.
    LineSum,
    /// A property that was asked for does not hold.
    Unmet,
    /// The board is the same as an earlier one.
    Duplicate,
    /// Every cell of a square holds the same number.
    Constant,
}

impl fmt::Display for FindingKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::IllegalMove => "illegal-move",
            Self::Repeated => "repeated",
            Self::Missing => "missing",
            Self::OutOfRange => "out-of-range",
            Self::Incomplete => "incomplete",
            Self::WrongSize => "wrong-size",
            Self::WrongStart => "wrong-start",
            Self::LineSum => "line-sum",
            Self::Unmet => "unmet",
            Self::Duplicate => "duplicate",
            Self::Constant => "constant",
        })
    }
}

impl Finding {
    pub(crate) fn new(kind: FindingKind, message: String, cells: Vec<Cell>, place: Option<Place>) -> Self {
        Self {
            kind,
            message,
            cells,
            place,
            #[cfg(feature = "report")]
            first: None,
        }
    }

    #[cfg(feature = "report")]
    pub(crate) fn duplicate(first: BoardPlace, line: u64) -> Self {
        // A board that no text gave has no line.
        let at = if line == 0 { String::new() } else { format!(" at {first}") };
        let (message, place) =
            (format!("it repeats board {}{at}", first.number), (line > 0).then_some(Place::Line(line)));
        Self { first: Some(first), ..Self::new(FindingKind::Duplicate, message, Vec::new(), place) }
    }

    pub(super) fn wrong_size(found: Size, expected: Size) -> Self {
        let turned = if found == expected.transposed() { ": rows and columns are exchanged" } else { "" };
        Self::new(
            FindingKind::WrongSize,
            format!("the board is {found}, not {expected}{turned}"),
            Vec::new(),
            None,
        )
    }

    /// The line of the input that shows the fault, from 1.
    pub fn line(&self) -> Option<u64> {
        self.place.as_ref().map(Place::line)
    }

    /// The column in that line, in characters from 1. Very large boards do not keep it.
    pub fn column(&self) -> Option<usize> {
        Some(self.place.as_ref()?.spot()?.column())
    }
}

impl Explanation {
    /// The lines of numbers, from 1, that were taken for context. They are those since the board before, and
    /// for the last board also those after it.
    pub fn passed_over(&self) -> &[RangeInclusive<u64>] {
        &self.account.passed_over
    }

    /// The numbers of the board and of the text around it, with their roles, if those were asked for.
    pub fn fields(&self) -> &[Field] {
        &self.account.fields
    }

    /// Adds what the reader found beside the cells.
    pub(super) fn add_reading(
        &mut self,
        misprints: &[Misprint],
        account: &Account,
        name: impl Fn(Cell) -> String,
    ) {
        self.findings.extend(misprints.iter().map(|misprint| {
            let kind = match misprint.what {
                Margin::Counter if misprint.written < misprint.expected => FindingKind::Repeated,
                Margin::Counter => FindingKind::Missing,
                _ => FindingKind::LineSum,
            };
            Finding::new(kind, misprint.to_string(), Vec::new(), misprint.place.clone())
        }));
        self.misprinted.extend(misprints.iter().filter_map(|misprint| match misprint.what {
            Margin::RowSum(row) => Some(Line::Row(row)),
            Margin::ColumnSum(col) => Some(Line::Col(col)),
            _ => None,
        }));
        self.account.append(account.clone());
        if account.is_picture && !self.findings.is_empty() {
            self.hints.push(self.cells_to_compare(name));
        }
    }

    /// A digit in a picture may have been misread. A fix names the likeliest cells, and the faults the rest.
    fn cells_to_compare(&self, name: impl Fn(Cell) -> String) -> String {
        let of_faults = self.findings.iter().flat_map(|finding| finding.cells.iter().copied());
        let mut cells: Vec<_> = self.fix.iter().map(|&(cell, _)| cell).collect();
        if cells.is_empty() {
            of_faults
                .take(MOST_CELLS)
                .for_each(|cell| cells.extend((!cells.contains(&cell)).then_some(cell)));
        }
        let names = match cells.len() {
            1..=12 => Vec::from_iter(cells.into_iter().map(name)).join(", "),
            _ => "the grid".to_owned(),
        };
        format!("a digit may have been misread: compare {names} with the picture")
    }

    /// The [`hints`](Self::hints), each with its remedies.
    pub fn hint_messages(&self) -> Vec<Message> {
        self.hints.iter().map(|hint| self.message(hint)).collect()
    }

    /// The [`assumptions`](Self::assumptions), each with its remedies.
    pub fn assumption_messages(&self) -> Vec<Message> {
        self.assumptions.iter().map(|assumption| self.message(assumption)).collect()
    }

    /// The sentence that names the lines that were [passed over](Self::passed_over).
    pub fn note(&self) -> Option<Message> {
        self.account.note()
    }

    fn message(&self, sentence: &str) -> Message {
        self.advice.iter().find(|advice| advice.as_str() == sentence).map_or(sentence.into(), Message::clone)
    }

    /// Drops the hints that have such a remedy. Where the question is fixed, as for a solver, another is no advice.
    pub fn decline(&mut self, is_declined: impl Fn(&Remedy) -> bool) {
        for declined in self.advice.iter().filter(|advice| advice.remedies().any(&is_declined)) {
            self.hints.retain(|hint| hint != declined.as_str());
        }
    }

    pub(crate) fn hint(&mut self, hint: impl Into<Message>) {
        let hint = self.keep(hint.into());
        self.hints.push(hint);
    }

    pub(super) fn assuming(assumptions: impl IntoIterator<Item = Message>) -> Self {
        let mut explanation = Self::default();
        explanation.assume(assumptions);
        explanation
    }

    pub(crate) fn assume(&mut self, assumptions: impl IntoIterator<Item = Message>) {
        for assumption in assumptions {
            let assumption = self.keep(assumption);
            self.assumptions.push(assumption);
        }
    }

    fn keep(&mut self, message: Message) -> String {
        let sentence = message.as_str().to_owned();
        if message.remedies().next().is_some() {
            self.advice.push(message);
        }
        sentence
    }

    /// Adds what is certain, ahead of the hints that offer to check the board as something else.
    pub(super) fn add_fact(&mut self, hint: String) {
        let is_offer = |hint: &String| self.advice.iter().any(|advice| advice.as_str() == hint);
        self.hints.insert(self.hints.iter().position(is_offer).unwrap_or(self.hints.len()), hint);
    }

    /// Adds the faults that keep `view` from having `property`. `place` finds a run of cells in the input.
    pub(super) fn add_unmet(
        &mut self,
        view: View,
        property: Property,
        place: impl Fn(Cell, Cell) -> Option<Place>,
    ) {
        let Err(why) = view.check(property) else { return };
        let wrong = match property {
            Property::SemiMagic | Property::Magic => view.wrong_lines(property == Property::Magic),
            _ => Vec::new(),
        };
        if wrong.is_empty() {
            let mut cells = why.cells();
            cells.truncate(MOST_CELLS);
            let at = cells
                .last()
                .filter(|_| cells.len() <= 2)
                .or(cells.first())
                .and_then(|&cell| place(cell, cell));
            self.findings.push(Finding::new(FindingKind::Unmet, format!("not {property}: {why}"), cells, at));
        }
        self.unlisted += wrong.len().saturating_sub(Faults::KEPT);
        for wrong in wrong.into_iter().take(Faults::KEPT) {
            let line = wrong.line.name(view.size);
            let message = format!("{line} sums to {}, not {}", wrong.sum.written(), wrong.expected.written());
            let cells: Vec<_> = wrong.line.cells(view.size).take(MOST_CELLS).collect();
            let along_row = cells.last().filter(|last| last.row == cells[0].row);
            let at = place(cells[0], *along_row.unwrap_or(&cells[0]));
            self.findings.push(Finding::new(FindingKind::LineSum, message, cells, at));
        }
    }

    /// Records a fix, and says it. `name` names a cell, and `old` gives what it holds now.
    pub(super) fn add_fix(
        &mut self,
        fix: Vec<(Cell, Number)>,
        name: impl Fn(Cell) -> String,
        old: impl Fn(Cell) -> Option<Number>,
    ) {
        let change = match &fix[..] {
            [(cell, new)] => match old(*cell) {
                Some(old) => format!("changing {} at {} to {}", old.written(), name(*cell), new.written()),
                None => format!("putting {} at {}", new.written(), name(*cell)),
            },
            [(a, of_b), (b, of_a)] => {
                format!("swapping {} at {} with {} at {}", of_a.written(), name(*a), of_b.written(), name(*b))
            }
            _ => return,
        };
        self.hints.insert(0, format!("{change} mends the board"));
        self.fix = fix;
    }
}

/// The most cells of one line that a finding lists: all those of any square.
const MOST_CELLS: usize = 10_000;

/// Leaves out `semi-magic` beside `magic`, and anything named twice, so that no fault is found twice.
pub(super) fn without_implied(mut properties: Vec<Property>) -> Vec<Property> {
    crate::board::sort_few(&mut properties, |&property| (property != Property::Magic, property));
    properties.dedup();
    let has_magic = properties.contains(&Property::Magic);
    properties.retain(|&property| !(has_magic && property == Property::SemiMagic));
    properties
}
