//! The final answer in a text that also holds drafts, reasoning and checks. Nothing here knows what makes a board
//! valid, so no board is chosen because it passes.
//!
//! [`marker`] finds the part of the text that counts, and [`choice`] the board in that part. [`checks`] and
//! [`claims`] tell whether what follows that board leaves it standing.

mod checks;
mod choice;
mod claims;
mod marker;
#[cfg(feature = "report")]
mod plain;
mod words;

use std::io::Read;

use crate::{
    read::{Board, Cause, Options, ReadError, Reader},
    text::{self, Encoding},
};
use choice::Chosen;
use marker::{ATTEMPT, Part, Pick};

/// The board that an input gives as its final answer.
pub(crate) fn final_board(mut input: impl Read, options: Options) -> Result<Board, ReadError> {
    let mut bytes = Vec::new();
    input.read_to_end(&mut bytes).map_err(|error| ReadError::new(error.into(), None))?;
    let text = match options.overrides.encoding {
        Some(Encoding(encoding)) => encoding.decode(&bytes).0.into_owned(),
        None => text::decode(&bytes),
    };
    // A workbook or a picture has no prose, and nothing in it is excused as a draft.
    if text.contains('\0') {
        let last = Reader::new(&bytes[..], options).reduce(|earlier, later| earlier.and(later));
        return last.expect("an input has a board or an error");
    }
    let text = marker::without_reasoning(&text);
    let (wording, lower) = (Wording::default(), text.to_ascii_lowercase());
    let part = wording.part(&lower);
    let chosen = choice::board(&text, part.bytes.clone(), part.pick, options)?;
    wording.uphold(chosen, &part, [&text, &lower], options)
}

/// The words that a reply was told to use. They are in lower case, as far as they are ASCII.
#[derive(Clone, Debug, Default)]
pub(crate) struct Wording {
    /// What stands before the answer.
    pub marker: Option<String>,
    /// Each says that there is no answer.
    pub none: Vec<String>,
    /// What the board must also be, such as `closed`.
    pub asked: String,
}

/// What a reply comes to.
#[cfg(feature = "report")]
pub(crate) enum Final {
    Board(Box<Board>),
    /// It says that there is no answer.
    Denial,
    Unreadable(ReadError),
    Nothing,
}

impl Wording {
    fn part(&self, lower: &str) -> Part {
        marker::last(lower, self).unwrap_or_else(|| marker::unmarked(lower, self))
    }

    /// The chosen board, unless what follows takes it back, or could be meant in its place.
    fn uphold(
        &self,
        Chosen { board, end }: Chosen,
        part: &Part,
        [text, lower]: [&str; 2],
        options: Options,
    ) -> Result<Board, ReadError> {
        let rest = &lower[end..];
        let last_from = |start| choice::board(text, start..text.len(), Pick::Last, options);
        // A correction may be announced, and then cut off.
        let last_line = rest.trim_end().rsplit('\n').next().unwrap_or_default();
        if last_line.ends_with(':') && words::retracts(last_line) {
            return last_from(text.trim_end().len() - 1).map(|later| later.board);
        } else if let Some(at) = part.is_marked.then(|| self.surrender(rest)).flatten() {
            return last_from(end + at).map(|later| later.board);
        } else if words::numbers(rest).nth(2).is_none() {
            return Ok(board);
        }
        if part.is_marked {
            let stands_by_it = !words::retracts(rest);
            // A label does not say where the answer ends, as a tag or a box does.
            let is_an_aside = || {
                words::says(rest, "comparison compare contrast reference example earlier rejected discarded")
            };
            if stands_by_it && (part.pick == Pick::Last || is_an_aside()) {
                return Ok(board);
            }
            let others = rest.split('\n').filter(|line| !checks::is_working(line, &board));
            if others.map(|line| words::numbers(line).count()).sum::<usize>() >= ATTEMPT {
                let last = last_from(part.bytes.start)?.board;
                if !checks::are_the_same(&last, &board) {
                    let mut drafts = Reader::new(&text.as_bytes()[..part.bytes.start], options).flatten();
                    let is_quoted = stands_by_it && drafts.any(|draft| checks::are_the_same(&draft, &last));
                    return if is_quoted { Ok(board) } else { Err(rival(last.origins.line())) };
                }
            }
        }
        match checks::other_rows(rest, &board) {
            Some(line) => Err(rival((lower[..end].split('\n').count() + line) as u64)),
            None => Ok(board),
        }
    }

    /// The final answer of a reply. Its board may not know where its numbers stand.
    #[cfg(feature = "report")]
    pub fn final_answer(&self, reply: &str, options: Options) -> Final {
        let text = marker::without_reasoning(reply);
        let lower = text.to_ascii_lowercase();
        let part = self.part(&lower);
        let (start, end, pick) = (part.bytes.start, part.bytes.end, part.pick);
        let said = &lower[start..end];
        // A denial competes with the boards by its place, so only those on one side of it can count.
        let denials = self.denials(said);
        let denies = !denials.is_empty();
        let bytes = match pick {
            Pick::First => start..denials.iter().map(|at| start + at.start).fold(end, usize::min),
            Pick::Last => denials.iter().map(|at| start + at.end).fold(start, usize::max)..end,
        };
        let found = plain::grid(&text, bytes.clone(), pick, options)
            .map_or_else(|| choice::board(&text, bytes, pick, options), Ok)
            .and_then(|chosen| self.uphold(chosen, &part, [&text, &lower], options));
        let area = options.size.map_or(0, |size| size.area());
        match found {
            Ok(board) if denies && choice::is_a_few_moves(&board, area) => Final::Denial,
            Ok(board) => Final::Board(board.into()),
            Err(error) if !error.is_no_board() => Final::Unreadable(error),
            Err(_) if denies => Final::Denial,
            Err(error) if part.is_marked && !words::declines(said) && !words::is_blank(said) => {
                Final::Unreadable(error)
            }
            Err(_) => Final::Nothing,
        }
    }
}

/// The error for what could be another answer, from this line on.
fn rival(line: u64) -> ReadError {
    ReadError::new(Cause::Unchecked(format!("line {line} and after"), vec![line..=line]), None)
}
