//! Text with placeholders for a case: `fuzz` fills them in, and `judge` reads them back.

use std::{convert::Infallible, fmt};

use super::search::Point;
use crate::board::{Notation, file_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Placeholder {
    Rows,
    Cols,
    Side,
    Row,
    Col,
    Row0,
    Col0,
    Cell,
    File,
    Rank,
    RowLetter,
    CapitalFile,
    CapitalRowLetter,
    Board,
    Moves,
    Sum,
    /// The number of a problem among several.
    Ordinal,
    Program,
}

use Placeholder::*;

const NAMES: [(&str, Placeholder); 18] = [
    ("rows", Rows),
    ("cols", Cols),
    ("n", Side),
    ("row", Row),
    ("col", Col),
    ("row0", Row0),
    ("col0", Col0),
    ("cell", Cell),
    ("file", File),
    ("rank", Rank),
    ("rowletter", RowLetter),
    ("FILE", CapitalFile),
    ("ROWLETTER", CapitalRowLetter),
    ("board", Board),
    ("moves", Moves),
    ("sum", Sum),
    ("case", Ordinal),
    ("program", Program),
];

impl Placeholder {
    pub fn named(name: &str) -> Option<Self> {
        NAMES.iter().find(|(its, _)| *its == name).map(|&(_, slot)| slot)
    }

    pub fn name(self) -> &'static str {
        NAMES[self as usize].0
    }

    /// What stands for it at a point, if a point tells that.
    pub fn value(self, Point { size, start, .. }: Point) -> Option<String> {
        let number = match self {
            Rows | Side => size.rows(),
            Cols => size.cols(),
            Row => start?.row + 1,
            Col => start?.col + 1,
            Row0 => start?.row,
            Col0 => start?.col,
            Rank => size.rows() - start?.row,
            File => return Some(file_name(start?.col)),
            RowLetter => return Some(file_name(start?.row)),
            CapitalFile => return Some(file_name(start?.col).to_uppercase()),
            CapitalRowLetter => return Some(file_name(start?.row).to_uppercase()),
            Cell => return Some(Notation::Chess.name(start?, size)),
            Board | Moves | Sum | Ordinal | Program => return None,
        };
        Some(number.to_string())
    }

    pub fn is_of_start(self) -> bool {
        (Row..=CapitalRowLetter).contains(&self)
    }
}

impl fmt::Display for Placeholder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{}}}", self.name())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Literal(char),
    Slot(Placeholder),
}

#[derive(Clone, Debug)]
pub struct Template(Vec<Part>);

impl From<&str> for Template {
    fn from(mut text: &str) -> Self {
        let mut parts = Vec::new();
        while let Some(next) = text.chars().next() {
            let named = |&(name, slot): &(&str, Placeholder)| {
                Some((Part::Slot(slot), text.strip_prefix('{')?.strip_prefix(name)?.strip_prefix('}')?))
            };
            // `${file}` and its like are a shell's own variables. `${n}` has always been ours.
            let is_ours = |(part, _): &(Part, &str)| {
                parts.last() != Some(&Part::Literal('$'))
                    || !matches!(part, Part::Slot(slot) if *slot >= File)
            };
            let literal = (Part::Literal(next), &text[next.len_utf8()..]);
            let (part, rest) = NAMES.iter().find_map(named).filter(is_ours).unwrap_or(literal);
            parts.push(part);
            text = rest;
        }
        Self(parts)
    }
}

impl Template {
    /// The template of a file's text, in which `\n` stands for a line break.
    pub fn of_lines(text: &str) -> Result<Self, Infallible> {
        Ok(text.replace("\\n", "\n").as_str().into())
    }

    pub fn parts(&self) -> &[Part] {
        &self.0
    }

    /// The text, in which a placeholder without a value stays as it is.
    pub fn fill(&self, value: impl Fn(Placeholder) -> Option<String>) -> String {
        let mut text = String::new();
        for part in &self.0 {
            match *part {
                Part::Literal(literal) => text.push(literal),
                Part::Slot(slot) => text += &value(slot).unwrap_or_else(|| slot.to_string()),
            }
        }
        text
    }

