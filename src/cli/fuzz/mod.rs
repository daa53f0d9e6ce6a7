//! `magictour fuzz`.

mod answer_file;
mod class;
mod command;
mod pool;
mod process;
mod roles;
mod signals;
mod tree;

use std::{ffi::OsString, io::Write, num::NonZeroUsize, path::PathBuf, time::Duration};

use clap::{Args, Subcommand, value_parser};

use super::{
    flags::{self, Reading, in_help},
    output::{Output, tell},
    status::{Outcome, Status, Trouble},
};
use crate::{
    board::CellName,
    fuzz::{
        Fuzzer, Results, Sizes,
        template::{Placeholder, Template, Told},
    },
    magic::Property,
    message::Message,
    verify::{Check, First, Requirement, SquareCheck, TourCheck},
    wording::escaped,
};
use class::Form;
use command::{Command, Word};
use pool::Pool;
use process::Limits;
use roles::RoleFlags;

/// Find the smallest case on which a solver or a checker is wrong
#[derive(Args)]
#[command(after_help = in_help("\
Examples:
  magictour fuzz tour --sizes 5-8 -- python3 solver.py {rows} {cols} {row} {col}
  magictour fuzz magic --stdin '{n}' -- ./solver
  magictour fuzz magic --programs class/*.py -- python3 {program} {n}
  magictour fuzz magic --role checker --yes True --no False -- python3 checker.py {board}"))]
pub struct Fuzz {
    #[command(subcommand)]
    subject: Fuzzed,
}

#[derive(Subcommand)]
enum Fuzzed {
    /// Test a solver or a checker of knight's tours
    #[command(after_help = in_help("\
In COMMAND and --stdin these are replaced: {rows} and {cols}, or {n} for square boards; and for the start, \
{row} and {col} (from 1), {row0} and {col0} (from 0), {cell} (e6), {file} and {rank} (e and 6), or {rowletter} for rows from a at the top. With no start, any will do.

A solver says that there is no tour by printing no board, or an unfinished walk. That is checked too. \
A checker gets a board as {board}, or else on standard input.

Examples:
  magictour fuzz tour --sizes 5-8 -- python3 solver.py {rows} {cols} {row0} {col0}
  magictour fuzz tour --sizes 8 --stdin '{col} {row}' -- ./a.out
  magictour fuzz tour --sizes 5-7 --square --role checker --start r1c1 --first 0 -- ./checker

Exit status: 0 if the program passed, 1 if it failed, 2 if that could not be told."))]
    Tour {
        /// What each side may be, and whole boards: 5-12, 5,8, 5-99/2 or 5x6
        #[arg(long, default_value = "5-12")]
        sizes: Sizes,

        /// Try only square boards
        #[arg(long)]
        square: bool,

        /// The only start, for a program that always begins there: e6 or r3c5
        #[arg(long, value_name = "CELL")]
        start: Option<CellName>,

        /// What each tour must also be, such as closed, open, semi-magic or magic
        #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = flags::requirement(), hide_possible_values = true)]
        require: Vec<Requirement>,

        #[command(flatten)]
        trials: Trials,

        #[command(flatten)]
        reading: Reading,
    },
    /// Test a solver or a checker of magic squares
    #[command(after_help = in_help("\
In COMMAND and --stdin, {n} is replaced by the order.

A solver says that there is no square by printing none. That is checked too. A checker gets a board as {board}, or else on standard input.

Examples:
  magictour fuzz magic --sizes 3-60 -- python3 solver.py {n}
  magictour fuzz magic --sizes 3 --role checker --yes 1 --no 0 -- python3 checker.py {board}

Exit status: 0 if the program passed, 1 if it failed, 2 if that could not be told."))]
    Magic {
        /// The orders: 3-20, 4,8 or 3-99/2
        #[arg(long, default_value = "3-20")]
        sizes: Sizes,

        /// Properties that must hold, as for `magictour magic`
        #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = flags::property())]
        require: Vec<Property>,

        /// Do not ask for a normal square
        #[arg(long)]
        any_numbers: bool,

        /// With --any-numbers: accept one number in every cell
        #[arg(long, requires = "any_numbers")]
        allow_constant: bool,

        /// Where the numbers count from
        #[arg(long, value_parser = flags::first(), conflicts_with = "any_numbers")]
        first: Option<First>,

        #[command(flatten)]
        trials: Trials,
    },
}

#[derive(Args)]
pub struct Trials {
    /// Give the program this text, and a line break, as its input; \n is a line break too
    #[arg(long, value_name = "TEMPLATE", value_parser = Template::of_lines, allow_hyphen_values = true)]
    stdin: Option<Template>,

    /// Read the answer from this file, which the program writes
    #[arg(long, value_name = "PATH", conflicts_with = "jobs")]
    answer_file: Option<OsString>,

    /// Test each of these as {program}, and print one table of scores
    #[arg(long, value_name = "PATH", num_args = 1..)]
    programs: Vec<PathBuf>,

    /// Skip the cases that have no answer
    #[arg(long)]
    solvable_only: bool,

    /// Run every case, and give a score and a map of the failures
    #[arg(long)]
    keep_going: bool,

    /// How many cases to try: the smallest, then random ones [default: 200, or 10000 with --keep-going]
    #[arg(long, value_name = "N", help_heading = "Budget")]
    cases: Option<NonZeroUsize>,

    /// How many more cases to try in search of a smaller failure
    #[arg(long, value_name = "N", default_value = "2000", help_heading = "Budget")]
    shrink_cases: usize,

    /// Draw the same cases as another run did [default: random]
    #[arg(long, value_name = "N", help_heading = "Budget")]
    seed: Option<u64>,

    /// How many cases to run at once [default: one for each core]
    #[arg(long, value_name = "N", help_heading = "Budget")]
    jobs: Option<NonZeroUsize>,

    /// The time allowed for one case
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = flags::seconds, help_heading = "Budget")]
    timeout: Duration,

    /// The output allowed for one case [default: 16, and more for large boards]
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u16).range(1..), help_heading = "Budget")]
    max_output: Option<u16>,

    /// Print the result as a JSON object, one for each program
    #[arg(long)]
    json: bool,

    /// Print the table of --programs as CSV
    #[arg(long, requires = "programs", conflicts_with = "json")]
    csv: bool,

    /// The program and its arguments, which are run without a shell
    #[arg(last = true, required_unless_present = "programs")]
    command: Vec<OsString>,

    #[command(flatten)]
    roles: RoleFlags,
}

impl Fuzz {
    pub fn run(self, out: &mut Output) -> Outcome {
        match self.subject {
            Fuzzed::Tour { sizes, square, start, require, trials, reading } => {
                let is_read = reading.layout.is_some() || reading.axes.is_some();
                Trouble::refuse_any([(
                    trials.roles.is_checker() && is_read,
                    "--format says how a checker's board is written",
                )])?;
                let check =
                    require.into_iter().fold(TourCheck { start, ..reading.check() }, TourCheck::require);
                let check = check.strict(trials.roles.strict).overrides(trials.roles.text.overrides());
                let mut fuzzer = Fuzzer::new(Check::Tours(check))?;
                (fuzzer.sizes, fuzzer.square) = (sizes, square);
                trials.run(fuzzer, true, out)
            }
            Fuzzed::Magic { sizes, require, any_numbers, allow_constant, first, trials } => {
                let check = require
                    .into_iter()
                    .fold(SquareCheck::default().allow_constant(allow_constant), SquareCheck::require);
                let check = check.strict(trials.roles.strict).overrides(trials.roles.text.overrides());
                let mut fuzzer = Fuzzer::new(Check::Squares(check))?;
                (fuzzer.sizes, fuzzer.any_numbers, fuzzer.first) = (sizes, any_numbers, first);
                trials.run(fuzzer, false, out)
            }
        }
    }
}

impl Trials {
    fn run(self, mut fuzzer: Fuzzer, is_tour: bool, out: &mut Output) -> Outcome {
        let is_class = !self.programs.is_empty();
        self.roles.apply(&mut fuzzer, is_tour)?;
        (fuzzer.solvable_only, fuzzer.keep_going, fuzzer.is_scored) =
            (self.solvable_only, self.keep_going, is_class);
        (fuzzer.cases, fuzzer.shrink_cases) = (self.cases.map(NonZeroUsize::get), self.shrink_cases);
        fuzzer.seed = self.seed.unwrap_or(fuzzer.seed);

        let words = if self.command.is_empty() { vec!["{program}".into()] } else { self.command };
        let words = words.into_iter().map(Word::from).collect();
        let command = Command {
            words,
            stdin: self.stdin,
            answer_file: self.answer_file.map(Word::from),
            program: None,
        };
        let told = command.told();
        Trouble::refuse_any([(
            is_class && !told.any(&[Placeholder::Program]),
            "--programs needs {program} in the command",
        )])?;
        let largest = fuzzer.plan(&told)?.space.sizes.largest();
        let mut known = Told::POINT.to_vec();
        known.extend(fuzzer.checker.is_some().then_some(Placeholder::Board));
        known.extend(is_class.then_some(Placeholder::Program));
        let warnings = command.misspellings(&known);
        warnings.iter().for_each(|warning| tell(format_args!("warning: {}", escaped(warning))));

        let mebibytes = self.max_output.map_or(16 + (largest.area() >> 16), usize::from);
        let limits = Limits { time: self.timeout, output: mebibytes.saturating_mul(1 << 20) };
        // Two runs at once would write the same file.
        let jobs = self.jobs.map_or_else(flags::cores, NonZeroUsize::get);
        let jobs = if command.answer_file.is_some() { 1 } else { jobs };
        let mut pool = Pool::new(command, limits, jobs)?;
        if is_class {
            let form = if self.json {
                Form::Json
            } else if self.csv {
                Form::Csv
            } else {
                Form::Text
            };
            return class::run(&fuzzer, &mut pool, self.programs, form, out);
        }
        let mut results = fuzzer.test(&told, &mut pool)?.colour(out.has_colour());
        drop(pool);
        results.hints.splice(..0, warnings.into_iter().map(Message::from));
        if self.json { writeln!(out, "{}", results.json()) } else { write!(out, "{results}") }?;
        Ok(status_of(&results))
    }
}

fn status_of(results: &Results) -> Status {
    if results.undecided().is_some() { Status::Unknown } else { Status::of(results.passed()) }
}
