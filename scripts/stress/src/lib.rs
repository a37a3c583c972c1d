//! Stress tests: run a solution on generated inputs, and compare it with a naive one.

mod inputs;
mod template;
pub use {inputs::*, template::*};

use std::io::Write;
use std::panic::{catch_unwind, UnwindSafe};
use std::process::{Command, Output, Stdio};
use std::sync::Mutex;

/// A binary under test, as in `Program(env!("CARGO_BIN_EXE_knight"))`.
#[derive(Clone, Copy)]
pub struct Program(pub &'static str);

impl Program {
    /// Panics, showing the input, unless the program succeeds and prints exactly `expected`.
    /// Returns what it wrote to standard error.
    pub fn check(self, input: &str, expected: &str) -> String {
        let output = self.run(input.as_bytes());
        let (mut got, errors) = (text(&output.stdout), text(&output.stderr));
        if !output.status.success() {
            got += &format!("{errors}{}\n", output.status);
        }
        compare(input, expected, &got);
        errors
    }

    /// As `check`, and standard error must stay empty.
    pub fn check_silent(self, input: &str, expected: &str) {
        compare(input, "", &self.check(input, expected));
    }

    pub fn run(self, input: &[u8]) -> Output {
        self.run_with(input, false)
    }

    fn run_with(self, input: &[u8], close_stdout: bool) -> Output {
        // One start at a time: another would briefly hold the closed pipe open.
        static STARTING: Mutex<()> = Mutex::new(());
        let lock = STARTING.lock();
        let mut command = Command::new(self.0);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().expect("cannot start the program");
        child.stdout = child.stdout.filter(|_| !close_stdout);
        drop(lock);
        let mut stdin = child.stdin.take().unwrap();
        std::thread::scope(|scope| {
            scope.spawn(move || stdin.write_all(input).ok()); // it need not read all of it
            child.wait_with_output().unwrap()
        })
    }
}

/// As `Program::check` for a function. With no process to start, exhaustive tests are quick.
pub fn check_call(input: &str, expected: &str, call: impl FnOnce() -> String + UnwindSafe) {
    compare(input, expected, &catch_unwind(call).unwrap_or_else(|_| "a panic\n".into()));
}

fn compare(input: &str, expected: &str, got: &str) {
    // A huge mismatch goes to files, so that it does not bury a small one from another test.
    if got != expected && input.len() + expected.len() + got.len() > 100_000 {
        let test = std::thread::current().name().unwrap_or("test").replace(':', "-");
        let stem = format!("{}-{test}", std::env::current_exe().unwrap().display());
        for (extension, text) in [("in", input), ("out", expected), ("got", got)] {
            std::fs::write(format!("{stem}.{extension}"), text).unwrap();
        }
        panic!("wrong answer on a large input: see {stem}.in, .out and .got");
    }
    assert!(got == expected, "\n--- input\n{input}--- expected\n{expected}--- got\n{got}");
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}
