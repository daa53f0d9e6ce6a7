//! A board with blanks, read as the clues to a tour.

use std::io::Read;

use super::{First, Layout, Requirement, TourCheck, TourVerdict, claim::Guess, verdict::Unmet};
use crate::{
    board::{Grid, Size},
    message::{Message, Remedy},
    number::Word,
    read::{Board, Margin, Options, ReadError, Reader, Shape, Style},
    solve::TourPuzzle,
    tour::Fault,
    verify::{Explanation, Finding, Puzzle, puzzle::Task},
};

impl TourCheck {
    /// Each board of the input as the clues to a tour that would pass this check. A move list is its beginning.
    ///
    /// ```
    /// use magictour::{solve::{Budget, Goal}, verify::TourCheck};
    ///
    /// let puzzle = TourCheck::default().puzzles("1 _ 7 _\n12 9 2 5\n_ 6 11 8".as_bytes()).next().unwrap()?;
    /// let solution = puzzle.solve(Goal::Unique, &mut Budget::new(1_000_000));
    /// assert_eq!(solution.to_string(), "filled 3 blanks of 3×4; there is no other answer");
    /// # Ok::<(), magictour::ReadError>(())
    /// ```
    pub fn puzzles<'a, R: Read + 'a>(
        &self,
        input: R,
    ) -> impl Iterator<Item = Result<Puzzle, ReadError>> + use<'a, R> {
        let check = self.clone();
        Reader::new(input, Options { puzzle: true, ..self.options() }).map(move |board| check.puzzle(board?))
    }

    /// The puzzle of a board without clues, but for the start that this check asks for.
    pub fn blank(&self, size: Size) -> Puzzle {
        let origin = u32::from(self.first != Some(First::Zero));
        Puzzle::blank(
            size,
            self.blank_tours(size).map_or_else(Task::Contradiction, |puzzle| Task::Tour { puzzle, origin }),
        )
    }

    /// The solver's puzzle of a board without clues, for a search that draws its own answers.
    ///
    /// # Errors
    ///
    /// If the start is off the board.
    pub fn blank_tours(&self, size: Size) -> Result<TourPuzzle, String> {
        let puzzle =
            self.required.iter().fold(TourPuzzle::blank(size).moving_by(&self.rules), Requirement::add_to);
        self.start.into_iter().try_fold(puzzle, |puzzle, start| {
            Ok(puzzle.starting_at(start.on(size).ok_or(format!("the tour cannot begin at {start}"))?))
        })
    }

    pub(crate) fn puzzle(&self, mut board: Board) -> Result<Puzzle, ReadError> {
        let words = &mut board.numbers.words;
        let holes = Vec::from_iter((0..words.len()).filter(|&index| words[index] == Word::HOLE));
        holes.iter().for_each(|&hole| words[hole] = Word::BLANK);
        let words = &board.numbers.words;
        let mut check = Self { rules: self.rules.clone().holes(false), ..self.clone() };
        let mut assumptions = Vec::new();
        if !board.wanted_sums.is_empty() {
            assumptions.push(
                Message::from("the sums in the margin are no clues")
                    .advise(" ({} asks for equal sums)", [Remedy::set("require", "semi-magic")]),
            );
        }
        let cells = if matches!(board.shape, Shape::Moves(_)) { words.as_chunks::<2>().0 } else { &[] };
        let returns_at = (cells.len() > 1 && cells.first() == cells.last()).then_some(cells.len());
        if !cells.is_empty() {
            if self.size.is_none() && is_beginning_on_a_chessboard(&board) {
                check.size = Size::new(8, 8).ok();
                assumptions.push(Message::from("the board is a chessboard").overridden_by("size"));
            }
        } else if self.first.is_none() && has_zero_among_blanks(words, holes.len()) {
            check.first = Some(First::Zero);
            assumptions.push(
                Message::from("0 is the first step")
                    .advise(" ({} makes it a blank)", [Remedy::set("first", 1)]),
            );
        }
        // A few moves can name a huge board, which must be refused before it is laid out.
        let farthest = |axis| {
            cells
                .iter()
                .filter_map(|cell| Word::integer(cell[axis]))
                .max()
                .map_or(1, |most| most.max(1) as usize)
        };
        if let Some(size) = check.size.or_else(|| Size::new(farthest(0), farthest(1)).ok())
            && let Err(why) = TourPuzzle::admit(size.area().saturating_sub(words.len()), &self.rules.leaper)
            && (!cells.is_empty() || board.shape == Shape::Flat)
        {
            return Ok(Puzzle { line: board.origins.line(), ..Puzzle::blank(size, Task::Refused(why)) });
        }
        if board.shape == Shape::Flat && has_blanks(words) {
            check.layout.get_or_insert(Layout::Grid);
        }
        let mut verdict = check.judge(board)?;
        for guess in &mut verdict.source.guesses {
            if let Guess::Flat { is_tour, .. } = guess {
                *is_tour = true;
            }
        }
        let (size, mut clues) = (verdict.size(), verdict.grid().clone());
        let too_soon = returns_at.filter(|&step| step <= size.area());
        let mut contradiction = verdict
            .contradiction()
            .or(too_soon.map(|step| format!("step {step} is on the first cell again")));
        if let Some(start) = self.start {
            match start.on(size).filter(|&cell| clues[cell] <= 1) {
                Some(cell) => clues[cell] = 1,
                None => contradiction = contradiction.or(Some(format!("the tour cannot begin at {start}"))),
            }
        }
        let puzzle = verdict.puzzle(clues).holes(holes.into_iter().map(|index| size.cell(index)));
        Ok(Puzzle {
            line: verdict.line(),
            is_given: Grid::from_fn(size, |cell| verdict.grid()[cell] != 0),
            notation: verdict.source.notation,
            reading: Explanation::assuming([verdict.assumptions(), assumptions].concat()),
            task: contradiction
                .map_or(Task::Tour { puzzle, origin: verdict.source.origin() }, Task::Contradiction),
        })
    }
}

