//! What a reply works out about a board, as opposed to another board. A check repeats the board's own lines or moves.

use super::words::{self, Pair};
use crate::{
    board::Size,
    magic::Line,
    number::Word,
    read::{Board, Shape},
};

/// Whether a line works something out about a board, rightly or not: a sum, or which numbers it uses.
pub fn is_working(line: &str, board: &Board) -> bool {
    if words::adds(line) {
        return true;
    }
    let numbers = Vec::from_iter(words::numbers(line).filter_map(|digits| digits.parse::<u32>().ok()));
    let is_of_sums = line.contains(['=', '→'])
        || line.contains("->")
        || words::ticks(line)
        || words::says(line, "sum sums total totals diagonal diagonals column col");
    // Equal sums, or steps in their order.
    let are_level = numbers.windows(2).all(|two| matches!(two[1].checked_sub(two[0]), Some(0 | 1)));
    let counts_up = numbers.windows(9).any(|run| run.iter().zip(1..).all(|(&number, place)| number == place));
    // Only a label, or the sum, comes before a line of the board.
    let has_a_line = || (0..numbers.len().min(3)).any(|at| begins_with_a_line(&numbers[at..], board));
    (is_of_sums && (are_level || has_a_line()))
        || (counts_up && words::says(line, "numbers steps integers values used once"))
}

/// Whether the numbers begin with a row, a column or a diagonal of a grid, from either end and whatever its signs.
fn begins_with_a_line(numbers: &[u32], board: &Board) -> bool {
    let Shape::Grid(size) = board.shape else { return false };
    let is_written = |line: Line| {
        let own = || line.cells(size).map(|cell| Word::integer(board.numbers.words[size.index(cell)]));
        let is_it = |(own, &number): (Option<i32>, &u32)| own.map(i32::unsigned_abs) == Some(number);
        numbers.get(..if matches!(line, Line::Col(_)) { size.rows() } else { size.cols() }).is_some_and(
            |written| own().zip(written).all(is_it) || own().zip(written.iter().rev()).all(is_it),
        )
    };
    Line::all(size).filter(|line| size.is_square() || !Line::DIAGONALS.contains(line)).any(is_written)
}

/// Where a text after a grid has the rows of another, in a form that the reader may not know, or may take for sums:
/// `8-1-6`, `a=8, b=1, c=6`, `8 + 1 + 6 = 15`, `816`. It gives the line, from 0.
pub fn other_rows(text: &str, board: &Board) -> Option<usize> {
    let Shape::Grid(size) = board.shape else { return None };
    let are_digits = board.numbers.words.iter().all(|&word| word < 10);
    let (mut numbers, mut rows) = (Vec::new(), Vec::new());
    for (at, line) in text.split('\n').enumerate() {
        for row in words::rows(line, size.cols(), are_digits).chunks(size.cols()) {
            rows.push((at, begins_with_a_line(row, board)));
            numbers.extend_from_slice(row);
        }
    }
    let is_another = |(rows, numbers): &(&[(usize, bool)], &[u32])| {
        !rows.iter().all(|&(_, is_own)| is_own) && !numbers.is_sorted() && {
            let mut different = numbers.to_vec();
            different.sort_unstable();
            different.dedup();
            8 * different.len() >= 7 * size.area()
        }
    };
    let mut grids = rows.windows(size.rows()).zip(numbers.windows(size.area()).step_by(size.cols()));
    grids.find(is_another).map(|(rows, _)| rows[0].0)
}

/// The moves that a line spells out: one, which its lengths may follow, or a chain with a tick.
pub fn moves(line: &str) -> Vec<[Pair; 2]> {
    match &words::cells(line)[..] {
        cells @ [from, to, ..] if cells.len() <= 4 => vec![[*from, *to]],
        cells if words::ticks(line) => chain(cells),
        _ => Vec::new(),
    }
}

fn chain(cells: &[Pair]) -> Vec<[Pair; 2]> {
    cells.windows(2).filter(|two| two[0] != two[1]).map(|two| [two[0], two[1]]).collect()
}

/// Whether the lines spell out moves, and only the board's own.
pub fn are_moves_of(lines: &[String], board: &Board) -> bool {
    let mut all = Vec::new();
    lines.iter().for_each(|line| all.extend(moves(line)));
    !all.is_empty() && Walk::of(board).is_some_and(|walk| walk.makes(&all))
}

/// Whether they have the same numbers, or are one walk in two notations.
pub fn are_the_same(a: &Board, b: &Board) -> bool {
    let count = a.numbers.len();
    let is_listed = |list: &Board, other: &Board| {
        let moves = chain(&listed(list));
        Walk::of(other).is_some_and(|walk| moves.len() + 1 >= walk.size.area() && walk.makes(&moves))
    };
    match (a.shape, b.shape) {
        (Shape::Moves(_), _) if a.shape != b.shape => is_listed(a, b),
        (_, Shape::Moves(_)) if a.shape != b.shape => is_listed(b, a),
        _ => count == b.numbers.len() && (0..count).all(|at| a.numbers.get(at) == b.numbers.get(at)),
    }
}

/// The cells of a list, with each coordinate from 0.
fn listed(list: &Board) -> Vec<Pair> {
    let pairs = || list.numbers.words.chunks_exact(2);
    let least = [0, 1].map(|axis| pairs().map(|pair| pair[axis]).min().unwrap_or(0));
    pairs().map(|pair| [0, 1].map(|axis| (pair[axis] - least[axis]) as usize)).collect()
}

/// A board as the step of each cell.
struct Walk {
    size: Size,
    steps: Vec<u32>,
}

impl Walk {
    fn of(board: &Board) -> Option<Self> {
        if let Shape::Grid(size) = board.shape {
            return Some(Self { size, steps: board.numbers.words.to_vec() });
        }
        let cells = matches!(board.shape, Shape::Moves(_)).then(|| listed(board))?;
        let [rows, cols] = [0, 1].map(|axis| cells.iter().map(|cell| cell[axis].saturating_add(1)).max());
        let size = Size::new(rows?, cols?).ok().filter(|size| size.area() <= cells.len())?;
        let mut steps = vec![0; size.area()];
        for (step, [row, col]) in cells.into_iter().enumerate().rev() {
            steps[row * size.cols() + col] = step as u32;
        }
        Some(Self { size, steps })
    }

    /// Whether it makes all these moves, with their cells named in any one way: from 0 or from 1, from any corner,
    /// and either coordinate first.
    fn makes(&self, moves: &[[Pair; 2]]) -> bool {
        let step = |[a, b]: Pair, way: usize| {
            let index = |written: usize, side: usize, is_flipped: bool| {
                let index = written.checked_sub(way & 1).filter(|&index| index < side)?;
                Some(if is_flipped { side - 1 - index } else { index })
            };
            let [row, col] = if way & 2 == 0 { [a, b] } else { [b, a] };
            let (row, col) =
                (index(row, self.size.rows(), way & 4 > 0)?, index(col, self.size.cols(), way & 8 > 0)?);
            Some(i64::from(self.steps[row * self.size.cols() + col]))
        };
        let is_made = |&[from, to]: &[Pair; 2], way| {
            let rise = step(from, way).zip(step(to, way)).map(|(from, to)| to - from);
            rise.is_some_and(|rise| rise == 1 || rise == 1 - self.size.area() as i64)
        };
        (0..16).any(|way| moves.iter().all(|one| is_made(one, way)))
    }
}
