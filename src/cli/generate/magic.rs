//! `magictour generate magic`.

use clap::{Args, value_parser};

use super::{broken, stream::Stream};
use crate::{
    board::Size,
    cli::{Outcome, Output, Status, destination::Destination, flags::one_of, output::tell, status::Trouble},
    generate::{self, Kind, NoSquare, RandomSquares},
};

const KINDS: [(&str, Kind); 3] =
    [("normal", Kind::Normal), ("associative", Kind::Associative), ("pandiagonal", Kind::Pandiagonal)];

/// Make a magic square of the numbers 1 to ORDER²
#[derive(Args)]
#[command(after_help = "\
Examples:
  magictour generate magic 8 --kind pandiagonal --format latex
  magictour generate magic 4 --count 30 --seed 7

Exit status: 0 for a square, 1 if none exists (or fewer than --count), 2 if the search gave up.")]
pub struct Magic {
    /// The number of rows, and of columns
    #[arg(value_parser = order)]
    order: usize,

    /// The kind of square
    #[arg(long, value_parser = one_of(KINDS), default_value = "normal", visible_alias = "require")]
    kind: Kind,

    /// Give each square one flaw, to test a checker with; standard error names it
    #[arg(long)]
    broken: bool,

    /// Make N different squares
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=u64::MAX))]
    count: Option<u64>,

    /// Make a random square, or choose others for --count; one seed always gives the same [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[command(flatten)]
    destination: Destination,
}

fn order(text: &str) -> Result<usize, &'static str> {
    let side = text.parse().ok().filter(|size: &Size| size.is_square()).map(Size::rows);
    side.or(text.parse().ok()).ok_or("the order is the side of the square, such as 4")
}

impl Magic {
    pub fn run(self, out: &mut Output) -> Outcome {
        match generate::magic(self.order, self.kind) {
            Ok(_) if self.broken => {
                let squares = generate::broken::squares(self.order, self.kind, self.seed.unwrap_or(0));
                broken::write(squares, self.count, &self.destination, out)
            }
            Ok(_) if self.count.or(self.seed).is_some() => self.vary(out),
            Ok(square) => self.destination.write(out, |writer| {
                writer.board((&square).into())?;
                Ok(Status::Holds)
            }),
            Err(why @ NoSquare::Impossible { .. }) => {
                tell(format_args!("Impossible: {why}."));
                Ok(Status::Fails)
            }
            Err(error) => Err(Trouble::Refused(error.to_string())),
        }
    }

    fn vary(&self, out: &mut Output) -> Outcome {
        self.destination.holds(self.count.unwrap_or(1))?;
        let mut squares = RandomSquares::new(self.order, self.kind, self.seed.unwrap_or(0))
            .map_err(|error| Trouble::Refused(error.to_string()))?;
        let what = format!("{} magic square of order {}", self.kind, self.order);
        self.destination.write(out, |writer| {
            let mut stream = Stream::new(writer, self.count, self.seed, None);
            stream.search(
                &what,
                |budget| squares.find(budget),
                |writer, square| writer.board(square.into()),
            )?;
            Ok(stream.status)
        })
    }
}
