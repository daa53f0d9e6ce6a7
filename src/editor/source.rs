//! Writes numbers into a text, in the manner of those that are there.

use std::ops::Range;

use crate::{
    number::Number,
    read::{Origins, Place, Spot},
};

/// What ends a field of a table.
const DELIMITERS: &str = "\t,，、;；&|│┃║";

/// So many of a board's numbers show its manner.
const SAMPLE: usize = 1000;

/// Some bytes of a text, and what takes their place.
pub(super) type Splice = (Range<usize>, String);

/// `None` if two of them overlap.
pub(super) fn spliced(text: &str, mut splices: Vec<Splice>) -> Option<String> {
    splices.sort_by_cached_key(|(old, _)| old.start as u64);
    let (mut result, mut copied) = (String::with_capacity(text.len()), 0);
    for (old, new) in splices {
        result.extend([text.get(copied..old.start)?, &new]);
        copied = old.end;
    }
    Some(result + &text[copied..])
}

/// A text, and where its lines begin.
pub(super) struct Source<'a> {
    pub text: &'a str,
    lines: Vec<usize>,
    is_ascii: bool,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str) -> Self {
        let ends = text.match_indices(['\n', '\r']).filter(|&(at, _)| !text[at..].starts_with("\r\n"));
        let first = text.len() - text.trim_start_matches('\u{feff}').len();
        let lines = [first].into_iter().chain(ends.map(|(at, _)| at + 1)).collect();
        Self { text, lines, is_ascii: text.is_ascii() }
    }

    fn line(&self, line: u64) -> Option<Range<usize>> {
        let start = *self.lines.get((line as usize).checked_sub(1)?)?;
        Some(start..self.lines.get(line as usize).copied().unwrap_or(self.text.len()))
    }

    pub fn bytes(&self, spot: &Spot) -> Option<Range<usize>> {
        let (line, before) = (self.line(spot.line())?.start, spot.column() - 1);
        let characters = self.text[line..].chars().take(before).map(char::len_utf8);
        let start = line + if self.is_ascii { before } else { characters.sum() };
        self.text.get(start..)?.starts_with(spot.as_str()).then(|| start..start + spot.as_str().len())
    }

    /// Where the numbers with these rising indices stand. A large board keeps only their lines, which must
    /// then hold nothing but its numbers, and perhaps labels before them.
    fn places(&self, origins: &Origins, indices: impl Iterator<Item = usize>) -> Option<Vec<Range<usize>>> {
        let (mut row, mut words) = (0..0, Vec::new());
        let bytes = |index: usize| match origins.place(index)? {
            Place::Spot(spot) => self.bytes(&spot),
            Place::Line(line) => {
                if !row.contains(&index) {
                    let is_there = |index: &usize| origins.place(*index).is_some_and(|at| at.line() == line);
                    row = index..(index..).take_while(is_there).last()? + 1;
                    words = self.words(self.line(line)?);
                }
                words.get(words.len().checked_sub(row.end - index)?).cloned()
            }
        };
        indices.map(bytes).collect()
    }

    fn words(&self, line: Range<usize>) -> Vec<Range<usize>> {
        let is_gap = |c: char| c.is_whitespace() || DELIMITERS.contains(c) || "[](){}\\\"".contains(c);
        let words = self.text[line].split(is_gap).filter(|word| !word.is_empty());
        let bytes = |word: &str| nom::Offset::offset(self.text, word);
        words.map(|word| bytes(word)..bytes(word) + word.len()).collect()
    }

    /// Writes each number in the place of the one with that index, of the `count` that a board has.
    pub fn cells(&self, origins: &Origins, count: usize, changes: &[Change]) -> Option<Vec<Splice>> {
        let sample = self.places(origins, 0..count.min(SAMPLE))?;
        let manner = Manner::of(self.text, &sample);
        let mut rows =
            (0..3).filter_map(|row| Some(ends_of_fields(&self.text[self.line(origins.line() + row)?])));
        let is_aligned = rows.next().is_some_and(|first| rows.all(|row| row == first));
        let places = self.places(origins, changes.iter().map(|change| change.index))?;
        let splice = |(change, place): (&Change, &Range<usize>)| {
            let old = &self.text[place.clone()];
            // A number that only moves takes its spelling along.
            let mut others = changes.iter().zip(&places).take(2);
            let moved = others.find(|(other, _)| other.old.as_ref() == Some(&change.new));
            let new =
                moved.map_or_else(|| manner.spell(&change.new, old), |(_, at)| self.text[at.clone()].into());
            match old {
                "" => self.unwritten(place.start, new),
                _ if DELIMITERS.contains(old) => {
                    self.padded(self.spaces_before(place.start), manner.trail, new)
                }
                _ if is_aligned => self.aligned(place.clone(), new),
                _ => (place.clone(), new),
            }
        };
        Some(changes.iter().zip(&places).map(splice).collect())
    }

    fn spaces_before(&self, at: usize) -> Range<usize> {
        self.text[..at].trim_end_matches(' ').len()..at
    }

    fn begins_line(&self, at: usize) -> bool {
        self.lines.binary_search(&at).is_ok()
    }

    /// Puts a number among the spaces of an empty field, with `trail` of them after it.
    fn padded(&self, spaces: Range<usize>, trail: usize, new: String) -> Splice {
        let trail = trail.min(spaces.len());
        let room = spaces.len() - trail;
        let lead = room.saturating_sub(new.chars().count()).max(room.min(1));
        (spaces, format!("{:lead$}{new}{:trail$}", "", ""))
    }

    /// Fills an HTML cell, or the field before a row's first delimiter or after its last.
    fn unwritten(&self, at: usize, new: String) -> Splice {
        let rest = &self.text[at..];
        let start = match rest.split_once('>') {
            Some((tag, inside)) if tag.get(..3).is_some_and(|it| it.eq_ignore_ascii_case("<td")) => {
                // A line break or a hard space only kept the cell open.
                let filler =
                    ["<br>", "<br/>", "<br />", "&nbsp;"].into_iter().find(|it| inside.starts_with(it));
                return (at + tag.len() + 1..at + tag.len() + 1 + filler.map_or(0, str::len), new);
            }
            _ if self.begins_line(at) => return (at..at, new),
            _ => rest.trim_start_matches([' ', '"']).strip_prefix(|c| DELIMITERS.contains(c)).unwrap_or(rest),
        };
        let spaces = self.text.len() - start.len()..self.text.len() - start.trim_start_matches(' ').len();
        self.padded(spaces.clone(), usize::from(spaces.len() > 1), new)
    }

    /// Adjusts the spaces before a number that changes its width, so that it ends where it did.
    fn aligned(&self, old: Range<usize>, new: String) -> Splice {
        let spaces = self.spaces_before(old.start);
        let is_first = self.begins_line(spaces.start);
        if spaces.is_empty() && !(is_first && self.text[old.end..].starts_with(' ')) {
            return (old, new);
        }
        let room = spaces.len() + self.text[old.clone()].chars().count();
        let lead = room.saturating_sub(new.chars().count()).max(usize::from(!is_first));
        (spaces.start..old.end, format!("{:lead$}{new}", ""))
    }
}

