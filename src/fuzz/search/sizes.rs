//! A set of board sizes.

use std::{cmp::Reverse, collections::BinaryHeap, fmt, iter, ops::RangeInclusive, str::FromStr, sync::Arc};

use proptest::prelude::RngExt;

use crate::board::Size;

/// The longest side that any board in a range may have.
const LONGEST_SIDE: usize = Size::MAX_CELLS.isqrt();

/// Every board whose rows and columns are both among some sides, and some boards that are named outright.
///
/// It is parsed from a list of sides, ranges, ranges with a step, and boards: `4,5-8,9-99/2,3x10`.
#[derive(Clone, Debug)]
pub struct Sizes {
    /// In ascending order.
    sides: Arc<[usize]>,
    named: Arc<[Size]>,
    /// Whether the sides make only square boards.
    pub(crate) only_squares: bool,
}

impl Sizes {
    /// Panics if `sides` is empty, or reaches outside 1 to [`LONGEST_SIDE`].
    pub(crate) fn of_sides(sides: RangeInclusive<usize>) -> Self {
        let (&shortest, &longest) = (sides.start(), sides.end());
        assert!(
            1 <= shortest && shortest <= longest && longest <= LONGEST_SIDE,
            "the sides {shortest}..={longest} are not a range within 1..={LONGEST_SIDE}"
        );
        Self { sides: sides.collect(), named: [].into(), only_squares: false }
    }

    /// A board that is named outright, and is not square.
    pub(crate) fn named_rectangle(&self) -> Option<Size> {
        self.named.iter().copied().find(|size| !size.is_square())
    }

    /// Those whose sides both pass a test.
    pub(crate) fn only(&self, fits: impl Fn(usize) -> bool) -> Self {
        let sides = self.sides.iter().copied().filter(|&side| fits(side)).collect();
        let named =
            self.named.iter().copied().filter(|size| fits(size.rows()) && fits(size.cols())).collect();
        Self { sides, named, ..*self }
    }

    pub(crate) fn largest(&self) -> Size {
        let crossed = self.sides.last().map(|&side| size(side, side));
        let sizes = self.named.iter().copied().chain(crossed);
        sizes.max_by_key(|size| (size.area(), size.rows())).expect("there is at least one size")
    }

    /// Every size, from the smallest: a merge of the sizes with each number of rows.
    pub(crate) fn ascending(&self) -> impl Iterator<Item = Size> + use<> {
        let (sides, only_squares) = (self.sides.clone(), self.only_squares);
        // The last field is the place of the next longer side, if the rows are to be crossed with that too.
        let entry = |rows: usize, cols: usize, next: Option<usize>| Reverse((rows * cols, rows, cols, next));
        let narrowest = |&rows: &usize| {
            if only_squares { entry(rows, rows, None) } else { entry(rows, sides[0], Some(1)) }
        };
        let named = self.named.iter().map(|size| entry(size.rows(), size.cols(), None));
        let mut heap: BinaryHeap<_> = sides.iter().map(narrowest).chain(named).collect();
        let mut last = None;
        let merged = iter::from_fn(move || {
            let Reverse((_, rows, cols, next)) = heap.pop()?;
            heap.extend(next.and_then(|next| Some(entry(rows, *sides.get(next)?, Some(next + 1)))));
            Some(size(rows, cols))
        });
        merged.filter(move |&size| last.replace(size) != Some(size))
    }

    pub(crate) fn random(&self, rng: &mut impl RngExt) -> Size {
        let crossed = self.sides.len().pow(if self.only_squares { 1 } else { 2 });
        if !self.named.is_empty()
            && let Some(&named) = self.named.get(rng.random_range(0..self.named.len() + crossed))
        {
            return named;
        }
        let mut side = || self.sides[rng.random_range(0..=self.sides.len() - 1)];
        let rows = side();
        size(rows, if self.only_squares { rows } else { side() })
    }

    /// `board` with both sides cut down, then with fewer rows, then with fewer columns.
    pub(crate) fn cut_from(&self, board: Size) -> impl Iterator<Item = Size> + use<> {
        let (sides, only_squares) = (self.sides.clone(), self.only_squares);
        let place = |side| sides.binary_search(&side).ok();
        let (rows, cols) = place(board.rows()).zip(place(board.cols())).unwrap_or_default();
        let both = cuts(rows.min(cols)).map(move |cut| (rows - cut, cols - cut));
        let fewer_rows = cuts(rows).map(move |cut| (rows - cut, cols));
        let fewer_cols = cuts(cols).map(move |cut| (rows, cols - cut));
        (both.chain(fewer_rows).chain(fewer_cols))
            .filter(move |(rows, cols)| rows == cols || !only_squares)
            .map(move |(rows, cols)| size(sides[rows], sides[cols]))
    }

