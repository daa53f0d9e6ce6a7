//! Rows of numbers, together with where they came from.

use std::{cell::LazyCell, collections::HashMap, mem::take, ops::Range};

use super::{
    origins::{Band, Origins, Spots},
    place::Spot,
};
use crate::number::{Numbers, Word};

/// Rows of numbers, which may differ in width. A number takes four bytes, and like rows take nothing more.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    pub numbers: Numbers,
    pub origins: Origins,
    rows: usize,
}

/// One row of a [`Sheet`].
#[derive(Clone, Debug)]
pub struct RowSpan {
    pub line: u64,
    pub indices: Range<usize>,
}

impl Sheet {
    /// A sheet of one row.
    #[inline]
    pub fn row(line: u64, numbers: Numbers, spots: Spots) -> Self {
        let band = Band { line, stride: 0, width: numbers.len(), rows: 1 };
        Self { numbers, origins: Origins::new([band].into(), [spots].into()), rows: 1 }
    }

    pub fn of(numbers: Numbers, origins: Origins) -> Self {
        Self { numbers, rows: origins.bands.iter().map(|band| band.rows).sum(), origins }
    }

    pub fn len(&self) -> usize {
        self.numbers.len()
    }

    pub fn words(&self) -> &[u32] {
        &self.numbers.words
    }

    pub fn row_count(&self) -> usize {
        self.rows
    }

    pub fn bands(&self) -> &[Band] {
        &self.origins.bands
    }

    /// The width of every row, if they agree.
    pub fn width(&self) -> Option<usize> {
        let width = self.bands().first()?.width;
        self.bands().iter().all(|band| band.width == width).then_some(width)
    }

    pub fn last_width(&self) -> usize {
        self.bands().last().map_or(0, |band| band.width)
    }

    /// The commonest width, and how many rows have it. Of two that are as common, it is the greater.
    pub fn commonest_width(&self) -> (usize, usize) {
        if let Some(width) = self.width() {
            return (width, self.rows);
        }
        let mut rows = HashMap::new();
        self.bands().iter().for_each(|band| *rows.entry(band.width).or_insert(0) += band.rows);
        rows.into_iter().max_by_key(|&(width, rows)| (rows, width)).unwrap_or_default()
    }

    pub fn rows(&self) -> impl Iterator<Item = RowSpan> + Clone {
        let each =
            |&band: &Band| (0..band.rows as u64).map(move |row| (band.line + row * band.stride, band.width));
        self.bands().iter().flat_map(each).scan(0, |at, (line, width)| {
            *at += width;
            Some(RowSpan { line, indices: *at - width..*at })
        })
    }

    /// The spot of every number, unless the sheet is too large to have kept them.
    pub fn spots(&self) -> Option<Vec<Spot>> {
        Some(self.origins.all_spots().collect::<Vec<_>>()).filter(|spots| spots.len() == self.len())
    }

    #[inline]
    pub fn append(&mut self, other: Sheet) {
        self.origins.append(other.origins, self.numbers.len());
        self.numbers.append(&other.numbers);
        self.rows += other.rows;
    }

    /// Appends a sheet of one row to the last row.
    pub fn lengthen(&mut self, mut rest: Sheet) {
        rest.origins.bands = [self.reopen(rest.len())].into();
        self.append(rest);
    }

    /// Appends a row, or the rest of the last one, to a sheet that is too large to keep its spots.
    #[inline]
    pub fn push_words(&mut self, line: u64, words: &[u32], continues: bool) {
        let band = if continues {
            self.reopen(words.len())
        } else {
            Band { line, stride: 0, width: words.len(), rows: 1 }
        };
        #[cfg(all(feature = "cli", target_os = "linux"))]
        super::pages::map_ahead(&mut self.numbers.words, words.len());
        self.numbers.words.extend_from_slice(words);
        self.origins.add(band);
        self.rows += 1;
    }

    /// Takes back the last row, and gives it with room for `more` numbers.
    fn reopen(&mut self, more: usize) -> Band {
        let mut last = self.origins.bands.pop().expect("a row goes on only from another");
        (last.rows, self.rows) = (last.rows - 1, self.rows - 1);
        self.origins.bands.extend((last.rows > 0).then_some(last));
        Band {
            line: last.line + last.stride * last.rows as u64,
            stride: 0,
            width: last.width + more,
            rows: 1,
        }
    }

    /// A new sheet, whose rows are given by their lines and by the indices of their numbers in this one.
    /// `None` is a blank, with an empty spot after the number before it or at the start of its line. Empty rows are left out.
    pub fn select<I>(&self, rows: impl IntoIterator<Item = (u64, I)>) -> Sheet
    where
        I: IntoIterator<Item = Option<usize>>,
    {
        self.select_rows(&mut rows.into_iter().map(|(line, indices)| (line, Vec::from_iter(indices))))
    }

    fn select_rows(&self, rows: &mut dyn Iterator<Item = (u64, Vec<Option<usize>>)>) -> Sheet {
        let (known, mut spots) = (LazyCell::new(|| Vec::from_iter(self.origins.all_spots())), Vec::new());
        let (mut sheet, mut last) = (Sheet::default(), 0);
        for (line, indices) in rows {
            let before = sheet.len();
            let first = indices.iter().flatten().next().copied();
            let mut is_leading = first.is_some();
            last = first.unwrap_or(last);
            for index in indices {
                (last, is_leading) = (index.unwrap_or(last), is_leading && index.is_none());
                let mut spot = (last < self.origins.spotted() && spots.len() == sheet.len())
                    .then(|| known[last].clone());
                if index.is_some() {
                    sheet.numbers.copy(&self.numbers, last);
                } else {
                    sheet.numbers.words.push(Word::BLANK);
                    spot = spot.map(|spot| spot.emptied(is_leading));
                }
                spots.extend(spot);
            }
            if sheet.len() > before {
                sheet.origins.add(Band { line, stride: 0, width: sheet.len() - before, rows: 1 });
                sheet.rows += 1;
            }
        }
        sheet.origins = Origins::new(take(&mut sheet.origins.bands), [Spots::Listed(spots)].into());
        sheet
    }

    /// A new sheet of the given part of each row. `part` is told the row's index and width.
    pub fn crop(&self, part: impl Fn(usize, usize) -> Range<usize>) -> Sheet {
        self.select(self.rows().enumerate().map(|(index, row)| {
            (row.line, part(index, row.indices.len()).map(move |col| Some(row.indices.start + col)))
        }))
    }
}
