//! Reads a Kattis package.

use crate::{file::File, flags::add_rule, settings::*, yaml::*};
use std::{collections::BTreeMap, path::Path};
use yaml_rust2::Yaml;

pub const PARTS: &str = "attachments generators submissions statement problem_statement
    input_validators input_format_validators answer_validators output_validator output_validators
    data/invalid_input data/invalid_answer data/invalid_output data/valid_output
    data/invalid_inputs data/invalid_answers data/invalid_outputs static_validator";

pub fn is_test(file: &File) -> bool {
    file.is_in("data/sample data/secret")
}

/// Adds its settings to each case.
pub fn read(marker: &Path, cases: &mut [File]) -> Outcome<()> {
    let problem = load(marker)?;
    let beside = |name: &str| marker.with_file_name(name);
    let says = |key: &str, word: &str| text(&problem[key]).contains(word);
    for kind in ["interactive", "multi-pass", "submit-answer"] {
        if says("type", kind) || says("validation", kind) {
            return refuse(marker, &format!("{kind} problems"));
        }
    }
    if !is_set("COMMAND") && holds_files(&beside("include")) {
        let why = "programs need the package's grader: build yours with it, and give --command";
        return Err(fault(&beside("include"), why));
    }
    let own_checker = says("validation", "custom")
        || beside("output_validator").exists()
        || beside("output_validators").exists() && !says("validation", "default");
    let seconds = time_limit(marker, &problem)?;
    let mut loaded = BTreeMap::from([(marker.to_owned(), problem.clone())]);
    for case in cases {
        let folder = case.path.with_extension("files");
        if holds_files(&folder) {
            return refuse(&folder, "problems with files for the program");
        }
        // The nearest file with a key decides: the case's, its group's, and so on upwards.
        let mut files = vec![case.path.with_extension("yaml")];
        for group in case.path.ancestors().take_while(|group| !marker.starts_with(group)) {
            files.extend([group.join("test_group.yaml"), group.join("testdata.yaml")]);
        }
        files.push(marker.into());
        let (mut args, mut more) = (None, None);
        for file in &files {
            if !loaded.contains_key(file) {
                loaded.insert(file.clone(), load(file)?);
            }
            let yaml = &loaded[file];
            let given = |key: &str| (!yaml[key].is_badvalue()).then(|| (file, yaml[key].clone()));
            args = args.or(given("args"));
            more = more.or(given("output_validator_flags")).or(given("output_validator_args"));
        }
        if let Some((file, _)) = args.filter(|(_, args)| !text(args).is_empty()) {
            return refuse(file, "problems with args for the program");
        }
        let mut flags = words(marker, &problem["validator_flags"])?;
        if let Some((file, value)) = more {
            flags.extend(words(file, &value)?);
        }
        case.add("kattis", true);
        case.add("display_out", is_test(case));
        case.add("seconds", &seconds);
        case.add("flags", flags.iter().map(|(_, flag)| flag.clone() + "\x1e").collect::<String>());
        if own_checker {
            case.add("doubt", OWN_CHECKER); // the flags are then that program's
        } else if !is_set("CHECKER") {
            add_rule(case, &flags)?;
        }
    }
    Ok(())
}

/// At any depth, hidden ones aside.
fn holds_files(folder: &Path) -> bool {
    folder.read_dir().into_iter().flatten().flatten().any(|entry| {
        let hidden = entry.file_name().to_string_lossy().starts_with('.');
        !hidden && (!entry.path().is_dir() || holds_files(&entry.path()))
    })
}

fn time_limit(marker: &Path, problem: &Yaml) -> Outcome<String> {
    let in_yaml = [&problem["limits"], problem].map(|map| text(&map["time_limit"]));
    if let Some(value) = in_yaml.iter().find(|value| !value.is_empty()) {
        return seconds(marker, value, 1.0);
    }
    for (name, key) in [(".timelimit", ""), ("domjudge-problem.ini", "timelimit")] {
        let file = marker.with_file_name(name);
        for line in read_text(&file)?.split(['\r', '\n']) {
            let line = line.split(['#', ';']).next().unwrap_or("");
            let (start, value) =
                line.split_once(['=', ':']).filter(|_| !key.is_empty()).unwrap_or(("", line));
            if start.trim() == key && !value.trim().is_empty() {
                return seconds(&file, value.trim().trim_matches(&['"', '\''][..]), 1.0);
            }
        }
    }
    Ok(String::new())
}
