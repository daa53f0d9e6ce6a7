//! `magictour score`. Records are read in batches, which all cores score.

mod records;
mod template;

use std::{
    collections::HashMap,
    io::{self, Write},
    path::PathBuf,
};

use clap::{Args, Subcommand};
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::{
    Outcome, Output, Status, flags, input,
    output::{complain, tell},
};
use crate::{
    board::share,
    message::Message,
    report::Spelling,
    score::{self, Question},
    verify::Kind,
    wording::counted,
};
use records::{Fields, Record, Records};
use template::Template;

/// The most records and bytes of a batch, and the records that a thread takes at a time.
const BATCH: (usize, usize) = (1 << 12, 1 << 22);
const SHARE: usize = 64;
/// How many questions, and how many bytes of their settings, a thread keeps parsed.
const KEPT: (usize, usize) = (1 << 10, 1 << 11);
/// How many bad records standard error names. Each has its object.
const NAMED: usize = 10;

/// Score a language model's replies by their final answers
#[derive(Args)]
#[command(after_help = flags::in_help(EXAMPLE))]
pub struct Score {
    #[command(subcommand)]
    what: What,
}

const EXAMPLE: &str = "\
In any flag's value, {name} is that field of the record, and {a.b} or {a.0} a nested one.

Examples:
  magictour score tour runs.jsonl --answer '{reply}' --size '{n}' --start '{from}' --id '{id}'
  magictour score magic runs.csv --answer '{reply}' --clues '{puzzle}' --none 'no solution'

Exit status: 0 once every record is scored, 2 if one could not be.";

#[derive(Subcommand)]
enum What {
    /// Score replies that should give a tour
    #[command(after_help = flags::in_help(EXAMPLE))]
    Tour {
        #[command(flatten)]
        replies: Replies,

        /// Where the tour must begin: e6, r3c5, or a pair such as [2, 4] with --first
        #[arg(long, value_name = "CELL")]
        start: Option<Template>,

        /// A move of the piece, or a name such as king; repeat it for a piece with several [default: 1,2]
        #[arg(long, value_name = "A,B|NAME", help_heading = flags::VARIANTS)]
        leaper: Vec<String>,

        /// Join the board's edges
        #[arg(long, value_name = "flat|cylinder|torus", help_heading = flags::VARIANTS)]
        surface: Option<Template>,

        /// What an answer's numbers are: each cell's step, pairs of coordinates, or cells' places in reading order
        #[arg(long, value_name = "grid|moves|order", help_heading = "Reading")]
        layout: Option<Template>,

        /// The order of the coordinates in a pair
        #[arg(long, value_name = "row,col|col,row", help_heading = "Reading")]
        axes: Option<Template>,
    },
    /// Score replies that should give a magic square, of the numbers from 1 unless others are named
    #[command(after_help = flags::in_help(EXAMPLE))]
    Magic {
        #[command(flatten)]
        replies: Replies,

        /// The square may hold any numbers: negative, fractional or repeated
        #[arg(long)]
        any_numbers: bool,

        /// The numbers that the square must hold: 2-10, or 2,3,5,7, or 2,4,6,...
        #[arg(long, value_name = "LIST", allow_hyphen_values = true, conflicts_with = "any_numbers")]
        numbers: Option<Template>,

        /// What every row must sum to
        #[arg(long, value_name = "NUMBER", allow_hyphen_values = true)]
        sum: Option<Template>,

        /// Accept a square with the same number in every cell
        #[arg(long, help_heading = flags::VARIANTS)]
        allow_constant: bool,
    },
}

#[derive(Args)]
struct Replies {
    /// Records, as JSON Lines, a JSON array or CSV; standard input for none or `-`
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// The reply, such as '{reply}'
    #[arg(long, value_name = "TEMPLATE")]
    answer: Template,

    /// What to print as the record's id
    #[arg(long, value_name = "TEMPLATE")]
    id: Option<Template>,

    /// The size that was asked for, as 8 or ROWSxCOLS [default: that of the clues, or else any]
    #[arg(long)]
    size: Option<Template>,

