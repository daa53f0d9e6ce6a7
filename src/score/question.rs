//! What a reply was asked, and whether its final answer is that.

use std::sync::OnceLock;

use super::{Fault, Outcome, Score, progress};
use crate::{
    board::{Cell, Grid, Size},
    generate,
    magic::Property,
    message::{Message, Remedy},
    number::Number,
    read::ReadError,
    reply::{Final, Wording},
    solve::{Budget, Goal, NumberList, Pool},
    tour::Problem,
    verify::{
        Check, FindingKind, Kind, Puzzle, Requirement, Settings, Verdict,
        settings::{refusal, switch},
    },
};

/// The work allowed for checking a claim that there is no answer: some seconds.
const WORK: u64 = 2_000_000_000;

/// A tour or a square that was asked for, and the words in which to answer.
#[derive(Clone, Debug)]
pub struct Question {
    check: Check,
    wording: Wording,
    /// As the solver takes them, and with a tour's steps counted from 1.
    clues: Option<(Puzzle, Grid<Option<Number>>)>,
    /// What a square must hold, unless it may hold any numbers.
    numbers: Option<NumberList>,
    /// Whether those are just the numbers from 0 or from 1.
    is_normal: bool,
    sum: Option<Number>,
    has_answer: OnceLock<Result<bool, Message>>,
}

