//! Judges a run as scripts/check.sh does.

use crate::report::{check_output, fail};
use crate::rules::{read_tolerance, Blanks, Rules};
use crate::{input_file, start, temporary_path, Program};
use std::fs::File;
use std::io::{copy, sink, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::thread::{sleep, spawn, JoinHandle};
use std::time::{Duration, Instant};

const SECONDS: u64 = 10;
const WITH_LIMITS: &str = r#"ulimit -S -c 0
    ulimit -S -s 262144 2>/dev/null || ulimit -S -s hard; exec "$0""#;

impl Program {
    /// Panics, showing the input, unless check.sh would accept the run: blanks at a line's end do
    /// not count, the problem's `tolerance` file and `OUTPUT_PATH` apply, and the stack is as large.
    /// The program is stopped after 10 seconds. Returns what it wrote to standard error.
    pub fn judge(self, input: &str, expected: &str) -> String {
        let rules = Rules::new(Blanks::TrimmedLines, tolerance());
        let mut limit = expected.len() * 2 + 1_000_000;
        if rules.absolute.is_some() {
            limit *= 10; // `1` may come as 1.000000000000
        }
        let output_path = temporary_path("out");
        let output = self.run_within_limits(input, limit, &output_path);
        let written = match File::open(&output_path) {
            Ok(file) => read_start(file, limit).join().unwrap(),
            Err(_) => Vec::new(),
        };
        std::fs::remove_file(output_path).ok(); // few programs make it
        let Some(mut output) = output else {
            fail(&format!("stopped after {SECONDS} seconds"), input, expected, b"")
        };
        if !written.is_empty() {
            output.stdout = written;
        }
        if output.status.success() && output.stdout.len() == limit {
            fail("the output is far too long", input, expected, &output.stdout);
        }
        check_output(input, expected, &output, rules)
    }

    /// `None` if time ran out.
    fn run_within_limits(self, input: &str, output_limit: usize, path: &Path) -> Option<Output> {
        let mut shell = Command::new("bash");
        shell.args(["-c", WITH_LIMITS, self.0]).env("OUTPUT_PATH", path);
        let mut child = start(shell.stdin(input_file(input.as_bytes())), false);
        let stdout = read_start(child.stdout.take().unwrap(), output_limit);
        let stderr = read_start(child.stderr.take().unwrap(), 65536);
        let deadline = Instant::now() + Duration::from_secs(SECONDS);
        while Instant::now() < deadline {
            if stdout.is_finished() && stderr.is_finished() && child.try_wait().unwrap().is_some() {
                let (stdout, stderr) = (stdout.join().unwrap(), stderr.join().unwrap());
                return Some(Output { status: child.wait().unwrap(), stdout, stderr });
            }
            sleep(Duration::from_millis(1));
        }
        child.kill().ok(); // it may have just ended
        child.wait().unwrap();
        None
    }
}

/// Keeps the start of a stream and drops the rest, so a flood fills no memory.
fn read_start(mut stream: impl Read + Send + 'static, limit: usize) -> JoinHandle<Vec<u8>> {
    spawn(move || {
        let mut bytes: Vec<u8> = Vec::new();
        stream.by_ref().take(limit as u64).read_to_end(&mut bytes).unwrap();
        copy(&mut stream, &mut sink()).unwrap();
        bytes
    })
}

/// The number in `testdata/<problem>/tolerance` for the crate under test.
fn tolerance() -> Option<f64> {
    let folder: PathBuf = std::env::var_os("CARGO_MANIFEST_DIR").expect("use cargo test").into();
    let cases = folder.with_file_name("testdata").join(folder.file_name().unwrap());
    read_tolerance(&cases).unwrap_or_else(|why| panic!("{why}"))
}
