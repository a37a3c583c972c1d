//! Finds a few words in a file of settings, without parsing it.

use crate::rules::read_text;
use std::path::Path;

/// What YAML puts around words.
pub fn is_sign(sign: char) -> bool {
    " \"'[]{},".contains(sign)
}

pub fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split(start).nth(1).and_then(|rest| rest.split(end).next()).unwrap_or("")
}

fn uncommented(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter_map(|line| line.split('#').next())
}

/// The positive number that follows a word. An empty key stands for the start.
pub fn number_after(text: &str, key: &str) -> Option<f64> {
    let lines = uncommented(text).filter(|line| !line.starts_with(';'));
    let mut words =
        lines.flat_map(|line| line.split(|sign| is_sign(sign) || "\t:=".contains(sign)));
    if !key.is_empty() {
        words.find(|&word| word == key)?;
    }
    words.find(|word| !word.is_empty())?.parse().ok().filter(|&number| number > 0.0)
}

/// The value of one of the keys in a YAML file: the items of a list, or else its words.
pub fn words(file: &Path, keys: &[&str]) -> Option<Vec<String>> {
    let trim = |word: &str| word.trim_matches(is_sign).to_string();
    let text = read_text(file).replace('\t', " ");
    let mut lines = uncommented(&text);
    let (_, first) = lines
        .by_ref()
        .filter_map(|line| line.split_once(':'))
        .find(|(key, _)| keys.contains(&trim(key).as_str()))?;
    let more = lines.take_while(|line| line.trim().starts_with('-') || !line.contains(':'));
    let value = more.fold(first.to_string(), |value, line| value + " " + line);
    let separator = match value.trim().get(..2) {
        Some("- ") => " - ",
        Some(start) if start.starts_with('[') => ",",
        _ => " ",
    };
    Some(
        value
            .split(separator)
            .map(trim)
            .filter(|word| word.contains(char::is_alphanumeric))
            .collect(),
    )
}
