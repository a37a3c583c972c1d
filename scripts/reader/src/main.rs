//! `reader FOLDER MARKER_ABOVE` passes on the records of standard input, as their packages would have them.
//! judge/records.sh lists the fields, and judge/packages.sh says what a marker is.
//!
//! The environment has the options of check.sh: ARCHIVE is --data, CHECKER is --checker,
//! COMMAND is --command, and LIMIT is --time-limit. An empty one was not given.

mod file;
mod flags;
mod kattis;
mod package;
mod polygon;
mod settings;
mod time_limit;
mod yaml;

use file::File;
use std::collections::BTreeMap;
use std::io::BufRead;
use std::path::PathBuf;

fn main() {
    let arguments: Vec<PathBuf> = std::env::args_os().map(PathBuf::from).collect();
    let (folder, marker_above) = (&arguments[1], &arguments[2]);

    let mut packages: BTreeMap<PathBuf, Vec<File>> = BTreeMap::new();
    for record in std::io::stdin().lock().split(b'\n') {
        let mut file = File::new(record.unwrap(), folder);
        match package::nearest_marker(&file.path, folder, marker_above) {
            Some(marker) => {
                file.place_in_package(&marker);
                packages.entry(marker).or_default().push(file);
            }
            None => file.print(),
        }
    }
    for (marker, files) in packages {
        if let Err(why) = package::print(&marker, files) {
            file::print_broken(&why);
        }
    }
}
