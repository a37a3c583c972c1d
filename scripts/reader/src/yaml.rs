//! Reads YAML files, and their values as text.

use crate::settings::*;
use std::path::Path;
use yaml_rust2::yaml::{LoadError, YAMLDecodingTrap::Replace, Yaml, YamlDecoder};

pub fn load(file: &Path) -> Outcome<Yaml> {
    let bytes = read_bytes(file)?;
    if bytes.windows(3).any(|three| three == [0; 3]) {
        return Err(fault(file, "the settings are not in UTF-8 or UTF-16")); // they would read as empty
    }
    // The decoder can loop for ever on a file under 40 bytes. The parser stops at the first zero.
    let padded = [bytes, vec![0; 40]].concat();
    let yaml = match YamlDecoder::read(&padded[..]).encoding_trap(Replace).decode() {
        Ok(documents) => documents.into_iter().next().unwrap_or(Yaml::Null),
        Err(LoadError::Scan(why)) => return Err(fault(file, format!("bad YAML: {why}"))),
        Err(why) => unreachable!("{why:?}"),
    };
    match yaml.as_str().or(yaml["limits"].as_str()).filter(|text| text.contains(':')) {
        Some(text) => Err(fault(file, format!("{text:?} needs a space after the colon"))),
        None => Ok(yaml),
    }
}

/// An unquoted {{name}} is read as a map, so a map is written in that way.
pub fn text(value: &Yaml) -> String {
    match value {
        Yaml::String(text) | Yaml::Real(text) => text.clone(),
        Yaml::Integer(number) => number.to_string(),
        Yaml::Boolean(truth) => truth.to_string(),
        Yaml::Array(items) => items.iter().map(text).collect::<Vec<_>>().join(" "),
        Yaml::Hash(map) if !map.is_empty() => {
            ["{{", map.keys().map(text).collect::<String>().trim_matches(&['{', '}'][..]), "}}"]
                .concat()
        }
        _ => String::new(),
    }
}

/// A flag for a validator, and the file that has it.
pub type Flag<'a> = (&'a Path, String);

/// The items of a list, or else the words.
pub fn words<'a>(file: &'a Path, value: &Yaml) -> Outcome<Vec<Flag<'a>>> {
    let words: Vec<String> = match value {
        _ if !value["flags"].is_badvalue() || !value["name"].is_badvalue() => {
            return words(file, &value["flags"])
        }
        Yaml::Array(items) => items.iter().map(text).collect(),
        _ => text(value).split_whitespace().map(String::from).collect(),
    };
    match words.iter().find(|word| word.contains("{{") || word.contains(char::is_control)) {
        Some(word) => Err(fault(file, format!("the flag {word:?} needs a plain value"))),
        None => Ok(words.into_iter().map(|word| (file, word)).collect()),
    }
}
