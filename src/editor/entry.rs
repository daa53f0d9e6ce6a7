//! One board of a text, and all that can be shown of it.

use std::{cell::OnceCell, ops::RangeInclusive};

use super::{
    figure::{Figure, Span, Walk, locate},
    unfilled::{self, Point, Puzzles, Unfilled, point},
};
use crate::{
    board::{BoxCell, Cell, Notation, Size},
    message::Message,
    read::{Field, Origins, Place, ReadError, ReadErrorKind},
    report::{Report, summary},
    tour::Fault,
    verify::{Check, Explanation, Finding, Kind, Layout, Requirement, TourCheck, TourVerdict, Verdict},
};

impl Check {
    /// Each board of the text in turn. They are those that [`read`](Self::read) gives, but that a puzzle is no error,
    /// and that a few moves with chess names are on a chessboard, as they are for a solver.
    pub fn entries<'a>(&self, text: &'a str) -> impl Iterator<Item = Entry> + use<'a> {
        let (check, mut puzzles) = (self.clone(), Puzzles::new(self, text));
        let mut taken: Option<RangeInclusive<Point>> = None;
        self.read(text.as_bytes()).filter_map(move |verdict| {
            let at = || match &verdict {
                Ok(verdict) => point(verdict.origins().place(0).as_ref()),
                Err(error) => point(error.place()),
            };
            // Rows of blanks may have cut one puzzle into several pieces.
            if taken.as_ref().is_some_and(|taken| taken.contains(&at())) {
                return None;
            }
            let mut unfilled = || Unfilled::new(&check, puzzles.at(at())?);
            let unfilled = match &verdict {
                Err(_) => unfilled(),
                Ok(it @ Verdict::Square(_)) if !it.is_valid() && !it.size().is_square() => {
                    unfilled().filter(|whole| whole.size.is_square() && whole.size.cols() == it.size().cols())
                }
                Ok(_) => None,
            };
            Some(match (unfilled, verdict) {
                (Some(unfilled), _) => {
                    taken = Some(unfilled.extent());
                    Entry::Unfilled(unfilled.into())
                }
                (None, Ok(verdict)) => Entry::Judged(check.placed(verdict, &mut puzzles).into()),
                (None, Err(error)) if error.kind() == ReadErrorKind::Unchecked => {
                    Entry::Unchecked(Trouble(error))
                }
                (None, Err(error)) => Entry::Unreadable(Trouble(error)),
            })
        })
    }

    pub(super) fn of_tours(&self) -> Option<&TourCheck> {
        if let Self::Tours(tours) | Self::Either(tours, _) = self { Some(tours) } else { None }
    }

    /// The verdict on the board that its puzzle has.
    fn placed(&self, verdict: Verdict, puzzles: &mut Puzzles) -> Judged {
        let mut on_a_chessboard = || {
            let is_short = |walk: &&TourVerdict| {
                !walk.is_valid() && walk.notation() == Notation::Chess && walk.size().area() < 64
            };
            let (tours, walk) = (self.of_tours()?, verdict.tour().filter(is_short)?);
            let board = puzzles.at(point(walk.origins().place(0).as_ref()))?;
            let size = tours.puzzle(board.clone()).ok()?.size();
            tours.clone().size(size).judge(board).ok().filter(|_| size != walk.size())
        };
        let placed = on_a_chessboard().map(Verdict::Tour);
        Judged {
            is_placed: placed.is_some(),
            verdict: placed.unwrap_or(verdict),
            explanation: OnceCell::new(),
        }
    }
}

/// A board of a text.
pub enum Entry {
    /// It has a verdict.
    Judged(Box<Judged>),
    /// It is a puzzle, and will have one once it is filled in.
    Unfilled(Box<Unfilled>),
    /// It has none.
    Unreadable(Trouble),
    /// It is no board, but numbers that could be one. It comes last.
    Unchecked(Trouble),
}

impl Entry {
    /// The board, if it has a verdict.
    pub fn judged(self) -> Option<Box<Judged>> {
        if let Self::Judged(judged) = self { Some(judged) } else { None }
    }

    /// What it is checked as, if it could be read.
    pub fn kind(&self) -> Option<Kind> {
        match self {
            Self::Judged(board) => Some(board.verdict.kind()),
            Self::Unfilled(board) => Some(board.kind()),
            Self::Unreadable(_) | Self::Unchecked(_) => None,
        }
    }
}

/// Why some of a text has no verdict.
pub struct Trouble(ReadError);

impl Trouble {
    /// Why, without the place.
    pub fn message(&self) -> Message {
        self.0.message()
    }

    /// Where.
    pub fn span(&self) -> Option<Span> {
        self.0.place().map(Span::of)
    }

