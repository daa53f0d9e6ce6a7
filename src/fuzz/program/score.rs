//! Where a program fails: a score, a table by size, and for each board a map by start.

use std::fmt;

use super::Results;
use crate::{
    board::{Grid, Size},
    fuzz::search::{Kind, Mark, Point},
    wording::counted,
};

/// How many boards get a map, and the longest side of one.
const MAPS: usize = 12;
const WIDEST: usize = 40;

const NOT_TRIED: char = '-';

/// To a score, both ways of being right are one.
const RIGHT: Mark = Mark::Denied;

pub struct Score<'a> {
    /// From the smallest.
    marks: Vec<(Point, Mark)>,
    /// For a checker: how each variant of a board is spoilt.
    flaws: &'a [Option<&'static str>],
}

impl<'a> Score<'a> {
    pub fn of(results: &'a Results) -> Self {
        let right_alike = |&(point, mark): &(Point, Mark)| (point, mark.max(RIGHT));
        let mut marks: Vec<_> =
            results.search.marks[..results.search.cases].iter().map(right_alike).collect();
        marks.sort_unstable_by_key(|(point, _)| point.rank());
        Self { marks, flaws: &results.flaws }
    }

    pub fn failures(&self) -> impl Iterator<Item = (Point, Kind)> {
        self.marks.iter().filter_map(|&(point, mark)| Some((point, mark.failure()?)))
    }

    fn by_size(&self) -> impl Iterator<Item = (Size, &[(Point, Mark)])> {
        self.marks.chunk_by(|a, b| a.0.size == b.0.size).map(|marks| (marks[0].0.size, marks))
    }

    /// The outcomes that there are, with the right one first.
    fn outcomes(&self) -> Vec<Mark> {
        let mut outcomes = vec![RIGHT];
        for (_, mark) in &self.marks {
            if let Err(at) = outcomes.binary_search(mark) {
                outcomes.insert(at, *mark);
            }
        }
        outcomes
    }

    fn table(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let outcomes = self.outcomes();
        let width = self.by_size().map(|(size, _)| size.to_string().chars().count()).fold(4, usize::max);
        write!(f, "\n{:>width$}  cases", "size")?;
        outcomes.iter().try_for_each(|outcome| write!(f, "  {outcome}"))?;
        for (size, marks) in self.by_size() {
            write!(f, "\n{:>width$}  {:>5}", size.to_string(), marks.len())?;
            for &outcome in &outcomes {
                write!(f, "  {:>1$}", count(marks, outcome), outcome.to_string().len())?;
            }
        }
        writeln!(f)
    }

    fn maps(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_worth_it = |(size, marks): &(Size, &[(Point, Mark)])| {
            size.rows().max(size.cols()) <= WIDEST
                && marks.iter().any(|(point, _)| point.start != marks[0].0.start)
                && count(marks, RIGHT) < marks.len()
        };
        let boards: Vec<_> = self.by_size().filter(is_worth_it).collect();
        let mut has_gaps = false;
        for &(size, marks) in boards.iter().take(MAPS) {
            let mut map = Grid::from_fn(size, |_| None);
            for &(point, mark) in marks {
                let cell = &mut map[point.start.unwrap_or_default()];
                *cell = Some(mark).max(*cell);
            }
            has_gaps |= map.values().contains(&None);
            let map = Grid::from_fn(size, |cell| map[cell].map_or(NOT_TRIED, Mark::sign));
            write!(f, "\n{size}, by start:\n{map}")?;
        }
        if boards.len() > MAPS {
            writeln!(
                f,
                "\n… and {}; the JSON lists every failure",
                counted(boards.len() - MAPS, "more board")
            )?;
        }
        let legend = self.outcomes().into_iter().map(|outcome| format!("{} {outcome}", outcome.sign()));
        let legend: Vec<_> = legend.chain(has_gaps.then(|| format!("{NOT_TRIED} not tried"))).collect();
        if boards.is_empty() { Ok(()) } else { writeln!(f, "\n{}", legend.join("   ")) }
    }

    fn flaws(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut gap = "\n";
        for (variant, flaw) in self.flaws.iter().enumerate() {
            let shown = self.marks.iter().filter(|(point, _)| point.variant == variant).count();
            let failed = self.failures().filter(|(point, _)| point.variant == variant).count();
            if let (Some(flaw), 1..) = (flaw, failed) {
                writeln!(f, "{}failed on {failed} of {shown} where {flaw}", std::mem::take(&mut gap))?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Score<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "score: {} of {} right", count(&self.marks, RIGHT), counted(self.marks.len(), "case"))?;
        self.table(f).and_then(|()| self.maps(f)).and_then(|()| self.flaws(f))
    }
}

fn count(marks: &[(Point, Mark)], outcome: Mark) -> usize {
    marks.iter().filter(|&&(_, mark)| mark == outcome).count()
}

impl Mark {
    fn sign(self) -> char {
        match self {
            Self::Solved | Self::Denied => '.',
            Self::Undecided => '?',
            Self::Failed(Kind::WrongAnswer) => 'W',
            Self::Failed(Kind::Missed) => 'M',
            Self::Failed(Kind::Timeout) => 'T',
            Self::Failed(Kind::Crash) => 'C',
            Self::Failed(Kind::Unreadable) => 'U',
            Self::Failed(Kind::TooMuchOutput) => 'O',
            Self::Failed(Kind::FalseAccept) => 'A',
            Self::Failed(Kind::FalseReject) => 'R',
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solved | Self::Denied => f.write_str("right"),
            Self::Undecided => f.write_str("undecided"),
            Self::Failed(kind) => kind.fmt(f),
        }
    }
}
