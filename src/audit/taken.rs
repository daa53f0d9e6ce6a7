//! Is what was taken really there?

use std::collections::{HashSet, VecDeque};

use super::{
    excuses::Checked,
    text::{At, Line, STRUCK, is_digit},
};
use crate::number::{self, Number};

/// The reader's word that some characters say a number.
#[derive(Clone, Debug)]
pub struct Taken {
    pub at: At,
    pub length: usize,
    pub role: TakenAs,
    /// The reader keeps no value for a number beside the cells.
    pub number: Option<Number>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TakenAs {
    Cell,
    /// One half of a cell in a move list. A letter stands for its place in the alphabet.
    Coordinate,
    /// A label, or the number of a step.
    Counter,
    Sum,
    /// A number beside the cells that the reader found wrong, or that is a puzzle's clue.
    Margin,
}

/// The text at this place does not say what it was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Misread(pub At);

/// Strikes the numbers out of the lines, and finds the first that is not as the reader says.
pub fn strike(
    lines: &mut VecDeque<Line>,
    numbers: impl Iterator<Item = Taken>,
    board: Option<&Checked>,
    has_signs: bool,
) -> Result<(), Misread> {
    let (mut misread, mut extent, mut margins) = (None, None::<(At, At)>, Vec::new());
    let (mut written, mut in_parentheses, mut has_bare) = (String::new(), None, false);
    for taken in numbers {
        let is_there = match (cut_out(lines, &taken, &mut written), taken.role) {
            (None, _) => false,
            (Some(is_in_parentheses), TakenAs::Cell | TakenAs::Coordinate) => {
                in_parentheses = in_parentheses.or(is_in_parentheses.then_some(taken.at));
                has_bare |= !is_in_parentheses;
                extent =
                    Some(extent.map_or((taken.at, taken.at), |(a, b)| (a.min(taken.at), b.max(taken.at))));
                taken.number.is_none_or(|number| {
                    written.parse().ok().map_or_else(
                        || readings(&written).any(|reading| reading == number),
                        |plain: i64| number.to_i64() == Some(plain),
                    )
                })
            }
            (Some(_), role) => {
                margins.push((taken.at, role, Vec::from_iter(readings(&written))));
                true
            }
        };
        misread = misread.or((!is_there).then_some(taken.at));
    }
    if let Some((first, last)) = extent {
        let from = lines.partition_point(|line| line.end() <= first);
        for line in lines.range_mut(from..).take_while(|line| line.at <= last) {
            let column = |at: At, or| {
                if at.line == line.at.line { at.column.saturating_sub(line.at.column) } else { or }
            };
            let start = if line.inside.is_empty() { usize::MAX } else { line.inside.start };
            line.inside = column(first, 0).min(start)..column(last, usize::MAX).max(line.inside.end);
        }
    }
    // Parentheses round every cell are a frame. Round some, they may be an accountant's minus sign.
    let misread = misread.or(in_parentheses.filter(|_| has_signs && has_bare));
    misread.or_else(|| wrong_margin(&margins, board?)).map_or(Ok(()), |at| Err(Misread(at)))
}

/// Moves the characters that were taken to `written`, and says whether they are a cell in parentheses.
/// It fails if what touches them could change their meaning.
fn cut_out(lines: &mut VecDeque<Line>, taken: &Taken, written: &mut String) -> Option<bool> {
    let index = lines.partition_point(|line| line.at <= taken.at).checked_sub(1)?;
    let line = Some(&mut lines[index]).filter(|line| line.at.line == taken.at.line)?;
    let (before, rest) = line.chars.split_at_mut_checked(taken.at.column - line.at.column)?;
    let (own, after) = rest.split_at_mut_checked(taken.length)?;
    let (before, after) = (&*before, &*after);
    written.clear();
    written.extend(&*own);
    own.fill(STRUCK);
    let is_whole = if taken.role == TakenAs::Cell {
        let is_dotted = || before.windows(2).chain(after.windows(2)).any(|two| two == ['.', '.']);
        let is_arrow = matches!(after, ['-', '-' | '>', ..] | ['/', '/' | '*', ..]);
        before.last().is_none_or(|&c| parts(c) || "^?/".contains(c) || (c == '.' && is_dotted()))
            && !matches!(before, [.., digit, '^' | '/'] if is_digit(*digit) || *digit == STRUCK)
            && after
                .first()
                .is_none_or(|&c| parts(c) || is_arrow || "LUunfd".contains(c) || (c == '.' && is_dotted()))
    } else {
        // Letters, dashes and dots join the cells of a list, so only a minus sign or a further digit changes one.
        let is_signed = matches!(before, ['-' | '−'] | [.., ' ' | '(' | '[' | ',', '-' | '−']);
        line.has_moves |= taken.role == TakenAs::Coordinate;
        !written.starts_with(is_digit)
            || !(is_signed || before.last().into_iter().chain(after.first()).any(|&c| is_digit(c)))
    };
    let is_opened =
        before.strip_suffix(&['(']).is_some_and(|call| !call.last().is_some_and(|c| c.is_alphanumeric()));
    is_whole.then(|| taken.role == TakenAs::Cell && is_opened && after.starts_with(&[')']))
}

/// Whether a character can touch a number and leave it as it is. A script without spaces has its words there.
fn parts(c: char) -> bool {
    let is_invisible = matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}');
    let is_drawn = matches!(c, '\u{2500}'..='\u{257f}' | '\u{23a1}'..='\u{23a6}');
    let is_word =
        || c >= '\u{2e80}' && c.is_alphabetic() && !is_digit(c) && !"负負百千万萬点點半".contains(c);
    match c {
        ' ' | ',' => true,
        _ => {
            c.is_whitespace()
                || ";:=|&()[]{}<>\"'`$*_+\\¦“”‘’→⇒➔⟶←，、；：。｜（）［］【】".contains(c)
                || is_invisible
                || is_drawn
                || is_word()
        }
    }
}

/// What some characters may say. A comma may be a decimal mark or a thousands mark.
fn readings(written: &str) -> impl Iterator<Item = Number> {
    let letter = |place: i64, c: u8| place.checked_mul(26)?.checked_add(i64::from(c | 32) - 96);
    let plain = match written.bytes().all(|c| c.is_ascii_alphabetic()) {
        true => written.bytes().try_fold(0, letter).map(|place| place - 1),
        false => written.parse().ok(),
    };
    let marked = ['.', ','].into_iter().filter_map(move |point| {
        let digits = written.replace(|c| c == '\u{202f}' || (c == ',' && point == '.'), "");
        number::parse(&digits, point).ok()
    });
    plain.map(Number::from).into_iter().chain(marked.take(if plain.is_some() { 0 } else { 2 }))
}

/// The first sum that is none of the board's, or the first counter that no other comes just before or after.
fn wrong_margin(margins: &[(At, TakenAs, Vec<Number>)], board: &Checked) -> Option<At> {
    let counters = margins.iter().filter(|(_, role, _)| *role == TakenAs::Counter);
    let counters: HashSet<_> = counters.filter_map(|(.., readings)| readings.first()?.to_i64()).collect();
    let counts =
        |own: i64| [own.wrapping_sub(1), own.wrapping_add(1)].iter().any(|next| counters.contains(next));
    let holds = |role, reading: &Number| match role {
        TakenAs::Counter => reading.to_i64().is_some_and(counts),
        _ => board.has_sum(reading),
    };
    let mut claims = margins.iter().filter(|(_, role, _)| *role != TakenAs::Margin);
    claims
        .find(|(_, role, readings)| !readings.iter().any(|reading| holds(*role, reading)))
        .map(|&(at, ..)| at)
}
