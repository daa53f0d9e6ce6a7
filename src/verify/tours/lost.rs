//! Where a legal walk lost its last chance to become the tour that was asked for.

use super::{Requirement, TourVerdict, claim::Guess, verdict::Unmet};
use crate::{
    board::Grid,
    message::{Message, Remedy},
    solve::{Budget, Lost, TourPuzzle},
    tour::Fault,
    verify::Explanation,
};

/// The search may do this much work for each cell, and at most [`MOST_WORK`]: about half a second.
const WORK_A_CELL: u64 = 25_000;
const MOST_WORK: u64 = 200_000_000;

/// The search takes about 300 bytes a cell, which a hint is not worth on a larger board.
const MOST_CELLS: usize = 1_000_000;

impl TourVerdict {
    /// A walk is unfinished if it has cells to visit, or has a closing move to make and cannot.
    fn is_unfinished(&self) -> bool {
        match self.tour() {
            // On the wrong board, or from the wrong cell, it never had a chance.
            _ if self.unmet.iter().any(|unmet| !matches!(unmet, Unmet::Requirement(_))) => false,
            Ok(tour) => !tour.is_closed() && self.required.contains(&Requirement::Closed),
            Err(faults) => matches!(faults.as_slice(), [Fault::Incomplete { visited: 1.., .. }]),
        }
    }

    /// The puzzle of finishing the walk after its first `kept` steps.
    pub(crate) fn beginning(&self, kept: u32) -> TourPuzzle {
        let (steps, size) = (self.grid(), self.size());
        let holes = size.cells().filter(|&cell| self.rules.holes && steps[cell] == 0);
        self.puzzle(Grid::from_fn(size, |cell| if steps[cell] <= kept { steps[cell] } else { 0 }))
            .holes(holes)
    }

    /// Says nothing unless all of it is proved. The solver knows no boxes.
    pub(super) fn add_lost(&self, explanation: &mut Explanation) {
        let size = self.size();
        let work = MOST_WORK.min(WORK_A_CELL * size.area() as u64);
        if self.rules.layers.is_some() || !self.is_unfinished() || size.area() > MOST_CELLS {
            return;
        }
        let puzzle = self.beginning(u32::MAX);
        let Ok(Lost { last_good_step, good_move, reason }) = puzzle.where_lost(&mut Budget::new(work)) else {
            return;
        };
        let origin = self.source.origin();
        let (path, number) = (self.path(), |step: u32| step - 1 + origin);
        let at = |step: u32| path[step as usize - 1].map(|cell| self.name(cell)).unwrap_or_default();
        let why = reason.as_ref().filter(|reason| reason.is_short());
        let because =
            why.map(|why| format!(": {}", why.describe(&|cell| self.name(cell), origin))).unwrap_or_default();
        let hint = match last_good_step.zip(good_move) {
            Some((step, onward)) if reason.is_none() => Some(format!(
                "the tour can still be finished, by going on from {} at {} to {}",
                number(step),
                at(step),
                self.name(onward)
            )),
            Some((step, instead)) => Some(format!(
                "the tour could still be finished from {} at {}, by way of {}; the move to {} lost it{because}",
                number(step),
                at(step),
                self.name(instead),
                at(step + 1)
            )),
            // The other hints have given the reason, if it is the board's or the start's.
            None if explanation.hints.iter().any(|hint| !because.is_empty() && hint.ends_with(&because)) => {
                None
            }
            None => Some(format!("no such tour begins at {}{because}", at(1))),
        };
        hint.into_iter().for_each(|hint| explanation.add_fact(hint));
        (explanation.last_good_step, explanation.good_move) = (Some(last_good_step.map(number)), good_move);
    }

    /// Names `solve`, if the board has blanks and it is not known that they cannot be filled.
    pub(super) fn offer_to_solve(&self, explanation: &mut Explanation) {
        let is_puzzle = !self.rules.holes && self.rules.layers.is_none();
        if self.checked.is_err() && is_puzzle && self.grid().values().contains(&0) {
            // For a few moves, `solve` would assume a chessboard.
            let is_guessed = self.source.guesses.contains(&Guess::BoundingBox(self.size()));
            let solve =
                Remedy::Do("solve tour", Vec::from_iter(is_guessed.then(|| Remedy::size(self.size()))));
            let hint = match explanation.last_good_step {
                Some(Some(step)) if self.path().len() as u32 - 1 + self.source.origin() > step => {
                    format!("{{}} finishes the walk, once the steps after {step} are blank")
                }
                _ => "{} fills in the blanks, or shows that it cannot be done".into(),
            };
            explanation.hint(Message::default().advise(&hint, [solve]));
        }
    }
}
