//! Which cells are neighbours: the one place that knows what a move is.
//!
//! Checking, solving, counting and generating all ask it, and share nothing else. It stores nothing for a cell, so
//! that a huge board costs no more than a small one. A search that wants the moves at hand lists them as [`Edges`].

use std::borrow::Cow;

use smallvec::SmallVec;

use super::{BoxSize, Cell, Edges, Leaper, Move, Size, Surface};
use crate::wording::counted;

/// The cells of a board, and the moves of a piece between them.
#[derive(Clone)]
pub(crate) struct Graph<'a> {
    pub leaper: &'a Leaper,
    pub size: Size,
    pub surface: Surface,
    /// The box of which the board is the stack. Each of its layers is the surface.
    layers: Option<BoxSize>,
    holes: &'a [Cell],
    moves: Cow<'static, [Move]>,
}

impl<'a> Graph<'a> {
    #[inline]
    pub fn new(leaper: &'a Leaper, size: Size, surface: Surface, layers: Option<BoxSize>) -> Self {
        Self { leaper, size, surface, layers, holes: &[], moves: leaper.moves() }
    }

    /// That of the knight on a flat board.
    pub fn of_knight(size: Size) -> Self {
        Self::new(const { &Leaper::KNIGHT }, size, Surface::Flat, None)
    }

    /// The board without some cells, which are sorted and different. Any that are off the board change nothing.
    pub fn without(self, holes: &'a [Cell]) -> Self {
        Self { holes, ..self }
    }

    pub fn holes(&self) -> impl Iterator<Item = Cell> {
        self.holes.iter().copied().filter(|&hole| self.size.contains(hole))
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.holes.binary_search(&cell).is_err()
    }

    /// The number of cells.
    pub fn length(&self) -> usize {
        self.size.area() - self.holes().count()
    }

    /// In reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| self.contains(cell))
    }

    /// The other cells that are a move from this one, each once, in reading order.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let mut cells: SmallVec<[Cell; 8]> =
            self.around(cell).filter(|&to| to != cell && self.contains(to)).collect();
        cells.sort_unstable();
        cells.dedup();
        cells.into_iter()
    }

    /// The moves between some `cells`. Each becomes the vertex that `vertex` gives, which is its place in the list.
    pub fn edges(&self, cells: &[Cell], vertex: impl Fn(Cell) -> Option<usize>) -> Edges {
        let mut ends = Vec::new();
        for (from, &cell) in cells.iter().enumerate() {
            for to in self.neighbours(cell).filter_map(&vertex).filter(|&to| to > from) {
                ends.push([from as u32, to as u32]);
            }
        }
        Edges::new(cells.len(), ends)
    }

    /// The number of cells of each [colour](Cell::colour).
    pub fn colours(&self) -> [usize; 2] {
        let mut counts = [self.size.area().div_ceil(2), self.size.area() / 2];
        self.holes().for_each(|hole| counts[hole.colour()] -= 1);
        counts
    }

    /// Whether every move of a flat board or a surface leads to the other colour.
    pub fn changes_colour(&self) -> bool {
        self.every_move_changes_colour_by(1)
    }

    /// Whether none does.
    pub fn keeps_colour(&self) -> bool {
        self.every_move_changes_colour_by(0)
    }

    fn every_move_changes_colour_by(&self, change: usize) -> bool {
        let [rows_wrap, cols_wrap] = self.surface.wraps();
        // How far a move can go along one side: directly, and the other way round. It may go neither way.
        let lengths = |by: isize, side: usize, wraps: bool| {
            let direct = if wraps { by.unsigned_abs() % side } else { by.unsigned_abs() };
            (direct < side).then(|| [direct, if wraps && direct > 0 { side - direct } else { direct }])
        };
        self.moves.iter().all(|&(down, right)| {
            let ways =
                lengths(down, self.size.rows(), rows_wrap).zip(lengths(right, self.size.cols(), cols_wrap));
            ways.is_none_or(|([a, b], [c, d])| {
                [a + c, a + d, b + c, b + d].iter().all(|&length| length == 0 || length % 2 == change)
            })
        })
    }

    /// Where each move from a cell lands. This is the quick way: a cell may come twice, and may be a hole.
    #[inline]
    pub fn around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let planes = if self.layers.is_some() { 3 } else { 1 };
        (0..planes * self.moves.len()).filter_map(move |k| self.step(cell, k))
    }

    /// Where the piece's `k`th move lands. In a box, those between layers follow those within one.
    #[inline]
    pub fn step(&self, cell: Cell, k: usize) -> Option<Cell> {
        match self.layers {
            None => self.surface.step(self.size, cell, self.moves[k]),
            Some(size) => self.step_in(size, cell, k),
        }
    }

    fn step_in(&self, size: BoxSize, cell: Cell, k: usize) -> Option<Cell> {
        let (deeper, level) = match k.checked_sub(self.moves.len()) {
            None => (0, self.moves[k]),
            Some(tilted) => {
                let (deeper, aside) = self.moves[tilted / 2];
                (deeper, if tilted % 2 == 0 { (aside, 0) } else { (0, aside) })
            }
        };
        let at = size.locate(cell);
        let layer = at.layer.checked_add_signed(deeper).filter(|&layer| layer < size.layers())?;
        Some(size.stacked(layer, self.surface.step(size.layer(), at.in_layer(), level)?))
    }

    /// Whether a move leads from one cell to the other. They may be off the board, where nothing wraps.
    #[inline]
    pub fn joins(&self, from: Cell, to: Cell) -> bool {
        if self.is_plane() || !(self.size.contains(from) && self.size.contains(to)) {
            return self.leaper.joins(from, to);
        }
        from != to && self.around(from).any(|reached| reached == to)
    }

    /// How far one cell is from another, in words.
    pub fn apart(&self, from: Cell, to: Cell) -> String {
        let Some(size) = self.layers else {
            return rows_and_columns(self.surface.distance(self.size, from, to));
        };
        let (from, to) = (size.locate(from), size.locate(to));
        let level = self.surface.distance(size.layer(), from.in_layer(), to.in_layer());
        format!("{}, {}", counted(from.layer.abs_diff(to.layer), "layer"), rows_and_columns(level))
    }

    /// Whether the moves are those that the grid shows, and no others.
    #[inline]
    fn is_plane(&self) -> bool {
        self.surface == Surface::Flat && self.layers.is_none()
    }

    /// Whether each knight's move that the grid shows is a move. In a stack, some cross into the next layer.
    #[inline]
    pub fn has_knights_moves(&self) -> bool {
        self.leaper.is_knight() && self.layers.is_none()
    }
}

pub(crate) fn rows_and_columns((rows, cols): (usize, usize)) -> String {
    format!("{} and {}", counted(rows, "row"), counted(cols, "column"))
}
