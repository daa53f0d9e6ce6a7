//! Scores a reply in prose, as `magictour score` does: finds its final answer, and judges that by the rules.
//!
//! ```
//! use magictour::{score::{Outcome, Question}, verify::Kind};
//!
//! let question = Question::parse(Kind::Magic, [("size", "3"), ("clues", "8 _ _; _ _ _; _ _ _")])?;
//! let reply = "First try: 1 2 3; 4 5 6; 7 8 9\n\nFinal answer: [[8, 1, 6], [3, 5, 7], [4, 9, 2]]";
//! assert_eq!(question.score(reply)?.outcome, Outcome::Right);
//! assert_eq!(question.score("I give up.")?.outcome, Outcome::NoAnswer);
//! # Ok::<(), magictour::Message>(())
//! ```

mod progress;
mod question;

use std::fmt;

use serde::Serialize;

pub use question::Question;

use crate::{
    board::Cell,
    message::Message,
    report::{Spelling, json},
    verify::Finding,
};

/// What a reply is worth.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Score {
    /// What its final answer came to.
    pub outcome: Outcome,
    /// How much of the answer holds: 1 if it is right, and otherwise from 0 to 0.9.
    pub progress: f64,
    /// The first things that are wrong with it.
    pub faults: Vec<Fault>,
}

/// What a final answer came to. It is displayed as its name in JSON, such as `no-answer`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// A board that is all that was asked, or a true claim that there is none.
    Right,
    /// Any other board, or a false claim.
    Wrong,
    /// The reply gives none.
    NoAnswer,
    /// It cannot be read.
    Unreadable,
}

/// One thing that is wrong with an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The name of a [`FindingKind`](crate::verify::FindingKind), or `changed-clue`, `missed` or `unreadable`.
    pub kind: String,
    /// The fault as a sentence.
    pub message: Message,
    /// The cells that it concerns.
    pub cells: Vec<Cell>,
}

impl Outcome {
    #[cfg(feature = "cli")]
    pub(crate) const ALL: [Self; 4] = [Self::Right, Self::Wrong, Self::NoAnswer, Self::Unreadable];

    fn name(self) -> &'static str {
        ["right", "wrong", "no-answer", "unreadable"][self as usize]
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Fault {
    fn new(kind: impl fmt::Display, message: impl Into<Message>, cells: Vec<Cell>) -> Self {
        Self { kind: kind.to_string(), message: message.into(), cells }
    }
}

impl From<Finding> for Fault {
    fn from(finding: Finding) -> Self {
        Self::new(finding.kind, finding.message, finding.cells)
    }
}

impl Score {
    const RIGHT: Self = Self { outcome: Outcome::Right, progress: 1.0, faults: Vec::new() };

    fn nothing(outcome: Outcome, fault: Option<Fault>) -> Self {
        Self { outcome, progress: 0.0, faults: Vec::from_iter(fault) }
    }

    /// 1 for a right answer, and 0 for anything else.
    pub fn score(&self) -> u8 {
        u8::from(self.outcome == Outcome::Right)
    }

    /// The object that `magictour score` prints, without `record` and `id`.
    pub fn json(&self, spelling: Spelling) -> String {
        serde_json::to_string(&self.object(spelling)).expect("every key is a string")
    }

    pub(crate) fn object(&self, spelling: Spelling) -> Object<'_> {
        let faults = self.faults.iter().map(|fault| FaultObject {
            kind: &fault.kind,
            message: spelling.word(&fault.message),
            cells: fault.cells.iter().copied().map(json::cell).collect(),
        });
        Object {
            score: self.score(),
            outcome: self.outcome.name(),
            progress: self.progress,
            faults: faults.collect(),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Object<'a> {
    score: u8,
    outcome: &'static str,
    progress: f64,
    faults: Vec<FaultObject<'a>>,
}

#[derive(Serialize)]
struct FaultObject<'a> {
    kind: &'a str,
    message: String,
    cells: Vec<json::Position>,
}
