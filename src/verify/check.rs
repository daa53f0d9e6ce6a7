//! What is asked of boards of any kind: the one way in for every front.

use std::{io::Read, iter};

use smallvec::SmallVec;

use super::{
    BoxCheck, Kind, SquareCheck, TourCheck, Verdict,
    boxes::Gatherer,
    kind::{Choice, Chooser},
    squares::Blocks,
    subject::Begun,
    unwritten::{board_of, unwritten},
};
use crate::{
    board::{Grid, Size, SizeError},
    number::{Number, Numbers, Word},
    read::{Board, Cause, Options, ReadError, Reader, Shape, Style, Subject},
    reply,
    tour::small,
};

pub(crate) type Judged = Result<Verdict, ReadError>;

/// The boards of an input, or what stands for those that cannot be read.
pub(crate) type Boards<'a> = &'a mut dyn Iterator<Item = Result<Board, ReadError>>;

/// What to ask of each board. [`Settings`](super::Settings) makes one from names and values.
///
/// ```
/// use magictour::verify::{Check, Kind};
///
/// let pasted = "8 1 6\n3 5 7\n4 9 2\n\na3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1";
/// let verdicts: Vec<_> = Check::default().read(pasted.as_bytes()).collect::<Result<_, _>>()?;
/// assert!(verdicts.iter().all(|verdict| verdict.is_valid()));
/// assert_eq!([verdicts[0].kind(), verdicts[1].kind()], [Kind::Magic, Kind::Tour]);
/// # Ok::<(), magictour::ReadError>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Check {
    /// That it is a tour.
    Tours(TourCheck),
    /// That it is a magic square.
    Squares(SquareCheck),
    /// The same of a box, whose layers the boards are.
    Boxes(BoxCheck),
    /// That it is a tour or a magic square, whichever it is meant to be. This is the default.
    ///
    /// A board that is neither takes its [`Kind`] from the words before it, then from the other boards if they are
    /// all of one kind, and last from which it is nearer to.
    Either(TourCheck, SquareCheck),
}

impl Default for Check {
    fn default() -> Self {
        Self::Either(TourCheck::default(), SquareCheck::default())
    }
}

/// What is remembered from one verdict of an input to the next.
#[derive(Default)]
pub(crate) struct Pass {
    gatherer: Gatherer,
    blocks: Option<Blocks>,
    pub chooser: Chooser,
}

/// How a board that is valid as it lies was taken. Boards of one shape that agree in this rest on the same
/// assumptions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Accepted {
    pub kind: Kind,
    pub size: Size,
    /// Where its steps or its coordinates count from.
    pub first: u32,
}

