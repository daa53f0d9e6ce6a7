//! What came of testing a program, and the report of it for people.

use std::fmt;

use super::{
    Failed, Fuzzer, Role, Runner,
    run::{Evidence, Unreadable},
    score::Score,
};
use crate::{
    fuzz::search::{Mark, Search, Smallest, Until},
    message::{Message, Remedy},
    read::Place,
    report::{BAD, Caret, GOOD, Report, Spelling, paint},
    verify::First,
    wording::{counted, cut, escaped},
};

/// The name of the solver's output in a report.
const SOURCE: &str = "output";

/// A missed board with a longer side than this is not shown.
const WIDEST: usize = 32;

/// How much of each end of a stream is kept, and how much of that is shown.
const END_BYTES: usize = 2048;
const END_LINES: usize = 10;
const LINE_WIDTH: usize = 200;

/// What a [`Fuzzer`] found. It is displayed as the command's report.
pub struct Results {
    pub(super) search: Search<Box<Failed>>,
    /// Why it has neither failed nor passed.
    pub(super) doubt: Option<String>,
    /// The likely causes of the failure.
    pub(crate) hints: Vec<Message>,
    pub(super) replay: String,
    pub(super) seed: u64,
    /// Where the program was taken to count from, and whether that was inferred to be 0.
    pub(super) first: First,
    pub(super) assumes_zero: bool,
    pub(super) is_scored: bool,
    /// For a checker: how each variant of a board is spoilt.
    pub(super) flaws: Vec<Option<&'static str>>,
    pub(super) spelling: Spelling,
    pub(super) colour: bool,
}

impl Results {
    pub(super) fn new(
        fuzzer: &Fuzzer,
        role: &dyn Role,
        runner: &dyn Runner,
        search: Search<Box<Failed>>,
        hints: Vec<Message>,
        doubt: Option<String>,
    ) -> Self {
        Self {
            doubt: doubt.filter(|_| search.found.is_none()),
            hints,
            replay: search.found.iter().map(|found| runner.replay(&role.input(&found.case))).collect(),
            seed: fuzzer.seed,
            first: fuzzer.first.unwrap_or(First::One),
            assumes_zero: false,
            is_scored: fuzzer.until() != Until::FirstFailure,
            flaws: Vec::new(),
            spelling: Spelling::default(),
            colour: false,
            search,
        }
    }

    /// Whether the solver was right in every case, of which at least one had an answer.
    pub fn passed(&self) -> bool {
        self.search.found.is_none() && self.doubt.is_none()
    }

    /// Why the solver has neither passed nor failed, if so.
    pub fn undecided(&self) -> Option<&str> {
        self.doubt.as_deref()
    }

    /// How remedies are worded. By default they are the command's flags.
    #[must_use]
    pub fn spelling(self, spelling: Spelling) -> Self {
        Self { spelling, ..self }
    }

    /// Whether the text has a terminal's colours.
    pub(crate) fn colour(self, colour: bool) -> Self {
        Self { colour, ..self }
    }

    /// How many cases were right, and of how many.
    pub(crate) fn score(&self) -> (usize, usize) {
        let Search { marks, cases, untried, .. } = &self.search;
        (marks[..*cases].iter().filter(|(_, mark)| *mark <= Mark::Denied).count(), cases + untried)
    }

    /// The outcome in a word, the smallest failing case, and what there is to say of it.
    pub(crate) fn in_brief(&self) -> [String; 3] {
        match (&self.search.found, &self.doubt) {
            (Some(Smallest { case, blame, .. }), _) => {
                let fault = blame.board.iter().flat_map(|board| &board.explanation.findings).next();
                let mut why =
                    fault.map_or_else(|| blame.message.fact().to_owned(), |fault| fault.message.clone());
                if self.search.untried > 0 {
                    why += &format!("; gave up on {}", counted(self.search.untried, "more case"));
                }
                let start = case.point.start.map_or(String::new(), |start| format!(" from {start}"));
                [blame.kind.to_string(), format!("{}{start}", case.point.size), why]
            }
            (None, Some(doubt)) => ["undecided".into(), String::new(), doubt.clone()],
            (None, None) => ["passed".into(), String::new(), String::new()],
        }
    }

