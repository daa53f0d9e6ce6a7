//! What is asked of boards, and the ways in: text, nested tuples, and an array.

use std::sync::Arc;

use magictour::{
    Grid, Number, ReadError, Size,
    report::{CubeHint, Detail, Reporter},
    verify::{self, Collection, Completeness, Kind, Settings},
};
use pyo3::{prelude::*, types::PyTuple};

use crate::{
    array::Boards,
    errors::{SPELLING, bad_value, refused, unreadable},
    values::{Nested, axes, plain_rows},
    verdict::{Style, Verdict, Verdicts},
    watch::watched,
};

/// A smaller board is checked sooner than the lock is handed over.
const MOST_CELLS_LOCKED: usize = 1 << 14;

/// How many of a text's errors are kept. All are counted.
const MOST_ERRORS: usize = 100;

type Pairs = Vec<(String, String)>;

#[pyclass(frozen, module = "magictour._core")]
pub struct Check {
    pub check: verify::Check,
    pub settings: Settings,
    kind: Option<String>,
    pairs: Pairs,
    frenicle: bool,
    /// Whether three axes are one board.
    #[pyo3(get)]
    is_of_boxes: bool,
    /// Whether each flat board has one verdict, which needs no other board.
    #[pyo3(get)]
    is_one_by_one: bool,
    /// Whether the boards must be all that there are.
    #[pyo3(get)]
    wants_all: bool,
    /// Whether rows of two numbers can be cells.
    takes_cells: bool,
}

#[pymethods]
impl Check {
    #[new]
    fn new(kind: Option<String>, pairs: Pairs, frenicle: bool) -> PyResult<Self> {
        let settings = Settings::parse(pairs.iter().map(|(name, value)| (name, value))).map_err(refused)?;
        let of_kind = kind.as_deref().map(|kind| if kind == "tour" { Kind::Tour } else { Kind::Magic });
        let check = settings.check(of_kind).map_err(refused)?;
        let is_of_boxes = matches!(check, verify::Check::Boxes(_));
        let value = |name| value_of(&pairs, name);
        let wants_all = settings.wants_all();
        let is_one_by_one =
            !is_of_boxes && !wants_all && settings.sameness().is_none() && value("inside").is_none();
        let takes_cells =
            !is_of_boxes && of_kind != Some(Kind::Magic) && matches!(value("layout"), None | Some("moves"));
        Ok(Self {
            check,
            settings,
            kind,
            pairs,
            frenicle,
            is_of_boxes,
            is_one_by_one,
            wants_all,
            takes_cells,
        })
    }

    fn __getnewargs__(&self) -> (Option<String>, Pairs, bool) {
        (self.kind.clone(), self.pairs.clone(), self.frenicle)
    }

    /// Runs through a text as `--summary` does: whether it holds, how many boards there are, the summary, the errors.
    fn tally(&self, py: Python, source: &str, text: &[u8]) -> PyResult<(bool, usize, String, Vec<PyErr>)> {
        watched(py, |watch| {
            let (mut summary, mut errors) = (Vec::new(), Vec::new());
            let reporter = Reporter::new(self.check.clone(), &mut summary).distinct(self.settings.sameness());
            let mut reporter = reporter.detail(Detail::Summary).spelling(SPELLING);
            reporter.read(source, watch.input(text), |error| {
                errors.extend((errors.len() < MOST_ERRORS).then(|| unreadable(source, error)));
            })?;
            let tally = reporter.finish()?;
            Ok((
                tally.holds() == Some(true),
                tally.boards(),
                String::from_utf8_lossy(&summary).into(),
                errors,
            ))
        })
    }

    /// The verdicts on those boards of a text that can be read.
    fn read(&self, py: Python, source: &str, text: &[u8]) -> PyResult<Vec<Verdict>> {
        watched(py, |watch| {
            let (mut verdicts, mut cube) = (self.verdicts(source), CubeHint::default());
            for (number, verdict) in (1..).zip(self.check.read(watch.input(text))) {
                if let Ok(verdict) = verdict {
                    let hint = cube.after(&verdict);
                    verdicts.add(verdict, number, hint);
                }
            }
            Ok(verdicts.all)
        })
    }

    /// The verdicts on nested tuples: one board, or with one more axis, many.
    fn judge(&self, value: &Bound<PyAny>) -> PyResult<Vec<Verdict>> {
        let boards = match value.cast::<PyTuple>() {
            Ok(boards) if axes(value) > 2 + usize::from(self.is_of_boxes) => (boards.iter().enumerate())
                .map(|(place, board)| {
                    value.py().check_signals()?;
                    Ok((vec![place], Nested::new(&board, &[place])?))
                })
                .collect::<PyResult<_>>()?,
            _ => vec![(Vec::new(), Nested::new(value, &[])?)],
        };
        watched(value.py(), |watch| {
            let mut verdicts = self.verdicts("-");
            for (index, board) in boards.into_iter().take_while(|_| watch.goes_on()) {
                let number = index.first().map_or(1, |place| place + 1);
                for verdict in self.judge_board(board).map_err(|why| bad_value(&index, why))? {
                    verdicts.add(verdict, number, None);
                }
            }
            Ok(verdicts.all)
        })
    }

