//! `comparison FOLDER EXPECTED ACTUAL` prints how two answers differ.
//! It exits with 1 if they do, with 3 if a tolerance may help, and with 2 for a bad `tolerance` file.

mod compare;
mod excerpt;
mod rules;

use compare::compare;
use rules::{Blanks, Blanks::*, Rules};
use std::{path::PathBuf, process::exit};

fn main() {
    let words: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let blanks = if setting("EXACT") == "1" { Bytes } else { TrimmedLines };
    let tolerance = rules::read_tolerance(&words[0]).unwrap_or_else(|why| {
        println!("{}", why);
        exit(2)
    });
    let (asked, package) = (Rules::new(blanks, tolerance), package_rules());
    // What the user asks for comes before a package.
    let rules = package.filter(|_| asked == Rules::new(TrimmedLines, None)).unwrap_or(asked);
    let [want, got] = [1, 2].map(|k| std::fs::read(&words[k]).expect("cannot read an answer"));
    if let Some(report) = compare(&want, &got, rules) {
        println!("{}", report);
        let near = package.is_none() && tolerance.is_none() && nearly_agree(&want, &got, blanks);
        exit(if near { 3 } else { 1 });
    }
}

fn setting(name: &str) -> String {
    std::env::var(name).unwrap_or_default()
}

fn package_rules() -> Option<Rules> {
    let blanks = match setting("BLANKS").as_str() {
        "tokens" => Tokens,
        "line_tokens" => LineTokens,
        "lines" => Lines,
        "bytes" => Bytes,
        _ => return None,
    };
    let [absolute, relative] = ["ABSOLUTE", "RELATIVE"].map(|name| setting(name).parse().ok());
    Some(Rules { blanks, any_case: setting("ANY_CASE") == "true", absolute, relative })
}

/// Whether only real numbers differ, and by little.
fn nearly_agree(want: &[u8], got: &[u8], blanks: Blanks) -> bool {
    let [wants, gots] = [want, got].map(rules::text_of);
    let mut pairs = wants.split_whitespace().zip(gots.split_whitespace());
    pairs.all(|(x, y)| x == y || [x, y].concat().contains(&['.', 'e', 'E'][..]))
        && compare(want, got, Rules::new(blanks, Some(1e-4))).is_none()
}
