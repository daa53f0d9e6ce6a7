//! Changes a board in the text that holds it. Every change is checked by reading the text back.

use super::{
    entry::{Entry, Judged},
    list,
    source::{Change, Manner, Source, Splice, spliced},
    unfilled::{extent, point},
};
use crate::{
    board::{BoxSize, Grid, Numbered},
    number::{Number, Numbers, Word},
    read::{Board, Margin, Misprint, Options, Origins, Reader, Role},
    verify::{Check, Layout},
    write::{Format, Writer},
};

/// The margins of a larger board are not looked for.
const MOST_CELLS: usize = 20_000;

/// A board's numbers. A blank is `None`.
pub(super) type Cells = Grid<Option<Number>>;

/// A text after a change.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Edited {
    /// All of it.
    pub text: String,
    /// Whether the change could not be made in the text. Then this is the board alone, as a plain grid.
    pub is_apart: bool,
    /// The cells that have new numbers, by their places in reading order.
    pub changed: Vec<usize>,
}

impl Check {
    /// The text with the fix applied to one of its [entries](Self::entries), if that has a fix.
    pub fn mend(&self, text: &str, index: usize) -> Option<Edited> {
        let board = self.entries(text).nth(index)?.judged()?;
        let (fix, mut new) = (board.explanation().fix.clone(), board.cells());
        fix.iter().for_each(|(cell, number)| new[*cell] = Some(number.clone()));
        (!fix.is_empty()).then(|| self.edited(text, index, &Entry::Judged(board), &new))?
    }

    /// `None` if the entry is no board.
    pub(super) fn edited(&self, text: &str, index: usize, entry: &Entry, new: &Cells) -> Option<Edited> {
        let (old, origins, judged) = match entry {
            Entry::Judged(board) => (board.cells(), board.origins(), Some(&**board)),
            Entry::Unfilled(it) => (Grid::from_fn(it.size, |cell| it.number(cell)), &it.board.origins, None),
            _ => return None,
        };
        let reads_back = |edited: &String| {
            let board = self.entries(edited).nth(index).and_then(Entry::judged);
            board.is_some_and(|board| {
                board.cells() == *new && (board.is_valid() || new.size().area() <= MOST_CELLS)
            }) && self.entries(edited).count() <= self.entries(text).count()
        };
        let edit = Edit { check: self, source: Source::new(text), origins, old: &old, new };
        let in_place = (old.size() == new.size()).then(|| edit.in_place(judged)).flatten().filter(reads_back);
        let layer_rows = judged.and_then(|board| board.verdict.layers()).map(BoxSize::rows);
        Some(Edited {
            is_apart: in_place.is_none(),
            text: in_place.unwrap_or_else(|| plain(new, layer_rows)),
            changed: (0..new.size().area())
                .filter(|&at| old.values().get(at) != new.values().get(at))
                .collect(),
        })
    }
}

impl Judged {
    fn cells(&self) -> Cells {
        Grid::from_fn(self.size(), |cell| self.verdict.number(cell))
    }
}

struct Edit<'a> {
    check: &'a Check,
    source: Source<'a>,
    origins: &'a Origins,
    old: &'a Cells,
    new: &'a Cells,
}

