//! A file, and its record of NAME=VALUE fields.

use std::ffi::OsStr;
use std::io::Write;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

/// Between the fields of a record.
const SEPARATOR: char = '\x1f';

#[derive(Default)]
pub struct File {
    /// In bytes, because a name need not be UTF-8.
    record: Vec<u8>,
    pub path: PathBuf,
    pub path_in_package: String,
}

impl File {
    /// The folder is where the record's paths start.
    pub fn new(record: Vec<u8>, folder: &Path) -> File {
        let mut file = File { record, ..File::default() };
        file.path = folder.join(file.get("input"));
        file
    }

    /// The marker must be in a folder above the file.
    pub fn place_in_package(&mut self, marker: &Path) {
        let top = marker.parent().unwrap();
        self.path_in_package = self.path.strip_prefix(top).unwrap().to_string_lossy().into();
    }

    /// Whether it is in one of those folders of its package. Blanks part their names.
    pub fn is_in(&self, folders: &str) -> bool {
        let path = Path::new(&self.path_in_package);
        folders.split_whitespace().any(|folder| path.starts_with(folder))
    }

    /// As for check.sh, the last field of a name counts, and a missing one is empty.
    pub fn get(&self, name: &str) -> &OsStr {
        let start = format!("{name}=");
        let mut last_to_first = self.record.rsplit(|&byte| byte == SEPARATOR as u8);
        let value = last_to_first.find_map(|field| field.strip_prefix(start.as_bytes()));
        OsStr::from_bytes(value.unwrap_or_default())
    }

    pub fn add(&mut self, name: &str, value: impl ToString) {
        let value = value.to_string().replace(['\n', SEPARATOR], "?");
        self.record.extend(format!("{SEPARATOR}{name}={value}").bytes());
    }

    pub fn add_flag(&mut self, name: &str, is_on: bool) {
        self.add(name, if is_on { "1" } else { "" });
    }

    pub fn print(&self) {
        let mut stdout = std::io::stdout();
        stdout.write_all(&self.record).unwrap();
        stdout.write_all(b"\n").unwrap();
    }
}

/// Prints a record for a fault that belongs to no one file.
pub fn print_broken(why: &str) {
    println!("kind=broken{SEPARATOR}why={}", why.replace(char::is_control, "?"));
}
