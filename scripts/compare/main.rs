//! `comparison FOLDER EXPECTED ACTUAL` prints how two answers differ.
//! It exits with 4 if they do, with 3 if a tolerance may help, and with 2 for a bad `tolerance` file.
//! Status 1 is no verdict, because a binary that cannot be loaded may give it too.
//!
//! In the environment, EXACT is the option --exact. BLANKS, ANY_CASE, ABSOLUTE and RELATIVE
//! are a package's rule, as in judge/records.sh.
//!
//! `comparison --reveal FILE` prints the file with its stray characters as bytes.
//! `comparison --find FILE` prints the first of them and its line, if there is one.

mod compare;
mod excerpt;
mod rules;
mod stray;

use compare::compare;
use rules::{Blanks, Blanks::*, Rules};
use std::path::{Path, PathBuf};
use std::process::exit;

fn main() {
    let arguments: Vec<PathBuf> = std::env::args_os().map(PathBuf::from).collect();
    match arguments[1].to_str() {
        Some("--reveal") => print!("{}", stray::reveal(&read(&arguments[2]))),
        Some("--find") => {
            print!("{}", stray::find_first(&read(&arguments[2])).unwrap_or_default())
        }
        _ => compare_files(&arguments[1], &arguments[2], &arguments[3]),
    }
}

fn read(file: &Path) -> Vec<u8> {
    std::fs::read(file).expect("cannot read a file")
}

fn compare_files(folder: &Path, expected: &Path, actual: &Path) {
    let exact = is_on("EXACT");
    let blanks = if exact { Bytes } else { TrimmedLines };
    let tolerance = rules::read_tolerance(folder).unwrap_or_else(|why| {
        println!("{}", why);
        exit(2)
    });
    let package = package_rules();
    let user_has_rule = exact || tolerance.is_some();
    let rules = match package {
        Some(rules) if !user_has_rule => rules,
        _ => Rules::new(blanks, tolerance),
    };
    let (want, got) = (read(expected), read(actual));
    if let Some(report) = compare(&want, &got, rules) {
        println!("{}", report);
        let near = package.is_none() && tolerance.is_none() && nearly_agree(&want, &got, blanks);
        exit(if near { 3 } else { 4 });
    }
}

fn setting(name: &str) -> String {
    std::env::var(name).unwrap_or_default()
}

fn is_on(flag: &str) -> bool {
    !setting(flag).is_empty()
}

fn package_rules() -> Option<Rules> {
    let blanks = match setting("BLANKS").as_str() {
        "tokens" => Tokens,
        "line_tokens" => LineTokens,
        "lines" => Lines,
        "bytes" => Bytes,
        _ => return None,
    };
    let absolute = setting("ABSOLUTE").parse().ok();
    let relative = setting("RELATIVE").parse().ok();
    Some(Rules { blanks, any_case: is_on("ANY_CASE"), absolute, relative })
}

/// Whether only real numbers differ, and by little.
fn nearly_agree(want: &[u8], got: &[u8], blanks: Blanks) -> bool {
    let is_real = |token: &str| token.contains(&['.', 'e', 'E'][..]);
    let (wants, gots) = (rules::text_of(want), rules::text_of(got));
    let mut pairs = wants.split_whitespace().zip(gots.split_whitespace());
    pairs.all(|(x, y)| x == y || is_real(x) || is_real(y))
        && compare(want, got, Rules::new(blanks, Some(1e-4))).is_none()
}