    /// The verdicts on the boards of an array.
    fn judge_array(&self, array: &Bound<PyAny>) -> PyResult<Vec<Verdict>> {
        let boards = Boards::of(array)?;
        watched(array.py(), |watch| {
            let mut verdicts = self.verdicts("-");
            for (place, numbers) in boards.iter().enumerate().take_while(|_| watch.goes_on()) {
                let entries = numbers.iter().map(|&number| Some(number.into())).collect();
                let board = Nested { shape: vec![boards.size.rows(), boards.size.cols()], entries };
                for verdict in self.judge_board(board).map_err(|why| bad_value(&[place], why))? {
                    verdicts.add(verdict, place + 1, None);
                }
            }
            Ok(verdicts.all)
        })
    }

    /// Why the boards of these verdicts are not all that there are, or may not be.
    fn lack(&self, py: Python, verdicts: Vec<Py<Verdict>>) -> PyResult<Option<String>> {
        watched(py, |watch| {
            let mut boards = Collection::new(self.check.clone(), self.settings.sameness());
            verdicts.iter().take_while(|_| watch.goes_on()).for_each(|it| boards.add(&it.get().verdict));
            let found = boards.completeness(&mut watch.budget(None));
            Ok(match &found {
                Completeness::Missing(board) => {
                    let label = |cell| board[cell].as_ref().map_or(".".into(), Number::to_string);
                    let hint = boards.hint().map(|hint| format!("hint: {}", SPELLING.word(&hint)));
                    Some(format!(
                        "incomplete: {found}\n{}{}",
                        Grid::from_fn(board.size(), label),
                        hint.unwrap_or_default()
                    ))
                }
                _ => (found.holds() != Some(true)).then(|| format!("not known to be complete: {found}")),
            })
        })
    }

    /// A copy of rows of small integers, and whether they are valid. Anything else needs [`Self::judge`].
    fn decide<'py>(&self, value: &Bound<'py, PyAny>) -> Option<(Bound<'py, PyTuple>, bool)> {
        let (copy, size, numbers) = self.is_one_by_one.then(|| plain_rows(value))??;
        let holds = || self.holds(size, &numbers).ok();
        Some((copy, if size.area() <= MOST_CELLS_LOCKED { holds() } else { value.py().detach(holds) }?))
    }

    /// A byte for each board of an array, which is 1 if it is valid, and whether `copy` now holds them all; unless
    /// one of them cannot be judged.
    fn decide_array(
        &self,
        array: &Bound<PyAny>,
        mut copy: Bound<PyAny>,
    ) -> PyResult<Option<(Vec<u8>, bool)>> {
        let boards = Boards::of(array)?;
        let (size, room) = (boards.size, boards.room(&mut copy)?);
        Ok(array.py().detach(|| {
            let mut mask = match self.are_cells(size) {
                true => Vec::new(),
                false => self.check.holds_each(size, boards.narrowed(room)).ok()?,
            };
            let is_copied = mask.len() == boards.iter().len();
            for numbers in boards.iter().skip(mask.len()) {
                mask.push(self.holds(size, numbers).ok()?);
            }
            Some((mask.into_iter().map(u8::from).collect(), is_copied))
        }))
    }
}

impl Check {
    /// The text that a setting was given as.
    pub fn setting(&self, name: &str) -> Option<&str> {
        value_of(&self.pairs, name)
    }

    fn verdicts(&self, source: &str) -> Verdicts {
        let style = Style { source: source.into(), names_kind: self.kind.is_none(), frenicle: self.frenicle };
        Verdicts::new(Arc::new(style), self.settings.sameness())
    }

    /// Two pairs may as well be a square.
    fn are_cells(&self, size: Size) -> bool {
        self.takes_cells && size.cols() == 2 && (size.rows() != 2 || self.kind.is_some())
    }

    fn holds(&self, size: Size, numbers: &[i64]) -> Result<bool, ReadError> {
        match self.are_cells(size) {
            true => Ok(self.check.cells(numbers.as_chunks().0.iter().copied())?.is_valid()),
            false => self.check.holds(size, numbers),
        }
    }

    fn judge_board(&self, Nested { shape, entries }: Nested) -> Result<Vec<verify::Verdict>, String> {
        let whole = |entries: Vec<_>| {
            entries
                .into_iter()
                .collect::<Option<Vec<Number>>>()
                .ok_or("only the rows of a flat board can have blanks")
        };
        let verdict = match shape[..] {
            _ if entries.is_empty() => return Err("it is empty".into()),
            [] => return Err("it is no board".into()),
            [_] => self.check.list(whole(entries)?),
            [rows, cols] => {
                let size = Size::new(rows, cols).map_err(|why| why.to_string())?;
                if !self.are_cells(size) {
                    let mut entries = entries.into_iter();
                    let verdicts = self.check.verdicts(Grid::from_fn(size, |_| entries.next().flatten()));
                    return verdicts.collect::<Result<_, _>>().map_err(|error| SPELLING.error(&error));
                }
                let coordinates =
                    entries.iter().map(|entry| entry.as_ref()?.to_i64()).collect::<Option<Vec<_>>>();
                self.check
                    .cells(coordinates.ok_or("a cell is a pair of integers")?.as_chunks().0.iter().copied())
            }
            [_, rows, cols] if self.is_of_boxes => {
                self.check.layers(whole(entries)?.chunks(rows * cols).map(|layer| layer.chunks(cols)))
            }
            _ => {
                return Err(format!("it has {} axes; a board has two, or with cube=True three", shape.len()));
            }
        };
        Ok(vec![verdict.map_err(|error| SPELLING.error(&error))?])
    }
}

fn value_of<'a>(pairs: &'a Pairs, name: &str) -> Option<&'a str> {
    pairs.iter().find(|(its, _)| its == name).map(|(_, value)| value.trim())
}
