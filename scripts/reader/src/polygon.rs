//! Reads a Polygon package.

use crate::file::File;
use crate::settings::{fault, read_text, refuse, Outcome, OWN_CHECKER};
use crate::time_limit::seconds;
use roxmltree::{Document, Error, Node, ParsingOptions};
use std::path::Path;

/// The folders where pairs only look like cases.
pub const OTHER_PARTS: &str = "statements statement-sections files solutions";

/// As tests/01 and pretests/1 are.
pub fn is_test(file: &File) -> bool {
    let (folder, name) = file.path_in_package.split_once('/').unwrap_or_default();
    folder.ends_with("tests") && name.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn add_settings(marker: &Path, cases: &mut [File]) -> Outcome<()> {
    let text = read_text(marker)?;
    let xml = parse(marker, &text)?;
    if !elements(&xml, "interactor").is_empty() {
        return refuse(marker, "interactive problems");
    }
    if !matches!(attribute(&xml, "judging", "run-count"), "" | "1") {
        return refuse(marker, "problems with a run-count above 1");
    }
    let input_file = named_file(marker, &xml, "input-file")?;
    let output_file = named_file(marker, &xml, "output-file")?;
    let checker = attribute(&xml, "checker", "name");
    let limits = elements(&xml, "time-limit");
    for case in cases {
        case.add("seconds", seconds(marker, milliseconds(case, &limits), 1000.0)?);
        case.add("input_file", input_file);
        case.add("output_file", output_file);
        add_rule(case, checker);
    }
    Ok(())
}

fn parse<'a>(marker: &Path, text: &'a str) -> Outcome<Document<'a>> {
    let options = ParsingOptions { allow_dtd: true, ..Default::default() };
    Document::parse_with_options(text, options).map_err(|why| {
        let cut_short = matches!(why, Error::UnclosedRootNode | Error::UnexpectedEndOfStream);
        let line = if cut_short { text.lines().count() } else { why.pos().row as usize };
        fault(marker, format!("bad XML in line {line}: {why}"))
    })
}

fn elements<'a>(xml: &'a Document, tag: &str) -> Vec<Node<'a, 'a>> {
    xml.descendants().filter(|node| node.has_tag_name(tag)).collect()
}

/// Of the first such element that has it. A missing one is empty.
fn attribute<'a>(xml: &'a Document, tag: &str, name: &str) -> &'a str {
    elements(xml, tag).iter().find_map(|node| node.attribute(name)).unwrap_or("")
}

/// The file that a program uses in place of standard input or output. It is empty if there is none.
fn named_file<'a>(marker: &Path, xml: &'a Document, key: &str) -> Outcome<&'a str> {
    let name = attribute(xml, "judging", key);
    if name == "stdin" || name == "stdout" {
        Ok("")
    } else if name.contains('/') || name == "." || name == ".." {
        refuse(marker, &format!("problems with the {key} {name:?}"))
    } else {
        Ok(name)
    }
}

/// Each set of tests has a folder and a limit of its own. Any other case gets the first limit.
fn milliseconds<'a>(case: &File, limits: &[Node<'a, 'a>]) -> &'a str {
    let own_limit = limits.iter().find(|limit| case.is_in(name_of_set(limit)));
    match own_limit.or(limits.first()) {
        Some(limit) => limit.text().unwrap_or("").trim(),
        None => "",
    }
}

fn name_of_set<'a>(limit: &Node<'a, 'a>) -> &'a str {
    limit.parent().and_then(|set| set.attribute("name")).unwrap_or("")
}

/// Adds the fields that say how that checker compares.
fn add_rule(case: &mut File, checker: &str) {
    let standard_name = checker.strip_prefix("std::").unwrap_or("").trim_end_matches(".cpp");
    match standard_name {
        "ncmp" | "hcmp" | "wcmp" => case.add("blanks", "tokens"),
        "lcmp" => case.add("blanks", "line_tokens"),
        "fcmp" => case.add("blanks", "lines"),
        "yesno" | "nyesno" => case.add_flag("any_case", true),
        "rcmp4" => allow_error(case, "1e-4"),
        "rcmp6" => allow_error(case, "1e-6"),
        "rcmp9" => allow_error(case, "1e-9"),
        _ => case.add("doubt", OWN_CHECKER),
    }
}

fn allow_error(case: &mut File, error: &str) {
    case.add("absolute", error);
    case.add("relative", error);
}
