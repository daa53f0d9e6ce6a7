//! `magictour generate`.

mod broken;
mod magic;
mod puzzle;
mod stream;
mod tour;

use clap::{Args, Subcommand};

use super::{Outcome, Output};

/// Make a right board or a puzzle, or learn why there is none
#[derive(Args)]
#[command(after_help = "Example:\n  magictour generate tour 8 --start e4 --closed")]
pub struct Generate {
    #[command(subcommand)]
    what: What,
}

#[derive(Subcommand)]
enum What {
    Tour(tour::Tour),
    Magic(magic::Magic),
    Puzzle(puzzle::Puzzle),
}

impl Generate {
    pub fn run(self, out: &mut Output) -> Outcome {
        match self.what {
            What::Tour(command) => command.run(out),
            What::Magic(command) => command.run(out),
            What::Puzzle(command) => command.run(out),
        }
    }
}
