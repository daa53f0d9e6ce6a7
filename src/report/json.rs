//! The report for programs. A struct's fields are its object's keys, in their order.

use serde::Serialize;

use super::spelling::Spelling;
use crate::{
    board::{BoxSize, Cell, Grid},
    number::Number,
    read::{Field, Place, ReadError, Spot},
    verify::{Explanation, Finding, SquareVerdict, Verdict},
};

/// An object on one line.
pub(super) fn line(object: &impl Serialize) -> String {
    serde_json::to_string(object).expect("every key is a string")
}

#[derive(Serialize)]
pub(super) struct Board<'a> {
    source: &'a str,
    line: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    address: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    layers: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<Position>,
    rows: usize,
    cols: usize,
    valid: bool,
    properties: Vec<String>,
    constant: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    product: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dudeney: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bug: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    symmetry: Option<String>,
    faults: Vec<Fault<'a>>,
    notes: Vec<String>,
    #[serde(skip_serializing_if = "is_zero")]
    unlisted_faults: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    fix: Vec<Change>,
    #[serde(skip_serializing_if = "Option::is_none")]
    last_good_step: Option<Option<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    good_move: Option<Position>,
    #[serde(skip_serializing_if = "Option::is_none")]
    frenicle: Option<Vec<Vec<String>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<Vec<Vec<Option<String>>>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    roles: Vec<Role<'a>>,
}

impl<'a> Board<'a> {
    pub fn new(
        source: &'a str,
        verdict: &Verdict,
        explanation: &'a Explanation,
        frenicle: Option<&Grid<Number>>,
        spelling: Spelling,
    ) -> Self {
        let layers = verdict.layers();
        let change =
            |(at, value): &(Cell, Number)| Change { at: cell_in(layers, *at), value: value.to_string() };
        Self {
            source,
            line: verdict.line(),
            address: verdict.address(),
            kind: None,
            layers: layers.map(BoxSize::layers),
            at: verdict.square().and_then(SquareVerdict::at).map(cell),
            rows: layers.map_or(verdict.size().rows(), BoxSize::rows),
            cols: verdict.size().cols(),
            valid: verdict.is_valid() && explanation.findings.is_empty(),
            properties: verdict.properties().iter().map(ToString::to_string).collect(),
            constant: verdict.view().and_then(|view| view.constant()).map(|constant| constant.to_string()),
            product: verdict.square().and_then(SquareVerdict::product).map(|product| product.to_string()),
            dudeney: verdict.square().and_then(|it| it.square().dudeney()).map(|name| name.to_string()),
            target: explanation.target.as_ref().map(Number::to_string),
            bug: explanation.diagnosis.as_ref().map(|diagnosis| diagnosis.bug.to_string()),
            symmetry: verdict.symmetry().map(|symmetry| symmetry.to_string()),
            faults: explanation.findings.iter().map(|finding| fault_in(layers, finding)).collect(),
            notes: spelling.notes(explanation).map(|(_, note)| note).collect(),
            unlisted_faults: explanation.unlisted,
            fix: explanation.fix.iter().map(change).collect(),
            last_good_step: explanation.last_good_step,
            good_move: explanation.good_move.map(cell),
            frenicle: frenicle.map(rows),
            picture: verdict.is_from_picture().then(|| as_read(verdict)),
            roles: explanation.fields().iter().map(role).collect(),
        }
    }
}

/// A board that cannot be read.
#[derive(Serialize)]
struct Unreadable<'a> {
    source: &'a str,
    line: Option<u64>,
    valid: bool,
    unreadable: bool,
    faults: [Fault<'a>; 1],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    roles: Vec<Role<'a>>,
}

impl Spelling {
    /// The JSON object of a board that cannot be read, on one line. An error that is about no one board has none.
    pub(super) fn unreadable_json(self, source: &str, error: &ReadError) -> Option<String> {
        use crate::ReadErrorKind::*;
        let fault = Fault {
            kind: "unreadable".into(),
            message: &self.word(&error.message()),
            cells: Vec::new(),
            line: error.line(),
            column: error.column(),
            address: error.place().and_then(Place::spot).and_then(Spot::address),
            first: None,
        };
        let roles = error.fields().iter().map(role).collect();
        let object =
            Unreadable { source, line: error.line(), valid: false, unreadable: true, faults: [fault], roles };
        matches!(error.kind(), BadField | BadShape | Ambiguous | Limit).then(|| line(&object))
    }
}

/// A cell, counted from 1.
#[derive(Serialize)]
pub struct Position {
    #[serde(skip_serializing_if = "Option::is_none")]
    layer: Option<usize>,
    row: usize,
    col: usize,
}

pub fn cell(cell: Cell) -> Position {
    Position { layer: None, row: cell.row + 1, col: cell.col + 1 }
}

/// A cell of a board that may be the stack of a box.
fn cell_in(layers: Option<BoxSize>, at: Cell) -> Position {
    match layers.map(|size| size.locate(at)) {
        Some(at) => Position { layer: Some(at.layer + 1), ..cell(at.in_layer()) },
        None => cell(at),
    }
}

#[derive(Serialize)]
pub struct Fault<'a> {
    kind: String,
    message: &'a str,
    cells: Vec<Position>,
    line: Option<u64>,
    column: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    address: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first: Option<First<'a>>,
}

/// The board that a duplicate repeats.
#[derive(Serialize)]
struct First<'a> {
    source: &'a str,
    line: u64,
    board: usize,
}

#[cfg(feature = "fuzz")]
pub fn fault(finding: &Finding) -> Fault<'_> {
    fault_in(None, finding)
}

fn fault_in(layers: Option<BoxSize>, finding: &Finding) -> Fault<'_> {
    Fault {
        kind: finding.kind.to_string(),
        message: &finding.message,
        cells: finding.cells.iter().map(|&at| cell_in(layers, at)).collect(),
        line: finding.line(),
        column: finding.column(),
        address: finding.place.as_ref().and_then(Place::spot).and_then(Spot::address),
        first: (finding.first.as_ref()).map(|first| First {
            source: &first.source,
            line: first.line,
            board: first.number,
        }),
    }
}

/// A number of the text, and what it was taken for.
#[derive(Serialize)]
struct Role<'a> {
    line: u64,
    column: usize,
    text: &'a str,
    role: String,
}

fn role(field: &Field) -> Role<'_> {
    Role { line: field.line(), column: field.column(), text: field.text(), role: field.role().to_string() }
}

/// A cell of a fix, and its new number.
#[derive(Serialize)]
struct Change {
    #[serde(flatten)]
    at: Position,
    value: String,
}

/// Numbers are strings, since they may be large or fractional.
fn as_read(verdict: &Verdict) -> Vec<Vec<Option<String>>> {
    let size = verdict.size();
    let number = |row, col| verdict.number(Cell::new(row, col)).map(|number| number.written());
    (0..size.rows()).map(|row| (0..size.cols()).map(|col| number(row, col)).collect()).collect()
}

pub fn rows(grid: &Grid<Number>) -> Vec<Vec<String>> {
    grid.rows().map(|row| row.iter().map(Number::to_string).collect()).collect()
}

#[derive(Serialize)]
pub(super) struct Counts<'a> {
    /// Where the counts are those of one input among several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<&'a str>,
    pub boards: usize,
    pub valid: usize,
    pub invalid: usize,
    #[serde(skip_serializing_if = "is_zero")]
    pub unreadable: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub distinct: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub assumptions: Vec<Assumed>,
}

/// One kind of assumption, and how many boards rest on it.
#[derive(Serialize)]
pub(super) struct Assumed {
    pub message: String,
    pub count: usize,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}
