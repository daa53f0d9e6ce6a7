//! The decision on a board of plain integers where it lies, for a run that only counts the valid ones.
//! It says "valid" by the same checker as a verdict does. Where it does not, only a verdict can tell.

use smallvec::SmallVec;

use super::{Axes, Layout, Requirement, TourCheck, flat, pairs::PairReading};
use crate::{
    board::{Numbered, Size},
    magic::View,
    read::{Shape, Style},
    tour::{Steps, small},
    verify::{Kind, check::Accepted},
};

impl TourCheck {
    #[inline]
    pub(crate) fn accepts(&self, shape: Shape, words: &[u32]) -> Option<Accepted> {
        match (shape, self.layout) {
            // A 0 among holes takes more reading than this.
            _ if self.rules.holes => None,
            (Shape::Moves(style), _) => {
                let pairs = bytemuck::cast_slice(words).as_chunks().0;
                self.accepts_short_list(style, pairs).or_else(|| self.accepts_moves(style, pairs))
            }
            (Shape::Grid(size), None | Some(Layout::Grid)) => self.accepts_grid(size, words),
            (Shape::Flat, None | Some(Layout::Grid)) => {
                flat::likeliest_size(words.len(), self).and_then(|size| self.accepts_grid(size, words))
            }
            _ => None,
        }
    }

    pub(crate) fn accepts_every_valid_grid(&self) -> bool {
        !self.rules.holes
            && matches!(self.layout, None | Some(Layout::Grid))
            && self
                .required
                .iter()
                .all(|required| matches!(required, Requirement::Closed | Requirement::Open))
    }

    /// Whether a board of this size is valid exactly if it is a knight's tour, and a small one.
    pub(crate) fn asks_only_for_a_small_tour(&self, size: Size) -> bool {
        self.rules.is_small(size)
            && self.accepts_every_valid_grid()
            && self.first.is_none()
            && self.start.is_none()
            && self.unmet(size, || None, |_| false).next().is_none()
    }

    #[inline(always)]
    fn accepts_grid(&self, size: Size, words: &[u32]) -> Option<Accepted> {
        let first = self.rules.first_step(size, words)?;
        let holds = self.first.is_none_or(|asked| asked as u32 == first)
            && (!self.may_be_unmet() || self.meets_the_rest(Steps { size, words, first }, false));
        holds.then_some(Accepted { kind: Kind::Tour, size, first })
    }

    /// A knight's tour of up to 8×8, of which nothing more is asked, needs no grid.
    #[inline]
    fn accepts_short_list(&self, style: Style, pairs: &[[i32; 2]]) -> Option<Accepted> {
        let from = |first: i32| {
            let [a, b] = small::sides_of_tour(pairs, [if style == Style::Chess { 0 } else { first }, first])?;
            let is_col_first =
                style == Style::Chess || (style == Style::Pair && self.axes == Some(Axes::ColRow));
            let size = if is_col_first { Size::new(b, a) } else { Size::new(a, b) };
            Some(Accepted { kind: Kind::Tour, size: size.ok()?, first: first as u32 })
        };
        let is_plain = self.rules.is_classic() && !self.may_be_unmet() && self.first.is_none();
        is_plain.then(|| (style == Style::Pair).then(|| from(0)).flatten().or_else(|| from(1)))?
    }

    /// As many moves as cells number every cell only if they visit each once.
    #[inline(never)]
    fn accepts_moves(&self, style: Style, pairs: &[[i32; 2]]) -> Option<Accepted> {
        let reading = PairReading::of(pairs, style, self).ok()?;
        let (size, returns): (Size, _) = (reading.size, pairs.len() > 1 && pairs.first() == pairs.last());
        if size.area() + usize::from(returns) != pairs.len() {
            return None;
        }
        let mut steps = SmallVec::<[u32; 64]>::from_buf([0; 64]);
        steps.resize(size.area(), 0);
        let asks_more = returns || self.may_be_unmet();
        let holds = reading.number(&pairs[..size.area()], &mut steps)
            && self.rules.first_step(size, &steps) == Some(1)
            && (!asks_more || self.meets_the_rest(Steps { size, words: &steps, first: 1 }, returns));
        holds.then_some(Accepted { kind: Kind::Tour, size, first: reading.origin as u32 })
    }

