//! `magictour._core`: the library, as the Python package in `../magictour` calls it.
//!
//! Settings come as text and results go as text or lists, so that all that is particular to Python is written in it.

mod array;
mod check;
mod errors;
mod fuzz;
mod generate;
mod score;
mod solve;
mod values;
mod verdict;
mod watch;

#[pyo3::pymodule]
mod _core {
    use std::{ffi::OsString, io::Write, iter};

    use magictour::cli;
    use pyo3::prelude::*;

    #[pymodule_export]
    use super::{
        check::Check,
        fuzz::run_fuzzer,
        generate::{broken_square, broken_tour, generate_magic, generate_puzzle, generate_tour},
        score::Question,
        solve::{Answers, Puzzle},
        verdict::Verdict,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the command. In the process's command line, `skipped` words come before the arguments.
    #[pyfunction]
    fn command(py: Python, arguments: Vec<OsString>, skipped: usize) -> u8 {
        // Python has forgotten which wildcards were quoted.
        let arguments = if cfg!(windows) { cli::arguments().split_off(skipped) } else { arguments };
        let code = py.detach(|| cli::run(iter::once("magictour".into()).chain(arguments)));
        let _ = std::io::stdout().flush();
        code
    }
}
