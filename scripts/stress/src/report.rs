//! Fails a test, and says what went wrong on which input.

use crate::{compare::compare, rules::Rules, text};
use std::process::Output;

/// Panics on a crash or a wrong answer. Returns what the program wrote to standard error.
pub fn check_output(input: &str, expected: &str, output: &Output, rules: Rules) -> String {
    let errors = text(&output.stderr);
    if !output.status.success() {
        let why = format!("the program crashed ({})\n{:.2000}", output.status, errors.trim());
        fail(&why, input, expected, &output.stdout);
    }
    check_answer(input, expected, &output.stdout, rules);
    errors
}

pub fn check_answer(input: &str, expected: &str, got: &[u8], rules: Rules) {
    if let Some(report) = compare(expected.as_bytes(), got, rules) {
        fail(&format!("wrong answer\n{report}"), input, expected, got);
    }
}

pub fn fail(why: &str, input: &str, expected: &str, got: &[u8]) -> ! {
    if input.len() + expected.len() + got.len() <= 100_000 {
        panic!("{why}\n--- input\n{input}\n--- expected\n{expected}\n--- got\n{}", text(got));
    }
    // A huge case goes to files, so that it does not bury a small one from another test.
    let test = std::thread::current().name().unwrap_or("test").replace(':', "-");
    let stem = format!("{}-{test}", std::env::current_exe().unwrap().display());
    for (kind, bytes) in [("in", input.as_bytes()), ("out", expected.as_bytes()), ("got", got)] {
        std::fs::write(format!("{stem}.{kind}"), bytes).unwrap();
    }
    panic!("{why}\nthe case is large: see {stem}.in, .out and .got");
}