    /// A board with blanks, whose numbers the answer must keep
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true)]
    clues: Option<Template>,

    /// What the answer must also be, such as closed or pandiagonal
    #[arg(long, value_name = "A,B")]
    require: Vec<String>,

    /// Words that say that there is no answer, which is then checked; repeat it for several
    #[arg(long, value_name = "WORDS", allow_hyphen_values = true)]
    none: Vec<Template>,

    /// What stands before the final answer, if not <answer>, \boxed or "Final answer"
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = "Reading")]
    marker: Option<Template>,

    /// Where the numbers, or the coordinates of pairs, count from
    #[arg(long, value_name = "0|1", help_heading = "Reading")]
    first: Option<Template>,
}

impl Score {
    pub fn run(self, out: &mut Output) -> Outcome {
        let joined = |values: &[String]| values.join(" ").parse().ok().filter(|_| !values.is_empty());
        let switch = |is_on: bool| "on".parse().ok().filter(|_| is_on);
        let (kind, replies, own) = match self.what {
            What::Tour { replies, start, leaper, surface, layout, axes } => {
                let piece = [("leaper", joined(&leaper)), ("surface", surface)];
                (
                    Kind::Tour,
                    replies,
                    [&[("start", start), ("layout", layout), ("axes", axes)], &piece[..]].concat(),
                )
            }
            What::Magic { replies, any_numbers, numbers, sum, allow_constant } => {
                let switches =
                    [("any-numbers", switch(any_numbers)), ("allow-constant", switch(allow_constant))];
                (Kind::Magic, replies, [[("numbers", numbers), ("sum", sum)], switches].concat())
            }
        };
        let Replies { files, answer, id, size, clues, require, none, marker, first } = replies;
        let shared = [
            ("size", size),
            ("clues", clues),
            ("require", joined(&require)),
            ("marker", marker),
            ("first", first),
        ];
        let given = shared.into_iter().chain(own).filter_map(|(name, template)| Some((name, template?)));
        let settings = given.chain(none.into_iter().map(|words| ("none", words))).collect();
        Scorer { kind, answer, id, settings }.run(&files, out)
    }
}

struct Scorer {
    kind: Kind,
    answer: Template,
    id: Option<Template>,
    settings: Vec<(&'static str, Template)>,
}

/// The questions that a thread has met, by the values of their settings.
type Questions = HashMap<String, Question>;

/// What is printed for a record.
#[derive(Serialize)]
struct Row<'a> {
    record: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Box<RawValue>>,
    #[serde(flatten)]
    score: Option<score::Object<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a String>,
}

#[derive(Default)]
struct Totals {
    outcomes: [usize; 4],
    progress: f64,
    unscored: usize,
}

impl Scorer {
    fn run(&self, files: &[PathBuf], out: &mut Output) -> Outcome {
        if self.answer.constant().is_some() {
            return Err(
                Message::from("--answer names no field; put its name in braces, as in '{reply}'").into()
            );
        }
        // A bad flag is a usage error, and not the fault of every record.
        let mut constants = Vec::new();
        for (name, template) in &self.settings {
            constants.extend(template.constant().filter(|_| *name != "clues").map(|value| (*name, value)));
        }
        Question::parse(self.kind, constants)?;
        if !self.settings.iter().any(|(name, _)| ["size", "clues"].contains(name)) {
            tell("note: no size was asked for, so a board of any size can be right; give --size");
        }

        let mut questions = Vec::from_iter((0..flags::cores()).map(|_| Questions::new()));
        let (mut totals, mut is_whole) = (Totals::default(), true);
        for input in input::open_all(files) {
            let trouble = match input {
                Ok(input::Input { name, bytes, .. }) => {
                    let source = Some(name.as_str()).filter(|_| files.len() > 1);
                    let read =
                        self.score_file(Records::open(bytes), source, &mut questions, &mut totals, out)?;
                    read.err().map(|error| format!("cannot read {name}: {error}"))
                }
                Err(trouble) => Some(trouble.to_string()),
            };
            is_whole &= trouble.is_none();
            trouble.into_iter().for_each(complain);
        }
        if totals.records() == 0 {
            return if is_whole {
                Err(Message::from("there is no record").into())
            } else {
                Ok(Status::Unknown)
            };
        }
        tell(totals.summary());
        Ok(if is_whole && totals.unscored == 0 { Status::Holds } else { Status::Unknown })
    }

