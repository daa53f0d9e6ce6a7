//! Why numbers that could be a board are none. Each excuse is verified; dates and times have theirs in their form.

use std::{cell::OnceCell, collections::HashSet, ops::RangeInclusive};

use crate::number::{Number, Numbers, Word};

/// A board that got a verdict.
pub struct Checked {
    pub(super) lines: RangeInclusive<u64>,
    /// Its rows and columns. A move list has none.
    sides: [usize; 2],
    numbers: Numbers,
    /// The first and the last cell of a move list, and the greatest of each coordinate.
    walk: Option<[[u32; 2]; 3]>,
    sums: OnceCell<HashSet<Number>>,
}

impl Checked {
    /// The most cells that are copied for the sake of their sums.
    const MOST: usize = 1 << 20;

    /// `cols` is 0 for a move list.
    pub fn new(lines: RangeInclusive<u64>, cols: usize, numbers: &Numbers) -> Self {
        let sides = [numbers.len().checked_div(cols).unwrap_or(0), cols];
        let cells = numbers.words.as_chunks::<2>().0;
        let most = || cells.iter().fold([0; 2], |[a, b], cell| [a.max(cell[0]), b.max(cell[1])]);
        let walk = (cols == 0 && !cells.is_empty()).then(|| [cells[0], cells[cells.len() - 1], most()]);
        let numbers =
            if cols > 0 && numbers.len() <= Self::MOST { numbers.clone() } else { Numbers::default() };
        Self { lines, sides, numbers, walk, sums: OnceCell::new() }
    }

    /// The numbers of each row, column and diagonal.
    fn straights(&self) -> impl Iterator<Item = impl Iterator<Item = Number>> {
        let [rows, cols] = if self.numbers.len() == 0 { [0; 2] } else { self.sides };
        let across = (0..rows).map(move |row| (row * cols, 1, cols));
        let down = (0..cols).map(move |col| (col, cols, rows));
        let diagonals = [(0, cols + 1), (cols.saturating_sub(1), cols.saturating_sub(1))];
        let all = across.chain(down).chain(diagonals.map(|(first, step)| (first, step, rows.min(cols))));
        all.map(move |(first, step, count)| (0..count).map(move |at| self.numbers.get(first + at * step)))
    }

    /// Whether one of its lines, or the whole of it, has this sum.
    pub(super) fn has_sum(&self, sum: &Number) -> bool {
        let total = || (0..self.numbers.len()).map(|at| self.numbers.get(at)).sum();
        self.numbers.len() > 0
            && self
                .sums
                .get_or_init(|| self.straights().map(Iterator::sum).chain([total()]).collect())
                .contains(sum)
    }

    /// Whether each of the numbers is one of its sums.
    pub(super) fn has_sums(&self, numbers: &[Number]) -> bool {
        numbers.iter().all(|sum| self.has_sum(sum))
    }

    pub(super) fn has_cell(&self, number: &Number) -> bool {
        number.to_i64().and_then(Word::of).is_some_and(|word| self.numbers.words.contains(&word))
    }

    /// Whether the terms of some worked arithmetic are one of its lines, in any order.
    pub(super) fn has_terms(&self, terms: &[Number]) -> bool {
        let terms = sorted(terms.to_vec());
        self.has_sum(&terms.iter().cloned().sum())
            && self.straights().any(|line| sorted(line.collect()) == terms)
    }

    /// Whether the numbers on a line count up from 0 or 1, or down to it, along its top or its bottom.
    pub(super) fn has_labels(&self, line: u64, numbers: &[Number]) -> bool {
        let is_near = [self.lines.start(), self.lines.end()].iter().any(|edge| edge.abs_diff(line) <= 2);
        let counts = |mut labels: Vec<i128>| {
            if labels.first() > labels.last() {
                labels.reverse();
            }
            matches!(labels.first(), Some(0 | 1)) && labels.windows(2).all(|two| two[1] - two[0] == 1)
        };
        is_near && numbers.len() == self.sides[1] && integers(numbers).is_some_and(counts)
    }

    /// Whether its first row is on this line, and is so wide.
    pub(super) fn begins_with(&self, line: u64, width: usize) -> bool {
        (*self.lines.start(), self.sides[1]) == (line, width)
    }

    pub(super) fn is_a_move_list(&self) -> bool {
        self.walk.is_some()
    }

    /// Whether it is a move list that ends by this line, and the cell is one of its ends or is off its board.
    pub(super) fn is_remarked_on(&self, line: u64, cell: &[Number]) -> bool {
        let (Some([first, last, most]), Some(&[a, b])) = (self.walk, integers(cell).as_deref()) else {
            return false;
        };
        let [first, last, most] = [first, last, most].map(|cell| cell.map(i128::from));
        line.abs_diff(*self.lines.end()) <= 1
            && ([first, last].contains(&[a, b]) || a > most[0] || b > most[1])
    }
}

fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort();
    items
}

fn integers(numbers: &[Number]) -> Option<Vec<i128>> {
    numbers.iter().map(|number| number.to_i64().map(i128::from)).collect()
}

/// Whether the numbers are the eight moves of a piece, or one coordinate of each. The moves may be numbered.
pub fn are_a_pieces_moves(numbers: &[Number]) -> bool {
    let Some(mut moves) = integers(numbers) else { return false };
    if moves.len() == 24 && (0..8).all(|row| moves[3 * row] == moves[0] + row as i128) {
        moves = moves.chunks(3).flat_map(|row| [row[1], row[2]]).collect();
    }
    let lengths: HashSet<_> = moves.iter().map(|length| length.abs()).collect();
    matches!(moves.len(), 8 | 16)
        && lengths.len() == 2
        && sorted(moves.iter().map(|length| -length).collect()) == sorted(moves)
}

/// Whether numbers or cells are named in their order, as those that may be used or that were tried are.
pub fn are_in_order<T: Ord>(items: &[T]) -> bool {
    items.is_sorted_by(|a, b| a < b)
}