    /// For each number of rows, the widest board that is smaller than `board`; the largest of them first.
    pub(crate) fn just_below(&self, board: Size) -> Vec<Size> {
        let rank = |rows: usize, cols: usize| (rows * cols, rows);
        let widest = |&rows: &usize| {
            let count =
                self.sides.partition_point(|&cols| rank(rows, cols) < rank(board.rows(), board.cols()));
            let cols = *self.sides[..count].last()?;
            if self.only_squares { (rows <= cols).then(|| size(rows, rows)) } else { Some(size(rows, cols)) }
        };
        let mut sizes: Vec<_> = self.sides.iter().filter_map(widest).collect();
        sizes.sort_unstable_by_key(|size| (Reverse(size.area()), size.rows()));
        sizes
    }
}

fn size(rows: usize, cols: usize) -> Size {
    Size::new(rows, cols).expect("the sides are from 1 to LONGEST_SIDE, or those of a size")
}

/// `most`, then each power of two below it. Such steps keep a side's remainder by 2 and by 4 for as long as they can.
pub(super) fn cuts(most: usize) -> impl Iterator<Item = usize> {
    let powers = (0..usize::BITS).rev().map(|power| 1 << power).filter(move |&cut| cut < most);
    (most > 0).then_some(most).into_iter().chain(powers)
}

impl From<Size> for Sizes {
    fn from(only: Size) -> Self {
        Self { sides: [].into(), named: [only].into(), only_squares: false }
    }
}

impl fmt::Display for Sizes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut items, mut sides) = (Vec::new(), &self.sides[..]);
        while let Some(&least) = sides.first() {
            let step = sides.get(1).map_or(1, |next| next - least);
            let run =
                sides.iter().zip((least..).step_by(step)).take_while(|&(&side, due)| side == due).count();
            let (item, taken) = match (run, step) {
                (2.., 1) => (format!("{least}-{}", sides[run - 1]), run),
                (3.., _) => (format!("{least}-{}/{step}", sides[run - 1]), run),
                _ => (least.to_string(), 1),
            };
            items.push(item);
            sides = &sides[taken..];
        }
        items.extend(self.named.iter().map(|size| format!("{}x{}", size.rows(), size.cols())));
        f.write_str(&items.join(","))
    }
}

impl FromStr for Sizes {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (mut sides, mut named) = (Vec::new(), Vec::new());
        for item in text.split(',') {
            if item.contains(['x', 'X', '×']) {
                named.push(item.parse::<Size>().map_err(|error| error.to_string())?);
                continue;
            }
            let (range, step) = item.split_once('/').unwrap_or((item, "1"));
            let (min, max) = range.split_once('-').unwrap_or((range, range));
            match [min, max, step].map(|number| number.trim().parse::<usize>()) {
                [Ok(min), Ok(max), _] if min > max => return Err("the smaller side comes first".into()),
                [Ok(min @ 1..), Ok(max @ ..=LONGEST_SIDE), Ok(step @ 1..)] => {
                    sides.extend((min..=max).step_by(step));
                    sides.sort_unstable();
                    sides.dedup();
                }
                _ => {
                    return Err(format!(
                        "sizes are written 8, 5-12, 3-99/2 or 5x6, parted by commas, with sides from 1 to {LONGEST_SIDE}"
                    ));
                }
            }
        }
        Ok(Self { sides: sides.into(), named: named.into(), only_squares: false })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn listed(text: &str, only_squares: bool) -> String {
        let sizes = Sizes { only_squares, ..text.parse().unwrap() };
        sizes.ascending().map(|size| format!("{size} ")).collect()
    }

    #[test]
    fn lists_steps_and_boards_merge_in_ascending_order() {
        assert_eq!(listed("8, 5", false), "5×5 5×8 8×5 8×8 ");
        assert_eq!(listed("3-10/2,4,5,6x6", true), "3×3 4×4 5×5 6×6 7×7 9×9 ");
        assert_eq!(listed("5x6,3x100,5-6,5x6", false), "5×5 5×6 6×5 6×6 3×100 ");
        assert_eq!(listed("5x6", false), "5×6 ");
    }

    #[test]
    fn sizes_are_written_as_they_are_read() {
        for text in ["8", "5,8", "5-12", "3-19/2", "3-5,7-9,12,5x6"] {
            assert_eq!(text.parse::<Sizes>().unwrap().to_string(), text);
        }
    }

    #[test]
    fn nonsense_is_refused() {
        for text in ["", "5,", "0", "9-3", "3-9/0", "3-10001", "5x", "5-6x7", "-5", "3-9/2/2"] {
            assert!(text.parse::<Sizes>().is_err(), "{text}");
        }
    }
}
