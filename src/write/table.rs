//! The formats that lay a board out in rows. They differ only in their punctuation.

use std::io::{self, Write};

use multiversion::multiversion;

use super::digits::Digits;
use crate::{
    board::{Numbered, file_name},
    number::Word,
};

/// A long row is written in parts of this many cells, so that its text is never held whole.
const PART: usize = 1 << 13;

/// JSON readers round the integers beyond this.
const LARGEST_IN_JSON: u64 = 1 << 53;

pub(super) fn grid(out: &mut dyn Write, board: Numbered) -> io::Result<()> {
    Rows::plain(["", " ", "\n"], widest(board)).write(out, board)
}

pub(super) fn csv(out: &mut dyn Write, board: Numbered) -> io::Result<()> {
    Rows::plain(["", ",", "\n"], 0).write(out, board)
}

pub(super) fn json(out: &mut dyn Write, board: Numbered) -> io::Result<()> {
    write!(out, "[")?;
    Rows { between_rows: ",", spell: as_json, ..Rows::plain(["[", ",", "]"], 0) }.write(out, board)?;
    writeln!(out, "]")
}

pub(super) fn markdown(out: &mut dyn Write, board: Numbered) -> io::Result<()> {
    let cols = board.size.cols();
    let width = widest(board).max(file_name(cols - 1).len());
    (0..cols).try_for_each(|col| write!(out, "| {:>width$} ", file_name(col)))?;
    writeln!(out, "|")?;
    (0..cols).try_for_each(|_| write!(out, "|{:-<width$}-:", ""))?;
    writeln!(out, "|")?;
    Rows::plain(["| ", " | ", " |\n"], width).write(out, board)
}

pub(super) fn latex(out: &mut dyn Write, board: Numbered) -> io::Result<()> {
    writeln!(out, "\\begin{{tabular}}{{{}}}", "r".repeat(board.size.cols()))?;
    Rows::plain(["", " & ", " \\\\\n"], widest(board)).write(out, board)?;
    writeln!(out, "\\end{{tabular}}")
}

struct Rows {
    /// What comes before a row, between its cells, and after it.
    punctuation: [&'static str; 3],
    between_rows: &'static str,
    /// Each cell is padded on the left to this.
    width: usize,
    spell: fn(u32, Numbered) -> String,
}

impl Rows {
    fn plain(punctuation: [&'static str; 3], width: usize) -> Self {
        Self { punctuation, between_rows: "", width, spell: as_text }
    }

    fn write(self, out: &mut dyn Write, board: Numbered) -> io::Result<()> {
        let Self { punctuation: [open, separator, close], between_rows, width, spell } = self;
        let mut digits = Digits::new(separator, width);
        let mut spelt = Vec::new();
        for (index, row) in board.words.chunks(board.size.cols()).enumerate() {
            if index > 0 {
                out.write_all(between_rows.as_bytes())?;
            }
            out.write_all(open.as_bytes())?;
            for (index, part) in row.chunks(PART).enumerate() {
                let text = match digits.as_mut().and_then(|digits| digits.text(part)) {
                    Some(text) => text,
                    None => {
                        spelt.clear();
                        for &word in part {
                            write!(spelt, "{separator}{:>width$}", spell(word, board))?;
                        }
                        &spelt
                    }
                };
                out.write_all(if index == 0 { &text[separator.len()..] } else { text })?;
            }
            out.write_all(close.as_bytes())?;
        }
        Ok(())
    }
}

/// The length of the longest cell.
fn widest(board: Numbered) -> usize {
    let length = |word| as_text(word, board).len();
    match greatest(board.words) {
        greatest @ ..Word::BLANK => length(greatest),
        _ => board.words.iter().copied().map(length).fold(0, usize::max),
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn greatest(words: &[u32]) -> u32 {
    let mut greatest = 0;
    for &word in words {
        greatest = word.max(greatest);
    }
    greatest
}

fn as_text(word: u32, board: Numbered) -> String {
    if word == Word::BLANK { ".".to_owned() } else { Word::number(word, board.others).to_string() }
}

fn as_json(word: u32, board: Numbered) -> String {
    let number = Word::number(word, board.others);
    match number.to_i64() {
        _ if word == Word::BLANK => "null".to_owned(),
        Some(integer) if integer.unsigned_abs() <= LARGEST_IN_JSON => integer.to_string(),
        _ => format!("\"{number}\""),
    }
}
