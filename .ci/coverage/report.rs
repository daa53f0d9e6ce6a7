//! Coverage-guided fuzzing of the reader and the reports. docs/architecture.md has the command.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| magictour::report::exercise(bytes));
