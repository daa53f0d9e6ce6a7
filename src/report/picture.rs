//! The report as a picture.

use super::table::Margins;
use crate::{
    board::Cell,
    magic::{Group, Property},
    verify::{Explanation, FindingKind, Requirement, Verdict},
    write::Picture,
};

pub fn svg(verdict: &Verdict, explanation: &Explanation) -> String {
    let tour = verdict.tour();
    let (path, closed, has_holes) =
        tour.map(|tour| (tour.path(), tour.has(Requirement::Closed), tour.has_holes())).unwrap_or_default();
    let moves = explanation.findings.iter().filter(|finding| finding.kind == FindingKind::IllegalMove);
    let bad_moves: Vec<_> =
        moves.filter_map(|finding| Some((*finding.cells.first()?, *finding.cells.get(1)?))).collect();

    let mut bad_lines = explanation.wrong_lines(verdict);
    bad_lines.extend(explanation.misprinted.iter().copied().map(Group::Line));
    // The sums of a tour are noise, unless something is said of them.
    let is_of_note =
        tour.is_none_or(|tour| tour.has(Requirement::Magic(Property::SemiMagic))) || !bad_lines.is_empty();
    let margins = Margins::of(verdict).filter(|_| is_of_note);
    let margin = |group| Some(margins?.along(group)?.written());

    let last_good = explanation
        .last_good_step
        .zip(tour)
        .and_then(|(step, tour)| *path.get(step.map_or(0, |step| step - tour.first_number()) as usize)?);
    let fault = explanation.first_fault().map(|fault| format!("invalid: {fault}"));
    let picture = Picture {
        layers: verdict.layers(),
        notation: verdict.notation(),
        fault: fault.as_deref(),
        title: &verdict.title(),
        label: &|cell| verdict.number(cell).map(|number| number.written()),
        path: &path,
        closed,
        wrap: &|from, to| tour?.rules().wrap(verdict.size(), from, to),
        holes: &|cell: Cell| has_holes && verdict.number(cell).is_none(),
        margin: margins.is_some().then_some(&margin),
        bad_moves: &bad_moves,
        bad_lines: &bad_lines,
        last_good: last_good.map(|cell| (cell, explanation.good_move)),
        ..Picture::empty(verdict.size())
    };
    // Where a fix or a wrong sum shows what is to blame, the cells of the line need not.
    let shows_lines = explanation.fix.is_empty() && !picture.shows_margins();
    let is_blamed = |kind| kind != FindingKind::IllegalMove && (kind != FindingKind::LineSum || shows_lines);
    let mut svg = Vec::new();
    Picture { bad_cells: &explanation.blamed_cells(&is_blamed), ..picture }
        .write(&mut svg)
        .expect("memory takes every write");
    String::from_utf8(svg).expect("a picture is written from strings")
}
