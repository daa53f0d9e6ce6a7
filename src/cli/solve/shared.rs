//! The flags that `solve`, `count` and `generate` share.

use std::str::FromStr;

use clap::Args;

use crate::{
    board::{Cell, CellName, Sameness, Size},
    cli::{
        flags::{self, Edges, Leaps, VARIANTS},
        status::Trouble,
    },
    solve::{Scope, TourPuzzle},
    verify::Requirement,
};

#[derive(Args)]
pub struct Which {
    /// Only one of those that are the same but for rotation, reflection, direction or a loop's first cell; with
    /// =moves, rotations and reflections differ
    #[arg(long, value_name = "WHAT", num_args = 0..=1, require_equals = true, default_missing_value = "shapes", value_parser = flags::sameness())]
    pub distinct: Option<Sameness>,

    /// How many threads work [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
}

impl Which {
    pub fn threads(&self) -> usize {
        self.jobs.map_or_else(flags::cores, usize::from)
    }

    pub fn scope(&self) -> Scope {
        self.distinct.into_iter().fold(Scope::default().threads(self.threads()), Scope::distinct)
    }
}

/// The piece and the board, where no text shows them.
#[derive(Args)]
pub struct Variant {
    /// Cells that are no part of the board, such as a1,h8 or r2c3, or a rectangle such as d4:e5
    #[arg(long, value_name = "CELLS", value_delimiter = ',', help_heading = VARIANTS)]
    holes: Vec<Corners>,

    #[command(flatten)]
    pub piece: Leaps,

    #[command(flatten)]
    pub edges: Edges,
}

#[derive(Clone, Copy)]
struct Corners(CellName, CellName);

impl FromStr for Corners {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (one, other) = text.split_once(':').unwrap_or((text, text));
        Ok(Self(one.trim().parse()?, other.trim().parse()?))
    }
}

/// More holes than this would take too much memory.
const MOST_HOLES: usize = 1 << 22;

impl Variant {
    pub fn is_classic(&self) -> bool {
        self.holes.is_empty() && self.piece.leaper().is_knight() && self.edges.surface == Default::default()
    }

    pub fn holes(&self, size: Size, start: Option<Cell>) -> Result<Vec<Cell>, Trouble> {
        let mut holes = Vec::new();
        for &Corners(a, b) in &self.holes {
            let (a, b) = (flags::cell(a, size)?, flags::cell(b, size)?);
            let (rows, cols) =
                (a.row.min(b.row)..a.row.max(b.row) + 1, a.col.min(b.col)..a.col.max(b.col) + 1);
            let count = holes.len() + rows.len() * cols.len();
            Trouble::refuse_any([(count > MOST_HOLES, "--holes takes at most 4 million cells")])?;
            rows.for_each(|row| holes.extend(cols.clone().map(|col| Cell::new(row, col))));
        }
        Trouble::refuse_any([(
            start.is_some_and(|start| holes.contains(&start)),
            "--start is one of the --holes",
        )])?;
        Ok(holes)
    }

    pub fn puzzle(
        &self,
        size: Size,
        start: Option<Cell>,
        required: &[Requirement],
    ) -> Result<TourPuzzle, Trouble> {
        let blank = TourPuzzle::blank(size).leaper(self.piece.leaper()).surface(self.edges.surface);
        let puzzle = start.into_iter().fold(blank.holes(self.holes(size, start)?), TourPuzzle::starting_at);
        Ok(required.iter().fold(puzzle, Requirement::add_to))
    }
}
