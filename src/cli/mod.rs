//! The `magictour` command, for a program that ships it: see [`run`].

// Inside: one file or folder a command, with its flags; and files, terminals and exit codes.

mod bar;
mod check;
mod checking;
mod convert;
mod count;
mod deadline;
mod destination;
mod einstein;
mod flags;
mod fuzz;
mod generate;
mod input;
mod judge;
mod manual;
mod memory;
mod output;

mod progress;
mod score;
mod solve;
mod status;
mod text_flags;

use std::{
    ffi::OsString,
    io::Write,
    panic::{AssertUnwindSafe, catch_unwind},
    path::Path,
};

use clap::{
    CommandFactory, Parser, Subcommand,
    error::{ContextKind, ContextValue, ErrorKind},
};

use crate::verify::Requirement;
use output::Output;
use status::{Outcome, Status};

/// Verify knight's tours, check magic squares, and fuzz the solvers that make them
#[derive(Parser)]
#[command(name = "magictour", version, max_term_width = 100, after_help = AFTER_HELP)]
#[command(override_usage = "magictour FILE... | COMMAND [--help] | --version")]
#[command(help_template = "{about}\n\n{usage-heading} {usage}\n\n{subcommands}{after-help}")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const AFTER_HELP: &str = "\
Examples:  magictour verify tour.txt
           echo '8 1 6; 3 5 7; 4 9 2' | magictour magic
           magictour fuzz tour --sizes 5-8 -- python3 solver.py {rows} {cols}
Exit status: 0 if all that was asked holds, 1 if not, 2 if it could not be told";

#[derive(Subcommand)]
enum Command {
    Verify(check::Verify),
    Magic(check::Magic),
    Fuzz(fuzz::Fuzz),
    Check(check::Check),
    /// Judge an answer, as the checker of a programming contest
    Judge(judge::Judge),
    Score(score::Score),
    Generate(generate::Generate),
    Solve(solve::FillIn),
    Count(count::Count),
    /// Rewrite boards in another format, right or wrong as they are
    Convert(convert::Convert),
    Einstein(einstein::Einstein),
    Completions(manual::Completions),
    Man(manual::Man),
}

impl Command {
    fn run(self, out: &mut Output) -> Outcome {
        match self {
            Self::Check(command) => command.run(out),
            Self::Verify(command) => command.run(out),
            Self::Magic(command) => command.run(out),
            Self::Fuzz(command) => command.run(out),
            Self::Judge(command) => command.run(out),
            Self::Score(command) => command.run(out),
            Self::Generate(command) => command.run(out),
            Self::Solve(command) => command.run(out),
            Self::Count(command) => command.run(out),
            Self::Convert(command) => command.run(out),
            Self::Einstein(command) => command.run(out),
            Self::Completions(command) => command.run(out),
            Self::Man(command) => command.run(out),
        }
    }
}

/// The arguments of this process. The shells of Windows leave `*.txt` to the program, so there it is expanded.
pub fn arguments() -> Vec<OsString> {
    // Without a star or a question mark, `tour[1].txt` is a name, and must not become `tour1.txt`.
    #[cfg(windows)]
    if std::env::args_os().any(|argument| argument.to_string_lossy().contains(['*', '?'])) {
        return wild::args_os().collect();
    }
    std::env::args_os().collect()
}

/// Runs the command with these arguments, of which the first is the program's name, and gives its exit code.
///
/// It uses the standard streams of the process, and may take over its signals.
pub fn run(arguments: impl IntoIterator<Item: Into<OsString>>) -> u8 {
    let arguments = spelt_out(arguments.into_iter().map(Into::into).collect());
    let command = arguments.iter().skip(1).find(|argument| !is_flag(argument));
    let command = command.and_then(|command| command.to_str()).unwrap_or_default();
    // The usual code for a failure of our own is a verdict under the testlib protocol.
    let failed = if command == "judge" { judge::FAILED } else { Status::Unknown };
    let work = AssertUnwindSafe(|| {
        let mut out = Output::stdout();
        let outcome = match Cli::try_parse_from(&arguments) {
            Ok(cli) => cli.command.run(&mut out),
            Err(mut error) => {
                redirect(&mut error, command);
                let _ = error.print();
                Ok(if error.use_stderr() { failed } else { Status::Holds })
            }
        };
        let flushed = out.flush();
        status::exit_code(outcome.and_then(|status| Ok(flushed.map(|()| status)?)))
    });
    // A panic is no verdict.
    catch_unwind(work).unwrap_or_else(|_| status::exit_code(Ok(failed)))
}

/// An unknown flag may be a value of `--require`, or one that `check` leaves to `verify` or `magic`. That is a
/// better tip than a flag which is spelt alike.
fn redirect(error: &mut clap::Error, command: &str) {
    let flag = error.get(ContextKind::InvalidArg).filter(|_| error.kind() == ErrorKind::UnknownArgument);
    let Some(flag) = flag.and_then(|flag| flag.to_string().strip_prefix("--").map(str::to_owned)) else {
        return;
    };
    let root = Cli::command();
    let has = |command: &&str| {
        root.find_subcommand(command)
            .is_some_and(|it| it.get_arguments().any(|own| own.get_long() == Some(&flag)))
    };
    let tip = match ["verify", "magic"].into_iter().find(has) {
        Some(other) if command == "check" => format!("'magictour {other}' has '--{flag}'"),
        _ if Requirement::all().any(|it| it.name() == flag)
            && !["convert", "einstein"].contains(&command) =>
        {
            format!("to ask for that, give '--require {flag}'")
        }
        _ => return,
    };
    // The usage shows the flag that is spelt alike.
    error.remove(ContextKind::Usage);
    error.remove(ContextKind::SuggestedArg);
    error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
}

fn is_flag(argument: &OsString) -> bool {
    argument.len() > 1 && argument.as_encoded_bytes().starts_with(b"-")
}

/// Takes `magictour FILE`, or a pipe into `magictour`, for `magictour check`, and `verify magic FILE` and the like
/// for what they say.
fn spelt_out(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let word = |index: usize| arguments.get(index).and_then(|argument| argument.to_str()).unwrap_or_default();
    let is_command = |word: &str| word == "help" || Command::has_subcommand(word);
    // Any other word may be a mistyped command, for which clap has a suggestion.
    let is_file = |argument: &OsString| {
        Path::new(argument).exists()
            || argument == "-"
            || argument.to_string_lossy().contains(['.', '/', '\\'])
    };
    let meant = match (word(1), word(2)) {
        (_, kind) if Path::new(kind).is_file() => None,
        ("check" | "verify", "tour") => Some("verify"),
        ("check" | "verify" | "magic", "magic" | "square") => Some("magic"),
        _ => None,
    };
    let has_input = match arguments.get(1) {
        Some(first) if !is_flag(first) => !is_command(word(1)) && is_file(first),
        _ if (2..arguments.len()).any(|index| is_command(word(index))) => false,
        _ if arguments.iter().skip(2).any(is_file) => true,
        _ => {
            !arguments.is_empty()
                && !["-h", "--help", "-V", "--version"].contains(&word(1))
                && input::is_piped()
        }
    };
    match meant {
        Some(command) => drop(arguments.splice(1..3, [command.into()])),
        None if has_input => arguments.insert(1, "check".into()),
        None => {}
    }
    arguments
}
