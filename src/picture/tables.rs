//! Sorting numbers into tables, by their places alone.

use super::{
    area::{Area, Span, ratio},
    line::{SURE, Word, those},
    order::{Sets, median, sorted},
    ruling::Ruling,
    words::Words,
};

/// Numbers further apart than this many of their heights are not neighbours.
const REACH: f32 = 25.0;

pub struct Table<'a> {
    /// Row by row.
    pub words: Vec<&'a Word>,
    /// Each from left to right.
    pub rows: Vec<Vec<&'a Word>>,
    /// None if the words do not line up, as when they are printed with one space between.
    pub columns: Option<Vec<Span>>,
    /// That of its digits.
    pub height: f32,
    pub area: Area,
}

impl<'a> Table<'a> {
    fn new(words: &[&'a Word]) -> Self {
        let height = median(&measures(words, Word::height));
        let words = sorted(words, |word| word.area.y.middle());
        let rows = words.chunk_by(|one, next| next.area.y.middle() - one.area.y.middle() < 0.45 * height);
        let rows: Vec<_> = rows.map(|row| sorted(row, |word| word.area.x.from)).collect();
        let area = words.iter().fold(words[0].area, |area, word| area.union(word.area));
        let columns = stripes(&words, height);
        let column = |word: &Word| columns.partition_point(|column| column.to < word.area.x.middle());
        let is_lined_up =
            rows.iter().all(|row| row.windows(2).all(|pair| column(pair[0]) != column(pair[1])));
        Self { words: rows.concat(), rows, columns: is_lined_up.then_some(columns), height, area }
    }

    pub fn row_span(&self, row: usize) -> Span {
        Span::around(median(&measures(&self.rows[row], |word| word.area.y.middle())), self.height)
    }

    /// The usual distance from a word to the next in its row, and from a row to the next.
    pub fn pitch(&self) -> (f32, f32) {
        let (mut across, mut down) = (Vec::new(), Vec::new());
        for (index, row) in self.rows.iter().enumerate() {
            row.windows(2).for_each(|two| across.push(two[1].area.x.middle() - two[0].area.x.middle()));
            if index > 0 {
                down.push(self.row_span(index).from - self.row_span(index - 1).from);
            }
        }
        (median(&across), median(&down))
    }

    /// Beside drawn cells, a number that is alone in its column is no part of a margin.
    pub fn drop_outsiders(&mut self, ruling: &Ruling) {
        let is_drawn = |word: &Word| ruling.cell_around(word.area).is_some();
        let has_company = |word: &Word| {
            self.words.iter().any(|other| other.area != word.area && other.area.x.overlap(word.area.x) > 0.0)
        };
        if 2 * self.words.iter().filter(|word| is_drawn(word)).count() > self.words.len() {
            *self = Self::new(&those(&self.words, &|word| is_drawn(word) || has_company(word)));
        }
    }

    /// Drops a number that is alone above or below, and a column of line numbers that goes on past the board.
    pub fn drop_captions(&mut self) {
        let is_full = |row: &Vec<_>| row.len() > 1;
        let (Some(first), Some(last)) =
            (self.rows.iter().position(is_full), self.rows.iter().rposition(is_full))
        else {
            return;
        };
        let number = |row: &[&Word]| row[0].text.parse().ok().map(|number: i32| i64::from(number));
        let is_next = |two: &[Vec<_>]| number(&two[0]).is_some_and(|one| number(&two[1]) == Some(one + 1));
        let is_numbered = self.rows.len() > last - first + 1 && self.rows.windows(2).all(is_next);
        let mut words = Vec::new();
        self.rows[first..=last]
            .iter()
            .for_each(|row| words.extend_from_slice(&row[usize::from(is_numbered)..]));
        *self = Self::new(&words);
    }

    /// Cuts it wherever a gap is too wide to be inside a board, and then the pieces likewise.
    fn cut(self, tables: &mut Vec<Self>) {
        let (across, down) = self.pitch();
        let rows: Vec<_> = (0..self.rows.len()).map(|row| self.row_span(row)).collect();
        let columns = stripes(&self.words, self.height);
        let far_across = cuts(&columns, 1.5 * across);
        let far_down = cuts(&rows, 1.6 * down - self.height);
        let choices =
            [(true, far_across), (false, far_down), (true, self.seams(&columns)), (false, self.seams(&rows))];
        let Some((is_across, cuts)) = choices.iter().find(|(_, cuts)| !cuts.is_empty()) else {
            return tables.push(self);
        };
        let mut pieces = vec![Vec::new(); cuts.len() + 1];
        for (row, span) in self.rows.iter().zip(rows) {
            for &word in row {
                let at = if *is_across { word.area.x } else { span }.middle();
                pieces[cuts.partition_point(|&cut| cut < at)].push(word);
            }
        }
        pieces.iter().filter(|piece| !piece.is_empty()).for_each(|piece| Self::new(piece).cut(tables));
    }

    /// Where two boards meet: a gap that is a little wider than the rest, however the numbers are aligned.
    fn seams(&self, stripes: &[Span]) -> Vec<f32> {
        let measures: [fn(&[Span]) -> f32; 3] =
            [|two| two[1].from - two[0].from, |two| two[1].to - two[0].to, |two| two[1].from - two[0].to];
        let mut limits = [0.0; 3];
        for (limit, measure) in limits.iter_mut().zip(measures) {
            *limit = 1.05 * median(&Vec::from_iter(stripes.windows(2).map(measure))) + 0.25 * self.height;
        }
        let mut seams = Vec::new();
        for two in stripes.get(2..stripes.len().saturating_sub(2)).unwrap_or_default().windows(2) {
            if (0..3).all(|which| measures[which](two) > limits[which]) {
                seams.push(two[0].to.midpoint(two[1].from));
            }
        }
        seams
    }
}

fn measures(words: &[&Word], measure: fn(&Word) -> f32) -> Vec<f32> {
    words.iter().map(|word| measure(word)).collect()
}

/// The middles of the gaps that are wider than `widest`.
fn cuts(stripes: &[Span], widest: f32) -> Vec<f32> {
    let gaps = stripes.windows(2).map(|two| Span { from: two[0].to, to: two[1].from });
    gaps.filter(|gap| gap.length() > widest).map(Span::middle).collect()
}

/// The stretches from left to right that have words in them.
fn stripes(words: &[&Word], height: f32) -> Vec<Span> {
    let mut stripes: Vec<Span> = Vec::new();
    for word in sorted(words, |word| word.area.x.from) {
        match stripes.last_mut() {
            Some(last) if word.area.x.from - last.to < 0.25 * height => *last = last.union(word.area.x),
            _ => stripes.push(word.area.x),
        }
    }
    stripes
}

/// The tables, from the top down, and from left to right where they stand side by side.
pub fn tables(entries: &Words) -> Vec<Table<'_>> {
    let mut sets = Sets::new(entries.all.len());
    for (index, word) in entries.all.iter().enumerate() {
        let (area, height) = (word.area, word.height());
        let beyond = |span: Span| Span { from: span.to, to: span.to + REACH * height };
        let right = Area { x: beyond(area.x), y: Span::around(area.y.middle(), 0.1 * height) };
        let below = Area { x: area.x.grown(0.3 * height), y: beyond(area.y) };
        for way in [right, below] {
            let (mut nearest, mut least) = (index, f32::MAX);
            for at in entries.atlas.meeting(way) {
                let other = entries.all[at].area;
                let away = -other.x.overlap(area.x).min(other.y.overlap(area.y));
                if away < least && other != area && ratio(other.height(), height) < 1.5 {
                    (nearest, least) = (at, away);
                }
            }
            sets.join(index, nearest);
        }
    }
    let mut tables = Vec::new();
    for group in sets.groups() {
        let group: Vec<_> = group.iter().map(|&at| &entries.all[at]).collect();
        let sure = those(&group, &Word::is_sure_number);
        // A doubtful number in an ink that no sure one has is a speck.
        let is_real =
            |word: &Word| word.certainty >= SURE || sure.iter().any(|sure| sure.pen.is_like(word.pen));
        if !sure.is_empty() {
            Table::new(&those(&group, &is_real)).cut(&mut tables);
        }
    }
    let mut down = sorted(&Vec::from_iter(&tables), |table| table.area.y.from);
    for abreast in down.chunk_by_mut(|one, next| next.area.y.from < one.area.y.middle()) {
        abreast.copy_from_slice(&sorted(abreast, |table| table.area.x.from));
    }
    down.iter().map(|table| Table::new(&table.words)).collect()
}
