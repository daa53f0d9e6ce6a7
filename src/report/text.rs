//! The report for people: the verdict in a line, then the board, each fault, and the cause.

use std::{fmt, ops::Range};

use super::{
    caret::Caret,
    layers::Layers,
    paint::{BAD, GOOD, paint},
    spelling::Spelling,
    table::{Margins, Table},
};
use crate::{
    board::{Cell, Notation},
    magic::Group,
    read::{Field, Place, ReadError},
    tour::TourSymmetry,
    verify::{Explanation, Finding, FindingKind, Verdict},
    wording::{counted, cut, escaped},
};

/// How many faults are shown.
const SHOWN: usize = 6;

/// It is displayed as everything that follows the headline.
pub struct Text<'a> {
    pub verdict: &'a Verdict,
    pub explanation: &'a Explanation,
    pub source: &'a str,
    pub colour: bool,
    pub spelling: Spelling,
}

/// What the board is, with a tour's symmetry.
pub fn summary(verdict: &Verdict) -> String {
    match verdict.symmetry() {
        None | Some(TourSymmetry::None) => verdict.to_string(),
        Some(symmetry) => format!("{verdict}; symmetry: {symmetry}"),
    }
}

impl Text<'_> {
    pub fn headline(&self) -> String {
        let Self { verdict, explanation, colour, .. } = *self;
        let summary = summary(verdict);
        match explanation.first_fault() {
            None => format!("{}: {summary}", paint(GOOD, "valid", colour)),
            Some(fault) => format!("{}: {summary} — {fault}", paint(BAD, "invalid", colour)),
        }
    }

    /// Where the board begins, as it follows the headline.
    pub fn place(&self) -> String {
        match (self.verdict.line(), self.verdict.address()) {
            (0, _) => String::new(),
            (line, address) => {
                escaped(&format!(" ({}:{})", self.source, address.unwrap_or(line.to_string())))
            }
        }
    }

    fn table(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { verdict, explanation, colour, .. } = *self;
        let view = verdict.view();
        let (margins, wrong) = (Margins::of(verdict), explanation.wrong_lines(verdict).into_iter());
        let table = Table {
            size: verdict.size(),
            label: &|cell| self.label(cell),
            notation: verdict.notation(),
            margins: None,
            marked_cells: explanation.blamed_cells(&|kind| kind != FindingKind::LineSum),
            marked_lines: Vec::new(),
            style: colour.then_some(BAD),
            is_whole: verdict.is_from_picture(),
        };
        match verdict.layers() {
            Some(size) => write!(f, "{}", Layers { size, stack: table, view, wrong: wrong.collect() })?,
            None => {
                let lines = wrong.filter_map(Group::line);
                write!(
                    f,
                    "{}",
                    Table {
                        margins,
                        marked_lines: lines.chain(explanation.misprinted.iter().copied()).collect(),
                        ..table
                    }
                )?
            }
        }
        if view.is_some_and(|view| verdict.number(Cell::default()) != Some(view.get(Cell::default()))) {
            writeln!(f, "  (the sums count the steps from 1)")?;
        } else if let Some(Margins::Products(_)) = margins {
            writeln!(f, "  (the margins show products)")?;
        }
        Ok(())
    }

    fn label(&self, cell: Cell) -> String {
        self.verdict.number(cell).map_or("·".into(), |number| number.written())
    }

    fn located(&self, finding: &Finding) -> String {
        let Self { verdict, source, colour, .. } = *self;
        let render = |caret: Caret| caret.render(&finding.kind.to_string(), &finding.message, colour);
        match (&finding.place, finding.cells.last()) {
            (Some(Place::Spot(spot)), _) => render(Caret::at(source, spot)),
            // A large board has not kept its text, so the cells round the fault are written anew.
            (Some(Place::Line(line)), Some(&cell))
                if finding.cells.len() <= 2
                    && matches!(verdict.notation(), Notation::RowCol | Notation::Layers(_)) =>
            {
                let labels = |cols: Range<usize>| {
                    cols.map(|col| self.label(Cell::new(cell.row, col)) + " ").collect::<String>()
                };
                let before = labels(cell.col.saturating_sub(30)..cell.col);
                let text = before.clone() + &labels(cell.col..verdict.size().cols().min(cell.col + 30));
                let span = before.len()..before.len() + self.label(cell).len();
                render(Caret { source, line: *line, text: &text, span, at: line.to_string() })
            }
            (place, _) => {
                let at = place.as_ref().map(|place| format!("\n --> {}:{}", escaped(source), place.line()));
                format!("{}: {}{}", paint(BAD, finding.kind, colour), finding.message, at.unwrap_or_default())
            }
        }
    }
}

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Explanation { findings, unlisted, .. } = self.explanation;
        writeln!(f)?;
        self.table(f)?;
        findings.iter().take(SHOWN).try_for_each(|finding| writeln!(f, "\n{}", self.located(finding)))?;
        let rest = findings.len().saturating_sub(SHOWN) + unlisted;
        if rest > 0 {
            writeln!(f, "\n… and {}", counted(rest, "more fault"))?;
        }
        let notes = self.spelling.notes(self.explanation);
        let notes: String = notes.map(|(heading, note)| format!("{heading}: {note}\n")).collect();
        if !notes.is_empty() {
            write!(f, "\n{notes}")?;
        }
        Roles(self.explanation.fields()).fmt(f)
    }
}

