//! What became of each number of the text.

use std::{fmt, ops::RangeInclusive, sync::Arc};

use super::{
    place::{Spot, Worksheet},
    thresholds::NOTED,
};
use crate::{
    board::sort_few,
    message::{Message, Remedy},
};

/// What a number of the text was taken for. It is displayed as its name in JSON, such as `cell`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// A cell of a board, or a coordinate of one.
    Cell,
    /// It numbers a row or a column.
    Label,
    /// It numbers a step of a move list.
    Step,
    /// The sum of a line, which was checked.
    Sum,
    /// It belongs to the text around the boards.
    Context,
    /// It belongs to a board that could not be read.
    Unread,
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Cell => "cell",
            Self::Label => "label",
            Self::Step => "step",
            Self::Sum => "sum",
            Self::Context => "context",
            Self::Unread => "unread",
        })
    }
}

/// A number of the text, and its role.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub(crate) spot: Spot,
    pub(super) role: Role,
}

impl Field {
    /// What it was taken for.
    pub fn role(&self) -> Role {
        self.role
    }

    /// The number as it was written.
    pub fn text(&self) -> &str {
        self.spot.as_str()
    }

    /// Its line, from 1.
    pub fn line(&self) -> u64 {
        self.spot.line()
    }

    /// Its column, in characters from 1.
    pub fn column(&self) -> usize {
        self.spot.column()
    }
}

/// The account of a board and of the text that leads up to it. The last board's goes on to the end.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Account {
    /// The first lines of numbers that were taken for context.
    pub passed_over: Vec<RangeInclusive<u64>>,
    /// The sheet of each.
    sheets: Vec<Option<Arc<Worksheet>>>,
    /// Every number, if roles were asked for.
    pub fields: Vec<Field>,
    /// Whether the board was read from a picture.
    pub is_picture: bool,
    /// How many of the first fields stand beside the cells.
    pub(super) margins: usize,
    /// If the audit was shown the board's numbers ahead of it, how many of them have become no cells.
    pub(super) shown_ahead: Option<usize>,
}

impl Account {
    pub(super) fn is_empty(&self) -> bool {
        self.passed_over.is_empty() && self.fields.is_empty()
    }

    pub(super) fn record(&mut self, role: Role, spots: impl IntoIterator<Item = Spot>) {
        let written = spots.into_iter().filter(|spot| spot.as_str().contains(char::is_alphanumeric));
        self.fields.extend(written.map(|spot| Field { spot, role }));
    }

    pub(super) fn pass_over(&mut self, sheet: Option<Arc<Worksheet>>, lines: RangeInclusive<u64>) {
        let is_full = self.passed_over.len() == NOTED;
        match self.passed_over.last_mut().filter(|_| self.sheets.last() == Some(&sheet)) {
            Some(last) if is_full || (*last.start()..=last.end() + 1).contains(lines.start()) => {
                *last = *last.start()..=*lines.end().max(last.end());
            }
            _ if is_full => {}
            _ => {
                self.passed_over.push(lines);
                self.sheets.push(sheet);
            }
        }
    }

    /// Adds the lines that another account passed over.
    pub fn pass_over_as(&mut self, later: &Account) {
        later
            .sheets
            .iter()
            .zip(&later.passed_over)
            .for_each(|(sheet, lines)| self.pass_over(sheet.clone(), lines.clone()));
    }

    pub fn append(&mut self, later: Account) {
        self.pass_over_as(&later);
        self.fields.extend(later.fields);
        self.is_picture |= later.is_picture;
    }

    /// Puts the fields in the order of the text. The two numbers of a cell may have had one spot.
    #[inline]
    pub(super) fn close(&mut self) {
        if self.sheets.iter().all(Option::is_none) {
            sort_few(&mut self.passed_over, |lines| *lines.start());
        }
        self.fields
            .sort_by_cached_key(|field| (field.line(), field.spot.text.start.slot, field.spot.span.start));
        self.fields.dedup_by(|a, b| a.spot.span == b.spot.span && a == b);
    }

    /// The sentence that names the lines that were passed over.
    pub fn note(&self) -> Option<Message> {
        let lines =
            Vec::from_iter(self.sheets.iter().map(Option::as_ref).zip(self.passed_over.iter().cloned()));
        let note = |lines| {
            Message::from(format!("the numbers on {} were passed over as context", name_lines(lines)))
        };
        (!lines.is_empty()).then(|| note(lines).advise(" ({} shows each role)", [Remedy::TurnOn("explain")]))
    }
}

/// `lines 2, 7-9`, or `row 4 of Sheet1`.
pub(super) fn name_lines(lines: Vec<(Option<&Arc<Worksheet>>, RangeInclusive<u64>)>) -> String {
    let of_sheet = |lines: &[(Option<&Arc<Worksheet>>, RangeInclusive<u64>)]| {
        let name = |(_, lines): &(_, RangeInclusive<u64>)| match (lines.start(), lines.end()) {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}-{last}"),
        };
        let names = Vec::from_iter(lines.iter().map(name)).join(", ");
        let plural = if names.contains([',', '-']) { "s" } else { "" };
        lines[0].0.map_or(format!("line{plural} {names}"), |sheet| format!("row{plural} {names} of {sheet}"))
    };
    Vec::from_iter(lines.chunk_by(|a, b| a.0 == b.0).map(of_sheet)).join(" and ")
}