    /// `returns` says that the walk goes back to its start.
    #[inline(never)]
    fn meets_the_rest(&self, steps: Steps, returns: bool) -> bool {
        let (Steps { size, words, first }, (start, end)) = (steps, steps.ends());
        let is_closed = || self.rules.reach(size).joins(end, start);
        let has = |requirement: Requirement| {
            let sums = || (first == 1).then(|| View::exact(Numbered::plain(size, words)));
            requirement.holds(|| Some(is_closed()), sums)
        };
        (!returns || is_closed()) && self.unmet(size, || Some(start), has).next().is_none()
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::{
        board::{Cell, Leaper, Surface},
        generate,
        magic::Property,
        tour::{Problem, Rules, Tour},
        verify::{Check, First, unwritten::unwritten},
    };

    /// Tours on both sides of the size at which the checker changes its method. One is semi-magic.
    fn tours() -> Vec<Tour> {
        let sizes = [(1, 1), (3, 4), (4, 3), (5, 5), (6, 6), (3, 20), (20, 3), (12, 12), (13, 6), (14, 15)];
        let problems = sizes.map(|(rows, cols)| Problem::new(Size::new(rows, cols).unwrap()));
        let problems = problems.into_iter().flat_map(|problem| [problem, problem.closed(true)]);
        let euler = TourCheck::default().read(&include_bytes!("../../../fixtures/tours/euler.txt")[..]);
        let euler = euler.map(|verdict| verdict.unwrap().tour().unwrap().clone());
        problems.filter_map(|problem| generate::random_tour(problem, 1).ok()).chain(euler).collect()
    }

    fn written(tour: &Tour, rng: &mut Rng) -> (Shape, Vec<u32>) {
        let (size, origin) = (tour.size(), rng.u32(0..3));
        let steps = tour.grid().values().iter().map(|step| step - 1 + origin).collect();
        let mut path = tour.path();
        path.extend(rng.bool().then_some(tour.start()));
        let moves = |style, pair: &dyn Fn(u32, u32) -> [u32; 2]| {
            (
                Shape::Moves(style),
                path.iter().flat_map(|cell| pair(cell.row as u32, cell.col as u32)).collect(),
            )
        };
        match rng.u8(..6) {
            0 | 1 => (Shape::Grid(size), steps),
            2 => (Shape::Flat, steps),
            3 => moves(Style::Chess, &|row, col| [col, size.rows() as u32 - row]),
            4 => moves(Style::RowCol, &|row, col| [row + 1, col + 1]),
            _ => moves(Style::Pair, &|row, col| [row + origin, col + origin]),
        }
    }

    /// Each setting is what the tour has about as often as not.
    fn asked(tour: &Tour, rng: &mut Rng) -> TourCheck {
        let sums = [Property::SemiMagic, Property::Magic].map(Requirement::Magic);
        (0..rng.u8(..3)).fold(TourCheck::default(), |check, _| match rng.u8(..9) {
            0 => check.first([First::Zero, First::One][rng.usize(..2)]),
            1 => check.require([Requirement::Closed, Requirement::Open][rng.usize(..2)]),
            2 => check.require(sums[rng.usize(..2)]),
            3 => check.size([tour.size(), tour.size().transposed()][rng.usize(..2)]),
            4 => check.start([tour.start(), tour.end(), Cell::new(0, 0)][rng.usize(..3)]),
            5 => check.axes([Axes::RowCol, Axes::ColRow][rng.usize(..2)]),
            6 => check.layout([Layout::Grid, Layout::Moves, Layout::Order][rng.usize(..3)]),
            7 => check.rules(Rules::default().surface(Surface::Torus).holes(rng.bool())),
            _ => check.rules(Rules::default().leaper(Leaper::new([(0, 1), (1, rng.usize(2..4))]))),
        })
    }

    fn damage(words: &mut [u32], rng: &mut Rng) {
        let [a, b] = [(); 2].map(|()| rng.usize(..words.len()));
        match rng.u8(..8) {
            0 => words.swap(a, b),
            1 => words[a] = words[b],
            2 => words[a] = 0,
            3 => words[a] += [1, 2, 256][rng.usize(..3)],
            _ => {}
        }
    }

    #[test]
    fn only_valid_boards_are_accepted_and_all_plain_ones_are() {
        let (tours, mut rng, mut accepted) = (tours(), Rng::with_seed(1), 0);
        for tour in tours.iter().cycle().take(30_000) {
            let (check, (shape, mut words)) = (asked(tour, &mut rng), written(tour, &mut rng));
            damage(&mut words, &mut rng);
            let verdict = check.judge(unwritten(shape, words.iter().map(|&word| word.into())));
            let is_valid = verdict.is_ok_and(|verdict| verdict.is_valid());
            let asks_sums = check.required.iter().any(|required| matches!(required, Requirement::Magic(_)));
            let takes_reading = check.rules.holes
                || matches!(check.layout, Some(Layout::Moves | Layout::Order))
                || (shape == Shape::Flat && flat::likeliest_size(words.len(), &check) != Some(tour.size()))
                || (words.contains(&0) && asks_sums);
            if check.accepts(shape, &words).is_some() {
                accepted += 1;
                assert!(is_valid, "{check:?} accepts {shape:?} {words:?}");
            } else {
                let is_decided = matches!(shape, Shape::Grid(_)) && check.accepts_every_valid_grid();
                assert!(!is_valid || (takes_reading && !is_decided), "{check:?} leaves {shape:?} {words:?}");
            }
        }
        assert!(accepted > 5000, "{accepted}");
    }

    #[test]
    fn each_board_of_many_holds_as_its_verdict_says() {
        let (tours, mut rng, mut valid) = (tours(), Rng::with_seed(1), 0);
        for tour in tours.iter().cycle().take(1000) {
            let (check, size) = (Check::Tours(asked(tour, &mut rng)), tour.size());
            let boards = Vec::from_iter((0..rng.u8(..6)).map(|_| {
                let less = rng.u32(..2);
                let mut words = Vec::from_iter(tour.grid().values().iter().map(|step| step - less));
                damage(&mut words, &mut rng);
                Vec::from_iter(words.into_iter().map(|word| word.min(255) as u8))
            }));
            let verdicts = boards.iter().map(|board| check.rows(board.chunks(size.cols())));
            let expected: Option<Vec<_>> = verdicts.map(|verdict| Some(verdict.ok()?.is_valid())).collect();
            assert_eq!(check.holds_each(size, boards.iter().map(Vec::as_slice)).ok(), expected, "{check:?}");
            assert!(check.holds_each(size, [&[][..]]).is_err());
            valid += expected.into_iter().flatten().filter(|&is_valid| is_valid).count();
        }
        assert!(valid > 500, "{valid}");
    }
}
