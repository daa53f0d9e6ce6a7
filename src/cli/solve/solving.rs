//! What `solve tour` and `solve magic` share: their flags, and the run through their inputs.

use std::{
    cell::RefCell,
    io::{self, IsTerminal, Read, Write},
    ops::ControlFlow,
    path::PathBuf,
    time::Duration,
};

use clap::{ArgGroup, Args};

use super::shared::Which;
use crate::{
    board::Size,
    cli::{
        Outcome, Output, Status, deadline,
        destination::Destination,
        flags, input,
        output::{complain, tell},
        status::Trouble,
        text_flags::TextFlags,
    },
    read::ReadError,
    report,
    solve::{GaveUp, Goal, Scope, Shard},
    verify::{Puzzle, Solution},
    write::Writer,
};

/// When to give up on one answer, or on a count.
const TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Args)]
#[command(group = ArgGroup::new("many").args(["all", "count"]))]
pub struct Solving {
    /// The files to read; standard input for none or `-`
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// The size of each board, as 8 or ROWSxCOLS; it also shapes a flat list or a move list
    #[arg(long)]
    pub size: Option<Size>,

    /// Also ask that there is no second answer; if there is one, print both
    #[arg(long)]
    unique: bool,

    /// Print only the number of answers
    #[arg(long, conflicts_with_all = ["format", "output"])]
    count: bool,

    /// Print every answer as it is found; with --size and no input, those of the empty board
    #[arg(long, conflicts_with_all = ["unique", "json"])]
    all: bool,

    #[command(flatten)]
    which: Which,

    /// List or count only the K-th of N parts, which together give each answer once
    #[arg(long, value_name = "K/N", requires = "many", conflicts_with = "unique")]
    shard: Option<Shard>,

    /// When to give up on a board [default: 10; never with --all or --shard]
    #[arg(long, value_name = "SECONDS", value_parser = flags::seconds)]
    timeout: Option<Duration>,

    /// Print one JSON object a board
    #[arg(long, conflicts_with_all = ["format", "output"])]
    json: bool,

    /// Say nothing on standard error of a board that is solved
    #[arg(short, long)]
    quiet: bool,

    #[command(flatten)]
    destination: Destination,

    #[command(flatten)]
    pub text: TextFlags,
}

/// Gives the puzzles of an input.
type Reading<'a> =
    &'a dyn Fn(Box<dyn Read + Send>) -> Box<dyn Iterator<Item = Result<Puzzle, ReadError>> + 'a>;

/// Deals with one puzzle of the input of that name.
type Work<'a> = &'a mut dyn FnMut(&str, &Puzzle) -> Outcome;

impl Solving {
    pub fn run(&self, out: &mut Output, puzzles: Reading, blank: &dyn Fn(Size) -> Puzzle) -> Outcome {
        Trouble::refuse_any([
            (self.which.distinct.is_some() && !(self.all || self.count), "--distinct needs --all or --count"),
            (
                self.all && self.destination.format().is_svg(),
                "a picture shows one board, so it does not go with --all",
            ),
        ])?;
        let each = |work: Work| match self.size.filter(|_| self.wants_the_empty_board()) {
            Some(size) => work("the empty board", &blank(size)),
            None => self.each(puzzles, work),
        };
        if self.json || self.count {
            return each(&mut |source, puzzle| {
                let solution = self.solve(puzzle);
                let status = self.comment(source, &solution);
                if let Some(line) = if self.json { Some(solution.json(source)) } else { solution.count() } {
                    writeln!(out, "{line}")?;
                }
                Ok(out.flush().map(|()| status)?)
            });
        }
        self.destination.spare(input::or_standard(&self.files))?;
        self.destination.write(out, |writer| {
            each(&mut |source, puzzle| {
                if self.all {
                    return Ok(self.comment(source, &self.list(puzzle, writer)?));
                }
                let solution = self.solve(puzzle);
                let status = self.comment(source, &solution);
                Ok(solution.write(writer).and_then(|()| writer.flush()).map(|()| status)?)
            })
        })
    }

    /// Clues that are piped in must not be passed over, however late they come.
    fn wants_the_empty_board(&self) -> bool {
        self.files.is_empty() && !input::is_piped() && (self.all || self.count || !io::stdin().is_terminal())
    }

    fn each(&self, puzzles: Reading, work: Work) -> Outcome {
        let mut status = Status::Holds;
        for path in input::or_standard(&self.files) {
            let Ok(input::Input { name, bytes, .. }) = input::open(path).map_err(complain) else {
                status = Status::Unknown;
                continue;
            };
            for puzzle in puzzles(bytes) {
                let Ok(puzzle) = puzzle.map_err(|error| tell(report::unreadable(&name, &error, true))) else {
                    status = Status::Unknown;
                    continue;
                };
                status = status.max(work(&name, &puzzle)?);
            }
        }
        Ok(status)
    }

    fn timeout(&self) -> Option<Duration> {
        self.timeout.or((!self.all && self.shard.is_none()).then_some(TIMEOUT))
    }

    fn scope(&self) -> Scope {
        self.shard.into_iter().fold(self.which.scope(), Scope::shard)
    }

    fn solve<'a>(&self, puzzle: &'a Puzzle) -> Solution<'a> {
        let mut budget = deadline::watching(self.timeout(), || true);
        match (self.count, self.unique) {
            (true, unique) => puzzle.count(&self.scope(), &mut budget).asking_unique(unique),
            (_, true) => puzzle.solve(Goal::Unique, &mut budget),
            _ => puzzle.solve(Goal::Any, &mut budget),
        }
    }

    /// What has been written is passed on whenever the search looks up, so that no answer waits for the next.
    fn list<'a>(&self, puzzle: &'a Puzzle, writer: &mut Writer) -> io::Result<Solution<'a>> {
        let (writer, failure) = (RefCell::new(writer), RefCell::new(None));
        let succeeds = |result: io::Result<()>| result.map_err(|error| failure.replace(Some(error))).is_ok();
        let mut budget = deadline::watching(self.timeout(), || succeeds(writer.borrow_mut().flush()));
        let solution = puzzle.list(&self.scope(), &mut budget, |answer| {
            match succeeds(answer.write(&mut writer.borrow_mut())) {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(()),
            }
        });
        failure.take().map_or_else(|| writer.borrow_mut().flush(), Err).map(|()| solution)
    }

    /// Standard output holds nothing but the answers, so that it can be piped.
    fn comment(&self, source: &str, solution: &Solution) -> Status {
        let status = solution.holds().map_or(Status::Unknown, Status::of);
        if self.json || (status == Status::Holds && (self.quiet || self.count)) {
            return status;
        }
        let mut text = solution.summary(source, true);
        if let (Some(GaveUp::Stopped), Some(allowed)) = (solution.answers().gave_up(), self.timeout()) {
            text += &format!("hint: it was allowed {} s; --timeout allows more\n", allowed.as_secs_f64());
        }
        let tables = if self.count || self.all { String::new() } else { solution.tables(true) };
        tell(if tables.is_empty() { text.trim_end().into() } else { text + &tables });
        status
    }
}
