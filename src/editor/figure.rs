//! What is drawn of a board, whether it has a verdict or is still a puzzle.

use std::ops::Range;

use crate::{
    board::{BoxCell, BoxSize, Cell, Notation, Size, file_name},
    magic::{Group, Line, Ray, Slope, View},
    number::Number,
    read::{Field, Place, Spot},
    tour::Rules,
};

/// A board's numbers, their places in the text, and what runs through them.
pub struct Figure<'a> {
    /// Its rows and columns. The layers of a box lie one below the other.
    pub size: Size,
    /// The walk, if it is checked as a tour.
    pub walk: Option<Walk>,
    /// The cells that the fix changes.
    pub fix: Vec<Cell>,
    /// The cell to look at first.
    pub focus: Cell,
    pub(super) notation: Notation,
    pub(super) number: Box<dyn Fn(Cell) -> Option<Number> + 'a>,
    pub(super) place: Box<dyn Fn(Cell) -> Option<Place> + 'a>,
    pub(super) view: Option<View<'a>>,
    pub(super) strays: Vec<Group>,
}

/// The steps of a tour, or of what is none.
pub struct Walk {
    /// The cell at each step. `None` is a gap, and a list may leave the board.
    pub path: Vec<Option<Cell>>,
    /// The number that the text gives to the first step.
    pub first: u32,
    /// Whether it is a closed tour.
    pub is_closed: bool,
    /// Whether its blank cells are no part of the board.
    pub has_holes: bool,
    /// If it is unfinished: how many of its steps begin a tour, and where that tour goes next.
    pub good_start: Option<(usize, Cell)>,
    pub(super) rules: Rules,
}

impl Figure<'_> {
    /// The number in a cell as the input has it, unless the cell is blank.
    pub fn number(&self, cell: Cell) -> Option<String> {
        (self.number)(cell).as_ref().map(Number::written)
    }

    /// Where a cell is written.
    pub fn span(&self, cell: Cell) -> Option<Span> {
        (self.place)(cell).as_ref().map(Span::of)
    }

    /// A cell in the input's notation.
    pub fn name(&self, cell: Cell) -> String {
        self.notation.name(cell, self.size)
    }

    /// What that notation calls a cell's row, and its column.
    pub fn headings(&self, Cell { row, col }: Cell) -> [String; 2] {
        match self.notation {
            Notation::RowCol | Notation::Layers(_) => [format!("r{}", row + 1), format!("c{}", col + 1)],
            Notation::Chess => [(self.size.rows() - row).to_string(), file_name(col)],
            Notation::Pair { origin, .. } => [row, col].map(|index| (index + origin).to_string()),
        }
    }

    /// The rows and columns of a move, if it is legal only by going over an edge.
    pub fn wrap(&self, from: Cell, to: Cell) -> Option<(isize, isize)> {
        let (rules, size) = (&self.walk.as_ref()?.rules, self.layer_size());
        let (from, to) = (self.locate(from), self.locate(to));
        let is_level = from.layer == to.layer && size.contains(from.in_layer());
        is_level.then(|| rules.wrap_in_layer(size, from.in_layer(), to.in_layer()))?
    }

    /// The number of its layers.
    pub fn depth(&self) -> usize {
        self.in_box().map_or(1, BoxSize::layers)
    }

    /// The size of each.
    pub fn layer_size(&self) -> Size {
        self.in_box().map_or(self.size, BoxSize::layer)
    }

    /// A cell with its layer.
    pub fn locate(&self, cell: Cell) -> BoxCell {
        locate(self.in_box(), cell)
    }

    pub(super) fn in_box(&self) -> Option<BoxSize> {
        if let Notation::Layers(size) = self.notation { Some(size) } else { None }
    }
}

pub(super) fn locate(in_box: Option<BoxSize>, cell: Cell) -> BoxCell {
    in_box.map_or(BoxCell::new(0, cell.row, cell.col), |size| size.locate(cell))
}

/// The sums of a full board, or of one layer of a full box.
pub struct Sums {
    /// From the top.
    pub rows: Vec<Sum>,
    /// From the left.
    pub cols: Vec<Sum>,
    /// On a square: the falling one, and the rising one.
    pub diagonals: Option<[Sum; 2]>,
}

/// The sum of one line.
pub struct Sum {
    /// As the reports write it.
    pub value: String,
    /// Whether it is one of the board's faults.
    pub is_wrong: bool,
}

impl Figure<'_> {
    /// The sum of each line of a layer, if every cell has a number.
    pub fn sums(&self, layer: usize) -> Option<Sums> {
        let sums = self.view?.layer(self.layer_size(), layer).sums();
        let wrong: Vec<_> = self.strays.iter().filter_map(|group| group.in_layer(layer)).collect();
        let sum =
            |line: Line, value: &Number| Sum { value: value.written(), is_wrong: wrong.contains(&line) };
        let all = |line: fn(usize) -> Line, values: &[Number]| {
            values.iter().enumerate().map(|(index, value)| sum(line(index), value)).collect()
        };
        Some(Sums {
            rows: all(Line::Row, &sums.rows),
            cols: all(Line::Col, &sums.cols),
            diagonals: (sums.diagonals.as_ref())
                .map(|[falling, rising]| [sum(Line::Falling, falling), sum(Line::Rising, rising)]),
        })
    }

    /// In a full box, the sum through this cell of every layer.
    pub fn pillar(&self, cell: Cell) -> Option<Sum> {
        self.sum_along(Ray::pillar(self.in_box()?, cell))
    }

    /// The four of a full cube.
    pub fn space_diagonals(&self) -> Vec<Sum> {
        let Some(size) = self.in_box() else { return Vec::new() };
        Slope::Triagonal.unbroken(size).filter_map(|ray| self.sum_along(ray)).collect()
    }

    fn sum_along(&self, ray: Ray) -> Option<Sum> {
        let line = Group::Ray(ray);
        Some(Sum { value: self.view?.sum(line).written(), is_wrong: self.strays.contains(&line) })
    }
}

/// A piece of one line of the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    /// From 1.
    pub line: u64,
    /// In characters from 0. A very large board keeps only its lines.
    pub characters: Option<Range<usize>>,
}

impl Span {
    pub(super) fn of(place: &Place) -> Self {
        place.spot().map_or(Self { line: place.line(), characters: None }, Self::of_spot)
    }

    /// Where a number stands.
    pub fn of_field(field: &Field) -> Self {
        Self::of_spot(&field.spot)
    }

    fn of_spot(spot: &Spot) -> Self {
        let start = spot.column() - 1;
        Self { line: spot.line(), characters: Some(start..start + spot.as_str().chars().count()) }
    }
}
