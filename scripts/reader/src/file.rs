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
    /// The nearest marker in the folder, or else `above`.
    pub fn find_package(&mut self, folder: &Path, above: &Path) -> Option<PathBuf> {
        self.path = folder.join(self.get("input"));
        let markers = |top: &Path| ["problem.yaml", "problem.xml"].map(|name| top.join(name));
        let marker = self
            .path
            .ancestors()
            .flat_map(markers)
            .find(|marker| marker == above || marker.starts_with(folder) && marker.exists())?;
        self.inside = self.path.strip_prefix(marker.parent()?).ok()?.to_string_lossy().into();
        Some(marker)
    }

    /// Whether it is in one of those folders of its package.
    pub fn is_in(&self, folders: &str) -> bool {
        folders.split_whitespace().any(|folder| Path::new(&self.inside).starts_with(folder))
    }

    /// As for check.sh, the last field of a name counts.
    pub fn get(&self, name: &str) -> &OsStr {
        let mut fields = self.record.rsplit(|&byte| byte == 0x1f);
        let value = fields.find_map(|field| field.strip_prefix(format!("{name}=").as_bytes()));
        OsStr::from_bytes(value.unwrap_or_default())
    }

    pub fn add(&mut self, name: &str, value: impl ToString) {
        let value = value.to_string().replace(['\n', '\x1f'], "?");
        self.record.extend(format!("\x1f{name}={value}").bytes());
    }

    pub fn print(&self) {
        std::io::stdout().write_all(&[&self.record[..], b"\n"].concat()).unwrap();
    }
}
