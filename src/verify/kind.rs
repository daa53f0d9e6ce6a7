//! Whether a board is meant as a tour or as a square. That chooses the question, and is never a verdict.

use std::{collections::VecDeque, fmt};

use super::{Layout, SquareCheck, SquareVerdict, TourCheck, TourVerdict, Verdict, check::Judged};
use crate::{
    board::{Cell, Grid},
    magic::{Property, Square, View},
    message::{Message, Remedy},
    read::{Board, ReadErrorKind, Shape, Topic},
    tour::{Places, Problem, Rules},
};

/// On a board that has no tour, so many legal moves make a walk, if few are not.
const WALK: usize = 4;

/// The most boards that wait for a later one to show their kind.
const MOST_WAITING: usize = 200;

/// A larger board neither waits, nor is copied for a hint.
const MOST_CELLS: usize = 100_000;

/// What a board is checked as. It is displayed as its name in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// `tour`
    Tour,
    /// `magic`: a square, a rectangle or a cube.
    Magic,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Tour { "tour" } else { "magic" })
    }
}

/// What a board comes to by itself.
#[expect(clippy::large_enum_variant, reason = "nearly every choice is made, and should cost no allocation")]
pub(super) enum Choice {
    Made(Judged),
    /// As a tour, and as a square. It is neither, and no word names it.
    Open(Box<[Judged; 2]>),
}

impl Choice {
    pub fn between(tours: &TourCheck, squares: &SquareCheck, board: Board) -> Self {
        if matches!(board.shape, Shape::Moves(_)) || tours.asks_only_of_tours() {
            return Self::Made(tours.judge(board).map(Verdict::Tour));
        }
        let (topic, tour) = (board.topic, tours.judge(board.clone()));
        // A board that is both is a magic tour.
        if tour.as_ref().is_ok_and(|tour| tour.checked_tour().is_some()) {
            return Self::Made(tour.map(Verdict::Tour));
        }
        let square = squares.judge(board);
        let is_square = |it: &SquareVerdict| {
            it.is_valid()
                || [Property::Magic, Property::Distinct].iter().all(|&property| it.square().has(property))
        };
        let topic = if square.as_ref().is_ok_and(is_square) { Some(Topic::Magic) } else { topic };
        let (tour, square) = (tour.map(Verdict::Tour), square.map(Verdict::Square));
        match topic {
            Some(Topic::Tour) => Self::Made(tour),
            Some(Topic::Magic) => Self::Made(square),
            None => Self::Open([tour, square].into()),
        }
    }

    pub fn map(self, change: impl Fn(Verdict) -> Verdict) -> Self {
        match self {
            Self::Made(judged) => Self::Made(judged.map(change)),
            Self::Open(both) => Self::Open(both.map(|judged| judged.map(&change)).into()),
        }
    }

    /// `others` is the kind of the other boards, if they have one.
    pub fn settle(self, others: Option<Kind>) -> Judged {
        let [tour, square] = match self {
            Self::Made(judged) => return judged,
            Self::Open(both) => *both,
        };
        let is_nearer_to_a_tour = || {
            tour.as_ref().ok().and_then(Verdict::tour).is_some_and(|walk| {
                let view = square.as_ref().ok().and_then(Verdict::view);
                // A flat list that fills no square is nothing else. A board with blanks may be either.
                let is_no_square =
                    square.as_ref().is_err_and(|error| error.kind() != ReadErrorKind::Ambiguous)
                        && !walk.grid().values().contains(&0);
                (is_no_square || looks_like_a_walk(walk)) && !view.is_some_and(is_nearly_magic)
            })
        };
        if others.map_or_else(is_nearer_to_a_tour, |kind| kind == Kind::Tour) { tour } else { square }
    }

    fn can_wait(&self) -> bool {
        matches!(self, Self::Made(Err(_)))
            || matches!(self, Self::Open(both) if both.iter().flatten().all(|it| it.size().area() <= MOST_CELLS))
    }
}

/// Settles the open choices of an input by its other boards, and keeps the order.
#[derive(Default)]
pub(crate) struct Chooser {
    /// By kind: whether a board has shown itself to be of it.
    pub seen: [bool; 2],
    waiting: VecDeque<Choice>,
}

