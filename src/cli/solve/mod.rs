//! `magictour solve`.

pub mod shared;
mod solving;

use clap::{Args, Subcommand};

use super::{
    Outcome, Output,
    flags::{self, Edges, Leaps, Reading},
    status::Trouble,
};
use crate::{
    board::CellName,
    magic::Property,
    number::Number,
    solve::{NumberList, Pool},
    tour::Rules,
    verify::{First, Puzzle, Requirement, SquareCheck, TourCheck},
};
use solving::Solving;

/// Fill in the blanks of a board, or prove that it cannot be done
#[derive(Args)]
#[command(after_help = "Example:\n  echo '8 _ _; _ _ 7; _ _ _' | magictour solve magic --unique")]
pub struct FillIn {
    #[command(subcommand)]
    what: Puzzles,
}

#[derive(Subcommand)]
enum Puzzles {
    Tour(TourClues),
    Magic(SquareClues),
}

/// Finish a tour from any of its steps, or from a list of its first moves
#[derive(Args)]
#[command(after_help = "\
A blank is _ . ? - an empty field, -1, or 0 where that is no step.

Examples:
  echo 'a1 b3 c5' | magictour solve tour --size 8 --require closed
  magictour solve tour clues.txt --require semi-magic --unique
  magictour solve tour --size 6 --require closed --all --distinct

Exit status: 0 for an answer, 1 if there is none (or a second, with --unique), 2 if the search gave up.")]
struct TourClues {
    #[command(flatten)]
    solving: Solving,

    /// What the tour must also be, such as closed, open, half-turn or semi-magic
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = flags::requirement(), hide_possible_values = true)]
    require: Vec<Requirement>,

    /// Where the tour must begin: e6 (a1 is bottom left) or r3c5 (from 1, top left)
    #[arg(long, value_name = "CELL")]
    start: Option<CellName>,

    /// Cells marked # or X are not part of the board
    #[arg(long)]
    holes: bool,

    #[command(flatten)]
    piece: Leaps,

    #[command(flatten)]
    edges: Edges,

    #[command(flatten)]
    reading: Reading,
}

/// Finish a magic square, with the numbers 1 to N once each or with others
#[derive(Args)]
#[command(after_help = "\
A blank is _ . ? - an empty field, or -1 or 0 where those cannot be a cell's number.

Examples:
  magictour solve magic clues.txt --require pandiagonal --count
  magictour solve magic --size 4 --all --distinct
  echo '_ 19 _; _ _ -5; _ 1 _' | magictour solve magic --any-numbers

Exit status: 0 for an answer, 1 if there is none (or a second, with --unique), 2 if the search gave up.")]
struct SquareClues {
    #[command(flatten)]
    solving: Solving,

    /// Properties that must hold besides magic; semi-magic, franklin, multiplicative, heterosquare and
    /// antimagic take its place
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = flags::property())]
    require: Vec<Property>,

    /// The blanks may hold any numbers: negative, fractional or repeated
    #[arg(long)]
    any_numbers: bool,

    /// The numbers that the square must hold, each as often as it is named: 2-10, or 2,3,5,7, or 2,4,6,...
    #[arg(long, value_name = "LIST", allow_hyphen_values = true, conflicts_with_all = ["any_numbers", "first"])]
    numbers: Option<NumberList>,

    /// What every row must sum to
    #[arg(long, value_name = "NUMBER", allow_hyphen_values = true)]
    sum: Option<Number>,

    /// Where the numbers count from [default: 1]
    #[arg(long, value_parser = flags::first(), conflicts_with = "any_numbers")]
    first: Option<First>,
}

impl FillIn {
    pub fn run(self, out: &mut Output) -> Outcome {
        match self.what {
            Puzzles::Tour(TourClues { solving, require, start, holes, piece, edges, reading }) => {
                let rules = Rules::default().leaper(piece.leaper()).holes(holes).surface(edges.surface);
                let check = TourCheck {
                    rules,
                    size: solving.size,
                    start,
                    overrides: solving.text.overrides(),
                    ..reading.check()
                };
                let check = require.into_iter().fold(check, TourCheck::require);
                solving.run(out, &|bytes| Box::new(check.puzzles(bytes)), &|size| check.blank(size))
            }
            Puzzles::Magic(SquareClues { solving, require, any_numbers, numbers, sum, first }) => {
                let is_for_cubes = require.iter().any(|property| !property.is_for_squares());
                Trouble::refuse_any([(
                    is_for_cubes,
                    "--require names a class of cubes, and solve fills only squares",
                )])?;
                // The pool tells the reader which of 0 and −1 are blanks.
                let may_hold =
                    |number: i32| numbers.as_ref().is_some_and(|list| list.may_hold(&number.into()));
                let pool = match first {
                    _ if any_numbers => Pool::Any,
                    _ if may_hold(-1) => Pool::Any,
                    _ if may_hold(0) => Pool::FromZero,
                    Some(First::Zero) => Pool::FromZero,
                    _ => Pool::FromOne,
                };
                let check = solving.size.into_iter().fold(SquareCheck::default(), SquareCheck::size);
                let check = check.overrides(solving.text.overrides());
                let check = require.into_iter().fold(check, SquareCheck::require);
                let asking = |puzzle| {
                    numbers
                        .iter()
                        .cloned()
                        .fold(sum.iter().cloned().fold(puzzle, Puzzle::sum), Puzzle::numbers)
                };
                solving.run(
                    out,
                    &|bytes| Box::new(check.puzzles(bytes, pool).map(|puzzle| puzzle.map(asking))),
                    &|size| asking(check.blank(size, pool)),
                )
            }
        }
    }
}
