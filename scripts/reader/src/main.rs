//! `reader FOLDER MARKER_ABOVE` passes on the records of judge/cases.sh, as the packages would have them.

mod file;
mod flags;
mod kattis;
mod polygon;
mod settings;
mod yaml;

use file::File;
use settings::*;
use std::{
    collections::BTreeMap,
    io::BufRead,
    path::{Path, PathBuf},
};

fn main() {
    let [folder, above] = [1, 2].map(|k| PathBuf::from(std::env::args_os().nth(k).unwrap()));
    let mut packages: BTreeMap<PathBuf, Vec<File>> = BTreeMap::new();
    for line in std::io::stdin().lock().split(b'\n') {
        let mut file = File { record: line.unwrap(), ..File::default() };
        match file.find_package(&folder, &above) {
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
    let has_data = is_kattis && files.iter().any(is_test);
    let (mut cases, mut others, mut lacks_answers) = (Vec::new(), Vec::new(), false);
    for mut file in files {
        let is_pair = file.get("kind") == "pair";
        if has_data && file.is_in(kattis::PARTS) || !is_kattis && file.is_in(polygon::PARTS) {
            continue; // pairs there only look like cases
        } else if !is_kattis && !is_pair && is_test(&file) {
            lacks_answers = true;
        } else if file.get("kind") == "other" && !file.path.ends_with("tolerance") {
            continue;
        } else if has_data && !is_test(&file) && (!is_pair || is_set("ARCHIVE")) {
            file.add("kind", "other"); // in testdata/ a pair is the user's own case
            others.push(file);
        } else if is_pair {
            file.add("package", marker.display());
            file.add("blanks", "tokens");
            cases.push(file);
        } else {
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
