//! Why a tour puzzle has no answer, where that takes no search.

use super::TourPuzzle;
use crate::{
    board::{Leaper, Size},
    magic::Property,
    solve::{
        Budget, GaveUp,
        answers::Halt,
        clues::Clues,
        properties,
        ranks::Ranks,
        reason::{Reason, Why},
    },
    tour::Problem,
};

/// A search needs about 50 bytes for each.
const MOST_MOVES: usize = 1 << 24;

impl TourPuzzle {
    /// The clues, unless they or the board plainly rule out every answer.
    pub(super) fn sound_clues(&self, budget: &mut Budget) -> Result<Clues<'_>, Halt> {
        let size = self.clues.size();
        budget.spend(4 * size.area())?;
        let given = self.clues.values().iter().filter(|&&clue| clue != 0).count();
        Self::admit(size.area() - given - self.holes.len(), &self.rules.leaper)?;
        let clues = self.read_clues()?;
        self.obstacle(&clues).map_or(Ok(clues), |why| Err(why.into()))
    }

    /// A quick refusal of more blanks than a search could hold in 1 GiB.
    pub(crate) fn admit(blanks: usize, leaper: &Leaper) -> Result<(), GaveUp> {
        (blanks.saturating_mul(leaper.moves().len().max(8)) <= MOST_MOVES).then_some(()).ok_or(GaveUp::Beyond(
            "the search takes at most 2 million blanks, and fewer for a piece with more moves than the knight",
        ))
    }

    fn obstacle(&self, clues: &Clues) -> Option<Why> {
        let reach = self.rules.reach(self.clues.size());
        let joins = |from, to| reach.joins(from, to);
        let wrong_move = |&[(early, from), (late, to)]: &[(u32, _); 2]| late == early + 1 && !joins(from, to);
        let wrong_ends = || match clues.place(1).zip(clues.place(clues.length()))? {
            (start, end) if self.closed && !joins(end, start) => Some(Why::NotClosed([start, end])),
            (start, end) if self.open && joins(end, start) => Some(Why::NotOpen([start, end])),
            _ => None,
        };
        (clues.pairs().find(wrong_move).map(Why::Apart))
            .or_else(wrong_ends)
            .or_else(|| self.against_board(clues))
    }

    fn against_board(&self, clues: &Clues) -> Option<Why> {
        let size = self.clues.size();
        let is_whole = clues.length() as usize == size.area();
        let changes_colour = self.graph().changes_colour();
        let known = || {
            let problem = Problem::new(size).closed(self.closed);
            let obstacle = clues.place(1).map_or(problem, |start| problem.starting_at(start)).obstacle();
            obstacle.filter(|_| self.rules.is_classic()).map(Why::Obstacle)
        };
        let argument = if clues.length() == 0 {
            Some("the board has no cell")
        } else if self.closed && self.open {
            Some("no tour is both closed and open")
        } else if !is_whole && !self.properties.is_empty() {
            Some("a board with holes has no sums")
        } else if self.rules.is_classic()
            && (size.rows(), size.cols()) == (8, 8)
            && self.properties.contains(&Property::Magic)
        {
            Some(
                "in 2003 Meyrignac and Stertenbrink listed every semi-magic tour of 8×8, and none has magic diagonals",
            )
        } else {
            against_sums(size).filter(|_| changes_colour && self.properties.contains(&Property::SemiMagic))
        };
        known()
            .or(argument.map(Why::Argument))
            .or_else(|| properties::obstacle(&self.properties, size, &Ranks::counting_from(1)))
    }
}

impl Reason {
    /// Why no answer to `problem` is semi-magic, where that takes no search and no memory.
    pub(crate) fn against_semi_magic(problem: Problem) -> Option<Self> {
        problem.obstacle().map(Why::Obstacle).or(against_sums(problem.size()).map(Why::Argument)).map(Self)
    }
}

/// For a piece whose odd steps lie on one colour, and its even steps on the other.
fn against_sums(size: Size) -> Option<&'static str> {
    let (rows, cols) = (size.rows(), size.cols());
    if (rows % 2 == 1 && cols > 1) || (cols % 2 == 1 && rows > 1) {
        Some(
            "every move changes colour, so two neighbouring lines of odd length differ by one in their number of \
             odd steps, and one has an odd sum and the other an even one",
        )
    } else if rows % 4 == 2 && cols % 4 == 2 {
        Some(
            "with both sides 4k+2, each line's sum needs an odd number of the steps 3, 4, 7, 8 and so on; every \
             second row and every second column then put an even number of those on one colour, but each colour \
             has a quarter of the cells' worth, which is odd",
        )
    } else {
        None
    }
}
