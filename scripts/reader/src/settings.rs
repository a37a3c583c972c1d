//! What both kinds of package need for their settings.

use std::path::Path;

/// An error is a line for the user.
pub type Outcome<T> = Result<T, String>;

pub const OWN_CHECKER: &str = "the package has its own checker";

pub fn fault(file: &Path, why: impl std::fmt::Display) -> String {
    format!("{why} ({})", file.display())
}

pub fn refuse<T>(file: &Path, problems: &str) -> Outcome<T> {
    Err(fault(file, format!("{problems} cannot be judged here")))
}

/// Whether check.sh has that option. main.rs lists their names.
pub fn is_set(option: &str) -> bool {
    std::env::var_os(option).is_some_and(|value| !value.is_empty())
}

/// A missing file is empty, but a link that leads nowhere is a fault.
pub fn read_bytes(file: &Path) -> Outcome<Vec<u8>> {
    match file.symlink_metadata() {
        Ok(_) => std::fs::read(file).map_err(|why| fault(file, why)),
        Err(_) => Ok(Vec::new()),
    }
}

/// A byte-order mark chooses the encoding, which is otherwise UTF-8.
pub fn read_text(file: &Path) -> Outcome<String> {
    Ok(encoding_rs::UTF_8.decode(&read_bytes(file)?).0.into())
}
