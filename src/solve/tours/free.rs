//! The cells that a walk has yet to visit, and the moves between them.

use std::collections::HashSet;

use crate::{
    board::{Cell, Edges, Graph, Grid},
    solve::{Budget, GaveUp, clues::Clues},
    tour::Rules,
};

pub(super) struct Free<'a> {
    /// Its vertices are the blanks of the clues, by their index.
    pub graph: Edges,
    blank_at: Grid<u32>,
    board: Graph<'a>,
}

impl<'a> Free<'a> {
    pub fn new(clues: &Clues, rules: &'a Rules, budget: &mut Budget) -> Result<Self, GaveUp> {
        let (blanks, board) = (&clues.blanks, rules.reach(clues.grid.size()));
        budget.spend(blanks.len() * rules.leaper.moves().len())?;
        let mut blank_at = Grid::from_fn(clues.grid.size(), |_| u32::MAX);
        (0..).zip(blanks).for_each(|(blank, &cell)| blank_at[cell] = blank);
        let free = Self { graph: Edges::new(0, Vec::new()), blank_at, board };
        Ok(Self { graph: free.board.edges(blanks, |cell| free.blank_at(cell)), ..free })
    }

    pub fn blank_at(&self, cell: Cell) -> Option<usize> {
        Some(self.blank_at[cell]).filter(|&blank| blank != u32::MAX).map(|blank| blank as usize)
    }

    /// The blanks that are a move from `cell`, each once.
    pub fn around(&self, cell: Cell) -> impl Iterator<Item = usize> {
        self.board.neighbours(cell).filter_map(|to| self.blank_at(to))
    }

    /// Whether two cells are joined by way of so many blanks, even if some of them were visited twice.
    pub fn may_join(&self, from: Cell, to: Cell, blanks: u32) -> bool {
        let (mut reached, mut newest) = (HashSet::new(), Vec::from_iter(self.around(from)));
        reached.extend(newest.iter().map(|&blank| (blank, 1)));
        for count in 2..=blanks {
            for blank in std::mem::take(&mut newest) {
                let onward = self.graph.arcs(blank).map(|(next, _)| next);
                newest.extend(onward.filter(|&next| reached.insert((next, count % 2))));
            }
        }
        self.around(to).any(|blank| reached.contains(&(blank, blanks % 2)))
    }
}
