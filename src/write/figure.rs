//! Figures for an article: black on white, with no caption and no key. They measure in cells.

use std::io::{self, Write};

use super::svg::{Outline, Picture};
use crate::{
    board::{Cell, Move, Size, Surface},
    tour::Rules,
};

/// A point, across and down.
type Point = (isize, isize);

/// Numbers fit on a board whose sides are no longer than this.
const LONGEST_NUMBERED: usize = 20;

/// TeX holds a whole path in its memory, so a long one is drawn in parts of so many moves.
const MOVES_IN_TEX: usize = 256;

/// The room that a digit takes, in millimetres. A number that is too wide for its cell is made smaller.
const DIGIT_IN_TEX: f64 = 1.8;

fn point(cell: Cell) -> Point {
    (cell.col as isize, cell.row as isize)
}

impl Rules {
    /// The move between two cells of a flat board, if only a move over an edge joins them.
    pub(crate) fn wrap(&self, size: Size, from: Cell, to: Cell) -> Option<Move> {
        self.layers.is_none().then(|| self.wrap_in_layer(size, from, to))?
    }

    /// The same within a layer of this size.
    pub(crate) fn wrap_in_layer(&self, size: Size, from: Cell, to: Cell) -> Option<Move> {
        if self.surface == Surface::Flat || self.leaper.joins(from, to) {
            return None;
        }
        self.leaper.moves().iter().copied().find(|&step| self.surface.step(size, from, step) == Some(to))
    }
}

impl Picture<'_> {
    /// The straight lines of the walk. A wrapped move is two, each of which runs off the board.
    fn strokes(&self) -> impl Iterator<Item = (Point, Point)> {
        let closing = self.path.first().filter(|_| self.closed).copied();
        let moves =
            self.steps().zip(self.steps().skip(1).chain(closing)).filter_map(|(from, to)| from.zip(to));
        moves.flat_map(|(from, to)| {
            let halves = self.halves(from, to).map(|halves| halves.map(Some));
            halves.unwrap_or([Some((point(from), point(to))), None]).into_iter().flatten()
        })
    }

    /// The two lines of a move over an edge.
    pub(super) fn halves(&self, from: Cell, to: Cell) -> Option<[(Point, Point); 2]> {
        let ((down, right), from, to) = ((self.wrap)(from, to)?, point(from), point(to));
        Some([(from, (from.0 + right, from.1 + down)), ((to.0 - right, to.1 - down), to)])
    }

    /// The ends of a walk that is not closed.
    fn ends(&self) -> impl Iterator<Item = Point> {
        [self.steps().next(), self.steps().next_back()]
            .into_iter()
            .filter_map(|end| end?.filter(|_| !self.closed))
            .map(point)
    }

    /// The walk alone, in a frame, as SVG.
    pub(super) fn write_path(&self, out: &mut dyn Write) -> io::Result<()> {
        let (rows, cols) = (self.size.rows(), self.size.cols());
        let scale = (1200.0 / rows.max(cols) as f64).min(32.0);
        let [width, height] = [cols, rows].map(|cells| (cells as f64 * scale).ceil());
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="-.5 -.5 {cols} {rows}" role="img" stroke-linejoin="round" stroke-linecap="round">
<title>A path on {}</title>
<path d="M-.5-.5h{cols}v{rows}H-.5z" fill="white" stroke="gray" stroke-width=".06"/>"#,
            self.size
        )?;
        let (mut outline, mut pen) =
            (Outline::new(out, r#"fill="none" stroke="black" stroke-width=".06""#.into()), None);
        for (from, to) in self.strokes() {
            if outline.breaks()? || pen != Some(from) {
                write!(outline.data, "M{} {}l", from.0, from.1)?;
            }
            write!(outline.data, " {} {}", to.0 - from.0, to.1 - from.1)?;
            pen = Some(to);
        }
        outline.end()?;
        self.ends().try_for_each(|(x, y)| write!(out, "\n<circle cx=\"{x}\" cy=\"{y}\" r=\".16\"/>"))?;
        writeln!(out, "\n</svg>")
    }

    /// The board, its walk and its numbers, each in a command or a scope of its own, so that any can be deleted.
    pub(super) fn write_tikz(&self, out: &mut dyn Write) -> io::Result<()> {
        let (rows, cols) = (self.size.rows(), self.size.cols());
        let side = (120.0 / rows.max(cols) as f64).min(8.0);
        writeln!(out, r"\begin{{tikzpicture}}[x={side:.3}mm, y=-{side:.3}mm, line join=round]")?;
        writeln!(out, r"  \foreach \x in {{0,...,{cols}}} \draw[gray!50] (\x-.5,-.5) -- ++(0,{rows});")?;
        writeln!(out, r"  \foreach \y in {{0,...,{rows}}} \draw[gray!50] (-.5,\y-.5) -- ++({cols},0);")?;
        if self.path.len() > 1 {
            write!(out, "  \\begin{{scope}}\n    \\clip (-.5,-.5) rectangle ++({cols},{rows})")?;
            let mut pen = None;
            for (index, (from, to)) in self.strokes().enumerate() {
                if index % MOVES_IN_TEX == 0 {
                    write!(out, ";\n    \\draw[thick]")?;
                    pen = None;
                } else if index % 8 == 0 {
                    write!(out, "\n     ")?;
                }
                if pen.replace(to) != Some(from) {
                    write!(out, " ({},{})", from.0, from.1)?;
                }
                write!(out, " -- ({},{})", to.0, to.1)?;
            }
            writeln!(out, ";\n  \\end{{scope}}")?;
            self.ends().try_for_each(|(x, y)| writeln!(out, r"  \fill ({x},{y}) circle[radius=.16];"))?;
        }
        if rows.max(cols) <= LONGEST_NUMBERED {
            let style = if self.path.len() > 1 {
                r"circle, draw, fill=white, inner sep=.5pt, font=\scriptsize"
            } else {
                r"font=\small"
            };
            writeln!(out, r"  \begin{{scope}}[every node/.style={{{style}}}]")?;
            for cell in self.size.cells() {
                let Some(number) = (self.label)(cell) else { continue };
                let scale = side / (DIGIT_IN_TEX * number.chars().count() as f64);
                let options = if scale < 1.0 { format!("[scale={scale:.2}]") } else { String::new() };
                let (Cell { row, col }, number) = (cell, number.replace('…', r"\dots "));
                writeln!(out, r"    \node{options} at ({col},{row}) {{${number}$}};")?;
            }
            writeln!(out, r"  \end{{scope}}")?;
        }
        writeln!(out, r"\end{{tikzpicture}}")
    }
}
