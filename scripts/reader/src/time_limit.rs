//! Reads a package's time limit.

use crate::settings::{fault, is_set, read_text, Outcome};
use crate::yaml::text;
use std::path::Path;
use yaml_rust2::Yaml;

/// A limit from that file, in seconds. It is empty if the value is, or if --time-limit comes before it.
pub fn seconds(file: &Path, value: &str, units_per_second: f64) -> Outcome<String> {
    if value.is_empty() || is_set("LIMIT") {
        return Ok(String::new());
    }
    match value.parse::<f64>() {
        Ok(number) if number > 0.0 && number < 1e9 => Ok((number / units_per_second).to_string()),
        _ => Err(fault(file, format!("bad time limit {value:?}: mend it, or give --time-limit"))),
    }
}

/// From problem.yaml, or else from .timelimit, or else from DOMjudge's file.
pub fn kattis_seconds(marker: &Path, problem: &Yaml) -> Outcome<String> {
    for map in [&problem["limits"], problem] {
        let value = text(&map["time_limit"]);
        if !value.is_empty() {
            return seconds(marker, &value, 1.0);
        }
    }
    let file = marker.with_file_name(".timelimit");
    if let Some(value) = filled_lines(&read_text(&file)?).first() {
        return seconds(&file, unquote(value), 1.0);
    }
    let file = marker.with_file_name("domjudge-problem.ini");
    for line in filled_lines(&read_text(&file)?) {
        let (key, value) = line.split_once(['=', ':']).unwrap_or_default();
        if key.trim() == "timelimit" && !value.is_empty() {
            return seconds(&file, unquote(value), 1.0);
        }
    }
    Ok(String::new())
}

/// Without their comments, and without the blanks at their ends.
fn filled_lines(text: &str) -> Vec<&str> {
    text.split(['\r', '\n'])
        .map(|line| before_comment(line).trim())
        .filter(|line| !line.is_empty())
        .collect()
}

fn before_comment(line: &str) -> &str {
    match line.find(['#', ';']) {
        Some(start) => &line[..start],
        None => line,
    }
}

fn unquote(value: &str) -> &str {
    value.trim().trim_matches(&['"', '\''][..])
}