    fn failure(&self, found: &Smallest<Box<Failed>>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (failed, spelling) = (&found.blame, self.spelling);
        let is_shown = matches!(failed.evidence, Evidence::Shown(..));
        let (kind, message) = (paint(BAD, failed.kind, self.colour), spelling.word(&failed.message));
        writeln!(f, "{kind}: {}\n{}", found.case, escaped(&message))?;
        if let Some(board) = &failed.board {
            let report = Report::explained(&board.verdict, &board.explanation);
            let report = report.source(SOURCE).colour(self.colour).spelling(spelling);
            write!(
                f,
                "\n{} board is {}\n{}",
                if is_shown { "the" } else { "its" },
                report.headline(),
                report.details()
            )?;
        }
        match &failed.evidence {
            Evidence::Unreadable(Unreadable { why, place: Some(Place::Spot(spot)) }) => {
                writeln!(
                    f,
                    "\n{}",
                    Caret::at(SOURCE, spot).render("error", &spelling.word(why), self.colour)
                )?;
            }
            Evidence::Missed(grid) if grid.size().rows().max(grid.size().cols()) <= WIDEST => {
                write!(f, "\nan answer that it missed:\n{grid}")?;
            }
            Evidence::Missed(_) => writeln!(f, "\nthe answer is too large to show, but is in the JSON")?,
            _ => {}
        }
        show("its output", &failed.run.stdout, f)?;
        show("its answer file", failed.run.file.as_deref().unwrap_or_default(), f)?;
        show("its standard error", &failed.run.stderr, f)?;
        writeln!(f)?;
        self.hints.iter().try_for_each(|hint| writeln!(f, "hint: {}", escaped(&spelling.word(hint))))?;
        if found.is_flaky {
            writeln!(f, "flaky: the case did not fail in this way when it was run again")?;
        }
        let smallest = match found.is_proven {
            true if is_shown => {
                "each flaw was tried on every smaller size, and none fails in this way".into()
            }
            true => "proven; every smaller case was tried, and none fails in this way".into(),
            false => {
                format!("not proven; a larger {} tries more", spelling.spell(&Remedy::Change("shrink-cases")))
            }
        };
        writeln!(f, "smallest: {smallest}")?;
        found.other.iter().try_for_each(|(case, kind)| writeln!(f, "also {kind}: {case}"))
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (search, seed) = (&self.search, self.spelling.spell(&Remedy::set("seed", self.seed)));
        let (cases, shrinks) = (counted(search.cases, "case"), search.marks.len() - search.cases);
        if let Some(found) = &search.found {
            self.failure(found, f)?;
            let shrinks = if shrinks > 0 { format!(" and {shrinks} in shrinking") } else { String::new() };
            writeln!(f, "tried: {cases}{shrinks}, with {seed}\nreplay: {}", self.replay)?;
        } else if let Some(doubt) = &self.doubt {
            writeln!(f, "undecided: {doubt}\ntried: {cases}, with {seed}")?;
        } else {
            let all = if search.is_exhaustive { ", which is all there are" } else { "" };
            writeln!(f, "{}: {cases}{all}, with {seed}", paint(GOOD, "passed", self.colour))?;
            if self.assumes_zero {
                let first = self.spelling.spell(&Remedy::Change("first"));
                writeln!(f, "assumed: the solver counts from 0 ({first} settles it)")?;
            }
        }
        if self.is_scored { write!(f, "\n{}", Score::of(self)) } else { Ok(()) }
    }
}

/// `unwrap` and `assert!` show it in this form.
impl fmt::Debug for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A stream as text, without its middle if it is long. A flood begins with its cause, and a crash ends with it.
pub fn excerpt(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy;
    match bytes.len() > 2 * END_BYTES {
        true => format!("{}\n…\n{}", text(&bytes[..END_BYTES]), text(&bytes[bytes.len() - END_BYTES..])),
        false => text(bytes).into(),
    }
}

fn show(title: &str, bytes: &[u8], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let text = excerpt(bytes).replace('\t', "    ");
    let mut lines: Vec<_> = text.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect();
    lines.dedup_by(|next, line| next == line && bytes.len() > 2 * END_BYTES);
    if lines.len() > 2 * END_LINES + 1 {
        lines.splice(END_LINES..lines.len() - END_LINES, ["…"]);
    }
    if !lines.is_empty() {
        writeln!(f, "\n{title}:")?;
    }
    lines.iter().try_for_each(|line| writeln!(f, "  {}", escaped(&cut(line, LINE_WIDTH))))
}
