//! How an input is read when the kind of its boards is open.
//!
//! Where either kind may come, `1,5` is a pair, `1/5` a fraction, and a row of dots is blanks. So a short input
//! that makes little sense in that way is read again for one kind only, unless that would lose a board.

use std::{
    io::{Chain, Cursor, Read, Take},
    iter,
};

use super::{
    Check, Layout, TourVerdict, Verdict,
    check::{Judged, Pass},
    kind::looks_like_a_walk,
};
use crate::{
    board::Notation,
    read::{Options, ReadError, Reader, Subject},
};

/// An input whose beginning has been looked at.
pub(crate) type Begun<R> = Chain<Cursor<Vec<u8>>, Take<R>>;

/// An input of fewer bytes is short.
const SHORT: u64 = 1 << 16;

impl Check {
    /// How `input` is to be read.
    pub(crate) fn begin<R: Read>(&self, mut input: R) -> (Begun<R>, Options) {
        let (mut head, mut options) = (Vec::new(), self.options());
        // An error that lasts meets the reader too.
        let is_short = options.subject == Subject::Boards
            && input.by_ref().take(SHORT).read_to_end(&mut head).is_ok_and(|length| (length as u64) < SHORT);
        if is_short {
            options.subject = self.subject_of(&head, options);
        }
        // A terminal that has ended once would wait again.
        (Cursor::new(head).chain(input.take(if is_short { 0 } else { u64::MAX })), options)
    }

    fn subject_of(&self, text: &[u8], options: Options) -> Subject {
        let read = |subject| {
            let (mut pass, mut reader) = (Pass::default(), Reader::new(text, Options { subject, ..options }));
            Vec::from_iter(iter::from_fn(|| self.next(&mut pass, &mut reader)))
        };
        let either = read(Subject::Boards);
        if either.iter().all(|judged| is_a_walk(judged) || judged.as_ref().is_ok_and(Verdict::is_valid)) {
            return Subject::Boards;
        }
        let tours = read(Subject::Tours);
        if tours.iter().all(is_a_walk) && loses_nothing(&tours, &either) {
            return Subject::Tours;
        }
        let lists =
            either.iter().flatten().filter_map(Verdict::tour).filter(|it| it.layout() == Layout::Moves);
        let notations = Vec::from_iter(lists.map(TourVerdict::notation));
        let has_pairs = !notations.is_empty();
        if either.iter().any(is_a_walk)
            || notations.iter().any(|notation| !matches!(notation, Notation::Pair { .. }))
            || (options.holes && !has_pairs)
        {
            return Subject::Boards;
        }
        // Pairs give way only to whole squares.
        let is_sound = |judged: &Judged| match judged {
            Ok(verdict) => !has_pairs || (verdict.size().is_square() && verdict.size().rows() >= 3),
            Err(error) => !has_pairs && !error.is_no_board(),
        };
        let squares = read(Subject::Squares);
        if squares.iter().all(is_sound) && loses_nothing(&squares, &either) {
            Subject::Squares
        } else {
            Subject::Boards
        }
    }
}

fn is_a_walk(judged: &Judged) -> bool {
    judged.as_ref().ok().and_then(Verdict::tour).is_some_and(looks_like_a_walk)
}

/// Whether a second reading has a board on every line that the first began one on, or found fault with.
/// One with an error passes nothing, so it need only have as much to say.
fn loses_nothing(second: &[Judged], first: &[Judged]) -> bool {
    if second.iter().any(Result::is_err) {
        return second.len() >= first.len();
    }
    let line = |judged: &Judged| judged.as_ref().map_or_else(ReadError::line, |it| Some(it.line()));
    // A rule and a row of sums may follow a board's last row.
    let margin = if second.len() >= first.len() { 2 } else { 0 };
    let is_read = |line| {
        second.iter().flatten().any(|it| (it.line()..=it.origins().lines().end() + margin).contains(&line))
    };
    first.iter().filter_map(line).all(is_read)
}
