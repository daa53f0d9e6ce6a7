//! One run of a program: what it is given, what it leaves behind, and what is held against it.

use std::{fmt, time::Duration};

use crate::{
    board::{Cell, Grid, Size},
    fuzz::{
        case::Case,
        checked::Checked,
        search::{Batch, Blame, Kind, Mark, Plan, Point, Search, Until},
        template::Placeholder,
    },
    message::Message,
    number::Number,
    read::Place,
};

/// What a solver is told of a case.
#[derive(Clone, Debug)]
pub struct Input {
    pub(crate) point: Point,
    /// A checker's board, as an argument and as lines of input.
    pub(crate) board: Option<[String; 2]>,
}

impl Input {
    /// The size of the board.
    pub fn size(&self) -> Size {
        self.point.size
    }

    /// The cell on which the tour must begin, unless any will do.
    pub fn start(&self) -> Option<Cell> {
        self.point.start
    }

    /// What the placeholder of this name stands for, such as `3` for `row0` or `e6` for `cell`.
    pub fn value(&self, name: &str) -> Option<String> {
        Placeholder::named(name)?.value(self.point)
    }
}

pub struct Run {
    pub end: End,
    pub stdout: Vec<u8>,
    /// Its end.
    pub stderr: Vec<u8>,
    /// For a program that answers in a file. It is empty if there was none.
    pub file: Option<Vec<u8>>,
}

impl Run {
    /// The text that holds the answer.
    pub fn answer(&self) -> &[u8] {
        self.file.as_ref().unwrap_or(&self.stdout)
    }
}

/// It is displayed as what the program did.
pub enum End {
    Exit(i32),
    /// By a signal or an exception, which this names.
    Died(String),
    Timeout(Duration),
    /// More than so many bytes.
    TooMuchOutput(usize),
}

impl End {
    pub fn code(&self) -> Option<i32> {
        if let Self::Exit(code) = *self { Some(code) } else { None }
    }

    /// What it is to end so, unless that is the program's way to answer.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Exit(_) | Self::Died(_) => Kind::Crash,
            Self::Timeout(_) => Kind::Timeout,
            Self::TooMuchOutput(_) => Kind::TooMuchOutput,
        }
    }
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exit(code) => write!(f, "exited with {code}"),
            Self::Died(cause) => write!(f, "was ended by {cause}"),
            Self::Timeout(time) => write!(f, "had not ended after {} s", time.as_secs_f64()),
            Self::TooMuchOutput(bytes) => write!(f, "printed more than {} MiB", bytes >> 20),
        }
    }
}

/// A run that went wrong.
pub struct Failed {
    pub kind: Kind,
    /// What the program did, as a sentence.
    pub message: Message,
    pub run: Run,
    /// The board that a solver printed, or that a checker was shown.
    pub board: Option<Checked>,
    /// How many right boards came before that one.
    pub right_before: usize,
    pub evidence: Evidence,
}

pub enum Evidence {
    None,
    Unreadable(Unreadable),
    /// An answer that a solver did not find.
    Missed(Grid<u32>),
    /// The number that a solver gave, and the right one.
    Count(Number, Number),
    /// The numbers that a checker was shown, and how they were spoilt.
    Shown(Grid<i32>, Option<&'static str>),
}

/// Why an output cannot be read, and where.
#[derive(Clone)]
pub struct Unreadable {
    pub why: Message,
    pub place: Option<Place>,
}

impl Blame for Box<Failed> {
    fn kind(&self) -> Kind {
        self.kind
    }
}

/// What a program is there to do.
pub trait Role: Sync {
    fn input(&self, case: &Case) -> Input;

    fn mark(&self, case: &Case, run: Run) -> Result<Mark, Box<Failed>>;
}

/// Whatever calls the program.
pub trait Runner {
    /// Hears that a search of about so many cases begins.
    fn begin(&mut self, _cases: usize) {}

    /// What [`Batch::one_by_one`] would give.
    fn test(&mut self, role: &dyn Role, cases: &[Case], until: Until) -> Result<Batch<Box<Failed>>, Message>;

    /// What the user can type to run one case.
    fn replay(&self, input: &Input) -> String;

    fn search(&mut self, role: &dyn Role, plan: &Plan, until: Until) -> Result<Search<Box<Failed>>, Message> {
        self.begin(plan.ascending().take(plan.budget).count());
        plan.search(until, &mut |cases, until| self.test(role, cases, until))
    }
}
