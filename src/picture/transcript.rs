//! What was read in a picture, as text with a place for each field.

use std::fmt;

use super::{
    area::{Area, Rect, Span, ratio},
    cells::{Content, Reader},
    knight,
    line::{Kind, SURE, Word, those},
    margins::{self, Row, column, count, counts_by_one},
    order::sorted,
    pixels::Pixels,
    ruling::Ruling,
    tables::{Table, tables},
    words::Words,
};

/// What was read in a picture.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Transcript {
    /// Each board as a table parted by tabs, with `_` for a blank, and an empty line between boards.
    /// Labels and sums are left in. A cell that could not be read is [`UNREADABLE`], which is no number.
    pub text: String,
    /// The fields of the text, in order.
    pub fields: Vec<Field>,
    /// The fields that the picture shows as a knight. Each was given the step missing at its end of the walk.
    pub knights: Vec<Field>,
    /// What could not be read. Unless there is none, the text is not all that the picture says.
    pub doubts: Vec<Doubt>,
}

/// Stands in a transcript's text for a cell that could not be read.
pub const UNREADABLE: &str = "0?0";

/// One cell, label or sum.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Field {
    /// Its line in the text, from 1.
    pub line: usize,
    /// The character of that line at which it starts, from 1.
    pub column: usize,
    /// What the text says there.
    pub text: String,
    /// Where it is in the picture.
    pub rect: Rect,
}

/// A part of a picture that could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Doubt {
    /// A cell of a board.
    Cell(Field),
    /// Rows of numbers that fit no board, and are not in the text.
    Rows(Rect),
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Cell(field) => write!(f, "cannot read the cell at {} of the picture", field.rect),
            Self::Rows(rect) => write!(f, "the numbers around {rect} of the picture fit no board"),
        }
    }
}

impl Transcript {
    /// The field that covers this line and column of the text.
    pub fn field_at(&self, line: usize, column: usize) -> Option<&Field> {
        let after = self.fields.partition_point(|field| (field.line, field.column) <= (line, column));
        self.fields[..after]
            .last()
            .filter(|field| field.line == line && column < field.column + field.text.len())
    }

    pub(super) fn of(pixels: &Pixels, words: &Words, ruling: &Ruling, layers: &[Words]) -> Self {
        let mut transcript = Self::default();
        for layer in layers {
            for table in &mut tables(layer) {
                table.drop_outsiders(ruling);
                table.drop_captions();
                transcript.read(pixels, words, ruling, table);
            }
        }
        transcript
    }

    fn read(&mut self, pixels: &Pixels, words: &Words, ruling: &Ruling, table: &Table) {
        let widest = table.rows.iter().map(Vec::len).max().unwrap_or(0);
        let sure = those(&table.words, &Word::is_sure_number).len();
        let is_scattered = table.rows.len() < 3 && table.pitch().0 > 6.0 * table.height && widest < 5;
        if widest < 3 || is_scattered || sure == 0 {
            return;
        }
        if table
            .columns
            .as_ref()
            .is_some_and(|columns| 2 * table.words.len() < columns.len() * table.rows.len())
        {
            return self.doubt(table.area, sure >= 9);
        }
        let (reader, mut rows) = (Reader::new(pixels, words, table), Vec::new());
        for index in 0..table.rows.len() {
            let (mut places, y) = (places(table, index), table.row_span(index));
            add_intruders(&mut places, words, ruling);
            let read = |&(word, area): &Place| (reader.read(word, area, y, ruling.cell_around(area)), area);
            rows.push(places.iter().map(read).collect());
        }
        margins::drop_sheet(&mut rows, table.pitch());
        if let Some(area) = margins::drop_unreadable_margin(&mut rows, table) {
            self.doubt(area, true);
        }
        let numbers = count(&rows, &|cell| matches!(cell.0, Content::Number(_)));
        let is_axis = rows.len() == 1 && (numbers < 3 || counts_by_one(&rows[0]));
        if count(&rows, &|cell| cell.0.is_unreadable()) >= numbers {
            self.doubt(table.area, sure >= 3);
        } else if !is_axis {
            margins::drop_bare_paper(&mut rows);
            self.add(&rows);
        }
    }

