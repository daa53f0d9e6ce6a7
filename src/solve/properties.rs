//! What magic properties ask of a board whose numbers are known: a square, or a tour.

use super::{
    placing::{Model, Sum},
    ranks::Ranks,
    reason::Why,
};
use crate::{
    board::{Cell, Grid, Size},
    magic::{Demand, Group, Line, Property, Square},
};

/// Why no board of this size and these numbers has all the `properties`, if that takes no search.
pub(super) fn obstacle(properties: &[Property], size: Size, ranks: &Ranks) -> Option<Why> {
    let is_run = ranks.origin().is_some();
    properties.iter().find_map(|&property| {
        if let Demand::Numbers { against_a_run, against_others } = property.demand() {
            let argument = if is_run { against_a_run? } else { against_others };
            // It makes no difference where the numbers lie.
            let anyhow = Grid::from_fn(size, |cell| ranks.number(size.index(cell)));
            return (!Square::new(anyhow).has(property)).then_some(Why::Argument(argument));
        }
        // Numbers that are evenly spaced have the sums of a run, but not its products.
        let is_like_run = ranks.heights.is_none() && size.rows() > 3 && property != Property::Multiplicative;
        let argument = property.obstacle(size.rows()).filter(|_| size.is_square() && (is_run || is_like_run));
        property.fits(size).err().map(|why| Why::Lacks(property, why)).or(argument.map(Why::Argument))
    })
}

/// Adds the rules of the `properties` to a model. `clues` are ranks from 1, and are 0 in its blanks.
pub(super) fn add_to(
    model: &mut Model,
    properties: &[Property],
    clues: &Grid<u32>,
    ranks: &Ranks,
) -> Result<(), Why> {
    let (size, order) = (clues.size(), clues.size().rows());
    let mean = ranks.share(1, size.area());
    let lines = || Line::all(size).map(Group::Line).collect();
    for &property in properties {
        let (groups, power, slack) = match property.demand() {
            Demand::Balance(groups) => (groups(size), 1, 0),
            Demand::Powers(power) => (lines(), power, 0),
            // Its 2n + 2 sums are consecutive, and those of the rows average out.
            Demand::ConsecutiveSums => (lines(), 1, order as i64 + 1),
            Demand::DifferentSums if properties.contains(&Property::Antimagic) => continue,
            Demand::DifferentSums => (lines(), 1, 1 << 40),
            Demand::Rings => {
                confine_to_rings(model, clues)?;
                continue;
            }
            Demand::Numbers { .. } | Demand::Unknown => continue,
        };
        let raised = |rank: usize| ranks.height(rank).pow(power);
        let whole: i64 = (0..size.area()).map(raised).sum();
        for group in groups {
            let length = group.cells(size).count();
            let meaning = (power == 1 && slack == 0).then(|| (group.name(size), &mean * &length.into()));
            let (share, rest) = num_integer::div_rem(i128::from(whole) * length as i128, size.area() as i128);
            let heights = ranks.heights.clone();
            let mut sum = Sum { blanks: Vec::new(), heights, power, total: share as i64, slack, meaning };
            if rest != 0 {
                return Err(sum.failure());
            }
            for cell in group.cells(size) {
                match model.blanks.binary_search(&cell) {
                    Ok(blank) => sum.blanks.push(blank),
                    Err(_) => sum.total -= raised(clues[cell] as usize - 1),
                }
            }
            model.sums.push(sum);
        }
    }
    Ok(())
}

/// Each inner square of a bordered one holds the middle run of the numbers.
fn confine_to_rings(model: &mut Model, clues: &Grid<u32>) -> Result<(), Why> {
    let (order, length) = (clues.size().rows(), model.length);
    let deepest = (order - 3) / 2;
    let depth = |cell: Cell| cell.row.min(cell.col).min(order - 1 - cell.row.max(cell.col)).min(deepest);
    let below = |depth: usize| (length - (order - 2 * depth).pow(2)) / 2;
    let ring = |number: usize| (0..=deepest).rfind(|&depth| below(depth) <= number.min(length - 1 - number));
    if clues
        .size()
        .cells()
        .any(|cell| clues[cell] != 0 && ring(clues[cell] as usize - 1) != Some(depth(cell)))
    {
        return Err(Why::Argument("a clue lies in the wrong ring for a bordered square"));
    }
    for &number in &model.missing {
        let blanks =
            (0..model.blanks.len()).filter(|&blank| ring(number) == Some(depth(model.blanks[blank])));
        model.confined.push((number, blanks.collect()));
    }
    Ok(())
}
