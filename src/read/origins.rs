//! Where each number of a board stands in the input.

use std::{
    ops::{Range, RangeInclusive},
    sync::Arc,
};

use smallvec::SmallVec;

use super::{
    place::{Place, Position, Spot, Text, Worksheet},
    scan::slots::slots,
    thresholds::KEPT,
};

/// Evenly spaced rows of one width.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Band {
    pub line: u64,
    /// Lines from one row to the next.
    pub stride: u64,
    pub width: usize,
    pub rows: usize,
}

/// Where some consecutive numbers are written.
#[derive(Clone, Debug)]
pub(super) enum Spots {
    Listed(Vec<Spot>),
    /// They are these slots of a text. Few boards are asked for their spots, so these are found only then.
    Slots(Arc<Text>, Range<usize>),
}

impl Spots {
    fn len(&self) -> usize {
        match self {
            Self::Listed(spots) => spots.len(),
            Self::Slots(_, slots) => slots.len(),
        }
    }

    fn from(&self, first: usize) -> Box<dyn Iterator<Item = Spot> + '_> {
        match self {
            Self::Listed(spots) => Box::new(spots[first..].iter().cloned()),
            Self::Slots(text, own) => Box::new(
                slots(&text.body).take(own.end).skip(own.start + first).map(|span| Spot::new(text, span)),
            ),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Origins {
    pub(super) bands: SmallVec<[Band; 1]>,
    /// Those of the first numbers: of all, unless the board is large.
    spots: SmallVec<[Spots; 1]>,
    spotted: usize,
}

impl Origins {
    pub(super) fn new(bands: SmallVec<[Band; 1]>, spots: SmallVec<[Spots; 1]>) -> Self {
        Self { bands, spotted: spots.iter().map(Spots::len).sum(), spots }
    }

    pub fn lines(&self) -> RangeInclusive<u64> {
        self.line()..=self.bands.last().map_or(0, |band| band.line + band.stride * (band.rows as u64 - 1))
    }

    /// The start of the text that holds its first number.
    pub(super) fn start(&self) -> Option<&Position> {
        self.spots.iter().find_map(|spots| match spots {
            Spots::Listed(spots) => Some(&spots.first()?.text.start),
            Spots::Slots(text, _) => Some(&text.start),
        })
    }

    pub(super) fn worksheet(&self) -> Option<&Arc<Worksheet>> {
        self.start()?.worksheet.as_ref()
    }

    /// The line on which the board begins.
    pub fn line(&self) -> u64 {
        self.bands.first().map_or(0, |band| band.line)
    }

    /// The cell of a spreadsheet in which the board begins.
    #[cfg(feature = "report")]
    pub fn address(&self) -> Option<String> {
        self.spot(0)?.address()
    }

    /// Where the number with this index stands.
    pub fn place(&self, index: usize) -> Option<Place> {
        self.spot(index).map(Place::Spot).or_else(|| self.line_of(index).map(Place::Line))
    }

    /// Where a run of numbers stands.
    pub fn span(&self, indices: Range<usize>) -> Option<Place> {
        match (self.place(indices.start)?, indices.end.checked_sub(1).and_then(|last| self.spot(last))) {
            (Place::Spot(first), Some(last)) => Some(Place::Spot(first.through(&last))),
            (place, _) => Some(place),
        }
    }

    pub(super) fn spot(&self, mut index: usize) -> Option<Spot> {
        for spots in &self.spots {
            match index.checked_sub(spots.len()) {
                Some(later) => index = later,
                None => return spots.from(index).next(),
            }
        }
        None
    }

    /// How many numbers have kept their text.
    pub(super) fn spotted(&self) -> usize {
        self.spotted
    }

    pub(super) fn all_spots(&self) -> impl Iterator<Item = Spot> {
        self.spots.iter().flat_map(|spots| spots.from(0))
    }

    fn line_of(&self, mut index: usize) -> Option<u64> {
        for band in &self.bands {
            if index < band.width * band.rows {
                return Some(band.line + band.stride * (index / band.width) as u64);
            }
            index -= band.width * band.rows;
        }
        None
    }

    /// Adds those of the numbers that follow the first `count`.
    #[inline]
    pub(super) fn append(&mut self, later: Origins, count: usize) {
        later.bands.into_iter().for_each(|band| self.add(band));
        if count == self.spotted && count <= KEPT {
            self.spots.extend(later.spots);
            self.spotted += later.spotted;
        }
    }

    #[inline]
    pub(super) fn add(&mut self, next: Band) {
        if let Some(last) =
            self.bands.last_mut().filter(|last| last.width == next.width && last.line <= next.line)
        {
            let stride = if last.rows == 1 { next.line - last.line } else { last.stride };
            if last.line + stride * last.rows as u64 == next.line && (next.rows == 1 || next.stride == stride)
            {
                (last.stride, last.rows) = (stride, last.rows + next.rows);
                return;
            }
        }
        self.bands.push(next);
    }
}
