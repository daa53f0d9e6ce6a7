//! A tour's faults and their cause, in the input's own terms.

use std::{cell::LazyCell, fmt::Display};

use super::{Layout, Requirement, TourVerdict, claim::Guess, verdict::Unmet};
use crate::{
    board::{Cell, Notation},
    message::{Message, Remedy},
    read::{Assumption, Place},
    solve::TourPuzzle,
    tour::{Fault, Faults, LikelyCause, Places, Problem, Tour, Turn, causes},
    verify::{Explanation, Finding, FindingKind, explanation::without_implied},
};

impl TourVerdict {
    /// Looks for the faults and their cause, which [`is_valid`](Self::is_valid) does not need.
    pub fn explain(&self) -> Explanation {
        let mut explanation = self.explain_without_search();
        self.add_lost(&mut explanation);
        self.offer_to_solve(&mut explanation);
        explanation
    }

    /// All but where a walk was lost.
    pub(crate) fn explain_without_search(&self) -> Explanation {
        let mut explanation = self.explain_faults(|faults, explanation| match self.as_a_square() {
            Some(hint) => explanation.hint(hint),
            None => self.add_causes(faults, explanation),
        });
        explanation.assume(self.assumptions());
        explanation
    }

    pub(crate) fn explain_faults(&self, add_causes: impl FnOnce(&Faults, &mut Explanation)) -> Explanation {
        let mut explanation = Explanation::default();
        self.add_unmet(&mut explanation);
        if let Err(faults) = self.tour() {
            explanation.findings.extend(faults.as_slice().iter().map(|fault| self.finding(fault)));
            explanation.unlisted += faults.count() - faults.as_slice().len();
            add_causes(&faults, &mut explanation);
        }
        explanation
            .add_reading(&self.source.board.misprints, &self.source.board.account, |cell| self.name(cell));
        explanation
    }

    #[cfg(feature = "report")]
    pub(crate) fn is_from_picture(&self) -> bool {
        self.source.board.account.is_picture
    }

    pub(crate) fn assumptions(&self) -> Vec<Message> {
        let (assumed, guesses) = (&self.source.board.assumed, &self.source.guesses);
        assumed.iter().map(Assumption::message).chain(guesses.iter().map(Guess::message)).collect()
    }

    /// Where a cell of a grid, or a step of a list, stands in the input.
    pub(crate) fn place(&self, cell: Cell, step: u32) -> Option<Place> {
        let (origins, index) = (&self.source.board.origins, step as usize);
        match self.source.layout {
            Layout::Grid => origins.place(self.size().index(cell)),
            Layout::Moves => origins.span(2 * index.checked_sub(1)?..2 * index),
            Layout::Order => origins.place(index.checked_sub(1)?),
        }
    }

    fn finding(&self, fault: &Fault) -> Finding {
        let (kind, place) = match *fault {
            Fault::IllegalMove { step, to, .. } => (FindingKind::IllegalMove, self.place(to, step + 1)),
            Fault::RepeatedStep { step, again, .. } => (FindingKind::Repeated, self.place(again, step)),
            Fault::RepeatedCell { cell, again, .. } => (FindingKind::Repeated, self.place(cell, again)),
            Fault::Missing { .. } => (FindingKind::Missing, None),
            Fault::OutOfRange { cell } => (FindingKind::OutOfRange, self.place(cell, 0)),
            Fault::OffBoard { step, cell } => (FindingKind::OutOfRange, self.place(cell, step)),
            Fault::Incomplete { ref unvisited, .. } => {
                let last_step = self.list.as_ref().map_or(0, |list| list.0.len() as u32);
                (FindingKind::Incomplete, self.place(unvisited[0], last_step))
            }
        };
        let origin = self.source.origin();
        let message = match *fault {
            Fault::OutOfRange { cell } => {
                let (number, last) = (
                    self.number(cell).unwrap_or_default(),
                    self.rules.length(self.grid()) as u32 - 1 + origin,
                );
                format!("{} at {} is not a step from {origin} to {last}", number.written(), self.name(cell))
            }
            _ => {
                let reach = self.rules.reach(self.size());
                fault.describe_with(|cell| self.name(cell), |from, to| reach.apart(from, to), origin)
            }
        };
        let cells = fault.cells().into_iter().filter(|&cell| self.size().contains(cell)).collect();
        Finding::new(kind, message, cells, place)
    }

