//! The order in which the edges of half a board are decided.
//!
//! An edge belongs to the half in which its midpoint lies, in the order of the cells. To reverse that order swaps
//! the halves, and leaves the few edges through the centre in place.

use std::{
    cmp::Ordering,
    ops::{Range, RangeInclusive},
};

use super::{
    Limit,
    circuit::{Circuit, Vertex},
    degrees::{APEX, Degrees, Seat},
};

#[derive(Clone, Debug)]
pub(super) struct Edge {
    /// In ascending order.
    pub seats: [Seat; 2],
    /// The degrees from which each vertex can still get to 2, once this edge is decided.
    viable: [RangeInclusive<u8>; 2],
    pub is_forced: bool,
}

impl Edge {
    #[inline]
    pub fn allows(&self, degrees: Degrees) -> bool {
        self.viable[0].contains(&degrees.of(self.seats[0]))
            & self.viable[1].contains(&degrees.of(self.seats[1]))
    }
}

/// A cell and a later vertex.
type Link = (usize, Vertex);

pub(super) struct Plan<'a> {
    circuit: &'a Circuit<'a>,
    /// The cells that are behind the window once it is in the middle of the board.
    behind: usize,
}

impl<'a> Plan<'a> {
    pub fn new(circuit: &'a Circuit<'a>) -> Result<Self, Limit> {
        let plan = Self { circuit, behind: circuit.cells().saturating_sub(circuit.span + 1).div_ceil(2) };
        if circuit.span < APEX as usize { Ok(plan) } else { Err(Limit::Width) }
    }

    /// The number of cells in which the halves meet.
    pub fn window(&self) -> Seat {
        (self.circuit.cells() - 2 * self.behind) as Seat
    }

    /// The number of cells that have edges in the first half.
    pub fn length(&self) -> usize {
        self.circuit.cells() / 2
    }

    /// The edges of one of those cells.
    pub fn edges(&self, cell: usize) -> Vec<Edge> {
        self.edges_on(Ordering::Less, cell..cell + 1)
    }

    /// Whether the window leaves that cell behind, once it has its edges.
    pub fn slides_past(&self, cell: usize) -> bool {
        cell < self.behind
    }

    /// The edges through the centre, which come after those of one half.
    pub fn central(&self) -> Vec<Edge> {
        self.edges_on(Ordering::Equal, self.behind..self.circuit.cells().div_ceil(2))
    }

    /// The edges from some cells to later vertices that lie on one side of the centre, in their order.
    fn edges_on(&self, side: Ordering, cells: Range<usize>) -> Vec<Edge> {
        let mut edges = Vec::new();
        for cell in cells {
            for to in self.circuit.neighbours(cell) {
                if to > Vertex::Cell(cell) && self.side((cell, to)) == side {
                    edges.push(self.edge((cell, to)));
                }
            }
        }
        edges
    }

    fn side(&self, (cell, to): Link) -> Ordering {
        let other = if let Vertex::Cell(other) = to { other } else { cell };
        (cell + other).cmp(&(self.circuit.cells() - 1))
    }

    fn edge(&self, link @ (cell, to): Link) -> Edge {
        let seat = |vertex| match vertex {
            Vertex::Cell(index) => (index - cell.min(self.behind)) as Seat,
            Vertex::Apex => APEX,
        };
        let ends = [Vertex::Cell(cell), to];
        Edge {
            seats: ends.map(seat),
            viable: ends.map(|vertex| self.viable(vertex, link)),
            is_forced: self.is_forced(link),
        }
    }

    fn viable(&self, vertex: Vertex, decided: Link) -> RangeInclusive<u8> {
        let is_open = |link: &Link| (self.side(*link), *link) > (self.side(decided), decided);
        let Vertex::Cell(cell) = vertex else {
            let awaited = self.circuit.given_ends().filter(|&end| is_open(&(end, Vertex::Apex))).count();
            return 0..=2 - awaited as u8;
        };
        let links = self.circuit.neighbours(cell).into_iter().map(|to| match to {
            Vertex::Cell(earlier) if earlier < cell => (earlier, vertex),
            later => (cell, later),
        });
        let (mut least, mut most) = (2_u8, 2_u8);
        for link in links.filter(is_open) {
            least = least.saturating_sub(1);
            most = most.saturating_sub(self.is_forced(link).into());
        }
        least..=most
    }

    /// Whether every loop has the link: it is that of a given end, or one of its cells has no choice.
    fn is_forced(&self, (cell, to): Link) -> bool {
        let has_no_choice = |cell| self.circuit.neighbours(cell).len() <= 2;
        has_no_choice(cell)
            || match to {
                Vertex::Cell(other) => has_no_choice(other),
                Vertex::Apex => self.circuit.given_ends().any(|end| end == cell),
            }
    }
}