/// A visiting order has none, and at most one 0.
fn has_blanks(words: &[u32]) -> bool {
    words.iter().any(is_blank) || words.iter().filter(|&&word| word == 0).count() > 1
}

fn is_blank(word: &u32) -> bool {
    *word == Word::BLANK || Word::integer(*word) == Some(-1)
}

/// Where something else marks the blanks, a lone 0 is a step.
fn has_zero_among_blanks(words: &[u32], holes: usize) -> bool {
    words.iter().filter(|&&word| word == 0).count() == 1
        && words.iter().filter(|word| is_blank(word)).count() > holes
}

/// A few cells with chess names say little about the board by their bounding box.
fn is_beginning_on_a_chessboard(board: &Board) -> bool {
    let words = &board.numbers.words;
    let most = |axis| words.iter().skip(axis).step_by(2).max().map_or(0, |&most| most as usize);
    let (files, ranks) = (most(0).saturating_add(1), most(1));
    board.shape == Shape::Moves(Style::Chess)
        && files.max(ranks) <= 8
        && words.len() <= (files * ranks).max(4)
}

impl Requirement {
    pub(crate) fn add_to(puzzle: TourPuzzle, requirement: &Self) -> TourPuzzle {
        match *requirement {
            Self::Closed => puzzle.closed(true),
            Self::Open => puzzle.open(true),
            Self::Magic(property) => puzzle.require(property),
            Self::Symmetric(turn) => puzzle.symmetric(turn),
        }
    }
}

impl TourVerdict {
    /// Asks of `clues` what was asked of this board.
    pub(super) fn puzzle(&self, clues: Grid<u32>) -> TourPuzzle {
        self.required.iter().fold(TourPuzzle::new(clues).moving_by(&self.rules), Requirement::add_to)
    }

    /// What is wrong with the text that its grid of clues would not show.
    fn contradiction(&self) -> Option<String> {
        let wrong_size = self.unmet.iter().find_map(|unmet| match *unmet {
            Unmet::Size(expected) => Some(Finding::wrong_size(self.size(), expected).message),
            _ => None,
        });
        let faults = self.list.as_ref().map_or(&[][..], |list| list.1.as_slice());
        let fault = faults.iter().find(|fault| !matches!(fault, Fault::Incomplete { .. }));
        let misprint = self.source.board.misprints.iter().find(|misprint| misprint.what == Margin::Counter);
        wrong_size
            .or(misprint.map(ToString::to_string))
            .or(fault.map(|fault| fault.describe(|cell| self.name(cell), 1)))
    }
}
