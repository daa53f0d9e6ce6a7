//! A board as a table, with its sums in the margins. Of a large board only a window is shown.

use std::{collections::HashSet, fmt, ops::Range};

use anstyle::Style;
use prettytable::{
    Row,
    format::{Alignment, FormatBuilder},
};

use crate::{
    board::{Cell, Notation, Size, file_name},
    magic::{Group, Line, View},
    number::Number,
    verify::Verdict,
    wording::cut,
};

const MOST_ROWS: usize = 16;
/// In characters.
const PAGE_WIDTH: usize = 100;
const WIDEST_CELL: usize = 44;

/// What stands at the end of each line. Only those that are shown are worked out.
#[derive(Clone, Copy)]
pub enum Margins<'a> {
    Sums(View<'a>),
    Products(View<'a>),
}

impl<'a> Margins<'a> {
    pub fn of(verdict: &'a Verdict) -> Option<Self> {
        match verdict.square() {
            Some(square) if square.found_no_block() => None,
            Some(square) if square.is_about_products() => verdict.view().map(Self::Products),
            _ => verdict.view().map(Self::Sums),
        }
    }

    /// The lines of a box have only sums.
    pub fn along(self, group: Group) -> Option<Number> {
        let (Self::Sums(view) | Self::Products(view)) = self;
        group.line().map_or_else(|| Some(view.sum(group)), |line| self.at(line))
    }

    /// Only a square has diagonals.
    pub fn at(self, line: Line) -> Option<Number> {
        match self {
            Self::Sums(view) | Self::Products(view)
                if !view.size.is_square() && Line::DIAGONALS.contains(&line) =>
            {
                None
            }
            Self::Sums(view) => Some(view.sum(Group::Line(line))),
            Self::Products(view) => Some(view.product(line)),
        }
    }
}

pub struct Table<'a> {
    pub size: Size,
    pub label: &'a dyn Fn(Cell) -> String,
    pub notation: Notation,
    pub margins: Option<Margins<'a>>,
    /// These are put in brackets, so that they show without colour. The window is round the first cell.
    pub marked_cells: Vec<Cell>,
    pub marked_lines: Vec<Line>,
    /// The colour of what is in brackets, if any.
    pub style: Option<Style>,
    /// All of it is shown, however large.
    pub is_whole: bool,
}

impl fmt::Display for Table<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rows, cols) = self.window();
        let marked_cells: HashSet<_> = self.marked_cells.iter().collect();
        let sum = |line| Some(marked(&self.margins?.at(line)?.written(), self.marked_lines.contains(&line)));
        let mut table = prettytable::Table::new();
        table.set_format(FormatBuilder::new().padding(0, 0).indent(2).build());
        let mut add = |name: String, cells: Vec<String>, sign: &str, sum: Option<String>| {
            let margin = sum.into_iter().flat_map(|sum| [format!(" {sign}"), sum]);
            let texts = [format!("{name} ")].into_iter().chain(cells).chain(margin);
            table.add_row(Row::new(
                texts.map(|text| prettytable::Cell::new_align(&text, Alignment::RIGHT)).collect(),
            ));
        };
        add(
            String::new(),
            cols.clone().map(|col| marked(&self.col_name(col), false)).collect(),
            "↗",
            sum(Line::Rising),
        );
        for row in rows.clone() {
            let cells = cols.clone().map(|col| Cell::new(row, col));
            add(
                self.row_name(row),
                cells.map(|cell| marked(&(self.label)(cell), marked_cells.contains(&cell))).collect(),
                "=",
                sum(Line::Row(row)),
            );
        }
        if self.margins.is_some() {
            add(
                "=".into(),
                cols.clone().filter_map(|col| sum(Line::Col(col))).collect(),
                "↘",
                sum(Line::Falling),
            );
        }
        // Colour goes on afterwards, since its codes would count towards a cell's width.
        for line in table.to_string().lines() {
            writeln!(f, "{}", self.painted(line))?;
        }
        if rows.len() * cols.len() < self.size.area() {
            writeln!(
                f,
                "  (rows {} to {} and columns {} to {} of {})",
                rows.start + 1,
                rows.end,
                cols.start + 1,
                cols.end,
                self.size
            )?;
        }
        Ok(())
    }
}

impl Table<'_> {
    /// A line with the colour of what is in brackets.
    pub fn painted(&self, line: &str) -> String {
        let line = line.trim_end();
        let paint = |style| line.replace('[', &format!("{style}[")).replace(']', &format!("]{style:#}"));
        self.style.map_or_else(|| line.into(), paint)
    }

    fn window(&self) -> (Range<usize>, Range<usize>) {
        if self.is_whole {
            return (0..self.size.rows(), 0..self.size.cols());
        }
        let of_lines =
            |index: fn(&Line) -> Option<usize>| self.marked_lines.iter().find_map(index).unwrap_or(0);
        let crossing = Cell::new(
            of_lines(|line| if let Line::Row(row) = line { Some(*row) } else { None }),
            of_lines(|line| if let Line::Col(col) = line { Some(*col) } else { None }),
        );
        let focus = self.marked_cells.first().copied().unwrap_or(crossing);
        let rows = around(focus.row, MOST_ROWS, self.size.rows());
        let sum = self.margins.and_then(|margins| Some(margins.at(Line::Col(focus.col))?.written()));
        let texts = rows
            .clone()
            .map(|row| (self.label)(Cell::new(row, focus.col)))
            .chain(sum)
            .chain([self.col_name(self.size.cols() - 1)]);
        let widest = texts.map(|text| marked(&text, false).chars().count()).max().unwrap_or(1);
        (rows, around(focus.col, (PAGE_WIDTH / widest).max(4), self.size.cols()))
    }

    fn row_name(&self, row: usize) -> String {
        match self.notation {
            Notation::RowCol | Notation::Layers(_) => format!("r{}", row + 1),
            Notation::Chess => format!("{}:", self.size.rows() - row),
            Notation::Pair { origin, .. } => format!("{}:", row + origin),
        }
    }

    fn col_name(&self, col: usize) -> String {
        match self.notation {
            Notation::RowCol | Notation::Layers(_) => format!("c{}", col + 1),
            Notation::Chess => file_name(col),
            Notation::Pair { origin, .. } => format!(":{}", col + origin),
        }
    }
}

/// Up to `length` places of a side, round one of them.
pub fn around(focus: usize, length: usize, side: usize) -> Range<usize> {
    let start = focus.saturating_sub(length / 2).min(side.saturating_sub(length));
    start..(start + length).min(side)
}

pub fn marked(text: &str, is_marked: bool) -> String {
    let text = cut(text, WIDEST_CELL);
    if is_marked { format!("[{text}]") } else { format!(" {text} ") }
}
