//! Writes a walk into the list of cells that holds its beginning.

use std::ops::Range;

use super::source::{Manner, Source, Splice, spliced};
use crate::{
    board::{Cell, Notation, Size, file_name},
    number::Number,
    read::{Board, Role},
    verify::{Layout, TourVerdict},
};

/// `board` is the list with the role of each number. Further steps are written as its plainest one is.
pub(super) fn splices(
    source: &Source,
    board: &Board,
    walk: &TourVerdict,
    size: Size,
    mut path: Vec<Cell>,
) -> Option<Vec<Splice>> {
    let places = |role| -> Option<Vec<_>> {
        let fields = board.account.fields.iter().filter(|field| field.role() == role);
        fields.map(|field| source.bytes(&field.spot)).collect()
    };
    let (text, slots, counters) = (source.text, places(Role::Cell)?, places(Role::Step)?);
    let arity = if walk.layout() == Layout::Order { 1 } else { 2 };
    // It may end by going back to its start.
    if board.numbers.len() > arity * path.len() {
        path.push(*path.first()?);
    }
    // Moves from a cell to a cell name most cells twice.
    let is_chain = slots.len() > board.numbers.len();
    let cells = if is_chain { path.windows(2).flatten().copied().collect() } else { path };

    let (manner, first) = (Manner::of(text, &slots), &text[slots.first()?.clone()]);
    let spell = |number: usize| manner.spell(&Number::from(number), "");
    let origin =
        if arity == 1 { first.parse::<usize>().ok()?.checked_sub(size.index(walk.start()?))? } else { 1 };
    let mut words = Vec::new();
    for cell @ Cell { row, col } in cells {
        match walk.notation() {
            _ if arity == 1 => words.push(spell(size.index(cell) + origin)),
            Notation::Chess => {
                let file = file_name(col);
                let file = if first.starts_with(char::is_uppercase) { file.to_uppercase() } else { file };
                words.extend([file, spell(size.rows() - row)]);
            }
            Notation::Pair { origin, col_first: true } => {
                words.extend([spell(col + origin), spell(row + origin)])
            }
            Notation::Pair { origin, .. } => words.extend([spell(row + origin), spell(col + origin)]),
            _ => words.extend([spell(row + origin), spell(col + origin)]),
        }
    }

    let (rewritten, added) = words.split_at_checked(slots.len())?;
    let changed = slots.iter().zip(rewritten).filter(|&(slot, word)| text[slot.clone()] != *word);
    let mut splices: Vec<Splice> = changed.map(|(slot, word)| (slot.clone(), word.clone())).collect();
    if added.is_empty() {
        return Some(splices);
    }

    // A step reaches from the end of the one before to its own, and so has what parts the two.
    let steps = &Vec::from_iter(slots.chunks_exact(if is_chain { 2 * arity } else { arity }));
    let reach = |step: usize| steps[step - 1][steps[0].len() - 1].end..steps[step][steps[0].len() - 1].end;
    let model = (1..steps.len()).min_by_key(|&step| reach(step).len())?;
    let of_counters = Manner::of(text, &counters);
    let counted_on = |counter: &Range<usize>, by: usize| {
        let number = text[counter.clone()].trim_end_matches('.').parse::<usize>().ok()? + by;
        Some((counter.clone(), of_counters.spell(&number.into(), &text[counter.clone()])))
    };
    let (end, new_steps) = (slots.last()?.end, added.chunks(steps[0].len()));
    for counter in counters.iter().filter(|counter| counter.start >= end) {
        splices.push(counted_on(counter, new_steps.len())?);
    }
    // The reader gives no role to a number within a word, such as `no.7`. It counts if it differs by one next door.
    let beside = |step: usize| {
        let digits = text[reach(step)].split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
        let runs = digits.map(|run| (nom::Offset::offset(text, run), run));
        runs.map(|(at, run)| (at..at + run.len(), run.parse::<usize>().unwrap_or(0)))
            .filter(move |(at, _)| !steps[step].iter().any(|slot| slot.contains(&at.start)))
    };
    let other =
        [model + 1, model - 1].into_iter().find(|step| (1..steps.len()).contains(step)).unwrap_or(model);
    let counts = |(at, own): &(Range<usize>, usize), next: usize| {
        own.abs_diff(next) == 1 || counters.iter().any(|counter| counter.start == at.start)
    };
    let nexts = beside(other).map(|(_, next)| next).chain(std::iter::repeat(usize::MAX));
    let own_counters: Vec<_> =
        beside(model).zip(nexts).filter(|(own, next)| counts(own, *next)).map(|((at, _), _)| at).collect();
    let step = |(step, words): (usize, &[String])| {
        let counters = own_counters.iter().map(|counter| counted_on(counter, step - model));
        let all = steps[model].iter().cloned().zip(words.iter().cloned()).map(Some).chain(counters);
        let start = reach(model).start;
        let inside = |splice: Option<Splice>| splice.map(|(at, new)| (at.start - start..at.end - start, new));
        spliced(&text[reach(model)], all.map(inside).collect::<Option<_>>()?)
    };
    splices.push((end..end, (steps.len()..).zip(new_steps).map(step).collect::<Option<_>>()?));
    Some(splices)
}
