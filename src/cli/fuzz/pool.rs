//! Several runs of the program at once.

use std::sync::{
    Arc, Mutex, PoisonError,
    atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed},
};

use super::{
    answer_file::AnswerFile,
    command::{Call, Command},
    process::{self, Limits},
    signals,
    tree::Strays,
};
use crate::{
    board::share,
    cli::{bar::Bar, status::Trouble},
    fuzz::{
        Case, Input,
        program::{End, Failed, Role, Run, Runner},
        search::{Batch, Until},
    },
    message::Message,
    wording::escaped,
};

pub struct Pool {
    pub command: Command,
    limits: Limits,
    jobs: usize,
    strays: Strays,

    is_interrupted: Arc<AtomicBool>,
    bar: Mutex<Bar>,
    /// How many cases have been run in this search, and how many were to be.
    done: AtomicU64,
    planned: u64,
}

impl Pool {
    pub fn new(command: Command, limits: Limits, jobs: usize) -> Result<Self, Trouble> {
        let is_interrupted =
            signals::catch().map_err(|error| Trouble::Refused(format!("cannot handle Ctrl-C: {error}")))?;
        let bar = Mutex::new(Bar::new("{bar:30} {pos} of {len}, {wide_msg}"));

        Ok(Self {
            command,
            limits,
            jobs,
            strays: Strays::adopt(),
            is_interrupted,
            bar,
            done: 0.into(),
            planned: 0,
        })
    }

    fn show(&self, case: &Case) {
        let done = self.done.fetch_add(1, Relaxed) + 1;
        self.bar.lock().unwrap_or_else(PoisonError::into_inner).show(done, self.planned.max(done), || {
            match &self.command.program {
                Some(program) => format!("{}: {case}", escaped(&program.to_string_lossy())),
                None => case.to_string(),
            }
        });
    }

    pub fn check_for_interrupt(&self) -> Result<(), Message> {
        if self.is_interrupted.load(Relaxed) { Err("interrupted".into()) } else { Ok(()) }
    }

    fn run(&self, call: &Call, is_cancelled: impl Fn() -> bool) -> Result<Option<Run>, Message> {
        let run = || process::run(call, self.limits, &is_cancelled).map_err(|error| cannot_run(call, error));
        let Some(path) = &call.answer_file else { return run() };
        let trouble = |error| format!("cannot take the answer from {}: {error}", path.display());
        let file = AnswerFile::clear(path).map_err(trouble)?;
        let Some(run) = run()? else { return Ok(None) };
        // Nothing that this run began may write to the file in the next.
        self.strays.end();
        let (limit, answer) = (self.limits.output, file.read(self.limits.output).map_err(trouble)?);
        let end = if answer.len() > limit { End::TooMuchOutput(limit) } else { run.end };
        Ok(Some(Run { end, file: Some(answer), ..run }))
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.strays.end();
    }
}

impl Runner for Pool {
    fn begin(&mut self, cases: usize) {
        (self.done, self.planned) = (0.into(), cases as u64);
    }

    fn test(&mut self, role: &dyn Role, cases: &[Case], until: Until) -> Result<Batch<Box<Failed>>, Message> {
        let last = AtomicUsize::new(usize::MAX);
        let batch = Mutex::new(Batch { marks: Vec::new(), blame: None });
        let trial = |(): &mut (), index: usize| {
            let is_cancelled = || index > last.load(Relaxed) || self.is_interrupted.load(Relaxed);
            let case = Some(&cases[index]).filter(|_| !is_cancelled())?;
            let keep = |failed| {
                batch.lock().unwrap_or_else(PoisonError::into_inner).keep(cases, until, index, failed)
            };
            let run = self.run(&self.command.fill(&role.input(case)), is_cancelled).transpose()?;
            let mark = run.map(|run| role.mark(case, run).unwrap_or_else(keep));
            if mark.as_ref().map_or(true, |mark| until == Until::FirstFailure && mark.failure().is_some()) {
                last.fetch_min(index, Relaxed);
            }
            self.show(case);
            Some(mark)
        };
        let trials = share(&mut vec![(); self.jobs], 0..cases.len(), || {}, trial);
        self.strays.end();
        self.check_for_interrupt()?;
        let counted = trials.into_iter().take(last.into_inner().saturating_add(1));
        let marks = counted.flatten().collect::<Result<_, _>>()?;
        Ok(Batch { marks, ..batch.into_inner().unwrap_or_else(PoisonError::into_inner) })
    }

    fn replay(&self, input: &Input) -> String {
        self.command.fill(input).replay()
    }
}

fn cannot_run(call: &Call, error: std::io::Error) -> Message {
    let program = call.words[0].to_string_lossy();
    let hint = match error.kind() {
        std::io::ErrorKind::ArgumentListTooLong => "; a large board fits only on standard input",
        std::io::ErrorKind::NotFound if program.contains(' ') => "; no shell splits it into words",
        _ => "",
    };
    format!("cannot run `{program}`: {error}{hint}").into()
}
