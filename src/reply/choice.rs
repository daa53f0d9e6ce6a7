//! Which board of a text is its answer. A check of a board is no board, and what cannot be read is never passed over
//! for an earlier draft.

use std::{cell::LazyCell, ops::Range};

use super::{
    checks::{self, is_working},
    marker::{Pick, blanked},
    words,
};
use crate::read::{Board, Options, ReadError, Reader, Shape};

/// The most cells that are "a few moves". They must also be fewer than half the board.
const FEW: usize = 16;

pub struct Chosen {
    pub board: Board,
    /// The byte of the text after its last number.
    pub end: usize,
}

/// The answer among some `bytes` of the text. Its lines and columns are those of the whole.
pub fn board(whole: &str, bytes: Range<usize>, pick: Pick, options: Options) -> Result<Chosen, ReadError> {
    let text = String::from_iter(blanked(&whole[..bytes.start])) + &whole[bytes.clone()];
    let lines = LazyCell::new(|| Vec::from_iter(text.split('\n').map(str::to_ascii_lowercase)));
    let line = |number: u64| lines.get((number as usize).wrapping_sub(1)).map_or("", String::as_str);
    let is_check = |board: &Board, of: &Board| {
        let (first, last) = board.origins.lines().into_inner();
        // On one line with the other board, the words may be about either.
        if last >= of.origins.line() && first <= *of.origins.lines().end() {
            return false;
        }
        let own = lines.get((first as usize).saturating_sub(1)..last as usize).unwrap_or_default();
        let mut others = own.iter().filter(|line| has_digit(line) && !is_working(line, of)).peekable();
        others.peek().is_none()
            || (others.all(|line| !checks::moves(line).is_empty()) && checks::are_moves_of(own, of))
    };

    let (mut chosen, mut restated, mut errors) = (None::<Board>, 0, Vec::new());
    for found in Reader::new(text.as_bytes(), options) {
        match (found, &chosen) {
            (Err(error), _) => errors.push(error),
            (Ok(board), Some(first))
                if pick == Pick::First
                    && !is_a_few_moves(first, cells(&board))
                    && !is_check(first, &board) => {}
            (Ok(board), Some(last)) if is_list(&board) && is_few(restated + cells(&board), cells(last)) => {
                restated += cells(&board);
            }
            (Ok(board), Some(last)) if is_check(&board, last) => {}
            (Ok(board), _) => (chosen, restated) = (Some(board), 0),
        }
    }
    let Some(board) = chosen else {
        return Err(errors.into_iter().next().expect("an input with no board has an error"));
    };

    let (first, last) = board.origins.lines().into_inner();
    let after = || lines.get(last as usize..).unwrap_or_default();
    let are_own_moves = LazyCell::new(|| checks::are_moves_of(after(), &board));
    let names_few = LazyCell::new(|| {
        let mut named = Vec::new();
        for cell in after().iter().flat_map(|line| words::cells(line)) {
            named.extend(Some(cell).filter(|cell| named.len() <= FEW && !named.contains(cell)));
        }
        is_few(named.len(), cells(&board))
    });
    let counts = |number: u64| {
        let is_restated = || {
            (!words::cells(line(number)).is_empty() && *names_few)
                || (!checks::moves(line(number)).is_empty() && *are_own_moves)
        };
        let is_in_reach = if pick == Pick::First { number <= last + 1 } else { number >= first };
        is_in_reach && (number <= last || !(is_working(line(number), &board) || is_restated()))
    };
    let column = board.origins.place(0).and_then(|place| Some(place.spot()?.column()));
    let stands = |error: &ReadError| match (error.unchecked_lines(), error.line()) {
        ([], Some(number)) if pick == Pick::Last && number == first => {
            error.column().is_none_or(|own| Some(own) >= column)
        }
        ([], number) => number.is_none_or(counts),
        (unchecked, _) => {
            unchecked.iter().cloned().flatten().any(|number| has_digit(line(number)) && counts(number))
        }
    };
    match errors.into_iter().find(stands) {
        Some(error) => Err(error),
        None => Ok(Chosen { end: end_of(&board, whole).clamp(bytes.start, bytes.end), board }),
    }
}

fn end_of(board: &Board, text: &str) -> usize {
    let last = *board.origins.lines().end();
    let start =
        text.split_inclusive('\n').take((last as usize).saturating_sub(1)).map(str::len).sum::<usize>();
    let line = text[start..].split('\n').next().unwrap_or_default();
    let place = board.origins.place(board.numbers.len().saturating_sub(1));
    let spot = place.as_ref().and_then(|place| place.spot()).filter(|spot| spot.line() == last);
    let next =
        spot.and_then(|spot| line.char_indices().nth(spot.column() - 1 + spot.as_str().chars().count()));
    start + next.map_or(line.len(), |(at, _)| at)
}

fn has_digit(line: &str) -> bool {
    line.contains(char::is_numeric)
}

fn is_list(board: &Board) -> bool {
    matches!(board.shape, Shape::Moves(_))
}

fn cells(board: &Board) -> usize {
    board.numbers.len() / if is_list(board) { 2 } else { 1 }
}

fn is_few(cells: usize, area: usize) -> bool {
    cells <= FEW && 2 * cells < area
}

pub fn is_a_few_moves(board: &Board, area: usize) -> bool {
    is_list(board) && is_few(cells(board), area)
}