impl Explanation {
    /// The cells that the fix changes, and those of the findings of some kinds.
    pub(super) fn blamed_cells(&self, counts: &dyn Fn(FindingKind) -> bool) -> Vec<Cell> {
        let mut cells: Vec<_> = self.fix.iter().map(|&(cell, _)| cell).collect();
        cells.extend(self.diagnosis.as_ref().map_or(&[][..], |diagnosis| &diagnosis.cells));
        self.findings.iter().filter(|finding| counts(finding.kind)).for_each(|it| cells.extend(&it.cells));
        cells
    }

    /// All the lines that miss their target, if that is among the faults.
    pub(crate) fn wrong_lines(&self, verdict: &Verdict) -> Vec<Group> {
        let is_wrong_sum =
            |finding: &Finding| finding.kind == FindingKind::LineSum && !finding.cells.is_empty();
        let view = verdict.view().filter(|_| self.findings.iter().any(is_wrong_sum));
        view.map_or(Vec::new(), |view| view.wrong_lines(true).iter().map(|wrong| wrong.line).collect())
    }

    /// The bug, if one was found; the first fault; and how many follow it.
    pub(super) fn first_fault(&self) -> Option<String> {
        let bug = self.diagnosis.as_ref().map(|diagnosis| format!("{}; ", diagnosis.summary));
        let first = bug.unwrap_or_default() + &self.findings.first()?.message;
        Some(match self.findings.len() - 1 + self.unlisted {
            0 => first,
            more => format!("{first}, and {}", counted(more, "more fault")),
        })
    }
}

/// An error in the input named `source`, with a caret under its place, as the command line shows it.
pub fn unreadable(source: &str, error: &ReadError, colour: bool) -> String {
    Spelling::Flags.unreadable(source, error, colour)
}

impl Spelling {
    /// An error in the input named `source`, with a caret under its place.
    pub fn unreadable(self, source: &str, error: &ReadError, colour: bool) -> String {
        let why = self.word(&error.message());
        let message = pointed_at(source, error, &why, colour).unwrap_or_else(|| {
            format!(
                "{}: {}",
                paint(BAD, "error", colour),
                escaped(&format!("{source}: {}", self.error(error)))
            )
        });
        message + Roles(error.fields()).to_string().trim_end()
    }

    /// The same on one line, as the error is displayed.
    pub fn error(self, error: &ReadError) -> String {
        let message = error.message();
        error.to_string().replace(message.as_str(), &self.word(&message))
    }
}

/// `why`, with a caret under the place of an error, if it has one.
pub(crate) fn pointed_at(source: &str, error: &ReadError, why: &str, colour: bool) -> Option<String> {
    Some(Caret::at(source, error.place().and_then(Place::spot)?).render("error", why, colour))
}

/// The role of each number: a line for each line of the text, or nothing if there are no fields.
struct Roles<'a>(&'a [Field]);

impl fmt::Display for Roles<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(last) = self.0.last() else { return Ok(()) };
        let width = last.line().to_string().len();
        writeln!(f, "\nroles:")?;
        for line in self.0.chunk_by(|a, b| a.line() == b.line()) {
            write!(f, "  line {:>width$}:", line[0].line())?;
            for (index, run) in line.chunk_by(|a, b| a.role() == b.role()).enumerate() {
                write!(f, "{} {}", if index == 0 { "" } else { ";" }, run[0].role())?;
                run.iter().try_for_each(|field| write!(f, " {}", escaped(&cut(field.text(), 24))))?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