/// A new number for the one with this index.
pub(super) struct Change {
    pub index: usize,
    pub old: Option<Number>,
    pub new: Number,
}

/// The columns at which a row's numbers and blanks end.
fn ends_of_fields(row: &str) -> Vec<usize> {
    let is_field: Vec<_> = row.chars().map(|c| c.is_numeric() || "_.?-".contains(c)).chain([false]).collect();
    (1..is_field.len()).filter(|&at| is_field[at - 1] && !is_field[at]).collect()
}

/// How some numbers of a text are written.
pub(super) struct Manner {
    /// Zeros fill them up to this.
    width: usize,
    /// The decimal mark, or the stroke of a fraction.
    mark: char,
    /// The spaces between a number and the delimiter after it.
    trail: usize,
}

impl Manner {
    pub fn of(text: &str, places: &[Range<usize>]) -> Self {
        let written = || places.iter().map(|at| &text[at.clone()]);
        let trail = |at: &Range<usize>| {
            let next = text[at.end..].trim_start_matches(' ');
            let is_closed =
                text[at.clone()].contains(char::is_numeric) && next.starts_with(|c| DELIMITERS.contains(c));
            is_closed.then(|| text.len() - at.end - next.len())
        };
        let is_used = |&mark: &char| written().any(|it| it.len() > 1 && it.contains(mark));
        Self {
            width: written().filter(is_padded).map(str::len).min().unwrap_or(0),
            mark: ['.', '/', ','].into_iter().find(is_used).unwrap_or('.'),
            trail: places.iter().filter_map(trail).min().unwrap_or(0),
        }
    }

    /// An integer keeps the ending of the one that it replaces, as in `7.0` and `7L`.
    pub fn spell(&self, number: &Number, old: &str) -> String {
        if !number.ratio().is_integer() {
            let decimal = number.to_decimal().filter(|_| self.mark != '/');
            return decimal.map_or_else(|| number.to_string(), |it| it.replace('.', &self.mark.to_string()));
        }
        let (digits, unsigned) = (number.to_string(), old.trim_start_matches(['-', '+']));
        let ending = unsigned.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_kept =
            ending != unsigned && ending.trim_start_matches('.').chars().all(|c| "0LlUuFfn".contains(c));
        let own = if is_padded(&old) { old.len() } else { self.width };
        let width = if digits.starts_with('-') { 0 } else { own };
        format!("{digits:0>width$}{}", if is_kept { ending } else { "" })
    }
}

fn is_padded(number: &&str) -> bool {
    number.len() > 1 && number.starts_with('0') && number.bytes().all(|c| c.is_ascii_digit())
}