impl Check {
    /// A verdict, or an error, for each board of the input in turn. The input holds only if there is no error:
    /// one with no board gives one, and so does one with numbers that could be a board and were not checked.
    pub fn read<'a, R: Read + 'a>(
        &self,
        input: R,
    ) -> impl Iterator<Item = Result<Verdict, ReadError>> + use<'a, R> {
        let (check, mut pass, mut reader) = (self.clone(), Pass::default(), self.reader(input, Reader::new));
        iter::from_fn(move || check.next(&mut pass, &mut reader))
    }

    /// The verdict on rows of numbers, such as a `Vec<Vec<i32>>` or an array of arrays.
    ///
    /// # Errors
    ///
    /// If the rows make no rectangle within the limit.
    pub fn rows<T: Clone + Into<Number>>(
        &self,
        rows: impl IntoIterator<Item: AsRef<[T]>>,
    ) -> Result<Verdict, ReadError> {
        self.judge(board_of(Grid::from_slices(rows).map_err(misshapen)?))
    }

    /// The verdict on a board that may have blanks.
    ///
    /// # Errors
    ///
    /// If it is checked as a square, and has one.
    pub fn grid(&self, grid: Grid<Option<Number>>) -> Result<Verdict, ReadError> {
        self.verdicts(grid).next().expect("a board has a verdict or an error")
    }

    /// Every verdict on a board: that of [`grid`](Self::grid), or one for each square that is found inside it.
    pub fn verdicts(&self, grid: Grid<Option<Number>>) -> impl Iterator<Item = Result<Verdict, ReadError>> {
        let (size, mut numbers) = (grid.size(), Numbers::default());
        for entry in grid.into_values() {
            match entry {
                Some(number) => numbers.push(number),
                None => numbers.words.push(Word::BLANK),
            }
        }
        let (mut pass, mut board) = (Pass::default(), iter::once(Ok(Board::new(Shape::Grid(size), numbers))));
        iter::from_fn(move || self.next(&mut pass, &mut board))
    }

    /// The verdict on a flat list, which is given a shape as it would be in a text.
    ///
    /// # Errors
    ///
    /// If it fills no board.
    pub fn list(&self, numbers: impl IntoIterator<Item: Into<Number>>) -> Result<Verdict, ReadError> {
        self.judge(unwritten(Shape::Flat, numbers.into_iter().map(Into::into)))
    }

    /// The verdict on cells in the order of their visits. They are taken as pairs in a text are: unless the check
    /// says otherwise, the row is first, and they count from 0 if one has a 0.
    ///
    /// # Errors
    ///
    /// If there is no cell, or one that lies on no board within the limit, or only squares or boxes are asked for.
    pub fn cells(&self, cells: impl IntoIterator<Item = [i64; 2]>) -> Result<Verdict, ReadError> {
        if matches!(self, Self::Squares(_) | Self::Boxes(_)) {
            return Err(ReadError::new(Cause::NoBoard { moves: false }, None));
        }
        self.judge(unwritten(Shape::Moves(Style::Pair), cells.into_iter().flatten().map(Into::into)))
    }

    /// The verdict on the box that layers of rows make, whether or not this is a check of boxes.
    ///
    /// # Errors
    ///
    /// If they make no box within the limit.
    pub fn layers<T: Clone + Into<Number>>(
        &self,
        layers: impl IntoIterator<Item: IntoIterator<Item: AsRef<[T]>>>,
    ) -> Result<Verdict, ReadError> {
        Ok(BoxCheck::of(self.clone()).layers(layers).map_err(misshapen)?.into())
    }

    /// Whether these integers are a valid board as they lie. If not, only a verdict can tell: it does not look at
    /// holes or boxes.
    fn accepts<T: Copy + TryInto<i32>>(&self, size: Size, numbers: &[T]) -> bool {
        let word = |&number: &T| number.try_into().map_or(u32::MAX, |number: i32| number as u32);
        // To collect them would copy one at a time.
        let mut words = SmallVec::from_buf([0; 64]);
        words.resize(numbers.len(), 0);
        words.iter_mut().zip(numbers).for_each(|(place, number)| *place = word(number));
        // A word with the top bit set is no number by itself, or is negative.
        words.iter().fold(0, |any, word| any | word) >> 31 == 0
            && self.accepted(Shape::Grid(size), &words).is_some()
    }

    /// Whether these integers, in reading order, are a valid board of this size. It is many times as fast as a
    /// verdict, and makes one only for a board that it cannot decide where it lies.
    ///
    /// ```
    /// let check = magictour::verify::Check::default();
    /// assert!(check.holds("3".parse()?, &[8, 1, 6, 3, 5, 7, 4, 9, 2])?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If they do not fill the board, or it has no verdict.
    pub fn holds<T: Copy + TryInto<i32> + Into<Number>>(
        &self,
        size: Size,
        numbers: &[T],
    ) -> Result<bool, ReadError> {
        match (self.accepts(size, filling(size, numbers)?), self) {
            (true, _) => Ok(true),
            (false, Self::Tours(check)) if check.accepts_every_valid_grid() => Ok(false),
            _ => {
                Ok(self.judge(unwritten(Shape::Grid(size), numbers.iter().map(|&it| it.into())))?.is_valid())
            }
        }
    }

    /// Whether each of these boards, with a byte a cell, [`holds`](Self::holds). For small tours it is faster still.
    ///
    /// ```
    /// let (check, boards) = (magictour::verify::Check::default(), [[8, 1, 6, 3, 5, 7, 4, 9, 2], [5; 9]]);
    /// assert_eq!(check.holds_each("3".parse()?, boards.as_flattened().chunks(9))?, [true, false]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first that `holds` would give.
    pub fn holds_each<'a>(
        &self,
        size: Size,
        boards: impl IntoIterator<Item = &'a [u8]>,
    ) -> Result<Vec<bool>, ReadError> {
        match self {
            Self::Tours(check) if check.asks_only_for_a_small_tour(size) => {
                let boards = boards.into_iter().map(|board| filling(size, board));
                small::are_tours(boards, size.area(), size.cols())
            }
            _ => boards.into_iter().map(|board| self.holds(size, board)).collect(),
        }
    }

    /// What the boards are checked as, unless that is chosen for each.
    pub fn kind(&self) -> Option<Kind> {
        match self {
            Self::Tours(_) => Some(Kind::Tour),
            Self::Squares(_) => Some(Kind::Magic),
            Self::Boxes(check) => check.of_stack.kind(),
            Self::Either(..) => None,
        }
    }

    /// The boards of `input` that count: all that a `reader` finds, or only the final answer.
    pub(crate) fn reader<R: Read>(
        &self,
        input: R,
        reader: fn(Begun<R>, Options) -> Reader<Begun<R>>,
    ) -> Reader<Begun<R>> {
        let (mut input, options) = self.begin(input);
        if !options.overrides.final_answer {
            return reader(input, options);
        }
        let found = reply::final_board(&mut input, options);
        Reader::new(input, options).giving_only(found)
    }

    pub(crate) fn options(&self) -> Options {
        match self {
            Self::Tours(check) => check.options(),
            Self::Squares(check) => check.options(),
            Self::Boxes(check) => check.options(),
            Self::Either(tours, _) => match tours.options() {
                options @ Options { subject: Subject::Tours, .. } => {
                    Options { subject: Subject::Boards, ..options }
                }
                options => Options { subject: Subject::Squares, ..options },
            },
        }
    }

    /// How a board of plain integers is valid as it lies. If it is not, it needs a verdict.
    #[inline]
    pub(crate) fn accepted(&self, shape: Shape, words: &[u32]) -> Option<Accepted> {
        match self {
            Self::Tours(check) => check.accepts(shape, words),
            Self::Squares(check) => check.accepts(shape, words),
            Self::Boxes(_) => None,
            Self::Either(tours, squares) => tours.accepts(shape, words).or_else(|| {
                let may_be_square = !tours.asks_only_of_tours() && !matches!(shape, Shape::Moves(_));
                may_be_square.then(|| squares.accepts(shape, words))?
            }),
        }
    }

    /// The verdict on a board that is the whole of its input.
    pub(crate) fn judge(&self, board: Board) -> Judged {
        if board.numbers.words.is_empty() {
            return Err(misshapen(SizeError::Empty));
        }
        self.next(&mut Pass::default(), &mut iter::once(Ok(board)))
            .expect("a board has a verdict or an error")
    }

    /// The next verdict. A box takes several boards, and a board of doubtful kind waits for the next.
    pub(crate) fn next(
        &self,
        Pass { gatherer, blocks, chooser }: &mut Pass,
        boards: Boards,
    ) -> Option<Judged> {
        chooser.next(|| {
            let choice = match self {
                Self::Boxes(check) => gatherer.next(boards, check.size)?.map(|stack| check.choice(stack)),
                Self::Squares(check) => Ok(Choice::Made(check.next(blocks, boards)?.map(Verdict::Square))),
                _ => boards.next()?.map(|board| self.choice(board)),
            };
            Some(choice.unwrap_or_else(|error| Choice::Made(Err(error))))
        })
    }

    /// What a flat board, or a stack, comes to by itself.
    pub(super) fn choice(&self, board: Board) -> Choice {
        match self {
            Self::Tours(check) => Choice::Made(check.judge(board).map(Verdict::Tour)),
            Self::Squares(check) => Choice::Made(check.judge(board).map(Verdict::Square)),
            Self::Boxes(_) => Choice::Made(self.judge(board)),
            Self::Either(tours, squares) => Choice::between(tours, squares, board),
        }
    }
}

fn filling<T>(size: Size, numbers: &[T]) -> Result<&[T], ReadError> {
    let unfilled = || ReadError::new(Cause::Unfilled { count: numbers.len(), size }, None);
    (numbers.len() == size.area()).then_some(numbers).ok_or_else(unfilled)
}

fn misshapen(error: SizeError) -> ReadError {
    ReadError::new(Cause::Size(error), None)
}
