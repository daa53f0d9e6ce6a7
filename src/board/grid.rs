use std::{
    fmt,
    ops::{Index, IndexMut},
};

use super::{Cell, Size, SizeError};

/// A value in each cell of a board. Index it with a [`Cell`].
///
/// It is displayed as right-aligned rows.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid of the given rows, which must be equally long.
    ///
    /// ```
    /// use magictour::{Cell, Grid};
    ///
    /// let grid = Grid::from_rows([[8, 1, 6], [3, 5, 7], [4, 9, 2]])?;
    /// assert_eq!(grid[Cell::new(2, 1)], 9);
    /// # Ok::<(), magictour::SizeError>(())
    /// ```
    pub fn from_rows(rows: impl IntoIterator<Item: IntoIterator<Item = T>>) -> Result<Self, SizeError> {
        let (mut values, mut count, mut cols) = (Vec::new(), 0, None);
        for row in rows {
            values.extend(row);
            count += 1;
            if values.len() != count * *cols.get_or_insert(values.len()) {
                return Err(SizeError::Ragged);
            }
        }
        Ok(Self { size: Size::new(count, cols.unwrap_or(0))?, values })
    }

    /// Like [`from_rows`](Self::from_rows), for rows that may be borrowed.
    pub(crate) fn from_slices(rows: impl IntoIterator<Item: AsRef<[T]>>) -> Result<Self, SizeError>
    where
        T: Clone,
    {
        Self::from_rows(rows.into_iter().map(|row| row.as_ref().to_vec()))
    }

    /// A grid whose values are computed in reading order.
    pub fn from_fn(size: Size, mut value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(size.area());
        for row in 0..size.rows() {
            for col in 0..size.cols() {
                values.push(value(Cell::new(row, col)));
            }
        }
        Self { size, values }
    }

    /// `values` are in reading order, one for each cell.
    pub(crate) fn from_vec(size: Size, values: Vec<T>) -> Self {
        assert_eq!(values.len(), size.area(), "a grid has one value for each cell");
        Self { size, values }
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[T]> {
        self.values.chunks_exact(self.size.cols())
    }

    /// The values in reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub(crate) fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    pub(crate) fn into_values(self) -> Vec<T> {
        self.values
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        assert!(self.size.contains(cell), "{cell} is off the {} board", self.size);
        &self.values[self.size.index(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        assert!(self.size.contains(cell), "{cell} is off the {} board", self.size);
        &mut self.values[self.size.index(cell)]
    }
}

impl<T: fmt::Display> fmt::Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.values.iter().map(|value| value.to_string().chars().count()).fold(0, usize::max);
        for row in self.rows() {
            for (col, value) in row.iter().enumerate() {
                write!(f, "{}{:>width$}", if col == 0 { "" } else { " " }, value.to_string())?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_must_make_a_rectangle() {
        assert_eq!(Grid::from_rows([vec![1, 2], vec![3], vec![4, 5, 6]]), Err(SizeError::Ragged));
        assert_eq!(Grid::from_rows([[0; 0]]), Err(SizeError::Empty));
        assert_eq!(Grid::from_rows([[1, 20], [3, 4]]).unwrap().to_string(), " 1 20\n 3  4\n");
    }
}
