//! The board's cells in the order of the sweep, and one more vertex that makes a loop of every open tour.

use super::degrees::APEX;
use crate::board::{Cell, Graph, Size, sort_few};

/// A cell, by its place in the order, or the apex.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Vertex {
    Cell(usize),
    /// A vertex off the board that joins the two ends of a walk, and so makes it a loop.
    Apex,
}

/// Where the walks that are counted must end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ends {
    /// Nowhere: they are loops.
    Joined,
    /// On these cells, as far as they are given.
    At([Option<Cell>; 2]),
}

/// An order of all the cells, holes included: line by line, in one of four ways.
#[derive(Clone, Copy)]
struct Order {
    /// The board as it lies for the sweep.
    size: Size,
    by_columns: bool,
    /// Where the last line is joined to the first, the lines are taken from both ends in turn.
    is_folded: bool,
}

impl Order {
    fn place(self, cell: Cell) -> usize {
        let Cell { row, col } = if self.by_columns { cell.transposed() } else { cell };
        let line = if self.is_folded { (2 * row).min(2 * (self.size.rows() - row) - 1) } else { row };
        self.size.index(Cell::new(line, col))
    }

    fn cell(self, place: usize) -> Cell {
        let Cell { row: line, col } = self.size.cell(place);
        let row = match (self.is_folded, line % 2) {
            (false, _) => line,
            (true, 0) => line / 2,
            (true, _) => self.size.rows() - 1 - line / 2,
        };
        if self.by_columns { Cell::new(col, row) } else { Cell::new(row, col) }
    }
}

/// The graph whose loops through every vertex are the walks to be counted. Nothing is stored for a cell, so a
/// long board takes no more room than a short one.
#[derive(Clone)]
pub(super) struct Circuit<'a> {
    graph: &'a Graph<'a>,
    ends: Ends,
    order: Order,
    is_reversed: bool,
    /// For each hole in the order, the number of cells before it.
    before_holes: Vec<usize>,
    /// The places of the holes, in ascending order.
    holes: Vec<usize>,
    /// The colours on which a walk may end, besides its given ends.
    may_end: [bool; 2],
    /// How far the longest move goes in the order. If that is too far to sweep, it may be farther still.
    pub span: usize,
}

impl<'a> Circuit<'a> {
    /// In the order that keeps the moves shortest.
    pub fn new(graph: &'a Graph<'a>, ends: Ends) -> Self {
        let [rows_wrap, cols_wrap] = graph.surface.wraps();
        let by_rows = Order { size: graph.size, by_columns: false, is_folded: rows_wrap };
        let by_columns = Order { size: graph.size.transposed(), by_columns: true, is_folded: cols_wrap };
        let [a, b] = [by_rows, by_columns].map(|order| Self::in_order(graph, ends, order));
        if (b.span, b.order.size.cols()) < (a.span, a.order.size.cols()) { b } else { a }
    }

    fn in_order(graph: &'a Graph<'a>, ends: Ends, order: Order) -> Self {
        let mut holes: Vec<_> = graph.holes().map(|hole| order.place(hole)).collect();
        holes.sort_unstable();
        let before_holes = holes.iter().enumerate().map(|(earlier, place)| place - earlier).collect();
        let may_end = colours_of_ends(graph, ends).unwrap_or_default();
        let mut circuit =
            Self { graph, ends, order, is_reversed: false, before_holes, holes, may_end, span: 0 };
        for index in 0..circuit.cells() {
            let reach = graph.neighbours(circuit.cell(index)).map(|to| circuit.index(to).abs_diff(index));
            circuit.span = reach.fold(circuit.span, usize::max);
            if circuit.span >= APEX as usize {
                break;
            }
        }
        circuit
    }

    /// The same in the opposite order, unless a half turn of the board shows that it would be no different.
    pub fn reversed(&self) -> Option<Self> {
        let last = self.graph.size.area() - 1;
        let turned = self.holes.iter().rev().map(|place| last - place);
        let is_symmetric = !self.order.is_folded
            && turned.eq(self.holes.iter().copied())
            && self.given_ends().all(|end| self.given_ends().any(|other| end + other == self.cells() - 1));
        (!is_symmetric).then(|| Self { is_reversed: true, ..self.clone() })
    }

    pub fn cells(&self) -> usize {
        self.graph.size.area() - self.holes.len()
    }

    fn directed(&self, index: usize) -> usize {
        if self.is_reversed { self.cells() - 1 - index } else { index }
    }

    fn index(&self, cell: Cell) -> usize {
        let place = self.order.place(cell);
        self.directed(place - self.holes.partition_point(|&hole| hole < place))
    }

    fn cell(&self, index: usize) -> Cell {
        let index = self.directed(index);
        self.order.cell(index + self.before_holes.partition_point(|&before| before <= index))
    }

    pub fn has_apex(&self) -> bool {
        self.ends != Ends::Joined
    }

    pub fn given_ends(&self) -> impl Iterator<Item = usize> {
        let ends = if let Ends::At(ends) = &self.ends { &ends[..] } else { &[] };
        ends.iter().filter_map(|&end| Some(self.index(end?)))
    }

    /// In ascending order.
    pub fn neighbours(&self, index: usize) -> Vec<Vertex> {
        let cell = self.cell(index);
        let mut vertices: Vec<_> =
            self.graph.neighbours(cell).map(|to| Vertex::Cell(self.index(to))).collect();
        sort_few(&mut vertices, |&vertex| vertex);
        if self.may_end[cell.colour()] || self.given_ends().any(|end| end == index) {
            vertices.push(Vertex::Apex);
        }
        vertices
    }

    /// Whether a cell has too few edges for a loop to pass through it.
    pub fn has_a_dead_end(&self) -> bool {
        (0..self.cells()).any(|cell| self.neighbours(cell).len() < 2)
    }
}

/// The colours that an end which is not given may have. Nothing if the colours rule out every walk.
pub(super) fn colours_of_ends(graph: &Graph, ends: Ends) -> Option<[bool; 2]> {
    let [light, dark] = graph.colours();
    if graph.keeps_colour() && light > 0 && dark > 0 {
        return None;
    }
    let alternates = graph.changes_colour();
    let Ends::At(ends) = ends else { return (!alternates || light == dark).then_some([false; 2]) };
    // A walk whose ends are both light has one more light cell than dark ones, and so on.
    let pairs = [[0, 0], [0, 1], [1, 0], [1, 1]].into_iter().filter(|pair| {
        (!alternates || light + pair[0] + pair[1] == dark + 1)
            && (0..2).all(|end| ends[end].is_none_or(|cell| cell.colour() == pair[end]))
    });
    let mut colours = None;
    for pair in pairs {
        let colours: &mut [bool; 2] = colours.get_or_insert_default();
        (0..2).filter(|&end| ends[end].is_none()).for_each(|end| colours[pair[end]] = true);
    }
    colours
}
