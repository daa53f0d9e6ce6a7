//! How much of a wrong answer holds. It serves as a reward, so what takes no work must earn next to nothing.

use crate::{
    board::{Cell, Grid},
    magic::{Line, Property},
    number::Number,
    verify::TourVerdict,
};

/// A wrong answer stays well below a right one, even if all that is counted here holds.
const WRONG: f64 = 0.9;
/// A board from another start, or with other clues, may be one that was learnt by heart.
const OF_ANOTHER_QUESTION: f64 = 0.02;

pub fn reward(holds: f64, is_of_another_question: bool) -> f64 {
    let most = if is_of_another_question { OF_ANOTHER_QUESTION } else { WRONG };
    (holds * most * 1e4).round() / 1e4
}

fn share(part: usize, whole: usize) -> f64 {
    part as f64 / whole.max(1) as f64
}

/// The share of its moves that are legal, of those that the clues do not give. A step in two cells has none.
pub fn of_tour(tour: &TourVerdict, clues: Option<&Grid<Option<Number>>>) -> f64 {
    let (steps, size) = (tour.grid(), tour.size());
    let (mut places, mut is_given) = (vec![(0, Cell::default()); size.area()], vec![false; size.area()]);
    for cell in size.cells() {
        if let Some((count, place)) = places.get_mut((steps[cell] as usize).wrapping_sub(1)) {
            (*count, *place) = (*count + 1, cell);
        }
        let clue = clues.and_then(|clues| clues[cell].as_ref()?.to_i64());
        clue.and_then(|step| is_given.get_mut((step as usize).wrapping_sub(1)))
            .into_iter()
            .for_each(|it| *it = true);
    }
    let graph = tour.rules().reach(size);
    let open = (1..size.area()).filter(|&step| !(is_given[step - 1] && is_given[step]));
    let is_legal = |&step: &usize| matches!((places[step - 1], places[step]), ((1, from), (1, to)) if graph.joins(from, to));
    share(open.clone().filter(is_legal).count(), open.count())
}

/// The share of its lines that have the right sum, times the square of the share of its numbers that are right.
pub fn of_square(
    square: &Grid<Number>,
    asked: &[Property],
    wanted: Option<&[Number]>,
    sum: Option<&Number>,
) -> f64 {
    let (size, asked) = (square.size(), Property::with_bases(asked));
    let mut numbers = square.values().to_vec();
    numbers.sort_unstable();
    let different = numbers.chunk_by(|a, b| a == b).count();
    if different == 1 || !asked.contains(&Property::SemiMagic) {
        return 0.0;
    }
    let right = wanted.map_or(different, |wanted| size.area() - spare(square, wanted).len());
    let has_diagonals = size.is_square() && asked.contains(&Property::Magic);
    let lines = Line::all(size).filter(|line| has_diagonals || !Line::DIAGONALS.contains(line));
    // Each line says what the whole board would sum to, if all were like it.
    let total_by = |line: Line| {
        let count = if matches!(line, Line::Col(_)) { size.cols() } else { size.rows() };
        &line.cells(size).map(|cell| square[cell].clone()).sum::<Number>() * &count.into()
    };
    let mut totals = Vec::from_iter(lines.map(total_by));
    totals.sort_unstable();
    let total =
        sum.map(|sum| sum * &size.rows().into()).or(wanted.map(|wanted| wanted.iter().cloned().sum()));
    let agreeing =
        totals.chunk_by(|a, b| a == b).filter(|run| total.as_ref().is_none_or(|total| run[0] == *total));
    share(agreeing.map(<[_]>::len).max().unwrap_or(0), totals.len()) * share(right, size.area()).powi(2)
}

/// The cells whose numbers are not among the sorted `wanted` ones, or not as often.
pub fn spare(square: &Grid<Number>, wanted: &[Number]) -> Vec<Cell> {
    // For the first of each run of equal numbers, how many of the run have been met.
    let mut met = vec![0; wanted.len() + 1];
    let is_spare = |&cell: &Cell| {
        let first = wanted.partition_point(|number| *number < square[cell]);
        let is_wanted = wanted.get(first + met[first]) == Some(&square[cell]);
        met[first] += usize::from(is_wanted);
        !is_wanted
    };
    square.size().cells().filter(is_spare).collect()
}
