//! The rules by which two answers agree, and the reader of a problem's `tolerance` file.

use std::path::Path;

/// Which blanks count. All but `Bytes` ignore a byte-order mark and empty lines at the end.
#[derive(Clone, Copy, PartialEq)]
pub enum Blanks {
    Bytes,
    Lines,
    TrimmedLines,
    LineTokens,
    Tokens,
}

#[derive(Clone, Copy)]
pub struct Rules {
    pub blanks: Blanks,
    pub any_case: bool,
    /// The allowed errors. Either is enough. With neither, numbers are text.
    pub absolute: Option<f64>,
    pub relative: Option<f64>,
}

impl Rules {
    pub const fn new(blanks: Blanks, error: Option<f64>) -> Rules {
        Rules { blanks, any_case: false, absolute: error, relative: error }
    }
}

pub fn read_tolerance(folder: &Path) -> Result<Option<f64>, String> {
    let file = folder.join("tolerance");
    if file.symlink_metadata().is_err() {
        return Ok(None);
    }
    let text = text_of(&std::fs::read(&file).unwrap_or_default());
    match text.trim().parse::<f64>() {
        Ok(number) if number > 0.0 && number < 1.0 => Ok(Some(number)),
        _ => Err(format!("{} holds no positive number below 1, such as 1e-6", file.display())),
    }
}

pub fn text_of(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace('\u{feff}', "")
}