impl Question {
    fn names(kind: Kind) -> impl Iterator<Item = &'static str> {
        let own: &[&str] = match kind {
            Kind::Tour => &["start", "leaper", "surface", "layout", "axes"],
            Kind::Magic => &["numbers", "any-numbers", "sum", "allow-constant"],
        };
        ["size", "require", "clues", "first", "marker", "none"].into_iter().chain(own.iter().copied())
    }

    /// Takes the names and values of the command's flags, as [`Settings`] does. Only `none` may come twice.
    ///
    /// A square must hold the numbers from 1, unless `first`, `numbers` or `any-numbers` says otherwise.
    ///
    /// # Errors
    ///
    /// If a name is unknown, a value is bad, or the clues cannot be read.
    pub fn parse(
        kind: Kind,
        pairs: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
    ) -> Result<Self, Message> {
        let mut given = Given(Vec::new());
        for (name, value) in pairs {
            given.add(kind, name.as_ref(), value.as_ref())?;
        }
        Self::new(kind, given)
    }

    fn new(kind: Kind, mut given: Given) -> Result<Self, Message> {
        let wording = Wording {
            marker: given.take("marker").map(|marker| marker.to_ascii_lowercase()),
            none: std::iter::from_fn(|| given.take("none")).map(|none| none.to_ascii_lowercase()).collect(),
            asked: given.get("require").unwrap_or_default().into(),
        };
        let sum = given.take("sum").map(|sum| sum.parse().map_err(|why| refusal("sum", why))).transpose()?;
        let is_normal = given.get("numbers").is_none();
        let numbers =
            if kind == Kind::Magic { given.numbers()? } else { given.name_the_start().map(|()| None)? };
        let clues = given.take("clues");
        let check = given.check(kind)?;
        let mut question =
            Self { check, wording, clues: None, numbers, is_normal, sum, has_answer: OnceLock::new() };
        if let Some(text) = clues {
            let puzzle = question.read_clues(&text).map_err(|why| refusal("clues", why))?;
            if question.size().is_none() {
                given.0.push(("size", puzzle.size().to_string()));
                question.check = given.check(kind)?;
            }
            let numbers = puzzle.clues().map_err(|why| refusal("clues", why))?;
            question.clues = Some((puzzle, numbers));
        }
        Ok(question)
    }

    /// Finds the final answer of a reply, and judges it.
    ///
    /// # Errors
    ///
    /// If the reply says that there is no answer, and it could not be told whether that is so.
    pub fn score(&self, reply: &str) -> Result<Score, Message> {
        let unreadable = |error: ReadError| {
            // How to read a reply is no choice of whoever scores it, so the advice is left out.
            let place = error.line().map(|line| format!("line {line}: ")).unwrap_or_default();
            let fault = Fault::new("unreadable", place + error.message().fact(), Vec::new());
            Score::nothing(Outcome::Unreadable, Some(fault))
        };
        Ok(match self.wording.final_answer(reply, self.check.options()) {
            Final::Board(board) => {
                self.check.judge(*board).map_or_else(unreadable, |verdict| self.judge(&verdict))
            }
            Final::Denial if self.has_answer.get_or_init(|| self.has_answer()).clone()? => {
                let fault = Fault::new(
                    "missed",
                    "the reply says that there is no answer, but there is one",
                    Vec::new(),
                );
                Score::nothing(Outcome::Wrong, Some(fault))
            }
            Final::Denial => Score::RIGHT,
            Final::Unreadable(error) => unreadable(error),
            Final::Nothing => Score::nothing(Outcome::NoAnswer, None),
        })
    }

    fn size(&self) -> Option<Size> {
        self.check.options().size
    }

    /// It tells the reader which of 0 and −1 are blanks.
    fn pool(&self) -> Pool {
        match &self.numbers {
            Some(numbers) if numbers.may_hold(&(-1).into()) => Pool::Any,
            Some(numbers) if numbers.may_hold(&Number::ZERO) => Pool::FromZero,
            Some(_) => Pool::FromOne,
            None => Pool::Any,
        }
    }

    fn read_clues(&self, text: &str) -> Result<Puzzle, String> {
        let puzzles: Result<Vec<_>, _> = match &self.check {
            Check::Tours(check) => check.puzzles(text.as_bytes()).collect(),
            Check::Squares(check) => check.puzzles(text.as_bytes(), self.pool()).collect(),
            _ => unreachable!("a question is of one kind, and flat"),
        };
        let puzzles = puzzles.map_err(|error| error.message().fact().to_owned())?;
        <[Puzzle; 1]>::try_from(puzzles).map(|[one]| one).map_err(|_| "they are more than one board".into())
    }

    fn judge(&self, verdict: &Verdict) -> Score {
        let (size, mut faults) = (verdict.size(), Vec::new());
        if !verdict.is_valid() {
            faults.extend(verdict.findings().into_iter().map(Fault::from));
        }
        if self.size().is_some_and(|asked| asked != size) {
            return Score { outcome: Outcome::Wrong, progress: 0.0, faults };
        }
        let number = |cell| match verdict.tour() {
            Some(tour) => Some(tour.grid()[cell]).filter(|&step| step > 0).map(Number::from),
            None => verdict.number(cell),
        };
        let clues = self.clues.as_ref().map(|(_, clues)| clues);
        let given = clues
            .into_iter()
            .flat_map(|clues| size.cells().filter_map(|cell| Some((cell, clues[cell].as_ref()?))));
        let changed = Vec::from_iter(given.filter(|&(cell, clue)| number(cell).as_ref() != Some(clue)));
        if let Some(&(cell, clue)) = changed.first() {
            let message = format!("the clue {} at {cell} is not kept", clue.written());
            faults.push(Fault::new("changed-clue", message, changed.iter().map(|&(cell, _)| cell).collect()));
        }
        let wanted = self.numbers.as_ref().map(|numbers| numbers.sorted(size.area()));
        let square =
            verdict.tour().is_none().then(|| Grid::from_fn(size, |cell| number(cell).unwrap_or_default()));
        if let Some(square) = &square {
            faults.append(&mut self.faults_of_numbers(square, wanted.as_deref()));
        }
        if verdict.is_valid() && faults.is_empty() {
            return Score::RIGHT;
        }

        let holds = match (&self.check, verdict.tour(), &square) {
            (Check::Squares(check), _, Some(square)) => {
                progress::of_square(square, check.asked(), wanted.as_deref(), self.sum.as_ref())
            }
            (_, Some(tour), _) => progress::of_tour(tour, clues),
            _ => 0.0,
        };
        let is_another = !changed.is_empty()
            || faults.iter().any(|fault| fault.kind == FindingKind::WrongStart.to_string());
        Score { outcome: Outcome::Wrong, progress: progress::reward(holds, is_another), faults }
    }

    /// What a square's verdict does not ask: which numbers it holds, and what they sum to.
    fn faults_of_numbers(&self, square: &Grid<Number>, wanted: Option<&[Number]>) -> Vec<Fault> {
        let mut faults = Vec::new();
        if let Some(wanted) = wanted {
            let (spare, size) = (progress::spare(square, wanted), square.size());
            if let Some(&cell) = spare.first() {
                let (kind, why) = match wanted.contains(&square[cell]) {
                    true => (FindingKind::Repeated, "is used too often"),
                    false => (FindingKind::OutOfRange, "is not among the numbers to use"),
                };
                faults.push(Fault::new(kind, format!("{} at {cell} {why}", square[cell].written()), spare));
            } else if wanted.len() > size.area() {
                let message = format!("{size} cannot hold the {} numbers to use", wanted.len());
                faults.push(Fault::new(FindingKind::Missing, message, Vec::new()));
            }
        }
        let sums = square.rows().map(|row| row.iter().cloned().sum::<Number>()).enumerate();
        let missed =
            self.sum.as_ref().and_then(|asked| Some((asked, { sums }.find(|(_, sum)| sum != asked)?)));
        faults.extend(missed.map(|(asked, (row, sum))| {
            let message = format!("row {} sums to {}, not {}", row + 1, sum.written(), asked.written());
            let cells = (0..square.size().cols()).map(|col| Cell::new(row, col));
            Fault::new(FindingKind::LineSum, message, cells.collect())
        }));
        faults
    }

    /// By a theorem where there is one, and otherwise by the solver.
    fn has_answer(&self) -> Result<bool, Message> {
        let unchecked = "the reply says that there is no answer, which could not be checked";
        let size = self
            .size()
            .ok_or_else(|| Message::from(unchecked).advise(" without {}", [Remedy::Change("size")]))?;
        let puzzle = match (&self.clues, &self.check) {
            (Some((puzzle, _)), _) => puzzle.clone(),
            (_, Check::Tours(check))
                if check.rules.is_classic() && check.required.iter().all(|&it| it == Requirement::Closed) =>
            {
                let problem = Problem::new(size).closed(!check.required.is_empty());
                let problem =
                    check.start.map_or(Some(problem), |start| Some(problem.starting_at(start.on(size)?)));
                return Ok(problem.is_some_and(|problem| problem.obstacle().is_none()));
            }
            (_, Check::Tours(check)) => check.blank(size),
            (_, Check::Squares(check)) => {
                let is_plain = self.is_normal && self.sum.is_none() && size.is_square();
                if is_plain
                    && Property::with_bases(check.asked()).iter().all(is_of_any_normal_square)
                    && generate::magic(size.rows(), generate::Kind::Normal).is_ok()
                {
                    return Ok(true);
                }
                check.blank(size, self.pool())
            }
            _ => unreachable!("a question is of one kind, and flat"),
        };
        let puzzle = self.numbers.iter().filter(|_| !self.is_normal).cloned().fold(puzzle, Puzzle::numbers);
        let puzzle = self.sum.iter().cloned().fold(puzzle, Puzzle::sum);
        let solution = puzzle.solve(Goal::Any, &mut Budget::new(WORK));
        solution.answers().is_solved().ok_or_else(|| format!("{unchecked}: {solution}").into())
    }
}

