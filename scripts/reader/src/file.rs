//! A file, and its record of NAME=VALUE fields. That is bytes, because a name need not be UTF-8.

use std::{ffi::OsStr, io::Write, os::unix::ffi::OsStrExt, path::Path, path::PathBuf};

#[derive(Default)]
pub struct File {
    pub record: Vec<u8>,
    pub path: PathBuf,
    /// Its path in its package.
    pub inside: String,
}

impl File {
    /// The marker of the nearest package. One above the folder counts only for its tests.
    pub fn find_package(&mut self, folder: &Path) -> Option<PathBuf> {
        self.path = folder.join(self.get("input"));
        let markers = |above: &Path| ["problem.yaml", "problem.xml"].map(|name| above.join(name));
        let marker = self.path.ancestors().flat_map(markers).find(|marker| marker.exists())?;
        self.inside = self.path.strip_prefix(marker.parent()?).ok()?.to_string_lossy().into();
        let top = self.top_folder();
        (marker.starts_with(folder) || top == "data" || top.ends_with("tests")).then_some(marker)
    }

    pub fn top_folder(&self) -> &str {
        self.inside.split_once('/').unwrap_or_default().0
    }

    pub fn get(&self, name: &str) -> &OsStr {
        let mut fields = self.record.split(|&byte| byte == 0x1f);
        let value = fields.find_map(|field| field.strip_prefix(format!("{name}=").as_bytes()));
        OsStr::from_bytes(value.unwrap_or_default())
    }

    /// For check.sh, the last field of a name counts.
    pub fn add(&mut self, name: &str, value: impl ToString) {
        let value = value.to_string().replace(['\n', '\x1f'], "?");
        self.record.extend(format!("\x1f{name}={value}").bytes());
    }

    pub fn print(&self) {
        std::io::stdout().write_all(&[&self.record[..], b"\n"].concat()).unwrap();
    }
}