impl Edit<'_> {
    fn in_place(&self, judged: Option<&Judged>) -> Option<String> {
        let (text, size) = (self.source.text, self.new.size());
        let list = judged.and_then(|board| board.verdict.tour()).filter(|walk| walk.layout() != Layout::Grid);
        if list.is_none() && (judged.is_none() || size.area() > MOST_CELLS) {
            return spliced(text, self.cells()?);
        }
        // A box is read as several boards.
        let own = extent(self.origins, if list.is_some() { 1 } else { size.area() });
        let start = |board: &Board| point(board.origins.place(0).as_ref());
        let boards = self.boards(text).enumerate().filter_map(|(index, board)| Some((index, board?)));
        let (indices, boards): (Vec<_>, Vec<_>) = boards
            .skip_while(|(_, board)| start(board) < *own.start())
            .take_while(|(_, board)| start(board) <= *own.end())
            .unzip();
        let before: Vec<_> = boards.iter().flat_map(|board| &board.misprints).collect();
        let splices = match list {
            Some(walk) => {
                let mut path: Vec<_> = size.cells().filter(|&cell| self.new[cell].is_some()).collect();
                path.sort_by_cached_key(|&cell| {
                    self.new[cell].as_ref().and_then(Number::to_i64).unwrap_or(0) as u64
                });
                list::splices(&self.source, boards.first()?, walk, size, path)?
            }
            None => [self.cells()?, self.sums(&boards, &before)].concat(),
        };
        let edited = spliced(text, splices)?;

        // What was wrong beside the cells may stay so. What was right must.
        let again = self.boards(&edited).skip(*indices.first()?).take(indices.len()).flatten();
        let stale =
            again.flat_map(|board| board.misprints).filter(|it| before.iter().all(|old| old.what != it.what));
        let source = Source::new(&edited);
        let splice = |Misprint { what, expected, place, .. }| {
            let at = source.bytes(place.filter(|_| what != Margin::Counter)?.spot()?)?;
            Some(respelt(&source, at, &expected))
        };
        spliced(&edited, stale.map(splice).collect::<Option<_>>()?)
    }

    /// The boards of a text, with the role of each number.
    fn boards<'t>(&self, text: &'t str) -> impl Iterator<Item = Option<Board>> + use<'t> {
        let (input, options) = self.check.begin(text.as_bytes());
        Reader::new(input, Options { overrides: options.overrides.explain(true), ..options }).map(Result::ok)
    }

    fn cells(&self) -> Option<Vec<Splice>> {
        let pairs = self.old.values().iter().zip(self.new.values()).enumerate();
        let changed = pairs.filter(|(_, (old, new))| old != new);
        let change = |(index, (old, new)): (usize, (&Option<Number>, &Option<Number>))| {
            Some(Change { index, old: old.clone(), new: new.clone()? })
        };
        self.source.cells(self.origins, self.new.size().area(), &Vec::from_iter(changed.filter_map(change)))
    }

    /// Brings the sums in the margin up to date by their values. The reader cannot tell which line each belongs to
    /// until most of them are right.
    fn sums(&self, boards: &[Board], misprints: &[&Misprint]) -> Vec<Splice> {
        let fields =
            boards.iter().flat_map(|board| &board.account.fields).filter(|it| it.role() == Role::Sum);
        let changed: Vec<_> =
            line_sums(self.old).zip(line_sums(self.new)).filter(|(old, new)| old != new).collect();
        let splice = |field: &crate::read::Field| {
            let is_wrong = |it: &&Misprint| it.place.as_ref().and_then(|at| at.spot()) == Some(&field.spot);
            let written = field.text().parse::<Number>().ok().filter(|_| !misprints.iter().any(is_wrong))?;
            let (_, new) = changed.iter().find(|(old, _)| *old == written)?;
            Some(respelt(&self.source, self.source.bytes(&field.spot)?, new))
        };
        fields.filter_map(splice).collect()
    }
}

fn respelt(source: &Source, at: std::ops::Range<usize>, number: &Number) -> Splice {
    let new = Manner::of(source.text, std::slice::from_ref(&at)).spell(number, &source.text[at.clone()]);
    (at, new)
}

/// Those of the rows, the columns and the two diagonals.
fn line_sums(cells: &Cells) -> impl Iterator<Item = Number> {
    let (rows, cols) = (cells.size().rows(), cells.size().cols());
    let of_rows = (0..rows).map(move |row| (row * cols, 1, cols));
    let of_cols = (0..cols).map(move |col| (col, cols, rows));
    let diagonals = [(0, cols + 1, rows.min(cols)), (cols - 1, (cols - 1).max(1), rows.min(cols))];
    of_rows.chain(of_cols).chain(diagonals).map(|(first, stride, count)| {
        cells.values()[first..].iter().step_by(stride).take(count).flatten().cloned().sum()
    })
}

/// A blank line parts the layers, if it has them.
pub(super) fn plain(cells: &Cells, layer_rows: Option<usize>) -> String {
    let mut words: Numbers = cells.values().iter().map(|number| number.clone().unwrap_or_default()).collect();
    let blanks = words.words.iter_mut().zip(cells.values()).filter(|(_, number)| number.is_none());
    blanks.for_each(|(word, _)| *word = Word::BLANK);
    let mut text = Vec::new();
    Writer::new(&mut text, Format::Grid)
        .board(Numbered::of(cells.size(), &words))
        .expect("a grid expresses any board");
    let text = String::from_utf8(text).expect("a grid is written from strings");
    let rows: Vec<_> = text.split_inclusive('\n').collect();
    rows.chunks(layer_rows.unwrap_or(rows.len())).map(<[_]>::concat).collect::<Vec<_>>().join("\n")
}
