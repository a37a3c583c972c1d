//! What both kinds of package need for their settings.

use std::path::Path;

/// An error is a line for the user.
pub type Outcome<T> = Result<T, String>;

pub const OWN_CHECKER: &str = "the package has its own checker";

pub fn fault(file: &Path, why: impl std::fmt::Display) -> String {
    format!("{why} ({})", file.display())
}

pub fn refuse(file: &Path, problems: &str) -> Outcome<()> {
    Err(fault(file, format!("{problems} cannot be judged here")))
}

/// Whether check.sh has that option.
pub fn is_set(option: &str) -> bool {
    std::env::var_os(option).is_some_and(|value| !value.is_empty())
}

/// A missing file is empty.
pub fn read_bytes(file: &Path) -> Outcome<Vec<u8>> {
    match file.symlink_metadata() {
        Ok(_) => std::fs::read(file).map_err(|why| fault(file, why)),
        Err(_) => Ok(Vec::new()),
    }
}

pub fn read_text(file: &Path) -> Outcome<String> {
    Ok(encoding_rs::UTF_8.decode(&read_bytes(file)?).0.into())
}

/// A time limit in seconds. It is empty if the text is, or if --time-limit comes before it.
pub fn seconds(file: &Path, text: &str, per_second: f64) -> Outcome<String> {
    match text.parse::<f64>() {
        _ if is_set("LIMIT") || text.is_empty() => Ok(String::new()),
        Ok(number) if number > 0.0 && number < 1e9 => Ok((number / per_second).to_string()),
        _ => Err(fault(file, format!("bad time limit {text:?}: mend it, or give --time-limit"))),
    }
}