fn is_of_any_normal_square(property: &Property) -> bool {
    matches!(property, Property::SemiMagic | Property::Magic | Property::Normal | Property::Distinct)
}

/// The settings that have not been taken yet. What is left goes to [`Settings`].
struct Given(Vec<(&'static str, String)>);

impl Given {
    fn add(&mut self, kind: Kind, asked: &str, value: &str) -> Result<(), Message> {
        let name =
            Question::names(kind).find(|&known| known == asked.replace('_', "-")).ok_or_else(|| {
                let names = Vec::from_iter(Question::names(kind)).join(", ");
                format!("there is no setting `{asked}`; there are {names}")
            })?;
        if name != "none" && self.get(name).is_some() {
            return Err(refusal(name, "it is given twice"));
        } else if value.trim().is_empty() {
            return Err(refusal(name, "it has no value"));
        }
        self.0.push((name, if name == "clues" { value } else { value.trim() }.to_owned()));
        Ok(())
    }

    fn check(&self, kind: Kind) -> Result<Check, Message> {
        Settings::parse(self.0.clone())?.check(Some(kind))
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(own, _)| *own == name).map(|(_, value)| value.as_str())
    }

    fn take(&mut self, name: &str) -> Option<String> {
        self.0.iter().position(|(own, _)| *own == name).map(|at| self.0.remove(at).1)
    }

    /// The numbers that a square must hold.
    fn numbers(&mut self) -> Result<Option<NumberList>, Message> {
        let any = self
            .take("any-numbers")
            .map_or(Ok(false), |any| switch(&any))
            .map_err(|why| refusal("any-numbers", why))?;
        let list = match (any, self.take("numbers"), self.take("first").as_deref()) {
            (true, None, None) => return Ok(None),
            (false, Some(list), None) => list,
            (false, None, None | Some("1")) => "1,2,...".into(),
            (false, None, Some("0")) => "0,1,...".into(),
            (false, None, Some(first)) => return Err(refusal("first", format!("`{first}` is none of 0, 1"))),
            _ => {
                let remedies =
                    [Remedy::TurnOn("any-numbers"), Remedy::Change("numbers"), Remedy::Change("first")];
                return Err(Message::default().advise("give only one of {}, {} and {}", remedies));
            }
        };
        // A record holds a list in brackets.
        list.trim_matches(['[', ']']).parse().map(Some).map_err(|why| refusal("numbers", why))
    }

    /// Rewrites a start such as `[2, 0]`, which records often hold, as the name of its cell.
    fn name_the_start(&mut self) -> Result<(), Message> {
        let pair =
            self.get("start").and_then(|start| start.trim_matches(['[', ']', '(', ')']).split_once(','));
        let Some((a, b)) =
            pair.and_then(|(a, b)| a.trim().parse::<u32>().ok().zip(b.trim().parse::<u32>().ok()))
        else {
            return Ok(());
        };
        let first = self.get("first").ok_or_else(|| {
            Message::from("the start is a pair")
                .advise("; say with {} where it counts from", [Remedy::Change("first")])
        })?;
        let [a, b] = [a, b].map(|number| u64::from(number) + u64::from(first == "0"));
        let (row, col) = if self.get("axes") == Some("col,row") { (b, a) } else { (a, b) };
        self.take("start");
        self.0.push(("start", format!("r{row}c{col}")));
        Ok(())
    }
}
