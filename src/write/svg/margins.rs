//! The sums round a board. Those that run through the layers of a box have a panel of their own.

use std::io;

use super::{
    GLYPH,
    canvas::{CELL, Canvas, FAINT, INK, RED, escaped, printable, rounded},
};
use crate::{
    board::{BoxSize, Cell},
    magic::{Group, Line, Slope},
    wording::cut,
};

impl Canvas<'_> {
    /// To the right of the board. Below it, there is [`Self::room_below`].
    pub(super) fn room_for_margins(&self) -> f64 {
        if self.picture.shows_margins() { 1.5 * CELL } else { 0.0 }
    }

    pub(super) fn room_below(&self) -> f64 {
        if self.picture.shows_margins() { 30.0 } else { 0.0 }
    }

    pub(super) fn margins(&mut self) -> io::Result<()> {
        match self.picture.layers {
            _ if !self.picture.shows_margins() => Ok(()),
            Some(size) => self.margins_of_box(size),
            None => Line::all(self.picture.size).try_for_each(|line| self.at_end(Group::Line(line), line, 0)),
        }
    }

    fn margins_of_box(&mut self, size: BoxSize) -> io::Result<()> {
        let corner = self.panels.corner(size.layers());
        let [x, y, across, down] =
            [corner.col, corner.row, size.cols(), size.rows()].map(|it| self.pixels(it));
        writeln!(self.out, r#"<path d="M{x} {y}h{across}v{down}H{x}z" fill="none" stroke="{FAINT}"/>"#)?;
        self.text((x + across / 2.0, y - 30.0), 13.0, INK, "pillars")?;
        for ray in Slope::Straight.rays(size) {
            let (group, first) = (Group::Ray(ray), size.locate(ray.cell(0)));
            match group.in_layer(first.layer) {
                Some(line) => self.at_end(group, line, first.layer)?,
                None => {
                    let at = self.centre_on_page(Cell::new(corner.row + first.row, corner.col + first.col));
                    self.sum(group, at, CELL - 3.0, "")?;
                }
            }
        }
        // Each space diagonal stands outside the corner of layer 1 at which it begins.
        for ray in Slope::Triagonal.unbroken(size) {
            let (at, sign) = match ray.cell(0) {
                Cell { row: 0, col: 0 } => ((x, y - 12.0), "↘ "),
                Cell { row: 0, .. } => ((x + across, y - 12.0), "↙ "),
                Cell { col: 0, .. } => ((x, y + down + 16.0), "↗ "),
                _ => ((x + across, y + down + 16.0), "↖ "),
            };
            self.sum(Group::Ray(ray), at, CELL, sign)?;
        }
        Ok(())
    }

    /// The sum of a group, at the end of the `line` that it is in a layer.
    fn at_end(&mut self, group: Group, line: Line, layer: usize) -> io::Result<()> {
        let (corner, size) = (self.panels.corner(layer), self.panels.layer);
        let right = self.pixels(corner.col + size.cols()) + 4.0 + 0.75 * CELL;
        let (below, beside) = (self.pixels(corner.row + size.rows()) + 16.0, 1.5 * CELL);
        let centre = |row, col| self.centre_on_page(Cell::new(corner.row + row, corner.col + col));
        let (at, room, sign) = match line {
            Line::Row(row) => ((right, centre(row, 0).1), beside, "= "),
            Line::Col(col) => ((centre(0, col).0, below), CELL - 3.0, ""),
            Line::Falling => ((right, below), beside, "↘ "),
            Line::Rising => ((right, -12.0), beside, "↗ "),
        };
        self.sum(group, at, room, sign)
    }

    /// A wrong one is red and in brackets, as in the text.
    fn sum(&mut self, group: Group, at: (f64, f64), room: f64, sign: &str) -> io::Result<()> {
        let Some(sum) = self.picture.margin.and_then(|margin| margin(group)) else { return Ok(()) };
        let (text, colour) = match self.picture.bad_lines.contains(&group) {
            true => (format!("{sign}[{}]", cut(&sum, 12)), RED),
            false => (format!("{sign}{}", cut(&sum, 12)), INK),
        };
        let text = printable(&text);
        self.text(at, rounded((room / GLYPH / text.len() as f64).min(14.0)), colour, &escaped(&text))
    }
}
