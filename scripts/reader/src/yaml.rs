//! Reads YAML files, and their values as text.

use crate::settings::*;
use std::path::Path;
use yaml_rust2::yaml::{LoadError, YAMLDecodingTrap::Replace, Yaml, YamlDecoder};

pub fn load(file: &Path) -> Outcome<Yaml> {
    let bytes = read_bytes(file)?;
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    // The parser stops at a zero, unless that is half of a letter in UTF-16.
    if text.find('\0') > Some(1) || bytes.windows(3).any(|three| three == [0; 3]) {
        return Err(fault(file, "the settings have a zero byte, or are not in UTF-8 or UTF-16"));
    }
    let advice = if text.contains('\u{a0}') { "; retype its no-break spaces" } else { "" };
    parse(&bytes).map_err(|why| fault(file, why + advice))
}

fn parse(bytes: &[u8]) -> Outcome<Yaml> {
    // The decoder can loop for ever on a file under 40 bytes.
    let padded = [bytes, &[0; 40]].concat();
    let mut documents = match YamlDecoder::read(&padded[..]).encoding_trap(Replace).decode() {
        Err(LoadError::Scan(why)) => return Err(format!("bad YAML: {why}")),
        decoded => decoded.unwrap(),
    };
    documents.retain(is_given);
    let yaml = documents.pop().unwrap_or(Yaml::Null);
    for map in [&yaml, &yaml["limits"]].into_iter().filter(|map| is_given(map)) {
        let why = "the file or `limits` is not one map; `key: value` needs a space after the colon";
        for key in map.as_hash().filter(|_| documents.is_empty()).ok_or(why)?.keys().map(text) {
            // YAML takes a no-break space for a letter.
            let word = key.trim_matches(|c: char| !c.is_ascii() && !c.is_alphanumeric());
            if key.contains(':') || word != key && !word.is_empty() {
                return Err(format!("the file has a stray character in {key:?}"));
            }
        }
    }
    Ok(yaml)
}

fn is_given(value: &Yaml) -> bool {
    !value.is_null() && !value.is_badvalue()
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
