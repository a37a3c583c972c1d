//! What the contest template promises about errors and warnings, tried on the crate's own cases.

use super::{inputs::Random, run, start};
use std::io::Write;
use std::path::PathBuf;
use std::process::Output;

fn case(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "../testdata", env!("CARGO_PKG_NAME"), name].iter().collect()
}

fn sample() -> Vec<u8> {
    std::fs::read(case("sample.in")).unwrap()
}

fn stderr(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}

fn is_one_line(text: &str, prefix: &str) -> bool {
    text.starts_with(prefix) && text.lines().count() == 1 && text.chars().count() < 210
}

#[test]
fn only_leftovers_give_a_warning() {
    assert_eq!(stderr(&run(&[sample(), b" \r\n\n".to_vec()].concat())), "");
    // A problem that reads to the end of its input has no leftovers.
    if let Ok(input) = std::fs::read(case("leftover.in")) {
        let output = run(&input);
        assert!(
            output.status.success() && is_one_line(&stderr(&output), "warning: "),
            "{output:?}"
        );
    }
}

#[test]
#[cfg_attr(not(debug_assertions), ignore = "needs a debug build")]
fn a_debug_build_reports_file_and_line() {
    assert!(stderr(&run(b"")).contains(".rs:"));
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn a_failed_write_is_an_error() {
    let mut child = start(true);
    child.stdin.take().unwrap().write_all(&sample()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(!output.status.success() && is_one_line(&stderr(&output), "error: "), "{output:?}");
}

/// Cuts the input short, changes a byte, or drops, doubles or replaces a token.
/// Only one of these: two could make leftovers that are not UTF-8, a limit that the README names.
fn damage(mut input: Vec<u8>, random: &mut Random) -> Vec<u8> {
    let at = random.below(input.len());
    let from = input[..at].iter().rposition(u8::is_ascii_whitespace).map_or(0, |blank| blank + 1);
    let end = at + input[at..].iter().take_while(|byte| !byte.is_ascii_whitespace()).count();
    let with_token = |token: &[u8]| [&input[..from], token, &input[end..]].concat();
    let odd = ["0", "-1", "1000001", "18446744073709551615", "\u{44f}", &"9".repeat(500)];
    match random.below(6) {
        0 => input.truncate(at),
        1 => input[at] = random.below(256) as u8,
        2 => input[at] = b"0129 \n.#O-"[random.below(10)],
        3 => return with_token(b""),
        4 => return with_token(&[&input[from..end], &input[from..end]].join(&b' ')),
        _ => return with_token(odd[random.below(odd.len())].as_bytes()),
    }
    input
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn damaged_input_is_solved_or_clearly_refused() {
    let about_the_code = ["index", "range", "slice", "attempt to", "overflow", "unwrap", "macro"];
    let mut random = Random(2);
    for _ in 0..500 {
        let input = damage(sample(), &mut random);
        let output = run(&input);
        let error = stderr(&output);
        let refused = output.status.code() == Some(2)
            && output.stdout.is_empty()
            && is_one_line(&error, "error: ")
            && !about_the_code.iter().any(|word| error.contains(word));
        assert!(output.status.success() || refused, "{}\n{output:?}", input.escape_ascii());
    }
}
