//! `magictour einstein`.

mod advise;
mod exact;
mod r#match;
mod player;
mod position;
mod verify;

use clap::{Args, Subcommand};

use super::{Outcome, Output};

/// Referee and play the dice game EinStein würfelt nicht!
#[derive(Args)]
#[command(after_help = "Examples:
  magictour einstein verify game.txt
  magictour einstein match human search")]
pub struct Einstein {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Verify(verify::Verify),
    Advise(advise::Advise),
    Solve(exact::Solve),
    Perft(exact::Perft),
    Match(r#match::Match),
}

impl Einstein {
    pub fn run(self, out: &mut Output) -> Outcome {
        match self.command {
            Command::Verify(command) => command.run(out),
            Command::Advise(command) => command.run(out),
            Command::Solve(command) => command.run(out),
            Command::Perft(command) => command.run(out),
            Command::Match(command) => command.run(out),
        }
    }
}
