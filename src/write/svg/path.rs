//! The two shapes that grow with the board: the walk, and the holes.

use std::io::{self, Write};

use super::canvas::{BLUE, Canvas, FAINT, Picture};
use crate::board::Cell;

/// The bytes of data after which a shape goes on in another element. libxml2, through which most programs read
/// a picture, refuses an attribute of 10 MB.
pub(super) const LONGEST_DATA: usize = 1 << 20;

/// The spaces between such elements. libxml2 2.9 also refuses to hold 10 MB of input, and lets go of it only
/// where one of its reads, of 4,000 bytes, ends between two elements.
const PAUSE: usize = 1 << 13;

/// A shape that is written as one `path` element, or as several that look the same.
pub(in crate::write) struct Outline<'a> {
    out: &'a mut dyn Write,
    attributes: String,
    pub data: Vec<u8>,
}

impl<'a> Outline<'a> {
    pub fn new(out: &'a mut dyn Write, attributes: String) -> Self {
        Self { out, attributes, data: Vec::new() }
    }

    /// Ends the element if it is full, and says so: what follows must begin with a move-to.
    pub fn breaks(&mut self) -> io::Result<bool> {
        let is_full = self.data.len() >= LONGEST_DATA;
        if is_full {
            self.end()?;
            writeln!(self.out, "{:PAUSE$}", "")?;
        }
        Ok(is_full)
    }

    pub fn end(&mut self) -> io::Result<()> {
        write!(self.out, r#"<path {} d=""#, self.attributes)?;
        self.out.write_all(&self.data)?;
        self.data.clear();
        write!(self.out, r#""/>"#)
    }
}

impl Canvas<'_> {
    /// Each run of holes in a row is a rectangle, measured in cells.
    pub(super) fn holes(&mut self) -> io::Result<()> {
        let Picture { size, holes, .. } = self.picture;
        let mut outline =
            Outline { out: self.out, attributes: format!(r#"fill="{FAINT}""#), data: "M0 0".into() };
        for row in 0..size.rows() {
            let next = |from, is_hole| (from..size.cols()).find(|&col| holes(Cell::new(row, col)) == is_hole);
            let mut end = 0;
            while let Some(first) = next(end, true) {
                end = next(first, false).unwrap_or(size.cols());
                outline.breaks()?;
                let Cell { row, col } = self.panels.place(Cell::new(row, first));
                write!(outline.data, "M{col} {row}H{}v1H{col}z", col + end - first)?;
            }
        }
        outline.end()
    }

    /// The moves between layers are long, so they are faint. `left_out` is sorted.
    pub(super) fn path(&mut self, left_out: &[(Cell, Cell)]) -> io::Result<()> {
        if self.end.is_none() {
            return Ok(());
        }
        let panels = self.panels;
        let is_level = |from, to| panels.layer_of(from) == panels.layer_of(to);
        let is_kept = |from, to| left_out.binary_search(&(from, to)).is_err();
        if panels.count > 1 {
            self.moves(r#" opacity=".3""#, &|from, to| !is_level(from, to) && is_kept(from, to))?;
        }
        let wrap = self.picture.wrap;
        self.moves("", &|from, to| is_level(from, to) && is_kept(from, to) && wrap(from, to).is_none())?;
        self.wrapped_moves()
    }

    /// Each leaves by one edge, and comes in by the opposite one.
    fn wrapped_moves(&mut self) -> io::Result<()> {
        let picture = self.picture;
        let moves = picture.steps().zip(picture.steps().skip(1));
        let mut halves = moves.filter_map(|(from, to)| picture.halves(from?, to?)).flatten().peekable();
        if halves.peek().is_none() {
            return Ok(());
        }
        write!(self.out, r#"<g clip-path="url(#board)">"#)?;
        let attributes = self.pen("");
        let mut outline = Outline::new(self.out, attributes);
        for (from, to) in halves {
            outline.breaks()?;
            write!(outline.data, "M{} {}L{} {}", from.0, from.1, to.0, to.1)?;
        }
        outline.end()?;
        writeln!(self.out, "</g>")
    }

    /// The attributes of moves that are measured in cells.
    fn pen(&self, style: &str) -> String {
        let (scale, width) = (self.cell, if self.is_large { 0.09 } else { 0.04 });
        format!(
            r#"transform="scale({scale}) translate(.5 .5)" fill="none" stroke="{BLUE}" stroke-width="{width}"{style}"#
        )
    }

    /// Measured in cells, a knight's move takes about four bytes.
    fn moves(&mut self, style: &str, is_drawn: &dyn Fn(Cell, Cell) -> bool) -> io::Result<()> {
        let (picture, panels, attributes) = (self.picture, self.panels, self.pen(style));
        let mut outline = Outline::new(self.out, attributes);
        // What follows a relative move-to is relative line-tos.
        let move_to = |data: &mut Vec<u8>, to: Cell| {
            let to = panels.place(to);
            write!(data, "M0 0m{} {}", to.col, to.row)
        };
        let mut previous: Option<Cell> = None;
        for step in picture.steps() {
            let Some(to) = step else {
                previous = None;
                continue;
            };
            let is_new = outline.breaks()?;
            let Some(from) = previous.replace(to).filter(|&from| is_drawn(from, to)) else {
                move_to(&mut outline.data, to)?;
                continue;
            };
            if is_new {
                move_to(&mut outline.data, from)?;
            }
            let (from, to) = (panels.place(from), panels.place(to));
            for shift in [to.col as isize - from.col as isize, to.row as isize - from.row as isize] {
                write!(outline.data, "{}{shift}", if shift < 0 { "" } else { " " })?;
            }
        }
        outline.end()?;
        writeln!(self.out)
    }
}
