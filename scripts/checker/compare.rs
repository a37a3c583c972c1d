//! Compares an answer with the expected one, holding one line of each at a time.
//! check.sh runs this file as a program, and the stress library uses it as a module.

use std::ffi::OsString;
use std::fs::File;
use std::io::{BufRead, BufReader, Result};

#[derive(Clone, Copy)]
pub struct Rules {
    /// If false, a byte-order mark, blanks at a line's end and empty lines at the end are ignored.
    pub exact: bool,
    /// The absolute or relative error that a number may have. At 0, numbers are only text.
    pub tolerance: f64,
}

/// `compare EXPECTED ACTUAL EXACT TOLERANCE` prints `same` or the report. An empty EXACT is false.
#[allow(dead_code)] // as a module
fn main() {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let open = |k: usize| BufReader::new(File::open(&arguments[k]).expect("cannot open an answer"));
    let tolerance: f64 = arguments[3].to_string_lossy().parse().expect("a bad tolerance");
    let rules = Rules { exact: !arguments[2].is_empty(), tolerance };
    let report = compare(open(0), open(1), rules).expect("cannot read an answer");
    println!("{}", report.as_deref().unwrap_or("same"));
}

/// `None` if the two agree. If not, a report that shows three lines that differ and counts all.
pub fn compare(want: impl BufRead, got: impl BufRead, rules: Rules) -> Result<Option<String>> {
    let (mut wants, mut gots) = (Lines::new(want, rules.exact), Lines::new(got, rules.exact));
    let (mut report, mut count) = (String::new(), 0_u64);
    for number in 1_u64.. {
        let (want, got) = (wants.next()?, gots.next()?);
        if want.is_empty() && got.is_empty() {
            break;
        }
        if let Some((a, b)) = first_difference(want, got, rules.tolerance) {
            count += 1;
            if count <= 3 {
                let (want, got) = (visible(want, a), visible(got, b));
                report += &format!("line {}\n  expected {}\n  got      {}\n", number, want, got);
            }
        }
    }
    let differ = if count == 1 { "line differs" } else { "lines differ" };
    Ok((count > 0).then(|| format!("{}{} {} in all", report, count, differ)))
}

/// The lines of an answer, without what the rules ignore.
struct Lines<R> {
    source: R,
    exact: bool,
    at_start: bool,
    line: Vec<u8>,
    /// How many lines are read and not yet given out: some empty ones, and then `line`.
    waiting: u64,
}

impl<R: BufRead> Lines<R> {
    fn new(source: R, exact: bool) -> Self {
        Lines { source, exact, at_start: true, line: Vec::new(), waiting: 0 }
    }

    /// The next line with its line break, or no bytes at the end.
    fn next(&mut self) -> Result<&[u8]> {
        // An empty line counts only if text follows it, so read on to that text.
        while self.waiting == 0 || (!self.exact && self.line == b"\n") {
            self.read_line()?;
            self.waiting = if self.line.is_empty() { 1 } else { self.waiting + 1 };
        }
        self.waiting -= 1;
        Ok(if self.waiting > 0 { b"\n" } else { &self.line })
    }

    fn read_line(&mut self) -> Result<()> {
        self.line.clear();
        if self.source.read_until(b'\n', &mut self.line)? > 0 && !self.exact {
            if self.at_start && self.line.starts_with("\u{feff}".as_bytes()) {
                self.line.drain(..3);
            }
            let blanks = self.line.iter().rev().take_while(|byte| is_blank(byte)).count();
            self.line.truncate(self.line.len() - blanks);
            self.line.push(b'\n');
        }
        self.at_start = false;
        Ok(())
    }
}

fn is_blank(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r' | b'\n')
}

/// The place in each line where the two stop agreeing, if they do.
fn first_difference(want: &[u8], got: &[u8], tolerance: f64) -> Option<(usize, usize)> {
    if want == got {
        return None;
    }
    let (mut a, mut b) = (0, 0);
    let tokens = want.split(is_blank).zip(got.split(is_blank));
    for (x, y) in tokens.take_while(|&(x, y)| tolerance > 0.0 && is_close(x, y, tolerance)) {
        a += x.len();
        b += y.len();
        if want.get(a) != got.get(b) {
            break;
        } else if a == want.len() {
            return None;
        }
        a += 1;
        b += 1;
    }
    let shared = want[a..].iter().zip(&got[b..]).take_while(|(x, y)| x == y).count();
    Some((a + shared, b + shared))
}

/// Whether two tokens are the same text, or finite numbers within the tolerance.
fn is_close(want: &[u8], got: &[u8], tolerance: f64) -> bool {
    let number = |token: &[u8]| -> Option<f64> {
        std::str::from_utf8(token).ok()?.parse().ok().filter(|x: &f64| x.abs() <= 1e308)
    };
    // 4e-16 is for rounding, so that an error of exactly the tolerance passes.
    let near = |x: f64, y: f64| (x - y).abs() <= (tolerance + 4e-16) * x.abs().max(1.0);
    want == got || matches!((number(want), number(got)), (Some(x), Some(y)) if near(x, y))
}

/// The part of a line around the place `at`, with its blanks made visible.
fn visible(line: &[u8], at: usize) -> String {
    let line: Vec<u8> =
        line.strip_suffix(b"\n").map_or_else(|| [line, b"<end>"].concat(), Vec::from);
    let from = if at < 40 { 0 } else { at - 20 };
    let spell = |&byte: &u8| match byte {
        b' ' => "\u{b7}".to_string(),
        b'\0' => "\\0".to_string(),
        b'!'..=b'~' => char::from(byte).to_string(),
        _ => std::ascii::escape_default(byte).to_string(),
    };
    let text: String = line[from..].iter().take(60).map(spell).collect();
    let dots = |cut: bool| if cut { "..." } else { "" };
    format!("{}{}{}", dots(from > 0), text, dots(from + 60 < line.len()))
}
