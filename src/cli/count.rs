//! `magictour count`.

use std::io::Write;

use clap::{Args, Subcommand};
use indicatif::{HumanBytes, HumanCount};
use serde::Serialize;

use super::{
    Outcome, Output, Status,
    bar::Bar,
    deadline, flags, memory,
    output::tell,
    solve::shared::{Variant, Which},
    status::Trouble,
};
use crate::{
    board::{Cell, CellName, Sameness, Size},
    count::{Counter, Limit, Progress},
    magic::Property,
    number::Number,
    solve::{Answers, GaveUp, Pool},
    tour::Problem,
    verify::{Requirement, SquareCheck},
};

/// Count the tours of a board, or the magic squares of an order
#[derive(Args)]
#[command(after_help = "Examples:\n  magictour count tour 6 --closed\n  magictour count magic 5 --distinct")]
pub struct Count {
    #[command(subcommand)]
    what: What,
}

#[derive(Subcommand)]
enum What {
    Tour(Tours),
    Magic(Squares),
}

/// Count the magic squares of the numbers 1 to ORDER²
#[derive(Args)]
#[command(after_help = "\
Examples:
  magictour count magic 4 --distinct
  magictour count magic 5 --require pandiagonal

Exit status: 0 for a count, also of zero; 2 if it is out of reach.")]
struct Squares {
    /// The number of rows, and of columns
    order: Size,

    /// Properties that must hold besides magic; semi-magic, franklin, multiplicative, heterosquare and
    /// antimagic take its place
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = flags::property())]
    require: Vec<Property>,

    #[command(flatten)]
    which: Which,

    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

/// Count the numbered grids that are tours, so that each direction of a walk counts
#[derive(Args)]
#[command(after_help = "\
Examples:
  magictour count tour 5 --start a1
  magictour count tour 7x8 --closed
  magictour count tour 6 --holes a1,f1 --distinct
  magictour count tour 10 --leaper wazir --json

Exit status: 0 for a count, also of zero; 2 if the board is too wide, or needs too much memory or time.")]
struct Tours {
    /// The board: 8, or 5x6 for 5 rows and 6 columns
    size: Size,

    /// Count only the tours from this cell: e6 (a1 is bottom left) or r3c5 (from 1, top left)
    #[arg(long, value_name = "CELL")]
    start: Option<CellName>,

    /// Count loops, each once; with --start, the closed tours from that cell, which are two a loop
    #[arg(long)]
    closed: bool,

    /// What the tours must also be, such as open, half-turn or quarter-turn
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = flags::requirement(), hide_possible_values = true)]
    require: Vec<Requirement>,

    #[command(flatten)]
    which: Which,

    /// Give up rather than use more memory than this [default: half of what is free]
    #[arg(long, value_name = "GIB", value_parser = memory::gibibytes)]
    memory: Option<u64>,

    /// Print a JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    variant: Variant,
}

#[derive(Serialize)]
struct Counted {
    count: String,
}

impl Count {
    pub fn run(self, out: &mut Output) -> Outcome {
        let (count, json) = match self.what {
            What::Tour(tours) => (tours.count()?, tours.json),
            What::Magic(squares) => (squares.count()?, squares.json),
        };
        if json {
            out.json(&Counted { count: count.to_string() })?
        } else {
            writeln!(out, "{count}")?
        }
        Ok(Status::Holds)
    }
}

/// The count that the solver came to. Why it is 0 is told too, where that is short.
fn number<T>(answers: &Answers<T>) -> Result<Number, Trouble> {
    if let Some(reason) = answers.reason().filter(|reason| reason.is_short()) {
        tell(format_args!("There is none: {reason}."));
    }
    let why = || answers.gave_up().unwrap_or(GaveUp::Stopped);
    answers.number().ok_or_else(|| Trouble::Refused(why().to_string()))
}

impl Squares {
    fn count(&self) -> Result<Number, Trouble> {
        let check = self.require.iter().copied().fold(SquareCheck::default(), SquareCheck::require);
        let puzzle = check.blank(self.order, Pool::FromOne);
        number(puzzle.count(&self.which.scope(), &mut deadline::watching(None, || true)).answers())
    }
}

impl Tours {
    fn count(&self) -> Result<Number, Trouble> {
        let start = self.start.map(|name| flags::cell(name, self.size)).transpose()?;
        let closed = self.closed || self.require.contains(&Requirement::Closed);
        let memory = self.memory.unwrap_or_else(|| memory::free() / 2).try_into().unwrap_or(usize::MAX);
        if self.which.distinct.is_none() && self.require.iter().all(|&one| one == Requirement::Closed) {
            return self.sweep(start, closed, memory);
        }
        let loops = (closed && start.is_none() && self.which.distinct.is_none()).then_some(Sameness::InPlace);
        let scope =
            loops.into_iter().fold(self.which.scope().memory(memory), |scope, same| scope.distinct(same));
        let puzzle = self.variant.puzzle(self.size, start, &self.require)?.closed(closed);
        let answers = puzzle.count(&scope, &mut deadline::watching(None, || true));
        number(&answers)
    }

    fn sweep(&self, start: Option<Cell>, closed: bool, memory: usize) -> Result<Number, Trouble> {
        let problem = start.into_iter().fold(Problem::new(self.size).closed(closed), Problem::starting_at);
        let counter = (Counter::default().leaper(self.variant.piece.leaper()))
            .surface(self.variant.edges.surface)
            .holes(self.variant.holes(self.size, start)?)
            .memory(memory)
            .threads(self.which.threads());
        let (mut bar, mut last) = (Bar::new("{bar:30} {msg}"), Progress::default());
        let count = counter.tours_showing(problem, |progress| {
            bar.show(progress.done as u64, progress.total as u64, || described(progress));
            last = progress;
            Ok::<_, Limit>(())
        });
        drop(bar);
        count.map_err(|limit| match limit {
            Limit::Memory => Trouble::Refused(format!(
                "gave up: the count needs more than the {} that it may use (--memory GIB allows more); \
                 it was {}",
                HumanBytes(memory as u64),
                described(last)
            )),
            Limit::Width => Trouble::Refused(limit.to_string()),
        })
    }
}

fn described(Progress { meeting, done, total, states, bytes }: Progress) -> String {
    let stage =
        if meeting { "joining the halves".into() } else { format!("at cell {} of {total}", done + 1) };
    format!("{stage}, with {} states in {}", HumanCount(states as u64), HumanBytes(bytes as u64))
}
