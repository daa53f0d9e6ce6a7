use std::io::{self, Write};

use super::{Format, svg::Picture, table};
use crate::{
    board::{Cell, Grid, Notation, Numbered, Size},
    magic::Square,
    number::{Number, Numbers, Word},
    tour::{Rules, Tour},
};

/// Writes boards in one format, with a blank line between them in all but [`Format::Jsonl`].
///
/// What the format cannot express is an error of the kind `InvalidInput`, and nothing of it is written.
pub struct Writer<'a> {
    out: &'a mut dyn Write,
    format: Format,
    rules: Rules,
    begun: bool,
}

impl<'a> Writer<'a> {
    /// `out` should be buffered.
    pub fn new(out: &'a mut dyn Write, format: Format) -> Self {
        Self { out, format, rules: Rules::default(), begun: false }
    }

    /// Gives the piece and the surface of the tours to come, so that a picture shows a move over an edge as such.
    pub(crate) fn set_rules(&mut self, rules: &Rules) {
        self.rules = rules.clone();
    }

    /// Writes a tour, with its holes blank. A picture shows its path.
    pub fn tour(&mut self, tour: &Tour) -> io::Result<()> {
        let has_holes = tour.grid()[tour.end()] as usize != tour.size().area();
        if has_holes {
            return self.cells(tour.size(), tour.path().into_iter(), tour.is_closed());
        }
        self.walk(tour.grid().into(), tour.is_closed())
    }

    /// Writes a square.
    pub fn square(&mut self, square: &Square) -> io::Result<()> {
        self.board(square.view().board)
    }

    /// Writes any grid of numbers. To be written as a list of cells, it must number them as a walk does.
    pub fn grid(&mut self, grid: &Grid<impl Clone + Into<Number>>) -> io::Result<()> {
        let numbers: Numbers = grid.values().iter().cloned().map(Into::into).collect();
        self.board(Numbered::of(grid.size(), &numbers))
    }

    pub(crate) fn format(&self) -> Format {
        self.format
    }

    /// Writes a board that may have blanks.
    pub(crate) fn board(&mut self, board: Numbered) -> io::Result<()> {
        let table = match self.format {
            Format::Grid => table::grid,
            Format::Csv => table::csv,
            Format::Json | Format::Jsonl => table::json,
            Format::Markdown => table::markdown,
            Format::Latex => table::latex,
            Format::Svg | Format::Tikz => return self.picture(board, &[], false),
            Format::Path => return self.walk(board, false),
            Format::Algebraic | Format::Coords => {
                let walk = board.walk().ok_or_else(|| {
                    inexpressible("a list of cells needs numbers that count up by one from 0 or 1")
                })?;
                return self.cells(board.size, walk, false);
            }
        };
        table(self.begin()?, board)
    }

    /// Writes a board that numbers a walk. A picture shows the path, and the closing move if it is `closed`.
    pub(crate) fn walk(&mut self, board: Numbered, closed: bool) -> io::Result<()> {
        if !self.format.is_drawn() {
            return self.board(board);
        }
        self.picture(board, &board.walk().into_iter().flatten().map(Some).collect::<Vec<_>>(), closed)
    }

    /// Writes the cells of a walk, which must stay on the board. A table cannot show one of them twice.
    pub(crate) fn cells(
        &mut self,
        size: Size,
        cells: impl Iterator<Item = Cell> + Clone,
        closed: bool,
    ) -> io::Result<()> {
        if let Some(step) = cells.clone().position(|cell| !size.contains(cell)) {
            return Err(inexpressible(format!("step {} is off the {size} board", step + 1)));
        }
        let notation = match self.format {
            Format::Algebraic => Notation::Chess,
            Format::Coords => Notation::Pair { origin: 1, col_first: false },
            _ => return self.walk(Numbered::from(&numbered(size, cells)?), closed),
        };
        let out = self.begin()?;
        for (index, cell) in cells.enumerate() {
            write!(out, "{}{}", if index == 0 { "" } else { " " }, notation.name(cell, size))?;
        }
        writeln!(out)
    }

    /// Passes on what has been written, for a reader who is waiting.
    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    fn picture(&mut self, board: Numbered, path: &[Option<Cell>], closed: bool) -> io::Result<()> {
        if self.begun && self.format.is_svg() {
            return Err(inexpressible("a picture shows only one board"));
        } else if path.is_empty() && self.format == Format::Path {
            return Err(inexpressible("a path needs numbers that count up by one from 0 or 1"));
        }
        let (format, rules) = (self.format, self.rules.clone());
        let label = &|cell| board.entry(cell).map(|number| number.written());
        let wrap = &|from, to| rules.wrap(board.size, from, to);
        let (picture, out) =
            (Picture { label, path, closed, wrap, ..Picture::empty(board.size) }, self.begin()?);
        match format {
            Format::Path => picture.write_path(out),
            Format::Tikz => picture.write_tikz(out),
            _ => picture.write(out),
        }
    }

    fn begin(&mut self) -> io::Result<&mut dyn Write> {
        if std::mem::replace(&mut self.begun, true) && self.format != Format::Jsonl {
            writeln!(self.out)?;
        }
        Ok(self.out)
    }
}

fn numbered(size: Size, cells: impl Iterator<Item = Cell>) -> io::Result<Grid<u32>> {
    let mut words = Grid::from_fn(size, |_| Word::BLANK);
    for (step, cell) in (1..).zip(cells) {
        if words[cell] != Word::BLANK {
            return Err(inexpressible(format!("a table cannot show that {cell} is visited twice")));
        }
        words[cell] = step;
    }
    Ok(words)
}

fn inexpressible(reason: impl Into<String>) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidInput, reason.into())
}
