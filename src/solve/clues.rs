//! The given numbers of a board that holds each number of a run once: the steps of a tour, or the ranks of
//! the numbers of a square.

use super::{placing::Model, reason::Why};
use crate::board::{Cell, Grid};

/// Clues that are in range, and all different. Numbers count from 1.
pub(super) struct Clues<'a> {
    /// 0 where nothing is given.
    pub grid: &'a Grid<u32>,
    /// By number: the index of its cell plus one, or 0.
    places: Vec<u32>,
    /// In reading order.
    pub blanks: Vec<Cell>,
}

impl<'a> Clues<'a> {
    /// A cell without a number is blank, unless it is among the `holes`, which are sorted.
    pub fn new(grid: &'a Grid<u32>, holes: &[Cell]) -> Result<Self, Why> {
        let size = grid.size();
        let blanks: Vec<_> =
            size.cells().filter(|&cell| grid[cell] == 0 && holes.binary_search(&cell).is_err()).collect();
        let given = || size.cells().zip(grid.values()).filter(|(_, number)| **number != 0);
        let last = blanks.len() + given().count();
        let mut places = vec![0; last];
        for (cell, &number) in given() {
            let place = places.get_mut(number as usize - 1).ok_or(Why::OutOfRange { cell, last })?;
            if *place != 0 {
                return Err(Why::Repeated { step: number, cells: [size.cell(*place as usize - 1), cell] });
            }
            *place = size.index(cell) as u32 + 1;
        }
        Ok(Self { grid, places, blanks })
    }

    /// The last number.
    pub fn length(&self) -> u32 {
        self.places.len() as u32
    }

    pub fn place(&self, number: u32) -> Option<Cell> {
        let index = self.places.get(number.checked_sub(1)? as usize)?.checked_sub(1)?;
        Some(self.grid.size().cell(index as usize))
    }

    /// Each clue and the next greater one.
    pub fn pairs(&self) -> impl Iterator<Item = [(u32, Cell); 2]> {
        let given = || (1..=self.length()).filter_map(|number| Some((number, self.place(number)?)));
        given().zip(given().skip(1)).map(|(early, late)| [early, late])
    }

    pub fn missing(&self) -> impl Iterator<Item = u32> {
        (1..).zip(&self.places).filter(|(_, place)| **place == 0).map(|(number, _)| number)
    }

    /// A model with no rule but that each missing number goes in one blank.
    pub fn model(&self) -> Model {
        let missing = self.missing().map(|number| number as usize - 1).collect();
        Model { length: self.places.len(), blanks: self.blanks.clone(), missing, ..Model::default() }
    }

    /// The board with a number for each blank, given as the blank's index and the number from 0.
    pub fn filled(&self, numbers: impl Iterator<Item = (usize, usize)>) -> Grid<u32> {
        let mut grid = self.grid.clone();
        numbers.for_each(|(blank, number)| grid[self.blanks[blank]] = number as u32 + 1);
        grid
    }
}
