//! Reads a Polygon package.

use crate::{file::File, settings::*};
use roxmltree::{Document, Error, Node, ParsingOptions};
use std::path::Path;

pub fn is_test(file: &File) -> bool {
    let (folder, name) = file.inside.split_once('/').unwrap_or_default();
    folder.ends_with("tests") && name.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether it is in a folder where pairs only look like cases.
pub fn is_part(file: &File) -> bool {
    matches!(file.top_folder(), "statements" | "statement-sections" | "files" | "solutions")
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
    let mut fields = match rule(setting("checker", "name")) {
        Some(rule) => vec![("rule", rule)],
        None => vec![("rule", TOKENS.into()), ("doubt", OWN_CHECKER.into())],
    };
    for (field, key) in [("input_file", "input-file"), ("output_file", "output-file")] {
        match setting("judging", key) {
            "stdin" | "stdout" => {}
            name if name.contains('/') || name == "." || name == ".." => {
                return refuse(marker, &format!("problems with the {key} {name:?}"))
            }
            name => fields.push((field, name.into())),
        }
    }
    for case in cases {
        // Each set of tests has a folder and a limit of its own.
        let is_own = |limit: &&Node| {
            limit.parent().and_then(|set| set.attribute("name")) == Some(case.top_folder())
        };
        let limit = limits.iter().find(is_own).or(limits.first()).and_then(Node::text);
        case.add("seconds", seconds(marker, limit.unwrap_or("").trim(), 1000.0)?);
        fields.iter().for_each(|(name, value)| case.add(name, value));
    }
    Ok(())
}

/// How a standard checker compares.
fn rule(checker: &str) -> Option<String> {
    Some(match checker.strip_prefix("std::")?.strip_suffix(".cpp")? {
        "ncmp" | "hcmp" | "wcmp" => TOKENS.into(),
        "yesno" | "nyesno" => "tokens, in either letter case".into(),
        name @ ("rcmp4" | "rcmp6" | "rcmp9") => {
            format!("{TOKENS}, absolute error 1e-{0}, relative error 1e-{0}", &name[4..])
        }
        "lcmp" => "the tokens of each line, in the same letter case".into(),
        "fcmp" => "lines, in the same letter case".into(),
        _ => return None,
    })
}
