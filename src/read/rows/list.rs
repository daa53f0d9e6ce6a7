//! Finding the run of a row of a move list: its cells, and the numbers that count them.

use std::{ops::Range, sync::Arc};

use super::{
    form::{Class, Form},
    row::{Fields, Row},
    run,
};
use crate::read::{
    error::Cause,
    options::Options,
    place::Text,
    thresholds::SIDE,
    tokens::{Kind, Separator, Token, count},
};

/// Words that may stand between the cells of a list.
const FILLERS: &[&str] = &[
    "to",
    "from",
    "then",
    "and",
    "step",
    "move",
    "knight",
    "#",
    "go",
    "jump",
    "next",
    "finally",
    "on",
    "at",
    "back",
    "return",
    "returning",
    "returns",
];

/// From the first cell to the last of the stretch with the most cells, and how many those are.
pub fn of_cells(tokens: &[Token], text: &str) -> (Range<usize>, usize) {
    // In `Tour from a3: a3 c2 a1`, the list begins after the colon.
    let is_title = |next: &[Token]| {
        next[0].kind.is_cell()
            && next[1].kind == Kind::Divider
            && (!next[2].kind.is_number() || tokens[0].kind == Kind::Word)
    };
    let title =
        tokens.windows(3).position(is_title).filter(|&at| count(&tokens[..=at], Kind::is_cell) < SIDE);
    let skip = title.filter(|&at| count(&tokens[at + 1..], Kind::is_cell) >= SIDE).map_or(0, |at| at + 2);
    let belongs = |token: &Token| match token.kind {
        Kind::Word => token.is_one_of(FILLERS, text),
        kind => !kind.is_bracket(),
    };
    let (stretch, cells) = run::longest(&tokens[skip..], belongs, Kind::is_cell);
    let at = |index: Option<usize>| skip + stretch.start + index.unwrap_or(0);
    let inside = || tokens[skip..][stretch.clone()].iter();
    let is_cell = |token: &Token| token.kind.is_cell();
    // `??` or `None` in the place of a last cell is a bad one, and no remark.
    let is_spoilt = |token: &Token| {
        cells >= SIDE
            && (token.is_named_blank(text) || (token.kind == Kind::Bad && token.text(text).starts_with('?')))
    };
    let end = inside()
        .rposition(is_cell)
        .map(|last| last + 1 + usize::from(inside().nth(last + 1).is_some_and(is_spoilt)));
    (at(inside().position(is_cell))..at(end), cells)
}

/// Where a tail has a step's number, or should have one, as in `(step l2)`.
fn step_in(tail: &[Token], text: &str) -> Option<usize> {
    let word = tail.iter().position(|token| !token.kind.is_bracket());
    let announced = word.filter(|&at| at > 0 && tail[at].is_one_of(&["step"], text)).map(|at| at + 1);
    let is_spoilt = |token: &Token| token.text(text).chars().filter(|c| c.is_alphabetic()).count() < 2;
    let spoilt = announced.filter(|&at| tail.get(at).is_some_and(is_spoilt));
    tail.iter().position(|token| token.kind.is_number()).or(spoilt)
}

/// The row of a lead, a run that begins with a cell, and a tail.
pub fn row([lead, run, tail]: [&[Token]; 3], bracketed: bool, text: &Arc<Text>, options: &Options) -> Row {
    let Kind::Cell(first) = run[0].kind else { unreachable!("a run of cells begins with one") };
    let (mut cells, mut steps) = (Fields::new(text, None), Fields::new(text, None));
    let (width, inner_steps) = (count(run, Kind::is_cell), count(run, Kind::is_number));
    // One number before a long row is the number of its tour, and no step.
    let is_counted = width < SIDE || inner_steps > 0;
    let before = lead.iter().rposition(|token| token.kind.is_number()).filter(|_| is_counted);
    let after = step_in(tail, &text.body).filter(|_| before.is_none() && is_counted);
    before.iter().for_each(|&at| steps.push(&lead[at]));
    let mut loose = Vec::new();
    for token in run {
        match token.kind {
            Kind::Cell(cell) if cell.style == first.style => cells.push(token),
            // A number here and there is no count, but half of a cell.
            Kind::Integer(_) | Kind::Numeral if 4 * (inner_steps + 1) >= width => steps.push(token),
            Kind::Word | Kind::Divider => loose.push(token),
            Kind::Blank if token.after != Separator::Comma && !token.is_named_blank(&text.body) => {}
            _ => cells.refuse(token, 2, Cause::NotCell),
        }
    }
    after.iter().for_each(|&at| steps.push(&tail[at]));
    let others = |tokens: &'_ [Token], step| -> Vec<Token> {
        tokens.iter().enumerate().filter(|&(at, _)| Some(at) != step).map(|(_, token)| *token).collect()
    };
    cells.extras.asides =
        run::asides(others(lead, before).iter().chain(loose).chain(&others(tail, after)), text, options);
    let (steps, of_steps) = steps.into_sheet(&run[0]);
    cells.extras.flaw = cells.extras.flaw.or(of_steps.flaw);
    cells.extras.steps = Some(steps).filter(|steps| steps.len() > 0);

    // A step's number and its colon are no words, so that `1. a1` and `Step 1: a1` each lead like their neighbours.
    let is_counter = |token: &Token| token.kind.is_number() || token.kind == Kind::Divider;
    let lead = match before {
        Some(_) if lead.iter().all(is_counter) => &[],
        Some(step) if inner_steps > 0 && lead[step..].iter().all(is_counter) => &lead[..step],
        _ => lead,
    };
    let is_dash = |token: &&Token| token.kind == Kind::Blank && token.after != Separator::Comma;
    let lead = &lead[..lead.len() - lead.iter().rev().take_while(is_dash).count()];
    let tail = &tail[tail.iter().take_while(is_dash).count()..];
    let form = Form::around([lead, run, tail], &text.body);
    cells.into_row(
        Form { class: Class::Cells(first.style), width, numbers: width, bracketed, ..form },
        &run[0],
    )
}
