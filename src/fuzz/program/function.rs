//! A solver that is a function, in this process.

use std::time::Duration;

use super::{End, Failed, Fuzzer, Input, Results, Role, Run, Runner};
use crate::{
    fuzz::{
        case::Case,
        search::{Batch, Until},
        template::{Placeholder, Told},
    },
    message::Message,
};

/// What came of calling a solver on one case.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Reply {
    /// Text, which is read as a program's output is.
    Text(String),
    /// It says that there is no answer.
    None,
    /// It failed, with this traceback. The report gives that as its standard error.
    Crash(String),
    /// It was stopped after this long.
    Timeout(Duration),
    /// The search is to end now, with an error, as after Ctrl-C.
    Stop,
}

impl Fuzzer {
    /// Finds the smallest case on which `solver` is wrong. It is called on this thread, for one case at a time.
    ///
    /// `parameters` names what the solver is told, as the command's placeholders do: `rows` and `cols`, or `n` for
    /// square boards only; and for a start, `row` and `col`, `row0` and `col0`, `file` and `rank`, or `cell`.
    /// They and `name` make the report's `replay`.
    ///
    /// # Errors
    ///
    /// If the settings and the parameters do not go together, or the solver replies [`Reply::Stop`].
    pub fn run(
        &self,
        name: &str,
        parameters: &[&str],
        mut solver: impl FnMut(&Input) -> Reply,
    ) -> Result<Results, Message> {
        let placeholder = |parameter: &&str| {
            Placeholder::named(parameter).filter(|slot| Told::POINT.contains(slot)).ok_or_else(|| {
                let known = Told::POINT.map(Placeholder::name).join(", ");
                format!("nothing is known to give as `{parameter}`; a parameter is one of {known}")
            })
        };
        let told = Told(parameters.iter().map(placeholder).collect::<Result<_, _>>()?);
        self.test(&told, &mut Function { name, parameters, solver: &mut solver })
    }
}

struct Function<'a> {
    name: &'a str,
    parameters: &'a [&'a str],
    solver: &'a mut dyn FnMut(&Input) -> Reply,
}

impl Runner for Function<'_> {
    fn test(&mut self, role: &dyn Role, cases: &[Case], until: Until) -> Result<Batch<Box<Failed>>, Message> {
        Batch::one_by_one(cases, until, |case| {
            let (end, stdout, stderr) = match (self.solver)(&role.input(case)) {
                Reply::Text(text) => (End::Exit(0), text, String::new()),
                Reply::None => (End::Exit(0), String::new(), String::new()),
                Reply::Crash(traceback) => (End::Died("an exception".into()), String::new(), traceback),
                Reply::Timeout(time) => (End::Timeout(time), String::new(), String::new()),
                Reply::Stop => return Err("interrupted".into()),
            };
            Ok(role.mark(case, Run { end, stdout: stdout.into(), stderr: stderr.into(), file: None }))
        })
    }

    fn replay(&self, input: &Input) -> String {
        let argument = |name: &&str| match input.value(name).unwrap_or_default() {
            number if number.parse::<usize>().is_ok() => format!("{name}={number}"),
            text => format!("{name}={text:?}"),
        };
        format!("{}({})", self.name, self.parameters.iter().map(argument).collect::<Vec<_>>().join(", "))
    }
}