    fn doubt(&mut self, area: Area, has_numbers: bool) {
        if has_numbers {
            self.doubts.push(Doubt::Rows(area.rect()));
        }
    }

    fn add(&mut self, rows: &[Row]) {
        let step = knights_step(rows);
        let first = self.fields.last().map_or(1, |field| field.line + 2);
        self.text += if first > 1 { "\n" } else { "" };
        for (line, row) in (first..).zip(rows) {
            let (start, mut column) = (self.text.len(), 1);
            for (content, area) in row {
                self.text += if column > 1 { "\t" } else { "" };
                column = self.text.len() - start + 1;
                let text = match (content, step) {
                    (Content::Number(text), _) => text.clone(),
                    (Content::Blank | Content::Nothing, _) => "_".to_owned(),
                    (Content::Knight, Some(step)) => step.to_string(),
                    _ => UNREADABLE.to_owned(),
                };
                self.text += &text;
                let field = Field { line, column, text, rect: area.rect() };
                if field.text == UNREADABLE {
                    self.doubts.push(Doubt::Cell(field.clone()));
                } else if matches!(content, Content::Knight) {
                    self.knights.push(field.clone());
                }
                self.fields.push(field);
                column += 1;
            }
            self.text.push('\n');
        }
    }
}

/// A place in a row, and the word that was found there.
type Place<'a> = (Option<&'a Word>, Area);

fn places<'a>(table: &Table<'a>, row: usize) -> Vec<Place<'a>> {
    let (mut words, y) = (table.rows[row].iter().copied().peekable(), table.row_span(row));
    let Some(columns) = &table.columns else { return words.map(|word| (Some(word), word.area)).collect() };
    let place = |&x: &Span| match words.next_if(|word| x.holds(word.area.x.middle())) {
        Some(word) if word.kind != Kind::Slot => (Some(word), word.area),
        slot => (slot, Area { x, y }),
    };
    columns.iter().map(place).collect()
}

/// Adds the words that stand between the places of a row, so that none is passed over.
fn add_intruders<'a>(row: &mut Vec<Place<'a>>, words: &'a Words, ruling: &Ruling) {
    let Some(model) = row.iter().find_map(|&(word, _)| word) else { return };
    let is_alike = |word: &Word| {
        word.certainty >= SURE
            && word.pen.is_like(model.pen)
            && ratio(word.height(), model.height()) < 1.2
            && ruling.cell_around(word.area).is_none()
    };
    for index in (1..row.len()).rev() {
        let gap = Area { x: Span { from: row[index - 1].1.x.to, to: row[index].1.x.from }, y: model.area.y };
        if let Some(&word) = those(&words.inside(gap), &is_alike).first() {
            row.insert(index, (Some(word), word.area));
        }
    }
}

/// The number for a table's only knight.
fn knights_step(rows: &[Row]) -> Option<i32> {
    if count(rows, &|cell| matches!(cell.0, Content::Knight)) != 1 {
        return None;
    }
    let (top, bottom) = (counts_by_one(&rows[0]), counts_by_one(&rows[rows.len() - 1]));
    let body = rows.get(usize::from(top)..rows.len() - usize::from(bottom))?;
    let left = usize::from(counts_by_one(&column(body, |row| row.first())));
    let right = usize::from(counts_by_one(&column(body, |row| row.last())));
    let (mut knight, mut steps) = (None, Vec::new());
    for (y, row) in body.iter().enumerate() {
        for (x, (content, _)) in row.iter().enumerate().take(row.len() - right).skip(left) {
            match content.integer() {
                Some(step) => steps.push((step, (y, x))),
                None if matches!(content, Content::Knight) => knight = Some((y, x)),
                None => {}
            }
        }
    }
    knight::missing_step(knight?, &sorted(&steps, |(step, _)| step as f32))
}
