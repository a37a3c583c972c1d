//! What the contest template promises about errors and warnings.

use crate::{start, text, Program, Random};
use std::io::Write;
use std::process::{Command, Output, Stdio};

/// What a solution makes of text that follows a complete case.
#[derive(PartialEq)]
pub enum Leftovers {
    Warning,
    MoreInput,
}

/// Checks the promises on `<sample>.in` and `<sample>.out`. Most need `cargo test --release`.
pub fn check_template(program: Program, sample: &str, leftovers: Leftovers) {
    let read = |extension| std::fs::read_to_string(format!("{sample}.{extension}")).expect(sample);
    let (input, answer) = (read("in"), read("out"));
    program.check_silent(&format!("\u{feff}{input} \r\n\n"), &answer);
    if leftovers == Leftovers::Warning {
        for extra in [input.as_bytes(), b"\xff"] {
            let output = program.run(&[input.as_bytes(), b"\n", extra].concat());
            let warned = output.status.success() && says_once(&output, "warning: ");
            assert!(warned && text(&output.stdout) == answer, "leftovers: {output:?}");
        }
    }
    if cfg!(debug_assertions) {
        assert!(text(&program.run(b"").stderr).contains(".rs:"), "no file and line in a report");
        return;
    }
    let mut unread = start(Command::new(program.0).stdin(Stdio::piped()), true);
    unread.stdin.take().unwrap().write_all(input.as_bytes()).ok(); // it need not read all of it
    let output = unread.wait_with_output().unwrap();
    assert!(is_refusal(&output), "a failed write: {output:?}");
    assert_eq!(text(&program.run(b"\xff\xfe").stderr), "error: the input is not UTF-8 text\n");

    let (mut random, mut refusals) = (Random(2), 0);
    for round in 0..600 {
        let mut input = input.clone().into_bytes();
        for _ in 0..=round % 3 {
            input = damage(input, &mut random);
        }
        let output = program.run(&input);
        let calm = output.stderr.is_empty() || says_once(&output, "warning: ");
        let solved = output.status.success() && output.stdout.ends_with(b"\n") && calm;
        assert!(solved || is_refusal(&output), "damaged: {}\n{output:?}", input.escape_ascii());
        if !solved {
            refusals += 1;
        }
    }
    assert!((100..600).contains(&refusals), "refused {refusals} of 600 damaged inputs");
}

/// Whether standard error is one short line that starts with `prefix`.
fn says_once(output: &Output, prefix: &str) -> bool {
    let line = text(&output.stderr);
    let controls: String = line.matches(char::is_control).collect();
    line.starts_with(prefix) && line.chars().count() < 210 && controls == "\n"
}

/// Whether the run ended with status 2, no output and an error that is not about the code.
fn is_refusal(output: &Output) -> bool {
    let jargon = ["index", "range", "slice", "attempt to", "overflow", "unwrap", "macro"];
    let clear = !jargon.iter().any(|word| text(&output.stderr).contains(word));
    let stopped = output.status.code() == Some(2) && output.stdout.is_empty();
    stopped && clear && says_once(output, "error: ")
}

/// Cuts the input short, adds or changes a byte, or drops, doubles or replaces a token.
fn damage(input: Vec<u8>, random: &mut Random) -> Vec<u8> {
    let (before, after) = input.split_at(random.below(input.len() + 1));
    let from = before.iter().rposition(u8::is_ascii_whitespace).map_or(0, |blank| blank + 1);
    let end = before.len() + after.iter().take_while(|byte| !byte.is_ascii_whitespace()).count();
    let token = &input[from..end];
    let with_token = |token: &[u8]| [&input[..from], token, &input[end..]].concat();
    let odd = ["0", "-1", "1000001", "18446744073709551615", "\u{44f}", &"9".repeat(500), ""];
    let any_byte = random.below(256) as u8;
    let usual_byte = b"0129 \n.#O-"[random.below(10)];
    let byte = if random.below(2) == 0 { any_byte } else { usual_byte };
    match random.below(6) {
        0 => before.to_vec(),
        1 => [before, &[byte], after].concat(),
        2 | 3 => [before, &[byte], after.get(1..).unwrap_or_default()].concat(),
        4 => with_token(&[token, b" ", token].concat()),
        _ => with_token(odd[random.below(odd.len())].as_bytes()),
    }
}