    /// The outer error is one of writing, and the inner one of reading.
    fn score_file(
        &self,
        records: io::Result<Records>,
        source: Option<&str>,
        questions: &mut [Questions],
        totals: &mut Totals,
        out: &mut Output,
    ) -> io::Result<io::Result<()>> {
        let Ok(mut records) = records else { return Ok(records.map(drop)) };
        loop {
            let (mut batch, mut bytes) = (Vec::new(), 0);
            let end = loop {
                match records.next() {
                    Ok(Some(record)) => {
                        bytes += record.len();
                        batch.push((totals.records() + batch.len() + 1, record));
                    }
                    end => break Some(end.map(drop)),
                }
                if batch.len() == BATCH.0 || bytes >= BATCH.1 || records.may_wait() {
                    break None;
                }
            };
            let print = |questions: &mut Questions, records: &[(usize, Record)]| {
                let mut text = Vec::new();
                let printed = records
                    .iter()
                    .map(|(number, record)| self.print(*number, record, source, questions, &mut text));
                (Vec::from_iter(printed), text)
            };
            for (scores, text) in share(questions, batch.chunks(SHARE), || {}, print) {
                out.write_all(&text)?;
                scores.into_iter().for_each(|score| totals.add(score));
            }
            out.flush()?;
            if let Some(end) = end {
                return Ok(end);
            }
        }
    }

    /// Adds the record's object to `text`, and gives what the totals need of it.
    fn print(
        &self,
        number: usize,
        record: &Record,
        source: Option<&str>,
        questions: &mut Questions,
        text: &mut Vec<u8>,
    ) -> Result<(score::Outcome, f64), String> {
        let mut id = None;
        let scored = record.with_fields(|fields| {
            id = self.id(fields)?;
            self.score(fields, questions)
        });
        let scored = scored.and_then(|scored| scored);
        let score = scored.as_ref().ok().map(|score| score.object(Spelling::Flags));
        let row = Row { record: number, source, id, score, error: scored.as_ref().err() };
        serde_json::to_writer(&mut *text, &row).expect("every key is a string");
        text.push(b'\n');
        scored.map(|score| (score.outcome, score.progress))
    }

    /// An id that is a number stays one.
    fn id(&self, fields: &Fields) -> Result<Option<Box<RawValue>>, String> {
        let Some(template) = &self.id else { return Ok(None) };
        let json = template.field().and_then(|name| fields.json(name));
        Ok(match json.filter(|json| !json.get().starts_with(['[', '{'])) {
            Some(json) => Some(json.to_owned()),
            None => to_raw_value(&template.fill(fields)?).ok(),
        })
    }

    fn score(&self, fields: &Fields, questions: &mut Questions) -> Result<score::Score, String> {
        let reply = self.answer.fill(fields)?;
        let (mut values, mut key) = (Vec::new(), String::new());
        for (name, template) in &self.settings {
            let value = template.fill(fields)?;
            key.extend([&*value, "\0"]);
            // Some questions of a file may have no start, no clues or nothing more to require.
            if !(value.is_empty() && ["start", "clues", "require"].contains(name)) {
                values.push((name, value));
            }
        }
        let worded = |message| Spelling::Flags.word(&message);
        if let Some(question) = questions.get(&key) {
            return question.score(&reply).map_err(worded);
        }
        let question = Question::parse(self.kind, values).map_err(worded)?;
        let score = question.score(&reply).map_err(worded);
        if questions.len() == KEPT.0 {
            questions.clear();
        }
        questions.extend((key.len() <= KEPT.1).then_some((key, question)));
        score
    }
}

impl Totals {
    fn records(&self) -> usize {
        self.outcomes.iter().sum::<usize>() + self.unscored
    }

    fn add(&mut self, score: Result<(score::Outcome, f64), String>) {
        match score {
            Ok((outcome, progress)) => {
                self.outcomes[outcome as usize] += 1;
                self.progress += progress;
            }
            Err(why) => {
                self.unscored += 1;
                if self.unscored <= NAMED {
                    complain(format_args!("record {}: {why}", self.records()));
                }
            }
        }
    }

    fn summary(&self) -> String {
        let counts =
            score::Outcome::ALL.map(|outcome| format!("{} {outcome}", self.outcomes[outcome as usize]));
        let mut summary = format!("{}: {}", counted(self.records(), "record"), counts.join(", "));
        if self.unscored > 0 {
            summary += &format!(", {} not scored", self.unscored);
        }
        let scored = (self.records() - self.unscored) as f64;
        if scored > 0.0 {
            let right = self.outcomes[score::Outcome::Right as usize] as f64;
            summary +=
                &format!("; mean score {:.3}, mean progress {:.3}", right / scored, self.progress / scored);
        }
        summary
    }
}
