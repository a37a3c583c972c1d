//! Reads YAML files, and their values as text.

use crate::settings::{fault, read_bytes, Outcome};
use std::path::Path;
use yaml_rust2::yaml::{LoadError, YAMLDecodingTrap::Replace, Yaml, YamlDecoder};

const NOT_ONE_MAP: &str =
    "the file or `limits` is not one map; `key: value` needs a space after the colon";

/// One map, or nothing.
pub fn load(file: &Path) -> Outcome<Yaml> {
    let bytes = read_bytes(file)?;
    let text = encoding_rs::UTF_8.decode(&bytes).0;

    // The parser stops at the first zero, unless that is half of a letter in UTF-16.
    let is_utf16_without_mark = text.bytes().take(2).any(|byte| byte == 0);
    let has_stray_zero = text.contains('\0') && !is_utf16_without_mark;
    let is_utf32 = bytes.windows(3).any(|three| three == [0, 0, 0]);
    if has_stray_zero || is_utf32 {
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
        decoded => decoded.unwrap(), // bad bytes are replaced, so there is no other error
    };
    documents.retain(is_given); // a line `---` at the end starts an empty one
    if documents.len() > 1 {
        return Err(NOT_ONE_MAP.to_string());
    }
    let yaml = documents.pop().unwrap_or(Yaml::Null);
    check_map(&yaml)?;
    check_map(&yaml["limits"])?;
    Ok(yaml)
}

/// Refuses what is good YAML, but would lose a setting in silence.
fn check_map(value: &Yaml) -> Outcome<()> {
    if !is_given(value) {
        return Ok(());
    }
    let Some(map) = value.as_hash() else {
        return Err(NOT_ONE_MAP.to_string());
    };
    for key in map.keys().map(text) {
        if key.contains(':') || has_stray_end(&key) {
            return Err(format!("the file has a stray character in {key:?}"));
        }
    }
    Ok(())
}

/// Whether a key starts or ends with something like a no-break space, which YAML takes for a letter.
fn has_stray_end(key: &str) -> bool {
    let is_stray = |letter: char| !letter.is_ascii() && !letter.is_alphanumeric();
    if key.chars().all(is_stray) {
        return false; // it is a word in an older encoding
    }
    key.starts_with(is_stray) || key.ends_with(is_stray)
}

fn is_given(value: &Yaml) -> bool {
    !value.is_null() && !value.is_badvalue()
}

/// Even with no value after it.
pub fn has_key(map: &Yaml, key: &str) -> bool {
    !map[key].is_badvalue()
}

pub fn text(value: &Yaml) -> String {
    match value {
        Yaml::String(text) | Yaml::Real(text) => text.clone(),
        Yaml::Integer(number) => number.to_string(),
        Yaml::Boolean(truth) => truth.to_string(),
        Yaml::Array(items) => items.iter().map(text).collect::<Vec<_>>().join(" "),
        // An unquoted {{name}} is read as a map within a map. It is written back as it was.
        Yaml::Hash(map) if !map.is_empty() => {
            let keys: String = map.keys().map(text).collect();
            let name = keys.trim_matches(&['{', '}'][..]);
            ["{{", name, "}}"].concat()
        }
        _ => String::new(),
    }
}
