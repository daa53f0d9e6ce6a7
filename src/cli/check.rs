//! `magictour check`, `verify` and `magic`. The flags that say what is asked are only declared here, for the help:
//! their values go to [`Settings`] by name.

use std::marker::PhantomData;

use clap::{ArgMatches, Args, FromArgMatches, parser::ValueSource};

use super::{Outcome, Output, checking::Checking, flags, text_flags::TextFlags};
use crate::{
    board::Sameness,
    magic::Property,
    message::Message,
    verify::{Kind, Requirement, Settings},
};

/// Check pasted boards, whether they are tours or squares
#[derive(Args)]
#[command(after_help = "\
`magictour FILE` is short for this. `verify` and `magic` fix the kind, and have more flags.

Examples:
  magictour boards.txt
  python3 solver.py | magictour check --size 8")]
pub struct Check {
    #[command(flatten)]
    asked: Asked<OfEither>,

    #[command(flatten)]
    checking: Checking,
}

impl Check {
    pub fn run(self, out: &mut Output) -> Outcome {
        self.checking.run(out, self.asked.0, None, false)
    }
}

/// Check pasted knight's tours, and show where they go wrong
#[derive(Args)]
#[command(after_help = "\
Grids, tables, nested lists and move lists are read as they were printed, with whatever text is around them.

Examples:
  magictour verify tour.txt
  python3 solver.py | magictour verify --size 8 --start a1 --require closed")]
pub struct Verify {
    #[command(flatten)]
    asked: Asked<OfTours>,

    #[command(flatten)]
    checking: Checking,
}

impl Verify {
    pub fn run(self, out: &mut Output) -> Outcome {
        self.checking.run(out, self.asked.0, Some(Kind::Tour), false)
    }
}

/// Check pasted magic squares, name their kind, and show any fault
#[derive(Args)]
#[command(after_help = "\
Arithmetic is exact: cells may be negative, decimal, fractions, powers, or thousands of digits long.

Examples:
  magictour magic square.txt
  magictour magic --cube layers.txt
  echo '8 1 6; 3 5 7; 4 9 2' | magictour magic --require normal,associative")]
pub struct Magic {
    #[command(flatten)]
    asked: Asked<OfSquares>,

    #[command(flatten)]
    checking: Checking,

    /// Also show Frénicle's standard form, which is the same for a square's rotations and reflections
    #[arg(long, conflicts_with_all = ["summary", "by_file", "cube"], help_heading = "Report")]
    frenicle: bool,
}

impl Magic {
    pub fn run(self, out: &mut Output) -> Outcome {
        self.checking.run(out, self.asked.0, Some(Kind::Magic), self.frenicle)
    }
}

#[derive(Args)]
struct OfAny {
    /// The size that each board must have, as 8 or ROWSxCOLS; it also shapes a flat list
    #[arg(long)]
    size: Option<String>,

    /// Count the different boards, and make a repeat a fault. Rotations and reflections are one board, unless
    /// `=moves`; a tour's direction and a closed tour's first cell never matter
    #[arg(long, value_name = "moves", num_args = 0..=1, require_equals = true, default_missing_value = "shapes", hide_possible_values = true)]
    #[arg(value_parser = flags::sameness())]
    distinct: Option<Sameness>,

    /// The boards must be all that there are, or with --distinct one of each; if not, show one that is missing
    #[arg(long, conflicts_with = "cube")]
    complete: bool,

    /// The boards of a file are the layers of one box. A size is then 4 or LAYERSxROWSxCOLS, and a cell l2r3c5
    #[arg(long, help_heading = flags::VARIANTS)]
    cube: bool,

    /// Which boards count: all, or only the final answer of a text that also holds drafts [default: all]
    #[arg(long, value_name = "WHICH", value_parser = flags::one_of(crate::verify::settings::ANSWERS), help_heading = "Reading")]
    answer: Option<bool>,

    /// Read nothing but plain grids of integers, parted by blank lines
    #[arg(long, help_heading = "Reading")]
    strict: bool,

    #[command(flatten)]
    text: TextFlags,
}

#[derive(Args)]
struct OfEither {
    /// What each board must also be, such as normal or semi-magic; only a tour can be closed or open
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = flags::any_requirement(), hide_possible_values = true)]
    require: Vec<Requirement>,

    /// Accept a square with the same number in every cell
    #[arg(long, help_heading = flags::VARIANTS)]
    allow_constant: bool,

    #[command(flatten)]
    any: OfAny,
}

#[derive(Args)]
struct OfTours {
    /// What each tour must also be, such as closed, open, semi-magic or magic
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = flags::any_requirement(), hide_possible_values = true)]
    require: Vec<Requirement>,

    /// Where each tour must begin: e6 (a1 is bottom left) or r3c5 (from 1, top left)
    #[arg(long, value_name = "CELL")]
    start: Option<String>,

    #[command(flatten)]
    any: OfAny,

    /// Blank cells are not part of the board, rather than unvisited
    #[arg(long, help_heading = flags::VARIANTS)]
    holes: bool,

    #[command(flatten)]
    piece: flags::Leaps,

    #[command(flatten)]
    edges: flags::Edges,

    #[command(flatten)]
    reading: flags::Reading,
}

#[derive(Args)]
struct OfSquares {
    /// Properties that must hold besides magic; semi-magic, franklin, multiplicative, heterosquare and
    /// antimagic take its place
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = flags::any_property())]
    require: Vec<Property>,

    /// The largest difference between sums that counts as equal [default: 0]
    #[arg(long, value_name = "X")]
    tolerance: Option<String>,

    /// Find the K×K blocks of a larger grid that hold, or with `all` those of every order
    #[arg(long, value_name = "K|all", help_heading = flags::VARIANTS)]
    inside: Option<String>,

    /// Accept a square with the same number in every cell
    #[arg(long, help_heading = flags::VARIANTS)]
    allow_constant: bool,

    #[command(flatten)]
    any: OfAny,
}

/// The flags that `F` declares, and the settings that those and any others of the command come to.
struct Asked<F>(Result<Settings, Message>, PhantomData<F>);

impl<F: Args> Args for Asked<F> {
    fn augment_args(command: clap::Command) -> clap::Command {
        // `F` may begin a heading, which must not take in the flags after it.
        F::augment_args(command).next_help_heading(None)
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl<F> FromArgMatches for Asked<F> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let is_given = |id: &&str| {
            Settings::names(None).any(|name| name == id.replace('_', "-"))
                && matches.value_source(id) == Some(ValueSource::CommandLine)
        };
        let value = |id| {
            let values = matches.get_raw(id).into_iter().flatten();
            Vec::from_iter(values.map(|value| value.to_string_lossy().replace(", ", ","))).join(" ")
        };
        let given = matches.ids().map(clap::Id::as_str).filter(is_given);
        Ok(Self(Settings::parse(given.map(|id| (id, value(id)))), PhantomData))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|asked| *self = asked)
    }
}