    fn add_unmet(&self, explanation: &mut Explanation) {
        let mut properties = Vec::new();
        for &unmet in &self.unmet {
            match (unmet, &self.checked) {
                (Unmet::Size(expected), _) => {
                    explanation.findings.push(Finding::wrong_size(self.size(), expected))
                }
                (Unmet::Start { expected, found }, _) => {
                    let slip = expected.on(self.size()).and_then(|asked| self.slip(asked, found));
                    explanation.hints.extend(slip.map(str::to_owned));
                    let wanted = expected
                        .on(self.size())
                        .map_or(format!("{expected}, which is off the board"), |cell| self.name(cell));
                    explanation.findings.push(self.wrong_start(found, wanted));
                }
                (Unmet::Requirement(Requirement::Magic(property)), _) => properties.push(property),
                (Unmet::Requirement(Requirement::Symmetric(turn)), Ok(tour)) => {
                    self.add_asymmetry(tour, turn, explanation)
                }
                (Unmet::Requirement(_), Ok(tour)) => self.add_closing(tour, explanation),
                (Unmet::Requirement(_), Err(_)) => {}
            }
        }
        for property in without_implied(properties) {
            match self.view() {
                Some(view) => {
                    explanation.add_unmet(view, property, |cell, _| self.place(cell, self.grid()[cell]))
                }
                None => {
                    let message = format!("not {property}: a board with holes has no sums");
                    explanation.findings.push(Finding::new(FindingKind::Unmet, message, Vec::new(), None));
                }
            }
        }
    }

    pub(crate) fn wrong_start(&self, found: Cell, wanted: impl Display) -> Finding {
        let message = format!("the tour begins at {}, not at {wanted}", self.name(found));
        let cells = self.size().contains(found).then_some(found).into_iter().collect();
        Finding::new(FindingKind::WrongStart, message, cells, self.place(found, 1))
    }

