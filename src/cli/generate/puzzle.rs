//! `magictour generate puzzle`.

use std::{path::PathBuf, time::Duration};

use clap::{Args, Subcommand, value_parser};

use crate::{
    board::Size,
    cli::{
        Outcome, Output, Status, deadline, destination::Destination, flags, output::tell, status::Trouble,
    },
    generate::{self, Level, NoMore, Puzzles},
    solve::GaveUp,
    wording::counted,
    write::{Format, Writer},
};

/// Make puzzles with exactly one answer each, or a sheet of them to print
#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub struct Puzzle {
    #[command(subcommand)]
    what: What,
}

const AFTER_HELP: &str = "\
Examples:
  magictour generate puzzle magic 4 --count 6 --level easy -o sheet.html
  magictour generate puzzle tour 8 --leaper king --level hard --seed 7

Exit status: 0 for the puzzles, 1 if the board has no answer at all, 2 if the search gave up.";

#[derive(Subcommand)]
enum What {
    /// Tours with blanks. With --leaper king they are Hidato, and with wazir Numbrix
    #[command(after_help = AFTER_HELP)]
    Tour {
        #[command(flatten)]
        order: Order,

        #[command(flatten)]
        piece: flags::Leaps,
    },
    /// Magic squares with blanks
    #[command(after_help = AFTER_HELP)]
    Magic(Order),
}

#[derive(Args)]
struct Order {
    /// The board: 8, or for a tour 5x6 for 5 rows and 6 columns
    size: Size,

    /// The reasoning that it takes: one number at a time, notes of what each cell may hold, or trial as well
    /// [default: medium, or easy on a board that has no others]
    #[arg(long, value_parser = flags::one_of(Level::ALL.iter().map(|&level| (level.name(), level))))]
    level: Option<Level>,

    /// Make N different puzzles
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    count: u32,

    /// Choose other puzzles; one seed always gives the same
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// When to give up on a puzzle
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = flags::seconds)]
    timeout: Duration,

    /// The layout; html is a sheet to print, with its key [default: by the name after -o, or else grid]
    #[arg(long, value_parser = flags::one_of(formats()))]
    format: Option<Layout>,

    /// Write to FILE, which is replaced only once the output is whole
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    Boards(Format),
    Sheet,
}

/// A puzzle has no path to list or to draw.
fn formats() -> impl Iterator<Item = (&'static str, Layout)> {
    let tables = Format::ALL
        .iter()
        .filter(|format| !matches!(format, Format::Algebraic | Format::Coords | Format::Path));
    tables.map(|&format| (format.description().0, Layout::Boards(format))).chain([("html", Layout::Sheet)])
}

impl Puzzle {
    pub fn run(self, out: &mut Output) -> Outcome {
        let (puzzles, order) = match self.what {
            What::Tour { order, piece } => (Puzzles::tours(order.size, piece.leaper(), order.seed), order),
            What::Magic(order) => (Puzzles::squares(order.size, order.seed), order),
        };
        let puzzles = puzzles.map_err(|why| Trouble::Refused(why.to_string()))?;
        order.write(order.level.into_iter().fold(puzzles, Puzzles::level), out)
    }
}

impl Order {
    fn write(&self, mut puzzles: Puzzles, out: &mut Output) -> Outcome {
        let format =
            self.format.map(|layout| if let Layout::Boards(format) = layout { format } else { Format::Grid });
        let destination = Destination::new(format, self.output.clone());
        let is_named_so = || matches!(destination.extension().as_deref(), Some("html" | "htm"));
        let is_sheet = self.format.map_or_else(is_named_so, |layout| layout == Layout::Sheet);
        destination.holds(self.count.into())?;
        destination.target()?.write(out, |out| {
            let (mut writer, mut sheet, mut status) =
                (Writer::new(out, destination.format()), Vec::new(), Status::Holds);
            for made in 0..self.count {
                let found = puzzles.find(&mut deadline::budget(self.timeout));
                match found {
                    Ok(puzzle) if is_sheet => sheet.push(puzzle),
                    Ok(puzzle) => puzzle.write(&mut writer).and_then(|()| writer.flush())?,
                    Err(why) => {
                        status = self.stop(made, why);
                        break;
                    }
                }
            }
            if !sheet.is_empty() {
                out.write_all(generate::sheet(&sheet).as_bytes())?;
            }
            Ok(status)
        })
    }

    fn stop(&self, made: u32, why: NoMore) -> Status {
        if let NoMore::Impossible(why) = why {
            tell(format_args!("There is no such puzzle of {}: {why}.", self.size));
            return Status::Fails;
        }
        let hint =
            if matches!(why, NoMore::GaveUp(GaveUp::Stopped)) { "; --timeout allows more" } else { "" };
        tell(format_args!("Made {made} of {}, and gave up: {why}{hint}.", counted(self.count, "puzzle")));
        Status::Unknown
    }
}
