//! From text to text: what `magictour convert` does.
//!
//! ```
//! use magictour::{convert::convert, verify::TourCheck, write::{Format, Writer}};
//!
//! let (pasted, mut out) = ("1 4 7 10\n12 9 2 5\n3 6 11 8", Vec::new());
//! let mut writer = Writer::new(&mut out, Format::Algebraic);
//! let lost = convert(pasted.as_bytes(), &TourCheck::default(), &mut writer, |remark| eprintln!("{remark}"))?;
//! assert_eq!((lost, &out[..]), (0, &b"a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2\n"[..]));
//! # Ok::<(), std::io::Error>(())
//! ```

use std::io::{self, Read};

use crate::{
    board::{Cell, Numbered, Size},
    message::{Message, Remedy},
    read::{Board, Options, ReadError, Reader, Shape, Subject},
    verify::{Begun, Check, Layout, SquareCheck, TourCheck, TourVerdict},
    write::{Format, Writer},
};

/// What a conversion has to say beside its output.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Remark {
    /// A reading that the text allowed but did not force, as a sentence.
    #[error("assumed: {0}")]
    Assumed(String),
    /// Some numbers beside the cells are wrong, or were passed over, as a sentence. They are not written.
    #[error("note: {0}")]
    LeftOut(String),
    /// A list of cells does not show the whole of its board, which has this size.
    #[error("{}", size_not_shown(*.0))]
    SizeNotShown(Size),
    /// A board is lost, since it cannot be read.
    #[error(transparent)]
    Unreadable(ReadError),
    /// A board is lost, since the format cannot express it.
    #[error("line {line}: {why}")]
    #[non_exhaustive]
    Inexpressible {
        /// Where the board begins, from 1.
        line: u64,
        /// The reason, as a sentence.
        why: String,
    },
}

/// Writes the boards of `input`, right or wrong as they are, and returns how many were lost.
///
/// `check` says how they are to be read: their size, layout and numbering. The only error is a failure to write.
pub fn convert(
    input: impl Read,
    check: &TourCheck,
    writer: &mut Writer,
    mut remark: impl FnMut(Remark),
) -> io::Result<usize> {
    convert_with(input, Reader::new, check, writer, &mut |said, _| remark(said))
}

/// Each remark comes with its whole sentence, in which a front can word the remedies.
pub(crate) fn convert_with<R: Read>(
    input: R,
    reader: fn(Begun<R>, Options) -> Reader<Begun<R>>,
    check: &TourCheck,
    writer: &mut Writer,
    remark: &mut dyn FnMut(Remark, Message),
) -> io::Result<usize> {
    let check = check.clone().rules(check.rules.clone().holes(true));
    let reading = match check.layout {
        None => Check::Either(check.clone(), SquareCheck::default()),
        Some(_) => Check::Tours(check.clone()),
    };
    let (input, options) = reading.begin(input);
    let subject = if check.layout == Some(Layout::Grid) { Subject::Squares } else { options.subject };
    let boards = reader(input, Options { subject, ..options });
    let (mut conversion, mut lost) = (Conversion { check, writer, remark }, 0);
    for board in boards {
        let line = board.as_ref().map_or(0, |board| board.origins.line());
        let loss = match board.map_err(Snag::Unreadable).and_then(|board| conversion.board(board)) {
            Ok(()) => continue,
            Err(Snag::Unreadable(error)) => Remark::Unreadable(error),
            Err(Snag::Unwritten(error)) if error.kind() == io::ErrorKind::InvalidInput => {
                Remark::Inexpressible { line, why: error.to_string() }
            }
            Err(Snag::Unwritten(error)) => return Err(error),
        };
        conversion.writer.flush()?;
        let sentence = loss.to_string().into();
        (conversion.remark)(loss, sentence);
        lost += 1;
    }
    Ok(lost)
}

struct Conversion<'a, 'b> {
    check: TourCheck,
    writer: &'a mut Writer<'b>,
    remark: &'a mut dyn FnMut(Remark, Message),
}

