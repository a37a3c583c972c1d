//! Stress tests: run a solution on generated inputs, and compare it with a naive one.

#[path = "../../compare/compare.rs"]
mod compare;
#[path = "../../compare/excerpt.rs"]
mod excerpt;
mod inputs;
mod judge;
mod promises;
mod report;
#[allow(dead_code)] // what only packages need
#[path = "../../compare/rules.rs"]
mod rules;
#[allow(dead_code)] // what only check.sh needs
#[path = "../../compare/stray.rs"]
mod stray;

pub use {inputs::*, promises::*};

use report::{check_answer, check_output, fail};
use rules::{Blanks, Rules};
use std::fs::File;
use std::panic::{catch_unwind, UnwindSafe};
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};
use std::sync::Mutex;

const EXACT: Rules = Rules::new(Blanks::Bytes, None);

/// A binary under test, as in `Program(env!("CARGO_BIN_EXE_knight"))`.
#[derive(Clone, Copy)]
pub struct Program(pub &'static str);

impl Program {
    /// Panics, showing the input, unless the program succeeds and prints exactly `expected`.
    /// Returns what it wrote to standard error.
    pub fn check(self, input: &str, expected: &str) -> String {
        check_output(input, expected, &self.run(input.as_bytes()), EXACT)
    }

    /// As `check`, and standard error must stay empty.
    pub fn check_silent(self, input: &str, expected: &str) {
        let errors = self.check(input, expected);
        if !errors.is_empty() {
            let why = format!("on standard error: {errors:.2000}");
            fail(&why, input, expected, expected.as_bytes());
        }
    }

    /// Runs it with no time limit, and checks nothing. If several answers are right, assert what they satisfy:
    ///
    /// ```no_run
    /// # let split = stress::Program("");
    /// let output = String::from_utf8(split.run(b"5\n").stdout).unwrap();
    /// let parts: Vec<i64> = output.split_whitespace().map(|x| x.parse().unwrap()).collect();
    /// assert!(matches!(parts[..], [a, b] if a > 0 && b > 0 && a + b == 5), "5 gave {output}");
    /// ```
    pub fn run(self, input: &[u8]) -> Output {
        start(Command::new(self.0).stdin(input_file(input)), false).wait_with_output().unwrap()
    }
}

/// As `Program::check` for a function. With no process to start, exhaustive tests are quick.
pub fn check_call(input: &str, expected: &str, call: impl FnOnce() -> String + UnwindSafe) {
    match catch_unwind(call) {
        Ok(got) => check_answer(input, expected, got.as_bytes(), EXACT),
        Err(_) => fail("the function crashed with a panic", input, expected, b""),
    }
}

/// Starts a command with pipes for its output.
fn start(command: &mut Command, close_stdout: bool) -> Child {
    // One start at a time: another would briefly hold the closed pipe open.
    static STARTING: Mutex<()> = Mutex::new(());
    let _lock = STARTING.lock();
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().expect("cannot start the program");
    if close_stdout {
        child.stdout = None;
    }
    child
}

/// The input as a judge gives it: in a file, so that one `read` can take all of it.
fn input_file(input: &[u8]) -> File {
    let path = temporary_path("in");
    std::fs::write(&path, input).unwrap();
    let file = File::open(&path).unwrap();
    std::fs::remove_file(&path).unwrap();
    file
}

/// A path beside the test's binary that no other thread uses.
fn temporary_path(extension: &str) -> PathBuf {
    let name = format!("{}-{:?}.{extension}", std::process::id(), std::thread::current().id());
    std::env::current_exe().unwrap().with_file_name(name)
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}