impl Chooser {
    pub(super) fn next(&mut self, mut choices: impl FnMut() -> Option<Choice>) -> Option<Judged> {
        let first = self.waiting.pop_front().or_else(&mut choices)?;
        self.see(&first);
        while matches!(first, Choice::Open(_))
            && self.seen == [false; 2]
            && self.waiting.len() < MOST_WAITING
            && self.waiting.back().is_none_or(Choice::can_wait)
            && let Some(later) = choices()
        {
            self.see(&later);
            self.waiting.push_back(later);
        }
        Some(first.settle(match self.seen {
            [true, false] => Some(Kind::Tour),
            [false, true] => Some(Kind::Magic),
            _ => None,
        }))
    }

    fn see(&mut self, choice: &Choice) {
        if let Choice::Made(Ok(verdict)) = choice {
            self.seen[verdict.kind() as usize] = true;
        }
    }
}

/// Some constructions of squares move as a knight does, so this counts for more than the moves do.
fn is_nearly_magic(view: View) -> bool {
    view.has(Property::Magic) || view.fix(true).is_some()
}

pub(super) fn looks_like_a_walk(verdict: &TourVerdict) -> bool {
    let (size, steps, rules) = (verdict.size(), verdict.grid(), verdict.rules());
    let (places, reach) = (Places::new(steps, size.area()), rules.reach(size));
    let moves = (1..places.last()).filter_map(|step| places.of(step).zip(places.of(step + 1)));
    let (legal, all) =
        moves.fold((0, 0), |(legal, all), (from, to)| (legal + usize::from(reach.joins(from, to)), all + 1));
    let has_tour = !rules.is_classic() || Problem::new(size).obstacle().is_none();
    // Scattered clues have no moves to show, but a knight's steps alternate in colour.
    let colour = |cell: Cell| (cell.row + cell.col + steps[cell] as usize % 2) % 2;
    let mut colours = size.cells().filter(|&cell| steps[cell] != 0).map(colour);
    let alternates = colours.next().is_none_or(|first| colours.all(|colour| colour == first));
    match all {
        0 => has_tour && alternates && steps.values().contains(&0),
        _ if has_tour => 2 * legal > all,
        _ => 4 * legal > 3 * all && legal >= WALK,
    }
}

fn instead(fact: &str, job: &'static str, is_box: bool) -> Message {
    let job = Remedy::Do(job, Vec::from_iter(is_box.then_some(Remedy::TurnOn("cube"))));
    Message::from(fact).advise("; {} checks it as that", [job])
}

impl TourVerdict {
    /// The hint that a board which is no tour was meant as a square.
    pub(super) fn as_a_square(&self) -> Option<Message> {
        let (size, layers) = (self.size(), self.rules().layers);
        if self.layout() != Layout::Grid || size.area() > MOST_CELLS {
            return None;
        }
        // To a tour a 0 may be a blank. To a square one 0 is a number.
        let blanks = self.grid().values().iter().filter(|&&step| step == 0).count();
        let square =
            Square::new(Grid::from_fn(size, |cell| self.number(cell).unwrap_or_default())).in_box(layers);
        let noun = if layers.is_some() {
            "cube"
        } else if size.is_square() {
            "square"
        } else {
            "rectangle"
        };
        let how = match square.has(Property::Magic) {
            _ if blanks > 1 || square.view().is_constant() => return None,
            true => "is a",
            false if looks_like_a_walk(self) => return None,
            false if square.has(Property::SemiMagic) || is_nearly_magic(square.view()) => "is nearly a",
            false => return None,
        };
        Some(instead(&format!("it {how} magic {noun}"), "magic", layers.is_some()))
    }
}

impl SquareVerdict {
    /// The hint that an invalid square was meant as a tour.
    pub(super) fn as_a_tour(&self) -> Option<Message> {
        let view = self.square().view();
        let rules = view.layers.into_iter().fold(Rules::default(), Rules::in_box);
        let are_steps = !self.is_valid() && view.words.iter().all(|&word| word as usize <= view.size.area());
        (are_steps && view.size.area() > 1 && rules.first_step(view.size, view.words).is_some())
            .then(|| instead("it is a knight's tour", "verify", view.layers.is_some()))
    }
}
