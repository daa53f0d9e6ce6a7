//! A box as a table for each layer, and the sums that run through the layers.

use std::fmt;

use super::table::{Margins, Table, around, marked};
use crate::{
    board::{BoxSize, Cell, Notation},
    magic::{Group, Ray, Slope, View},
};

/// Of a large box, the layers round its first fault are shown: up to so many, and to so many rows in all.
const MOST_LAYERS: usize = 8;
const MOST_ROWS_IN_ALL: usize = 64;

pub struct Layers<'a> {
    pub size: BoxSize,
    /// The stack as a table, of which only the cells are used.
    pub stack: Table<'a>,
    pub view: Option<View<'a>>,
    pub wrong: Vec<Group>,
}

impl Layers<'_> {
    fn is_wrong(&self, ray: Ray) -> bool {
        self.wrong.contains(&Group::Ray(ray))
    }

    fn layer(&self, f: &mut fmt::Formatter<'_>, layer: usize) -> fmt::Result {
        let Self { size, stack, view, .. } = self;
        let cells = stack.marked_cells.iter().map(|&cell| size.locate(cell));
        let lines = self.wrong.iter().filter_map(|group| group.in_layer(layer));
        let table = Table {
            size: size.layer(),
            label: &|cell| (stack.label)(size.stacked(layer, cell)),
            notation: Notation::RowCol,
            margins: view.map(|view| Margins::Sums(view.layer(size.layer(), layer))),
            marked_cells: cells.filter(|cell| cell.layer == layer).map(|cell| cell.in_layer()).collect(),
            marked_lines: lines.collect(),
            style: stack.style,
            is_whole: stack.is_whole,
        };
        write!(f, "  layer {}\n{table}", layer + 1)
    }

    fn sums_through(&self, f: &mut fmt::Formatter<'_>, view: View) -> fmt::Result {
        let (size, sum) = (self.size, |ray| view.sum(Group::Ray(ray)).written());
        let wrong = self.wrong.iter().filter_map(|group| match group {
            Group::Ray(ray) => ray.foot(),
            _ => None,
        });
        let pillars = Table {
            size: size.layer(),
            label: &|cell: Cell| sum(Ray::pillar(size, cell)),
            notation: Notation::RowCol,
            margins: None,
            marked_cells: wrong.collect(),
            marked_lines: Vec::new(),
            style: self.stack.style,
            is_whole: false,
        };
        write!(f, "\n  sums of the pillars\n{pillars}")?;
        let diagonals: String =
            Slope::Triagonal.unbroken(size).map(|ray| marked(&sum(ray), self.is_wrong(ray))).collect();
        if size.is_cube() {
            writeln!(f, "\n  sums of the space diagonals: {}", self.stack.painted(&diagonals))
        } else {
            Ok(())
        }
    }
}

impl fmt::Display for Layers<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.size;
        let of_line = || self.wrong.first()?.cells(size.stack()).next();
        let focus = self.stack.marked_cells.first().copied().or_else(of_line).unwrap_or_default();
        let most = (MOST_ROWS_IN_ALL / size.rows()).clamp(1, MOST_LAYERS);
        let shown = around(size.locate(focus).layer, most, size.layers());
        for layer in shown.clone() {
            f.write_str(if layer == shown.start { "" } else { "\n" })?;
            self.layer(f, layer)?;
        }
        if shown.len() < size.layers() {
            writeln!(f, "  (layers {} to {} of {})", shown.start + 1, shown.end, size.layers())?;
        }
        self.view.map_or(Ok(()), |view| self.sums_through(f, view))
    }
}
