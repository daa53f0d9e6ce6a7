//! A picture of a board. It uses plain SVG 1.1 attributes and no style sheet, so that it survives
//! conversion to PDF and pasting into a slide.

mod canvas;
mod margins;
mod mark;
mod path;

use std::io::{self, Write};

use crate::board::{Cell, Notation, file_name};
pub(crate) use canvas::Picture;
use canvas::{
    BLUE, CELL, Canvas, DARK, FAINT, GREEN, INK, KEY_ENTRY, LARGE_BOARD, LIGHT, MARGIN, ORANGE, Panels, RED,
    escaped, printable, rounded,
};
use mark::Mark;
pub(super) use path::Outline;

/// The width of a digit, in font sizes, with some room to spare.
const GLYPH: f64 = 0.64;

/// The width of a letter of the caption, in pixels.
const CAPTION_GLYPH: f64 = 7.6;

/// The longest label that is not wrapped, in characters.
const ONE_LINE: usize = 8;

impl Picture<'_> {
    /// Makes many small writes, so `out` should be buffered.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let panels = Panels::new(self.size, self.layers, self.shows_margins());
        let longest = panels.extent().0.max(panels.extent().1);
        let is_large = self.is_large();
        let cell = if is_large { LARGE_BOARD / longest as f64 } else { CELL };
        let (start, end) = (self.steps().next().flatten(), self.steps().rev().flatten().next());
        Canvas { picture: *self, panels, out, cell, is_large, start, end }.draw()
    }
}

