//! What is to be drawn, and the surface on which it is.

use std::io::{self, Write};

use crate::{
    board::{BoxSize, Cell, Move, Notation, Size},
    magic::Group,
    wording::{cut, is_unprintable},
};

/// What to draw. A cell that is off the board is left out, with any move that touches it.
#[derive(Clone, Copy)]
pub(crate) struct Picture<'a> {
    pub size: Size,
    /// The box of which the board is the stack.
    pub layers: Option<BoxSize>,
    /// How the rows and the columns are named.
    pub notation: Notation,
    /// What is wrong. It leads the caption.
    pub fault: Option<&'a str>,
    /// The caption, unless it is empty.
    pub title: &'a str,
    /// Not called on a large board.
    pub label: &'a dyn Fn(Cell) -> Option<String>,
    /// By step. `None` is a gap.
    pub path: &'a [Option<Cell>],
    /// Whether a move leads from the end back to the start.
    pub closed: bool,
    /// The move between two cells, if it goes over an edge.
    pub wrap: &'a dyn Fn(Cell, Cell) -> Option<Move>,
    pub holes: &'a dyn Fn(Cell) -> bool,
    pub bad_cells: &'a [Cell],
    pub bad_moves: &'a [(Cell, Cell)],
    /// What stands at the end of each line.
    pub margin: Option<&'a dyn Fn(Group) -> Option<String>>,
    pub bad_lines: &'a [Group],
    /// The last step from which a walk could be finished, or else its first; and the way on from there.
    pub last_good: Option<(Cell, Option<Cell>)>,
}

impl Picture<'_> {
    pub fn empty(size: Size) -> Self {
        let (layers, fault, title, path, closed, bad_cells, bad_moves, margin, bad_lines, last_good) =
            Default::default();
        let (notation, label, wrap, holes) = (Notation::RowCol, &|_| None, &|_, _| None, &|_| false);
        Self {
            size,
            layers,
            notation,
            fault,
            title,
            label,
            path,
            closed,
            wrap,
            holes,
            bad_cells,
            bad_moves,
            margin,
            bad_lines,
            last_good,
        }
    }

    /// A large board has no room for numbers.
    pub(super) fn is_large(&self) -> bool {
        let (cols, rows) = Panels::new(self.size, self.layers, false).extent();
        cols.max(rows) > 64 || self.size.area() > 2500
    }

    pub fn shows_margins(&self) -> bool {
        self.margin.is_some() && !self.is_large()
    }

    pub(in crate::write) fn steps(&self) -> impl DoubleEndedIterator<Item = Option<Cell>> {
        self.path.iter().map(|step| step.filter(|&cell| self.size.contains(cell)))
    }
}

pub(super) const LIGHT: &str = "#f8f4ea";
pub(super) const DARK: &str = "#e0d7c1";
pub(super) const INK: &str = "#1f2933";
pub(super) const FAINT: &str = "#66707a";
pub(super) const BLUE: &str = "#2a5d9f";
pub(super) const GREEN: &str = "#17694a";
pub(super) const RED: &str = "#d11a1a";
pub(super) const ORANGE: &str = "#b45309";

// Lengths in pixels.
pub(super) const CELL: f64 = 48.0;
pub(super) const LARGE_BOARD: f64 = 1200.0;
pub(super) const MARGIN: f64 = 16.0;
pub(super) const KEY_ENTRY: f64 = 84.0;

/// In characters.
const LONGEST_TEXT: usize = 200;

/// A picture being written. The origin is the board's top left corner.
pub(super) struct Canvas<'a> {
    pub picture: Picture<'a>,
    pub panels: Panels,
    pub out: &'a mut dyn Write,
    /// The side of a cell, in pixels.
    pub cell: f64,
    pub is_large: bool,
    pub start: Option<Cell>,
    pub end: Option<Cell>,
}

impl Canvas<'_> {
    pub(super) fn centre(&self, cell: Cell) -> (f64, f64) {
        self.centre_on_page(self.panels.place(cell))
    }

    pub(super) fn centre_on_page(&self, cell: Cell) -> (f64, f64) {
        (rounded((cell.col as f64 + 0.5) * self.cell), rounded((cell.row as f64 + 0.5) * self.cell))
    }

    /// The board's width and height.
    pub(super) fn extent(&self) -> (f64, f64) {
        let (cols, rows) = self.panels.extent();
        (self.pixels(cols), self.pixels(rows))
    }

    pub(super) fn pixels(&self, cells: usize) -> f64 {
        rounded(cells as f64 * self.cell)
    }

    /// `markup` is centred on the point. Not every renderer knows `dominant-baseline`.
    pub(super) fn text(
        &mut self,
        (x, y): (f64, f64),
        font: f64,
        colour: &str,
        markup: &str,
    ) -> io::Result<()> {
        let baseline = rounded(y + 0.35 * font);
        writeln!(
            self.out,
            r#"<text x="{x}" y="{baseline}" font-size="{font}" fill="{colour}">{markup}</text>"#
        )
    }
}

pub(super) fn rounded(length: f64) -> f64 {
    (length * 100.0).round() / 100.0
}

/// `text` without the characters that XML forbids or that reorder what follows, and cut if it is long.
pub(super) fn printable(text: &str) -> Vec<char> {
    let is_hidden = |c| is_unprintable(c) || matches!(c, '\u{fffe}' | '\u{ffff}');
    cut(&text.replace(is_hidden, ""), LONGEST_TEXT).chars().collect()
}

pub(super) fn escaped(text: &[char]) -> String {
    text.iter().collect::<String>().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// So many layers stand in one row. More are laid out about as wide as high.
const ABREAST: usize = 4;

/// Where the layers of a box lie on the page; a flat board is one layer. It is measured in cells.
#[derive(Clone, Copy)]
pub(super) struct Panels {
    pub layer: Size,
    pub count: usize,
    /// The layers, and after them any panel for the sums of the pillars.
    places: usize,
    abreast: usize,
    gap: usize,
}

impl Panels {
    pub fn new(size: Size, layers: Option<BoxSize>, has_sums: bool) -> Self {
        let (layer, count) = layers.map_or((size, 1), |size| (size.layer(), size.layers()));
        let (places, gap) = if has_sums && layers.is_some() { (count + 1, 2) } else { (count, 1) };
        let squarest =
            (places as f64 * (layer.rows() + gap) as f64 / (layer.cols() + gap) as f64).sqrt().ceil();
        let abreast = if places <= ABREAST { places } else { places.min(squarest as usize) };
        Self { layer, count, places, abreast, gap }
    }

    /// The top left cell of a layer, on the page.
    pub fn corner(self, layer: usize) -> Cell {
        Cell::new(
            layer / self.abreast * (self.layer.rows() + self.gap),
            layer % self.abreast * (self.layer.cols() + self.gap),
        )
    }

    pub fn layer_of(self, cell: Cell) -> usize {
        if self.count == 1 { 0 } else { cell.row / self.layer.rows() }
    }

    /// Where a cell of the stack is on the page.
    pub fn place(self, cell: Cell) -> Cell {
        if self.count == 1 {
            return cell;
        }
        let corner = self.corner(self.layer_of(cell));
        Cell::new(corner.row + cell.row % self.layer.rows(), corner.col + cell.col)
    }

    /// The columns and the rows of the page.
    pub fn extent(self) -> (usize, usize) {
        (
            self.corner(self.abreast - 1).col + self.layer.cols(),
            self.corner(self.places - 1).row + self.layer.rows(),
        )
    }
}
