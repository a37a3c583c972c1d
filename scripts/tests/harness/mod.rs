//! What the crates' tests share. Including it also adds the tests of `contract` to the crate.
#![allow(dead_code)] // no crate uses all of it

mod contract;
pub mod inputs;

use std::io::Write;
use std::panic::{catch_unwind, UnwindSafe};
use std::process::{Child, Command, Output, Stdio};
use std::sync::Mutex;

const BINARY: &str = env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME")));

fn start(close_stdout: bool) -> Child {
    // One at a time: a process that starts meanwhile would hold the closed pipe open for a moment.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap();
    let mut command = Command::new(BINARY);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    if close_stdout {
        child.stdout = None;
    }
    child
}

pub fn run(input: &[u8]) -> Output {
    let mut child = start(false);
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        // A program that refuses its input need not read all of it.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    })
}

/// Runs the binary, which must print `expected`, nothing on standard error, and succeed.
pub fn check_binary(input: &str, expected: &str) {
    let output = run(input.as_bytes());
    let mut got = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    if !output.status.success() {
        got += &output.status.to_string();
    }
    compare(input, expected, &got);
}

/// Calls the algorithm without starting a process, which is what makes exhaustive tests quick.
pub fn check_call(input: &str, expected: &str, call: impl FnOnce() -> String + UnwindSafe) {
    compare(input, expected, &catch_unwind(call).unwrap_or_else(|_| "a panic\n".into()));
}

fn compare(input: &str, expected: &str, got: &str) {
    // A huge mismatch goes to files, so that it does not bury a small one from another test.
    if got != expected && input.len() + expected.len() + got.len() > 100_000 {
        let test = std::thread::current().name().unwrap_or("test").replace(':', "-");
        let stem = format!("{}/{}-{test}", env!("CARGO_TARGET_TMPDIR"), env!("CARGO_PKG_NAME"));
        for (extension, text) in [("in", input), ("out", expected), ("got", got)] {
            std::fs::write(format!("{stem}.{extension}"), text).unwrap();
        }
        panic!("wrong answer on a large input: see {stem}.in, .out and .got");
    }
    assert!(got == expected, "\n--- input\n{input}--- expected\n{expected}--- got\n{got}");
}

pub fn lines(rows: &[String]) -> String {
    rows.join("\n") + "\n"
}

/// The rows of a table, with one space between cells.
pub fn spaced<T: ToString>(table: &[Vec<T>]) -> String {
    let line = |row: &Vec<T>| row.iter().map(T::to_string).collect::<Vec<_>>().join(" ");
    lines(&table.iter().map(line).collect::<Vec<_>>())
}

/// The cells of an `n` x `m` grid that share a side with (`y`, `x`).
pub fn beside(y: usize, x: usize, n: usize, m: usize) -> impl Iterator<Item = (usize, usize)> {
    let sides = [(y.wrapping_sub(1), x), (y + 1, x), (y, x.wrapping_sub(1)), (y, x + 1)];
    sides.into_iter().filter(move |&(y, x)| y < n && x < m)
}