impl Canvas<'_> {
    fn draw(mut self) -> io::Result<()> {
        let Picture { size, bad_cells, bad_moves, closed, last_good, .. } = self.picture;
        let (mut bad_cells, mut bad_moves) = (bad_cells.to_vec(), bad_moves.to_vec());
        bad_cells.retain(|&cell| size.contains(cell));
        bad_cells.sort_unstable();
        bad_cells.dedup();
        bad_moves.retain(|&(from, to)| size.contains(from) && size.contains(to));
        bad_moves.sort_unstable();
        bad_moves.dedup();
        let closing = self.end.zip(self.start).filter(|last| closed && !bad_moves.contains(last));
        let marks = [
            self.start.map(|_| Mark::Start),
            self.end.map(|_| Mark::End),
            closing.map(|_| Mark::Closing),
            last_good.map(|_| Mark::LastGood),
            last_good.and_then(|(_, onward)| onward).map(|_| Mark::WayOn),
            (bad_cells.len() + bad_moves.len() > 0).then_some(Mark::Fault),
        ];
        let marks: Vec<_> = marks.into_iter().flatten().collect();
        self.open(marks.len())?;
        self.board()?;
        self.margins()?;
        // The gaps between the layers of a large box have no room for text.
        let named = if self.is_large && self.panels.count > 1 { 0 } else { self.panels.count };
        (0..named).try_for_each(|layer| self.coordinates(layer))?;
        self.path(&bad_moves)?;
        for cell in bad_cells {
            self.bad_cell(self.centre(cell), self.cell.max(24.0) - 3.0)?;
        }
        if let Some((end, start)) = closing {
            self.dashed_move(end, start, GREEN)?;
        }
        if let Some((cell, onward)) = last_good {
            onward.map_or(Ok(()), |onward| self.dashed_move(cell, onward, ORANGE))?;
            self.ring(self.centre(cell), 19.0)?;
        }
        for (from, to) in bad_moves {
            self.bad_move(self.centre(from), self.centre(to))?;
        }
        self.stops_and_labels()?;
        self.key(&marks)?;
        writeln!(self.out, "</svg>")
    }

    /// The page, with room for everything round the board, and the caption.
    fn open(&mut self, marks: usize) -> io::Result<()> {
        let ((across, down), Picture { size, fault, title, .. }) = (self.extent(), self.picture);
        let per_line = ((across / CAPTION_GLYPH) as usize).max(44);
        let parts = [(fault.unwrap_or(""), RED), (title, INK)];
        let caption: Vec<_> = (parts.iter())
            .flat_map(|&(text, colour)| wrapped(text, per_line).into_iter().map(move |line| (line, colour)))
            .collect();
        let widest = caption.iter().map(|(line, _)| line.len()).max().unwrap_or(0) as f64 * CAPTION_GLYPH;
        let side = (MARGIN + 8.0 * (size.rows().ilog10() + 2) as f64).max(self.room_for_margins() + 12.0);
        let width = ((across + 2.0 * side).max(widest.max(marks as f64 * KEY_ENTRY) + 2.0 * MARGIN)).ceil();
        let names = if self.picture.layers.is_some() { 20.0 } else { 0.0 };
        let above =
            MARGIN + names + 18.0 + if caption.is_empty() { 0.0 } else { 8.0 + 20.0 * caption.len() as f64 };
        let below = MARGIN + self.room_below() + if marks == 0 { 0.0 } else { 30.0 };
        let height = (above + down + below).ceil();
        let (left, top) = (((across - width) / 2.0).round(), -above);
        writeln!(
            self.out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{left} {top} {width} {height}" role="img" font-family="Helvetica, Arial, sans-serif" text-anchor="middle" stroke-linejoin="round">
<title>{name}</title>
<defs>
<pattern id="chequers" width="2" height="2" patternUnits="userSpaceOnUse"><path d="M1 0h1v1H0v1h1z" fill="{DARK}"/></pattern>
<pattern id="hatching" width="5" height="5" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><path d="M0 0h1.5v5H0z" fill="{RED}" opacity=".35"/></pattern>
<clipPath id="board"><path d="M0 0H{across}V{down}H0z"/></clipPath>
</defs>
<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="white"/>"#,
            name = match fault.unwrap_or(title) {
                "" => format!("{size} board"),
                name => escaped(&printable(name)),
            },
        )?;
        caption.iter().enumerate().try_for_each(|(index, (line, colour))| {
            self.text((across / 2.0, top + MARGIN + 10.0 + 20.0 * index as f64), 14.0, colour, &escaped(line))
        })
    }

    fn board(&mut self) -> io::Result<()> {
        let (panels, scale) = (self.panels, self.cell);
        let corners = (0..panels.count).map(|layer| panels.corner(layer));
        let (rows, cols) = (panels.layer.rows(), panels.layer.cols());
        write!(self.out, r#"<g transform="scale({scale})">"#)?;
        for Cell { row, col } in corners.clone() {
            let outline = format!("M{col} {row}h{cols}v{rows}H{col}z");
            write!(
                self.out,
                r#"<path d="{outline}" fill="{LIGHT}"/><path d="{outline}" fill="url(#chequers)"/>"#
            )?;
        }
        self.holes()?;
        write!(self.out, "</g>")?;
        // Some faults lie in no cell, so the frame shows that there is one.
        let stroke =
            if self.picture.fault.is_some() { format!(r#"{RED}" stroke-width="3"#) } else { FAINT.into() };
        for Cell { row, col } in corners {
            let [x, y, across, down] = [col, row, cols, rows].map(|cells| self.pixels(cells));
            writeln!(self.out, r#"<path d="M{x} {y}h{across}v{down}H{x}z" fill="none" stroke="{stroke}"/>"#)?;
        }
        Ok(())
    }

    /// A layer's name, and those of its rows and columns: as many as there is room for.
    fn coordinates(&mut self, layer: usize) -> io::Result<()> {
        let (size, corner) = (self.panels.layer, self.panels.corner(layer));
        let (left, top) = (self.pixels(corner.col), self.pixels(corner.row));
        if self.picture.layers.is_some() {
            let middle = left + self.pixels(size.cols()) / 2.0;
            self.text((middle, top - 30.0), 13.0, INK, &format!("layer {}", layer + 1))?;
        }
        let mut strides = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
        let stride = strides.find(|&stride| stride as f64 * self.cell >= CELL).unwrap_or(usize::MAX);
        let ticks = |count: usize| (stride.min(count)..=count).step_by(stride);
        let (first_row, notation) = (layer * size.rows(), self.picture.notation);
        let first = if let Notation::Pair { origin, .. } = notation { origin } else { 1 };
        for col in ticks(size.cols()) {
            let x = self.centre(Cell::new(first_row, col - 1)).0;
            let name =
                if notation == Notation::Chess { file_name(col - 1) } else { (col - 1 + first).to_string() };
            self.text((x, top - 12.0), 12.0, FAINT, &name)?;
        }
        for number in ticks(size.rows()) {
            let row = if notation == Notation::Chess { size.rows() - number } else { number - 1 };
            let at = (
                left - 12.0 - 3.5 * f64::from(number.ilog10()),
                self.centre(Cell::new(first_row + row, 0)).1,
            );
            self.text(at, 12.0, FAINT, &(number - 1 + first).to_string())?;
        }
        Ok(())
    }

    /// A disc keeps the path out of a label's way.
    fn stops_and_labels(&mut self) -> io::Result<()> {
        let Picture { size, label, .. } = self.picture;
        let radius = if self.is_large { 7.0 } else { 14.0 };
        let cells = size.cells().take(if self.is_large { 0 } else { size.area() });
        let labels: Vec<_> = cells.filter_map(|cell| Some((cell, printable(&label(cell)?)))).collect();
        let has_path = self.end.is_some();
        for (cell, _) in labels.iter().filter(|_| has_path) {
            let (x, y) = self.centre(*cell);
            writeln!(
                self.out,
                r#"<circle cx="{x}" cy="{y}" r="{}" fill="white" stroke="{BLUE}"/>"#,
                radius - 1.0
            )?;
        }
        self.end.map_or(Ok(()), |end| self.end_mark(self.centre(end), radius))?;
        self.start.map_or(Ok(()), |start| self.start_mark(self.centre(start), radius + 1.0))?;

        // One font size for all, except that a label too long for one line shrinks and wraps by itself.
        let (room, largest) = if has_path { (23.0, 14.0) } else { (CELL - 7.0, 20.0) };
        let usual = labels
            .iter()
            .map(|(_, label)| label.len())
            .filter(|&length| length <= ONE_LINE)
            .max()
            .unwrap_or(1);
        for (cell, label) in &labels {
            let per_line = if label.len() <= ONE_LINE {
                usual.max(1)
            } else {
                label.len().div_ceil((label.len() / 2).isqrt())
            };
            let font = rounded((room / GLYPH / per_line as f64).min(largest));
            let colour = if [self.start, self.end].contains(&Some(*cell)) { "white" } else { INK };
            let ((x, y), lines) = (self.centre(*cell), label.chunks(per_line));
            let top = y - font * (lines.len() as f64 - 1.0) / 2.0;
            for (index, line) in lines.enumerate() {
                self.text((x, top + font * index as f64), font, colour, &escaped(line))?;
            }
        }
        Ok(())
    }
}

/// The lines of a caption, broken between words.
fn wrapped(text: &str, per_line: usize) -> Vec<Vec<char>> {
    let mut lines: Vec<Vec<char>> = Vec::new();
    for word in printable(text).split(|&c| c == ' ').filter(|word| !word.is_empty()) {
        match lines.last_mut().filter(|line| line.len() + 1 + word.len() <= per_line) {
            Some(line) => line.extend([' '].iter().chain(word)),
            None => lines.push(word.into()),
        }
    }
    lines
}

#[cfg(test)]
mod tests;