    /// Whether the text holds no board at all.
    pub fn is_no_board(&self) -> bool {
        self.0.is_no_board()
    }

    /// Its numbers with their roles, if those were asked for.
    pub fn fields(&self) -> &[Field] {
        self.0.fields()
    }
}

/// A board with its verdict, and with the place of each number in the text.
pub struct Judged {
    pub(super) verdict: Verdict,
    /// Whether it was put on a chessboard.
    is_placed: bool,
    explanation: OnceCell<Explanation>,
}

impl Judged {
    /// Its verdict.
    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    fn tour(&self) -> Option<&TourVerdict> {
        self.verdict.tour()
    }

    pub(super) fn origins(&self) -> &Origins {
        self.verdict.origins()
    }

    /// A cell of its explanation, with its layer.
    pub fn locate(&self, cell: Cell) -> BoxCell {
        locate(self.verdict().layers(), cell)
    }

    /// Whether all that was asked holds.
    pub fn is_valid(&self) -> bool {
        self.verdict().is_valid()
    }

    /// Whether it is scattered steps between blanks, with nothing else wrong.
    pub fn is_puzzle(&self) -> bool {
        let Verdict::Tour(walk) = &self.verdict else { return false };
        let is_gap = |fault: &Fault| matches!(fault, Fault::Missing { .. });
        let are_gaps = |faults: &[Fault]| {
            faults.iter().any(is_gap)
                && faults.iter().all(|fault| is_gap(fault) || matches!(fault, Fault::Incomplete { .. }))
        };
        !walk.has_holes() && self.blanks() > 1 && walk.tour().is_err_and(|faults| are_gaps(faults.as_slice()))
    }

    pub(super) fn blanks(&self) -> usize {
        self.tour().map_or(0, |walk| walk.grid().values().iter().filter(|&&step| step == 0).count())
    }

    /// What the board is, on one line.
    pub fn summary(&self) -> String {
        if self.is_puzzle() { unfilled::summary(self.size(), self.blanks()) } else { summary(self.verdict()) }
    }

    /// The line on which it begins, from 1.
    pub fn line(&self) -> u64 {
        self.verdict().line()
    }

    pub(super) fn size(&self) -> Size {
        self.verdict().size()
    }

    /// Its faults, hints and assumptions, which are looked for once.
    pub fn explanation(&self) -> &Explanation {
        self.explanation.get_or_init(|| {
            let mut explanation = self.verdict().explain();
            // A front has a button for that.
            explanation.decline(|remedy| remedy.name() == "solve tour");
            let placed = Message::from("the board is a chessboard").overridden_by("size");
            explanation.assume(self.is_placed.then_some(placed).into_iter().chain(explanation.note()));
            explanation
        })
    }

    /// What the command line would show.
    pub fn report(&self) -> Report<'_> {
        Report::explained(self.verdict(), self.explanation())
    }

    /// What is drawn of it.
    pub fn figure(&self) -> Figure<'_> {
        let (verdict, Explanation { findings, fix, .. }) = (self.verdict(), self.explanation());
        let fix: Vec<_> = fix.iter().map(|&(cell, _)| cell).collect();
        let blamed = fix.first().or_else(|| findings.iter().find_map(|finding| finding.cells.last()));
        Figure {
            size: self.size(),
            walk: self.walk(),
            focus: blamed.copied().unwrap_or_default(),
            fix,
            notation: verdict.notation(),
            number: Box::new(|cell| verdict.number(cell)),
            place: Box::new(|cell| self.place(cell)),
            view: verdict.view(),
            strays: self.explanation().wrong_lines(verdict),
        }
    }

    fn walk(&self) -> Option<Walk> {
        let verdict = self.tour()?;
        Some(Walk {
            path: verdict.path(),
            first: verdict.first_number(),
            is_closed: verdict.has(Requirement::Closed),
            has_holes: verdict.has_holes(),
            good_start: self.good_start(),
            rules: verdict.rules().clone(),
        })
    }

    pub(super) fn good_start(&self) -> Option<(usize, Cell)> {
        let (verdict, explanation) = (self.tour()?, self.explanation());
        Some(((explanation.last_good_step?? + 1 - verdict.first_number()) as usize, explanation.good_move?))
    }

    /// Where a fault shows in the text.
    pub fn span_of_finding(&self, finding: &Finding) -> Option<Span> {
        finding.place.as_ref().map(Span::of)
    }

    fn place(&self, cell: Cell) -> Option<Place> {
        match &self.verdict {
            Verdict::Tour(verdict) if verdict.layout() != Layout::Grid => {
                verdict.place(cell, verdict.grid()[cell])
            }
            _ => self.origins().place(self.size().index(cell)),
        }
    }
}