impl Conversion<'_, '_> {
    fn board(&mut self, board: Board) -> Result<(), Snag> {
        let misprints = board.misprints.iter().map(|misprint| Message::from(misprint.to_string()));
        for note in misprints.chain(board.account.note()) {
            (self.remark)(Remark::LeftOut(note.to_string()), note.after("note: "));
        }
        // No verdict can show that the meaning of a comma makes no difference here.
        if let Some((_, doubt)) = board.with_decimal_commas() {
            return Err(Snag::Unreadable(doubt));
        }
        let table = match board.shape {
            Shape::Grid(size) if matches!(self.check.layout, None | Some(Layout::Grid)) => Some(size),
            Shape::Flat => self.flat_table(&board),
            _ => None,
        };
        Ok(match table {
            Some(size) => self.table(&board, size),
            None => self.walk(&self.check.judge(board).map_err(Snag::Unreadable)?),
        }?)
    }

    fn assume(&mut self, assumption: Message) {
        (self.remark)(Remark::Assumed(assumption.to_string()), assumption.after("assumed: "));
    }

    fn table(&mut self, board: &Board, size: Size) -> io::Result<()> {
        board.assumed.iter().for_each(|assumption| self.assume(assumption.message()));
        let numbers = Numbered::of(size, &board.numbers);
        let tour = || {
            let verdict = self.check.judge(Board { shape: Shape::Grid(size), ..board.clone() }).ok()?;
            verdict.tour().ok().cloned()
        };
        match self.writer.format() {
            format if format.is_drawn() => match tour() {
                Some(tour) => self.writer.walk(numbers, tour.is_closed()),
                None => self.writer.board(numbers),
            },
            // The verdict knows that −1, or many zeros, are unvisited cells.
            Format::Algebraic | Format::Coords => {
                let Some(walk) =
                    tour().map(|tour| tour.path()).or_else(|| numbers.walk().map(Vec::from_iter))
                else {
                    return self.writer.board(numbers);
                };
                self.writer.cells(size, walk.iter().copied(), false)?;
                if !reaches_every_edge(size, &walk) {
                    (self.remark)(Remark::SizeNotShown(size), size_not_shown(size));
                }
                Ok(())
            }
            _ => self.writer.board(numbers),
        }
    }

    fn walk(&mut self, verdict: &TourVerdict) -> io::Result<()> {
        verdict.assumptions().into_iter().for_each(|assumption| self.assume(assumption));
        let closed = verdict.tour().is_ok_and(|tour| tour.is_closed());
        self.writer.cells(verdict.size(), verdict.path().into_iter().flatten(), closed)
    }

    /// The shape of a flat list that is the rows of a table, unless it is a visiting order or has no shape.
    fn flat_table(&mut self, board: &Board) -> Option<Size> {
        let (check, count) = (&self.check, board.numbers.len());
        let size = match check.judge(board.clone()) {
            Ok(verdict)
                if verdict.is_valid() || check.layout.is_some_and(|layout| layout != Layout::Grid) =>
            {
                (verdict.layout() == Layout::Grid).then(|| verdict.size())?
            }
            _ => check
                .size
                .or(Size::new(count.isqrt(), count.isqrt()).ok())
                .filter(|size| size.area() == count)?,
        };
        if check.size.is_none() {
            self.assume(
                Message::from(format!("the flat list is the rows of a {size} grid")).overridden_by("size"),
            );
        }
        Some(size)
    }
}

fn size_not_shown(size: Size) -> Message {
    Message::from("note: the list does not reach every edge")
        .advise("; read it with {}", [Remedy::size(size)])
}

fn reaches_every_edge(size: Size, walk: &[Cell]) -> bool {
    [0, size.rows() - 1].iter().all(|&row| walk.iter().any(|cell| cell.row == row))
        && [0, size.cols() - 1].iter().all(|&col| walk.iter().any(|cell| cell.col == col))
}

/// Why a board was not converted.
enum Snag {
    Unreadable(ReadError),
    Unwritten(io::Error),
}

impl From<io::Error> for Snag {
    fn from(error: io::Error) -> Self {
        Self::Unwritten(error)
    }
}
