//! The part of check.sh that is in Rust. PLACE is the full path of an answer in a package, or empty.
//!   explain EXACT FOLDER PLACE...               prints the packages' rules
//!   compare EXACT FOLDER PLACE EXPECTED ACTUAL  prints how they differ, and then exits with 1

mod compare;
mod package;
mod rules;

use package::Package;
use rules::{Blanks::*, Rules};
use std::{collections::HashSet, path::PathBuf, process::exit};

const DEFAULT: Rules = Rules::new(TrimmedLines, None);

fn main() {
    let words: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let blanks = if words[1].as_os_str().is_empty() { TrimmedLines } else { Bytes };
    let tolerance = rules::read_tolerance(&words[2]).unwrap_or_else(|why| {
        eprintln!("{}", why);
        exit(2)
    });
    // What the user asks for comes before a package.
    let asked = Some(Rules::new(blanks, tolerance)).filter(|&rules| rules != DEFAULT);
    if words[0].ends_with("explain") {
        return explain(&words[3..], asked);
    }
    let rules = asked.or_else(|| Some(Package::of(&words[3])?.rules)).unwrap_or(DEFAULT);
    let read = |k: usize| std::fs::read(&words[k]).expect("cannot read an answer");
    if let Some(report) = compare::compare(&read(4), &read(5), rules) {
        println!("{}", report);
        exit(1);
    }
}

/// Says each thing once for each package.
fn explain(places: &[PathBuf], asked: Option<Rules>) {
    let mut said = HashSet::new();
    for package in places.iter().filter_map(|place| Package::of(place)) {
        let mut say = |line: String| {
            if said.insert((package.marker.clone(), line.clone())) {
                println!("{} ({})", line, package.source.display());
            }
        };
        match asked {
            Some(_) => say("rule: --exact or the tolerance file, and not the package's".into()),
            None => say(describe(package.rules)),
        }
        for setting in &package.unused {
            let used = if setting == "own checker" { "run" } else { "applied" };
            say(format!("note: the package's {} is not {}, so a WA may be false", setting, used));
        }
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
    let mut text = format!("rule: {}, in {} letter case", blanks, case);
    for (kind, error) in [("absolute", rules.absolute), ("relative", rules.relative)] {
        text.extend(error.map(|error| format!(", {} error {:e}", kind, error)));
    }
    text
}
