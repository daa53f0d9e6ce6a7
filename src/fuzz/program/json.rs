//! The report for programs. A struct's fields are its object's keys, in their order.

use std::borrow::Cow;

use serde::Serialize;

use super::{Failed, Results, results::excerpt, run::Evidence, score};
use crate::{
    board::Grid,
    fuzz::search::{Kind, Point, Smallest},
    report::json::{Fault, Position, cell, fault},
};

#[derive(Serialize)]
struct ResultsJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    program: Option<&'a str>,
    passed: bool,
    cases: usize,
    seed: u64,
    failure: Option<FailureJson<'a>>,
    undecided: Option<&'a str>,
    exhaustive: bool,
    first: u8,
    #[serde(flatten)]
    score: Option<Score>,
}

#[derive(Serialize)]
struct Score {
    right: usize,
    untried: usize,
    failed: usize,
    failures: Vec<CaseJson>,
}

#[derive(Serialize)]
struct CaseJson {
    kind: String,
    rows: usize,
    cols: usize,
    start: Option<Position>,
}

#[derive(Serialize)]
struct FailureJson<'a> {
    #[serde(flatten)]
    case: CaseJson,
    replay: &'a str,
    message: String,
    smallest: bool,
    flaky: bool,
    shrink_cases: usize,
    faults: Vec<Fault<'a>>,
    notes: Vec<String>,
    missed: Option<Vec<&'a [u32]>>,
    stdout: String,
    stderr: Cow<'a, str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    last_good_step: Option<Option<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    good_move: Option<Position>,
    #[serde(flatten)]
    more: Option<More<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum More<'a> {
    Shown { board: Vec<&'a [i32]>, flaw: Option<&'a str> },
    Count { found: String, expected: String },
}

impl Results {
    /// The object that the command prints as JSON, on one line with no line break.
    pub fn json(&self) -> String {
        self.json_of(None)
    }

    /// The same for one program of a class.
    pub(crate) fn json_of(&self, program: Option<&str>) -> String {
        let search = &self.search;
        let score = self.is_scored.then(|| {
            let failures: Vec<_> = score::Score::of(self).failures().map(CaseJson::of).collect();
            Score { right: self.score().0, untried: search.untried, failed: failures.len(), failures }
        });
        let object = ResultsJson {
            program,
            passed: self.passed(),
            cases: search.cases,
            seed: self.seed,
            failure: search.found.as_ref().map(|found| FailureJson::of(self, found)),
            undecided: self.undecided(),
            exhaustive: search.is_exhaustive && (search.found.is_none() || self.is_scored),
            first: self.first as u8,
            score,
        };
        serde_json::to_string(&object).expect("every key is a string")
    }
}

impl CaseJson {
    fn of((Point { size, start, .. }, kind): (Point, Kind)) -> Self {
        Self { kind: kind.to_string(), rows: size.rows(), cols: size.cols(), start: start.map(cell) }
    }
}

impl<'a> FailureJson<'a> {
    fn of(results: &'a Results, found: &'a Smallest<Box<Failed>>) -> Self {
        let failed = &found.blame;
        let explanation = failed.board.as_ref().map(|board| &board.explanation);
        let mut notes = explanation.map_or_else(Vec::new, |explanation| explanation.hint_messages());
        notes.extend_from_slice(&results.hints);
        Self {
            case: CaseJson::of((found.case.point, failed.kind)),
            replay: &results.replay,
            message: results.spelling.word(&failed.message),
            smallest: found.is_proven,
            flaky: found.is_flaky,
            shrink_cases: results.search.marks.len() - results.search.cases,
            faults: explanation
                .map_or_else(Vec::new, |explanation| explanation.findings.iter().map(fault).collect()),
            last_good_step: explanation.and_then(|explanation| explanation.last_good_step),
            good_move: explanation.and_then(|explanation| explanation.good_move).map(cell),
            notes: notes.iter().map(|note| results.spelling.word(note)).collect(),
            missed: if let Evidence::Missed(grid) = &failed.evidence { Some(rows(grid)) } else { None },
            stdout: excerpt(&failed.run.stdout),
            stderr: String::from_utf8_lossy(&failed.run.stderr),
            more: match &failed.evidence {
                Evidence::Shown(board, flaw) => Some(More::Shown { board: rows(board), flaw: *flaw }),
                Evidence::Count(found, expected) => {
                    Some(More::Count { found: found.to_string(), expected: expected.to_string() })
                }
                _ => None,
            },
        }
    }
}

fn rows<T>(grid: &Grid<T>) -> Vec<&[T]> {
    grid.rows().collect()
}
