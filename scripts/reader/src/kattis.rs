//! Reads a Kattis package.

use crate::file::File;
use crate::flags::{add_rule, read_flags};
use crate::settings::{fault, is_set, refuse, Outcome, OWN_CHECKER};
use crate::time_limit::kattis_seconds;
use crate::yaml::{has_key, load, text};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use yaml_rust2::Yaml;

/// The folders where pairs only look like cases.
pub const OTHER_PARTS: &str = "attachments generators submissions statement problem_statement
    input_validators input_format_validators answer_validators output_validator output_validators
    data/invalid_input data/invalid_answer data/invalid_output data/valid_output
    data/invalid_inputs data/invalid_answers data/invalid_outputs static_validator";

/// The settings files by their paths, so that each is read once.
type Loaded = BTreeMap<PathBuf, Yaml>;

pub fn is_test(file: &File) -> bool {
    file.is_in("data/sample data/secret")
}

pub fn add_settings(marker: &Path, cases: &mut [File]) -> Outcome<()> {
    let problem = load(marker)?;
    check_problem(marker, &problem)?;
    let own_checker = has_own_checker(marker, &problem);
    let seconds = kattis_seconds(marker, &problem)?;
    let mut loaded = Loaded::from([(marker.to_owned(), problem.clone())]);
    for case in cases {
        let folder = case.path.with_extension("files");
        if holds_files(&folder) {
            return refuse(&folder, "problems with files for the program");
        }
        let files = settings_files(&case.path, marker);
        for file in &files {
            if !loaded.contains_key(file) {
                loaded.insert(file.clone(), load(file)?);
            }
        }
        if let Some((file, args)) = nearest(&["args"], &files, &loaded) {
            if !text(args).is_empty() {
                return refuse(file, "problems with args for the program");
            }
        }
        let mut flags = read_flags(marker, &problem["validator_flags"])?;
        let keys = ["output_validator_flags", "output_validator_args"];
        if let Some((file, value)) = nearest(&keys, &files, &loaded) {
            flags.extend(read_flags(file, value)?);
        }

        case.add_flag("kattis", true);
        case.add_flag("display_out", is_test(case));
        case.add("seconds", &seconds);
        case.add("flags", flags.iter().map(|flag| flag.text.clone() + "\x1e").collect::<String>());
        if own_checker {
            case.add("doubt", OWN_CHECKER); // the flags are then that program's
        } else if !is_set("CHECKER") {
            add_rule(case, &flags)?;
        }
    }
    Ok(())
}

/// Refuses a problem whose programs do more than turn an input into an output.
fn check_problem(marker: &Path, problem: &Yaml) -> Outcome<()> {
    for kind in ["interactive", "multi-pass", "submit-answer"] {
        if text(&problem["type"]).contains(kind) || text(&problem["validation"]).contains(kind) {
            return refuse(marker, &format!("{kind} problems"));
        }
    }
    let grader = marker.with_file_name("include");
    if !is_set("COMMAND") && holds_files(&grader) {
        let why = "programs need the package's grader: build yours with it, and give --command";
        return Err(fault(&grader, why));
    }
    Ok(())
}

/// At any depth, hidden ones aside.
fn holds_files(folder: &Path) -> bool {
    let Ok(entries) = folder.read_dir() else {
        return false;
    };
    entries
        .flatten()
        .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
        .any(|entry| !entry.path().is_dir() || holds_files(&entry.path()))
}

fn has_own_checker(marker: &Path, problem: &Yaml) -> bool {
    let validation = text(&problem["validation"]);
    if validation.contains("custom") || marker.with_file_name("output_validator").exists() {
        return true;
    }
    // The folder of the older format may be there, and yet not be used.
    marker.with_file_name("output_validators").exists() && !validation.contains("default")
}

/// The nearest comes first: the case's own, its group's, and so on up to the marker.
fn settings_files(case: &Path, marker: &Path) -> Vec<PathBuf> {
    let top = marker.parent().unwrap();
    let mut files = vec![case.with_extension("yaml")];
    for group in case.ancestors().skip(1).take_while(|&group| group != top) {
        files.push(group.join("test_group.yaml"));
        files.push(group.join("testdata.yaml"));
    }
    files.push(marker.to_owned());
    files
}

/// The first of the files that has one of the keys, and the value there.
fn nearest<'a>(
    keys: &[&str],
    files: &'a [PathBuf],
    loaded: &'a Loaded,
) -> Option<(&'a Path, &'a Yaml)> {
    for file in files {
        for &key in keys {
            if has_key(&loaded[file], key) {
                return Some((file, &loaded[file][key]));
            }
        }
    }
    None
}
