//! Finds the package of a file, and decides which of a package's files are cases.

use crate::file::File;
use crate::settings::{fault, is_set, Outcome};
use crate::{kattis, polygon};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    /// Its tests are in data/sample/ and data/secret/.
    Kattis,
    /// It has nothing in those two folders, so any pair is a case.
    FlatKattis,
    Polygon,
}

enum Role {
    Case,
    /// A note names it as not run, even if it is a pair or half of one.
    Stray,
    /// check.sh reports it as it would outside a package.
    Reported,
    TestWithoutAnswer,
    Ignored,
}

/// The marker of the nearest package: one in the folder, or else the one above it.
pub fn nearest_marker(file: &Path, folder: &Path, marker_above: &Path) -> Option<PathBuf> {
    for top in file.ancestors() {
        for name in ["problem.yaml", "problem.xml"] {
            let marker = top.join(name);
            let is_in_folder = marker.starts_with(folder) && marker.exists();
            if is_in_folder || marker == marker_above {
                return Some(marker);
            }
        }
    }
    None
}

/// Prints its cases and the files to report, or none of them if its settings have a fault.
pub fn print(marker: &Path, files: Vec<File>) -> Outcome<()> {
    let layout = Layout::of(marker, &files);
    let mut cases: Vec<File> = Vec::new();
    let mut others: Vec<File> = Vec::new();
    let mut has_test_without_answer = false;
    for mut file in files {
        match classify(&file, layout) {
            Role::Case => {
                file.add("package", marker.display());
                file.add("blanks", "tokens"); // unless the settings say otherwise
                cases.push(file);
            }
            Role::Stray => {
                file.add("kind", "other");
                others.push(file);
            }
            Role::Reported => others.push(file),
            Role::TestWithoutAnswer => has_test_without_answer = true,
            Role::Ignored => {}
        }
    }
    match layout {
        Layout::Kattis | Layout::FlatKattis => kattis::add_settings(marker, &mut cases)?,
        Layout::Polygon => polygon::add_settings(marker, &mut cases)?,
    }

    let needs_checker = has_only_empty_answers(&cases, layout) && !is_set("CHECKER");
    if needs_checker {
        cases.retain(|case| !layout.is_test(case));
    }
    for file in cases.iter().chain(&others) {
        file.print();
    }

    let why = "the package lacks the answers: get the full package";
    let lacks_generated_tests = layout == Layout::Polygon && cases.is_empty();
    if needs_checker {
        Err(fault(marker, format!("{why}, or give --checker")))
    } else if has_test_without_answer || lacks_generated_tests {
        Err(fault(marker, why))
    } else {
        Ok(())
    }
}

fn classify(file: &File, layout: Layout) -> Role {
    let is_pair = file.get("kind") == "pair";
    if layout.is_in_other_part(file) {
        return Role::Ignored;
    }
    if layout == Layout::Polygon && layout.is_test(file) && !is_pair {
        return Role::TestWithoutAnswer;
    }
    // A tolerance file counts only at the top, so one that is here gets a note.
    if file.get("kind") == "other" && !file.path.ends_with("tolerance") {
        return Role::Ignored;
    }
    let is_users_own = is_pair && !is_set("ARCHIVE"); // it is in testdata/
    if layout == Layout::Kattis && !layout.is_test(file) && !is_users_own {
        return Role::Stray;
    }
    if is_pair {
        Role::Case
    } else {
        Role::Reported
    }
}

/// Whether the package has tests, and the answer to each is an empty file.
fn has_only_empty_answers(cases: &[File], layout: Layout) -> bool {
    let tests: Vec<&File> = cases.iter().filter(|case| layout.is_test(case)).collect();
    !tests.is_empty() && tests.iter().all(|test| test.get("answer_size") == "0")
}

impl Layout {
    fn of(marker: &Path, files: &[File]) -> Layout {
        if marker.ends_with("problem.xml") {
            Layout::Polygon
        } else if files.iter().any(kattis::is_test) {
            Layout::Kattis
        } else {
            Layout::FlatKattis
        }
    }

    /// Whether the file is where the format keeps its tests.
    fn is_test(self, file: &File) -> bool {
        match self {
            Layout::Kattis => kattis::is_test(file),
            Layout::FlatKattis => false,
            Layout::Polygon => polygon::is_test(file),
        }
    }

    /// Whether it is in one of the folders where pairs only look like cases.
    fn is_in_other_part(self, file: &File) -> bool {
        match self {
            Layout::Kattis => file.is_in(kattis::OTHER_PARTS),
            Layout::FlatKattis => false,
            Layout::Polygon => file.is_in(polygon::OTHER_PARTS),
        }
    }
}