    /// A warning for each word in braces that seems to be meant for one of the `known` placeholders: it is nearly
    /// the name of one, or it stands alone. The braces of a script are seldom either.
    #[cfg(feature = "cli")]
    pub fn misspellings(&self, known: &[Placeholder]) -> Vec<String> {
        let text = self.fill(|slot| known.contains(&slot).then(|| "#".into()));
        let warning = |(at, _): (usize, &str)| {
            let (before, (word, after)) = (&text[..at], text[at + 1..].split_once('}')?);
            let name = word.trim().to_lowercase();
            if name.is_empty()
                || !name.chars().all(|c| c.is_alphanumeric() || c == '_')
                || before.ends_with('$')
            {
                return None;
            }
            let distance = |&slot: &Placeholder| strsim::osa_distance(&name, slot.name());
            let nearest = known.iter().copied().min_by_key(distance);
            let nearest = nearest.filter(|slot| distance(slot) <= usize::from(name.len() >= 3));
            let is_apart = |next: Option<char>| next.is_none_or(|c| c.is_whitespace() || c == '=');
            let is_alone = is_apart(before.chars().last()) && is_apart(after.chars().next());
            let guess =
                nearest.map(|slot| format!("; did you mean {slot}?")).or(is_alone.then(String::new))?;
            Some(format!("{{{word}}} is no placeholder, and is passed as it is{guess}"))
        };
        text.match_indices('{').filter_map(warning).collect()
    }
}

/// The placeholders that some templates use.
pub struct Told(pub Vec<Placeholder>);

impl Told {
    /// The placeholders of a size, and those of a start.
    pub const POINT: [Placeholder; 13] =
        [Rows, Cols, Side, Row, Col, Row0, Col0, Cell, File, Rank, RowLetter, CapitalFile, CapitalRowLetter];

    pub fn by<'a>(templates: impl IntoIterator<Item = &'a Template>) -> Self {
        let mut slots = Vec::new();
        for template in templates {
            slots.extend(
                template
                    .0
                    .iter()
                    .filter_map(|part| if let Part::Slot(slot) = *part { Some(slot) } else { None }),
            );
        }
        Self(slots)
    }

    pub fn any(&self, placeholders: &[Placeholder]) -> bool {
        placeholders.iter().any(|placeholder| self.0.contains(placeholder))
    }

    /// Whether they name a start, which is for tours only.
    pub fn start(&self, is_tour: bool) -> Result<bool, &'static str> {
        match (
            self.any(&[Row, Row0, Rank, RowLetter, CapitalRowLetter, Cell]),
            self.any(&[Col, Col0, File, CapitalFile, Cell]),
        ) {
            (false, false) => Ok(false),
            _ if !is_tour => Err("a magic square has no start; its order is {n}"),
            (true, true) => Ok(true),
            _ => Err(
                "a start needs both a row and a column: {row} and {col}, {row0} and {col0}, {file} and {rank}, or {cell}",
            ),
        }
    }
}

#[cfg(all(test, feature = "cli"))]
mod tests {
    use super::*;

    fn warnings(text: &str) -> Vec<String> {
        Template::of_lines(text).unwrap().misspellings(&Told::POINT)
    }

    #[test]
    fn a_slip_is_warned_of() {
        for (text, end) in [
            ("{row}x{clo}", "{col}?"),
            ("size({N})", "{n}?"),
            ("{ rows }", "{rows}?"),
            ("{row_0}", "{row0}?"),
            ("--size={size}", "as it is"),
            ("{x} {row}", "as it is"),
            ("{board}", "as it is"),
        ] {
            assert!(matches!(&warnings(text)[..], [only] if only.ends_with(end)), "{text}");
        }
    }

    #[test]
    fn a_script_is_left_in_peace() {
        for text in ["{}", "print(f'{i}')", "echo ${rws} ${file}", "{print $1}", "{\"n\": {n}}", "{{rows}}"] {
            assert_eq!(warnings(text), [""; 0], "{text}");
        }
        assert_eq!(Template::of_lines("${file} {file}").unwrap().fill(|_| Some("e".into())), "${file} e");
    }
}
