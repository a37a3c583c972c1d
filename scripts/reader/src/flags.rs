//! The flags of a Kattis validator: reads them, and knows those of the default validator.

use crate::file::File;
use crate::settings::{fault, Outcome};
use crate::yaml::{has_key, text};
use std::path::Path;
use yaml_rust2::Yaml;

pub struct Flag<'a> {
    pub text: String,
    /// The file that has it.
    pub file: &'a Path,
}

/// The items of a list, or else the words. A map has a validator's `name` and its `flags`.
pub fn read_flags<'a>(file: &'a Path, value: &Yaml) -> Outcome<Vec<Flag<'a>>> {
    if has_key(value, "name") || has_key(value, "flags") {
        return read_flags(file, &value["flags"]);
    }
    let words: Vec<String> = match value {
        Yaml::Array(items) => items.iter().map(text).collect(),
        _ => text(value).split_whitespace().map(String::from).collect(),
    };
    for word in &words {
        if word.contains("{{") || word.contains(char::is_control) {
            return Err(fault(file, format!("the flag {word:?} needs a plain value")));
        }
    }
    Ok(words.into_iter().map(|text| Flag { text, file }).collect())
}

/// Adds the fields that say how the default validator compares.
pub fn add_rule(case: &mut File, flags: &[Flag]) -> Outcome<()> {
    let mut any_case = true;
    let mut absolute = String::new();
    let mut relative = String::new();
    let mut doubts: Vec<String> = Vec::new();
    let mut words = split_at_blanks(flags).into_iter();
    while let Some(flag) = words.next() {
        match flag.text.as_str() {
            "case_sensitive" => any_case = false,
            "space_change_sensitive" => case.add("blanks", "bytes"),
            "float_absolute_tolerance" => absolute = tolerance(&flag, words.next())?,
            "float_relative_tolerance" => relative = tolerance(&flag, words.next())?,
            "float_tolerance" => {
                absolute = tolerance(&flag, words.next())?;
                relative = absolute.clone();
            }
            unknown => doubts.push(fault(flag.file, format!("the flag {unknown:?} is unknown"))),
        }
    }
    if let Some(doubt) = doubts.first() {
        case.add("doubt", doubt); // an unknown flag may be stricter, so nothing is forgiven
    } else {
        case.add_flag("any_case", any_case);
        case.add("absolute", absolute);
        case.add("relative", relative);
    }
    Ok(())
}

/// An item of a list may hold both a flag and its number.
fn split_at_blanks<'a>(flags: &[Flag<'a>]) -> Vec<Flag<'a>> {
    let mut words: Vec<Flag> = Vec::new();
    for flag in flags {
        for word in flag.text.split_whitespace() {
            words.push(Flag { text: word.to_string(), file: flag.file });
        }
    }
    words
}

/// The number after a flag, written as in 1e-6.
fn tolerance(flag: &Flag, next: Option<Flag>) -> Outcome<String> {
    let value = next.map(|word| word.text).unwrap_or_default();
    match value.parse::<f64>() {
        Ok(number) if (0.0..1e99).contains(&number) => Ok(format!("{number:e}")),
        _ => {
            let why = format!("{} needs a number such as 1e-6, not {value:?}", flag.text);
            Err(fault(flag.file, why))
        }
    }
}
