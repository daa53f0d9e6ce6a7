//! The last word on whether a run may pass. The reader guesses, and this checks the guess.
//!
//! It is given the text, and the reader's account of which part became which number. It shares no code with the
//! reader, and asks two things:
//!
//! 1. Is what was taken really there? [`taken`] strikes each number out of the text, once it has found it.
//! 2. Could what is left be a board? [`left`] goes by its form, and lets pass only what [`excuses`] can verify.
//!
//! The reader may skip text only if it has the very shape of text that passed here with nothing to excuse.

mod excuses;
mod left;
mod taken;
mod text;

use std::{collections::VecDeque, ops::RangeInclusive};

pub use excuses::Checked;
pub use taken::{Misread, Taken, TakenAs};
pub use text::At;
use {left::Left, text::Line};

/// The audit of one input.
#[derive(Default)]
pub struct Audit {
    /// The text from which numbers may still be taken.
    open: VecDeque<Line>,
    left: Left,
    has_signs: bool,
    /// How many numbers were taken ahead of their board and are in none yet, and from which lines.
    owed: Option<(usize, RangeInclusive<u64>)>,
}

impl Audit {
    /// `has_moves` says that a list of cells is a board, and `has_signs` that a cell may be negative.
    pub fn new(has_moves: bool, has_signs: bool) -> Self {
        Self { left: Left::new(has_moves), has_signs, ..Self::default() }
    }

    /// The next line of the input, or the next part of a long one.
    pub fn read(&mut self, at: At, text: &str) {
        self.open.push_back(Line::new(at, text));
    }

    /// Takes back the last line, which the reader is to read again.
    pub fn unread(&mut self) {
        self.open.pop_back();
    }

    /// A board, and every number that was taken for it.
    pub fn board(&mut self, board: Checked, numbers: impl Iterator<Item = Taken>) -> Result<(), Misread> {
        let found = taken::strike(&mut self.open, numbers, Some(&board), self.has_signs);
        self.left.remember(board);
        found
    }

    /// Numbers of a board that is too large to wait for. Their text is not kept.
    pub fn ahead(&mut self, numbers: impl Iterator<Item = Taken>) -> Result<(), Misread> {
        let (mut count, mut line) = (0, 0);
        let counted = numbers.inspect(|taken| {
            (count, line) = (count + usize::from(taken.role != TakenAs::Counter), taken.at.line);
        });
        let found = taken::strike(&mut self.open, counted, None, self.has_signs);
        while self.open.back().is_some_and(|last| last.at.line <= line && !last.has_digit()) {
            self.open.pop_back();
        }
        if count > 0 {
            self.repeat(line, count);
        }
        found
    }

    /// So many more of them, on a line with the shape of one that was shown.
    #[inline]
    pub fn repeat(&mut self, line: u64, count: usize) {
        let (owed, lines) = self.owed.get_or_insert((0, line..=line));
        (*owed, *lines) = (*owed + count, *lines.start()..=line.max(*lines.end()));
    }

    /// The board of numbers that came ahead. With its margins it holds `count` of them.
    pub fn settle(&mut self, board: Checked, count: usize) {
        self.owed.iter_mut().for_each(|(owed, _)| *owed = owed.saturating_sub(count));
        self.owed.take_if(|(owed, _)| *owed == 0);
        self.left.remember(board);
    }

    /// A board on text of a shape that was skipped. What follows may give its sums.
    pub fn skipped(&mut self, board: Checked) {
        self.left.skip(board);
    }

    /// The reader has refused these lines itself, so the run does not pass, and they need no second message.
    pub fn refused(&mut self, lines: RangeInclusive<u64>) {
        let first = self.open.partition_point(|line| line.at.line < *lines.start());
        let refused = self.open.range_mut(first..).take_while(|line| line.at.line <= *lines.end());
        refused.for_each(|line| line.is_refused = true);
        self.owed.take_if(|(_, owed)| owed.start() <= lines.end());
    }

    /// Nothing more will be taken from the text before a place.
    pub fn close(&mut self, before: At) {
        while self.open.front().is_some_and(|line| line.at < before && line.end() <= before) {
            self.open.pop_front().into_iter().for_each(|line| self.left.add(&line));
        }
    }

    /// Whether the text since this was last asked would pass with any other numbers in it.
    pub fn passed_by_form(&mut self) -> bool {
        self.left.passed_by_form()
    }

    /// The lines with numbers that could be a board, were not checked, and have no excuse.
    /// `cut_off` is the last line, if the input ends in the middle of it.
    pub fn finish(&mut self, cut_off: Option<u64>) -> Vec<RangeInclusive<u64>> {
        self.close(At::END);
        let mut lines = self.left.finish(cut_off);
        // A number or two, far off in a sheet, are no row.
        lines.extend(self.owed.take().filter(|&(owed, _)| owed >= 3).map(|(_, lines)| lines));
        lines
    }
}
