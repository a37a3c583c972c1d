//! `comparison FOLDER RULE EXPECTED ACTUAL` prints how two answers differ. RULE is a package's, or empty.
//! It exits with 1 if they do, with 3 if a tolerance may help, and with 2 for a bad `tolerance` file.

mod compare;
mod excerpt;
mod rules;

use compare::compare;
use rules::{Blanks, Blanks::*, Rules};
use std::{path::PathBuf, process::exit};

fn main() {
    let words: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let blanks = if std::env::var("EXACT").as_deref() == Ok("1") { Bytes } else { TrimmedLines };
    let tolerance = rules::read_tolerance(&words[0]).unwrap_or_else(|why| {
        println!("{}", why);
        exit(2)
    });
    let rule = words[1].to_string_lossy();
    let mut rules = Rules::new(blanks, tolerance);
    if !rule.is_empty() && rules == Rules::new(TrimmedLines, None) {
        rules = read_rule(&rule); // what the user asks for comes before a package
    }
    let [want, got] = [2, 3].map(|k| std::fs::read(&words[k]).expect("cannot read an answer"));
    if let Some(report) = compare(&want, &got, rules) {
        println!("{}", report);
        let near = rule.is_empty() && tolerance.is_none() && nearly_agree(&want, &got, blanks);
        exit(if near { 3 } else { 1 });
    }
}

/// From the words that the reader of packages writes, and a `rule:` line shows.
fn read_rule(rule: &str) -> Rules {
    let after = |start: &str| rule.split(", ").find_map(|part| part.strip_prefix(start));
    let blanks = match rule.split(',').next() {
        Some("tokens") => Tokens,
        Some("the tokens of each line") => LineTokens,
        Some("lines") => Lines,
        _ => Bytes,
    };
    let [absolute, relative] =
        ["absolute error ", "relative error "].map(|start| after(start)?.parse().ok());
    Rules { blanks, any_case: after("in either").is_some(), absolute, relative }
}

/// Whether only real numbers differ, and by little.
fn nearly_agree(want: &[u8], got: &[u8], blanks: Blanks) -> bool {
    let [wants, gots] = [want, got].map(rules::text_of);
    let mut pairs = wants.split_whitespace().zip(gots.split_whitespace());
    pairs.all(|(x, y)| x == y || [x, y].concat().contains(&['.', 'e', 'E'][..]))
        && compare(want, got, Rules::new(blanks, Some(1e-4))).is_none()
}