    /// How a solver comes to begin at `found`.
    fn slip(&self, asked: Cell, found: Cell) -> Option<&'static str> {
        let further = |cell: Cell| Cell::new(cell.row.wrapping_add(1), cell.col.wrapping_add(1));
        if found == asked.transposed() {
            Some("the start's row and column seem to be exchanged")
        } else if found == further(asked) {
            Some("the start is off by one: the solver seems to count rows and columns from 0")
        } else if further(found) == asked {
            Some("the start is off by one: the solver seems to count rows and columns from 1")
        } else if found == Cell::new(self.size().rows() - 1 - asked.row, asked.col) {
            Some("the start is upside down: the solver seems to count rows from the other edge")
        } else {
            (found == Cell::default()).then_some("the solver may be ignoring the start")
        }
    }

    /// Names a move whose image the tour lacks.
    fn add_asymmetry(&self, tour: &Tour, turn: Turn, explanation: &mut Explanation) {
        let is_flat = self.rules.layers.is_none();
        let (why, cells) = match tour.move_without_image(turn).filter(|_| is_flat) {
            Some(cells) => {
                let [a, b, c, d] = cells.map(|cell| self.name(cell));
                (
                    format!(
                        "the turn takes the move between {a} and {b} to {c} and {d}, which the tour does not join"
                    ),
                    cells.into(),
                )
            }
            None if is_flat => (format!("the turn makes another board of {}", tour.size()), Vec::new()),
            None => ("only a flat tour has that symmetry".into(), Vec::new()),
        };
        let place = cells.first().and_then(|&cell| self.place(cell, tour.grid()[cell]));
        explanation.findings.push(Finding::new(
            FindingKind::Unmet,
            format!("not {turn}: {why}"),
            cells,
            place,
        ));
        if is_flat && !self.rules.holes && tour.size().area() <= 1 << 20 {
            let why =
                TourPuzzle::blank(tour.size()).moving_by(&self.rules).symmetric(turn).against_symmetry();
            explanation.hints.extend(why.map(|why| format!("this board has no {turn} tour: {why}")));
        }
    }

    /// The tour is open and should be closed, or the other way round.
    fn add_closing(&self, tour: &Tour, explanation: &mut Explanation) {
        let (start, end) = (tour.start(), tour.end());
        let (wanted, is) = if tour.is_closed() { ("open", "a move") } else { ("closed", "no move") };
        let message = format!(
            "not {wanted}: {is} leads from the end at {} to the start at {}",
            self.name(end),
            self.name(start)
        );
        explanation.findings.push(Finding::new(
            FindingKind::Unmet,
            message,
            vec![end, start],
            self.place(end, tour.grid()[end]),
        ));
        if !tour.is_closed() && self.rules.is_classic() {
            let obstacle = Problem::new(tour.size()).closed(true).obstacle();
            explanation.hints.extend(obstacle.map(|why| format!("this board has no closed tour: {why}")));
        }
    }

    fn add_causes(&self, faults: &Faults, explanation: &mut Explanation) {
        let (steps, rules) = (self.grid(), &self.rules);
        let places = LazyCell::new(|| Places::new(steps, rules.length(steps)));
        let place = |step: u32| match &self.list {
            Some(list) => list.0.get(step.checked_sub(1)? as usize).copied(),
            None => places.of(step),
        };
        let fix = match &self.list {
            Some(list) => rules.fix_moves(steps, &list.0, faults).or_else(|| {
                (faults.count() <= 4 && list.0.len() + 1 >= steps.size().area())
                    .then(|| rules.fix(steps, &rules.faults(steps)))?
            }),
            None => rules.fix(steps, faults),
        };
        // A wrong move that one change explains only looks as if it wraps round.
        let is_chance =
            |cause: &LikelyCause| fix.is_some() && matches!(cause, LikelyCause::WrapsRound { .. });
        for cause in causes(steps, place, faults, rules).iter().filter(|cause| !is_chance(cause)) {
            explanation.hint(self.hint(cause));
        }
        self.reading_hint(faults).into_iter().for_each(|hint| explanation.hint(hint));
        if let Some(fix) = fix {
            let fix = fix
                .into_iter()
                .map(|(cell, step)| (cell, self.source.number(step).unwrap_or_default()))
                .collect();
            explanation.add_fix(fix, |cell| self.name(cell), |cell| self.number(cell));
        }
    }

    fn hint(&self, cause: &LikelyCause) -> Message {
        let area = self.size().area();
        let offer = |fact: String, remedy| Message::from(fact).advise("; {} checks it as that", [remedy]);
        Message::from(match *cause {
            LikelyCause::Unfinished { visited, last, onward: None } => {
                format!(
                    "this is a legal walk that is stuck after {visited} of {area} cells: no move from {} leads to a free cell",
                    self.name(last)
                )
            }
            LikelyCause::Unfinished { visited, last, onward: Some(onward) } => {
                let (last, onward) = (self.name(last), self.name(onward));
                format!(
                    "this is a legal walk that stops after {visited} of {area} cells, although it could go on from {last} to {onward}"
                )
            }
            LikelyCause::Hopeless(why) if Problem::new(self.size()).obstacle().is_some() => {
                format!("this board has no tour: {why}")
            }
            LikelyCause::Hopeless(why) => format!("no tour exists from this start: {why}"),
            LikelyCause::WrapsRound { from, to } => {
                format!(
                    "the move from {} to {} wraps round the edge of the board: is a bounds check missing?",
                    self.name(from),
                    self.name(to)
                )
            }
            LikelyCause::OtherPiece(ref piece) => {
                let leaps: Vec<_> = piece.leaps().iter().map(|(a, b)| format!("{a},{b}")).collect();
                return offer(
                    format!("the moves are those of a {piece}"),
                    Remedy::set("leaper", leaps.join(" ")),
                );
            }
            LikelyCause::OtherSurface(surface) => {
                return offer(format!("it is a tour of a {surface}"), Remedy::set("surface", surface));
            }
        })
    }

    /// A setting or a slip in pasting that would make another board of the text.
    fn reading_hint(&self, faults: &Faults) -> Option<Message> {
        let count = |test: fn(&Fault) -> bool| faults.as_slice().iter().filter(|fault| test(fault)).count();
        let (size, is_grid) = (self.size(), self.source.layout == Layout::Grid);
        if is_grid
            && count(|fault| matches!(fault, Fault::OutOfRange { .. })) >= size.cols().min(Faults::KEPT)
        {
            let most = self.size().cells().filter_map(|cell| self.number(cell)).max()?.written();
            let area = size.area();
            let hint = format!(
                "the numbers run up to {most}, but the board has {area} cells: is a part of it cut off?"
            );
            return Some(hint.into());
        }
        if matches!(self.source.notation, Notation::Pair { .. })
            && !size.is_square()
            && count(|fault| matches!(fault, Fault::OffBoard { .. })) > 1
        {
            let hint = "if the pairs have their coordinates the other way round, {} says so";
            return Some(Message::default().advise(hint, [Remedy::Change("axes")]));
        }
        let has_blanks = count(|fault| matches!(fault, Fault::Incomplete { visited: 1.., .. })) > 0;
        let hint = "if the unvisited cells are holes in the board, {} says so";
        (has_blanks && !self.rules.holes).then(|| Message::default().advise(hint, [Remedy::TurnOn("holes")]))
    }
}
