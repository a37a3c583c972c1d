//! The part of check.sh that is in Rust. PLACE is the full path of an answer in a package, or empty.
//!   explain FOLDER PLACE...               prints a line for each place: its time limit and flags
//!   compare FOLDER PLACE EXPECTED ACTUAL  prints how they differ, and exits with 1, or 3 if a tolerance may help

mod compare;
mod excerpt;
mod package;
mod rules;
mod settings;

use compare::compare;
use package::Package;
use rules::{Blanks, Blanks::*, Rules};
use std::{collections::HashSet, path::PathBuf, process::exit};

const DEFAULT: Rules = Rules::new(TrimmedLines, None);

/// A setting of check.sh.
fn setting(name: &str) -> String {
    std::env::var_os(name).unwrap_or_default().to_string_lossy().into()
}

fn main() {
    let words: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let blanks = if setting("EXACT").is_empty() { TrimmedLines } else { Bytes };
    let tolerance = match rules::read_tolerance(&words[1]) {
        Err(why) if setting("CHECKER").is_empty() => {
            eprintln!("{}", why);
            exit(2)
        }
        tolerance => tolerance.unwrap_or(None),
    };
    // What the user asks for comes before a package.
    let asked = Some(Rules::new(blanks, tolerance)).filter(|&rules| rules != DEFAULT);
    if words[0].ends_with("explain") {
        return explain(&words[2..], asked);
    }
    let package = Package::of(&words[2]).map(|package| package.rules);
    let rules = asked.or(package).unwrap_or(DEFAULT);
    let [want, got] = [3, 4].map(|k| std::fs::read(&words[k]).expect("cannot read an answer"));
    if let Some(report) = compare(&want, &got, rules) {
        println!("{}", report);
        let near = package.is_none() && tolerance.is_none() && nearly_agree(&want, &got, blanks);
        exit(if near { 3 } else { 1 });
    }
}

/// Whether only real numbers differ, and by little.
fn nearly_agree(want: &[u8], got: &[u8], blanks: Blanks) -> bool {
    let [wants, gots] = [want, got].map(rules::text_of);
    let mut pairs = wants.split_whitespace().zip(gots.split_whitespace());
    pairs.all(|(x, y)| x == y || [x, y].concat().contains(&['.', 'e', 'E'][..]))
        && compare(want, got, Rules::new(blanks, Some(1e-4))).is_none()
}

/// Also tells each package's rule and notes, once, on standard error.
fn explain(places: &[PathBuf], asked: Option<Rules>) {
    let mut said = HashSet::new();
    for package in places.iter().filter_map(|place| Package::of(place)) {
        let (mut rule, mut notes) = (describe(package.rules), package.notes);
        if asked.is_some() {
            rule = "--exact or the tolerance file, and not the package's".into();
        }
        if setting("CHECKER").is_empty() {
            notes.extend(package.doubts);
        } else {
            rule = "--checker decides".into();
        }
        let seconds = package.seconds.map_or(String::new(), |seconds| seconds.to_string());
        let limit = if seconds.is_empty() || !setting("LIMIT_GIVEN").is_empty() {
            setting("TIME_LIMIT") + " s, not from the package"
        } else {
            seconds.clone() + " s"
        };
        let notes = notes.iter().map(|note| format!("note: the package's {}", note));
        for line in [format!("rule: {}; time limit {}", rule, limit)].into_iter().chain(notes) {
            if said.insert((package.marker.clone(), line.clone())) {
                eprintln!("{} ({})", line, package.source.display());
            }
        }
        println!("{}\x1f{}", seconds, package.flags.join("\x1f"));
    }
}

fn describe(rules: Rules) -> String {
    let blanks = match rules.blanks {
        Tokens => "tokens",
        LineTokens => "the tokens of each line",
        Bytes => "tokens and every blank",
        _ => "lines",
    };
    let case = if rules.any_case { "either" } else { "the same" };
    let mut text = format!("{}, in {} letter case", blanks, case);
    for (kind, error) in [("absolute", rules.absolute), ("relative", rules.relative)] {
        text.extend(error.map(|error| format!(", {} error {:e}", kind, error)));
    }
    text
}
