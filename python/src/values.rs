//! Boards as Python holds them, to the library's numbers and back.

use magictour::{Cell, Grid, Number, Size};
use pyo3::{
    IntoPyObjectExt,
    prelude::*,
    sync::PyOnceLock,
    types::{PyInt, PyList, PyTuple},
};

use crate::errors::{bad_value, named};

const NUMBERS: &str = "magictour._numbers";

/// The most characters of a value that a message quotes.
const QUOTED: usize = 24;

/// One board, or its cells, with any number of axes.
pub struct Nested {
    pub shape: Vec<usize>,
    pub entries: Vec<Option<Number>>,
}

/// How many tuples lie round the first number.
pub fn axes(value: &Bound<PyAny>) -> usize {
    value.cast::<PyTuple>().map_or(0, |items| 1 + items.get_item(0).map_or(0, |first| axes(&first)))
}

impl Nested {
    /// Reads nested tuples, to which `index` leads in what the user gave.
    pub fn new(value: &Bound<PyAny>, index: &[usize]) -> PyResult<Self> {
        let mut nested = Self { shape: Vec::new(), entries: Vec::new() };
        nested.add(value, 0, axes(value), &mut index.to_vec())?;
        Ok(nested)
    }

    fn add(
        &mut self,
        value: &Bound<PyAny>,
        axis: usize,
        axes: usize,
        index: &mut Vec<usize>,
    ) -> PyResult<()> {
        if axis == axes {
            self.entries.push(entry(value, index)?);
            return Ok(());
        }
        let items =
            value.cast::<PyTuple>().map_err(|_| bad_value(index, "it is no list, as the others are"))?;
        match self.shape.get(axis) {
            None => self.shape.push(items.len()),
            Some(&length) if length != items.len() => {
                let first = named(&[&index[..index.len() - axis], &vec![0; axis]].concat());
                let why = format!("its length is {}, but that of {first} is {length}", items.len());
                return Err(bad_value(index, why));
            }
            Some(_) => {}
        }
        for (place, item) in items.iter().enumerate() {
            index.push(place);
            self.add(&item, axis + 1, axes, index)?;
            index.pop();
        }
        Ok(())
    }
}

fn integer(value: &Bound<PyAny>) -> Option<i64> {
    value.cast_exact::<PyInt>().ok()?.extract().ok()
}

fn entry(value: &Bound<PyAny>, index: &[usize]) -> PyResult<Option<Number>> {
    static ENTRY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    if let Some(integer) = integer(value) {
        return Ok(Some(integer.into()));
    }
    let text = ENTRY.import(value.py(), NUMBERS, "entry")?.call1((value,))?.str()?;
    match &*text.to_string_lossy() {
        "_" => Ok(None),
        text => text.parse().map(Some).map_err(|why| {
            let (head, more) = (String::from_iter(text.chars().take(QUOTED)), text.chars().nth(QUOTED));
            bad_value(index, format!("`{}{}` is {why}", head.escape_debug(), more.map_or("", |_| "…")))
        }),
    }
}

/// The commonest board: rows of small integers. It comes as tuples, which no one can change, and as its numbers.
pub fn plain_rows<'py>(value: &Bound<'py, PyAny>) -> Option<(Bound<'py, PyTuple>, Size, Vec<i64>)> {
    let frozen = |value: &Bound<'py, PyAny>| match value.cast::<PyList>() {
        Ok(list) => Some(list.to_tuple()),
        Err(_) => value.cast::<PyTuple>().ok().cloned(),
    };
    let rows = frozen(value)?.iter().map(|row| frozen(&row)).collect::<Option<Vec<_>>>()?;
    let size = Size::new(rows.len(), rows.first()?.len()).ok()?;
    let mut numbers = Vec::with_capacity(size.area());
    for row in &rows {
        (row.len() == size.cols()).then_some(())?;
        for item in row.iter_borrowed() {
            numbers.push(integer(&item)?);
        }
    }
    Some((PyTuple::new(value.py(), rows).ok()?, size, numbers))
}

pub type Rows<'py> = PyResult<Bound<'py, PyList>>;

/// A board as lists of `int`, `Fraction` and `None`.
pub fn rows<'py>(py: Python<'py>, size: Size, number: impl Fn(Cell) -> Option<Number>) -> Rows<'py> {
    let rows = PyList::empty(py);
    for row in 0..size.rows() {
        py.check_signals()?;
        let entries = (0..size.cols()).map(|col| match number(Cell::new(row, col)) {
            Some(number) => exact(py, &number),
            None => Ok(py.None().into_bound(py)),
        });
        rows.append(entries.collect::<PyResult<Vec<_>>>()?)?;
    }
    Ok(rows)
}

/// A board of numbers from 1, in which 0 is a hole.
pub fn steps<'py>(py: Python<'py>, grid: &Grid<u32>) -> Rows<'py> {
    rows(py, grid.size(), |cell| (grid[cell] != 0).then(|| grid[cell].into()))
}

pub fn exact<'py>(py: Python<'py>, number: &Number) -> PyResult<Bound<'py, PyAny>> {
    static EXACT: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    match number.to_i64() {
        Some(integer) => integer.into_bound_py_any(py),
        None => EXACT.import(py, NUMBERS, "exact")?.call1((number.to_string(),)),
    }
}
