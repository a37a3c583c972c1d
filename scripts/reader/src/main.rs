//! `reader FOLDER` passes on the records of checker/cases.sh, as the packages there would have them.

mod file;
mod flags;
mod kattis;
mod polygon;
mod settings;
mod yaml;

use file::File;
use settings::{fault, is_set, Outcome};
use std::{collections::BTreeMap, io::BufRead, path::Path, path::PathBuf};

fn main() {
    let named = PathBuf::from(std::env::args_os().nth(1).unwrap());
    let folders = [&named, &named.canonicalize().unwrap()]; // a link may lead out of a package, or into one
    let mut packages: BTreeMap<PathBuf, Vec<File>> = BTreeMap::new();
    for line in std::io::stdin().lock().split(b'\n') {
        let mut file = File { record: line.unwrap(), ..File::default() };
        match folders.iter().find_map(|folder| file.find_package(folder)) {
            Some(marker) => packages.entry(marker).or_default().push(file),
            None => file.print(),
        }
    }
    for (marker, files) in packages {
        if let Err(why) = print_package(&marker, files) {
            println!("kind=broken\x1fwhy={}", why.replace(char::is_control, "?"));
        }
    }
}

/// Prints its cases and the files to report, or none if its settings have a fault.
fn print_package(marker: &Path, files: Vec<File>) -> Outcome<()> {
    let is_kattis = marker.ends_with("problem.yaml");
    let is_test = if is_kattis { kattis::is_test } else { polygon::is_test };
    let is_part = if is_kattis { kattis::is_part } else { polygon::is_part };
    let has_data = is_kattis && files.iter().any(is_test);
    let (mut cases, mut others, mut lacks_answers) = (Vec::new(), Vec::new(), false);
    for mut file in files {
        let beside_data = has_data && !is_test(&file);
        if is_part(&file) && (beside_data || !is_kattis) {
            continue;
        } else if file.get("kind") == "pair" && beside_data && is_set("ARCHIVE") {
            file.add("kind", "other"); // in testdata/ it is the user's own case
            others.push(file);
        } else if file.get("kind") == "pair" {
            file.add("package", marker.display());
            cases.push(file);
        } else if !is_kattis && is_test(&file) {
            lacks_answers = true;
        } else if file.get("kind") == "broken" && !beside_data || file.path.ends_with("tolerance") {
            others.push(file);
        }
    }
    let read = if is_kattis { kattis::read } else { polygon::read };
    read(marker, &mut cases)?;

    let has_answer = |case: &File| is_test(case) && case.get("answer_size") != "0";
    let all_empty =
        cases.iter().any(is_test) && !cases.iter().any(has_answer) && !is_set("CHECKER");
    cases.retain(|case| !(all_empty && is_test(case)));
    cases.iter().chain(&others).for_each(File::print);
    if lacks_answers || all_empty || !is_kattis && cases.is_empty() {
        let advice = if all_empty { ", or give --checker" } else { "" };
        return Err(fault(
            marker,
            format!("the package lacks the answers: get the full package{advice}"),
        ));
    }
    Ok(())
}
