//! Reads a Polygon package.

use crate::{file::File, settings::*};
use roxmltree::{Document, Error, Node, ParsingOptions};
use std::path::Path;

pub const PARTS: &str = "statements statement-sections files solutions";

pub fn is_test(file: &File) -> bool {
    let (folder, name) = file.inside.split_once('/').unwrap_or_default();
    folder.ends_with("tests") && name.bytes().all(|byte| byte.is_ascii_digit())
}

/// Adds its settings to each case.
pub fn read(marker: &Path, cases: &mut [File]) -> Outcome<()> {
    let text = read_text(marker)?;
    let options = ParsingOptions { allow_dtd: true, ..Default::default() };
    let xml = Document::parse_with_options(&text, options).map_err(|why| {
        let cut_short = matches!(why, Error::UnclosedRootNode | Error::UnexpectedEndOfStream);
        let line = if cut_short { text.lines().count() } else { why.pos().row as usize };
        fault(marker, format!("bad XML in line {line}: {why}"))
    })?;
    let all = |tag: &'static str| xml.descendants().filter(move |node| node.has_tag_name(tag));
    let setting = |tag, name| all(tag).find_map(|node| node.attribute(name)).unwrap_or("");
    if all("interactor").next().is_some() {
        return refuse(marker, "interactive problems");
    } else if !matches!(setting("judging", "run-count"), "" | "1") {
        return refuse(marker, "problems with a run-count above 1");
    }
    let limits: Vec<Node> = all("time-limit").collect();
    let mut fields = rule(setting("checker", "name"));
    for (field, key) in [("input_file", "input-file"), ("output_file", "output-file")] {
        match setting("judging", key) {
            "stdin" | "stdout" => {}
            name if name.contains('/') || name == "." || name == ".." => {
                return refuse(marker, &format!("problems with the {key} {name:?}"))
            }
            name => fields.push((field, name)),
        }
    }
    for case in cases {
        // Each set of tests has a folder and a limit of its own.
        let is_own = |limit: &&Node| {
            limit.parent().and_then(|set| set.attribute("name")).is_some_and(|set| case.is_in(set))
        };
        let limit = limits.iter().find(is_own).or(limits.first()).and_then(Node::text);
        case.add("seconds", seconds(marker, limit.unwrap_or("").trim(), 1000.0)?);
        fields.iter().for_each(|(name, value)| case.add(name, value));
    }
    Ok(())
}

/// The fields that say how a checker compares.
fn rule(checker: &str) -> Vec<(&str, &str)> {
    let error = |error| vec![("absolute", error), ("relative", error)];
    match checker.strip_prefix("std::").unwrap_or("").trim_end_matches(".cpp") {
        "ncmp" | "hcmp" | "wcmp" => vec![],
        "yesno" | "nyesno" => vec![("any_case", "true")],
        "rcmp4" => error("1e-4"),
        "rcmp6" => error("1e-6"),
        "rcmp9" => error("1e-9"),
        "lcmp" => vec![("blanks", "line_tokens")],
        "fcmp" => vec![("blanks", "lines")],
        _ => vec![("doubt", OWN_CHECKER)],
    }
}
