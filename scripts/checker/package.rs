//! Reads how a Kattis or Polygon package judges a case.

use crate::rules::{read_text, Blanks::*, Rules};
use crate::settings::{between, is_sign, number_after, words};
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Package {
    pub marker: PathBuf,
    /// The file that sets the rules: the marker, or a group's file.
    pub source: PathBuf,
    pub rules: Rules,
    pub seconds: Option<f64>,
    /// For a Kattis validator.
    pub flags: Vec<String>,
    /// What the rules leave out.
    pub doubts: Vec<String>,
    /// How its programs run differently from ours.
    pub notes: Vec<String>,
}

const OWN_CHECKER: &str = "own checker is not run, so a WA may be false: see --checker";
const NOT_APPLIED: &str = " is not applied, so a WA may be false";

impl Default for Rules {
    fn default() -> Rules {
        Rules::new(Tokens, None)
    }
}

impl Package {
    /// The nearest one above the answer with that full path.
    pub fn of(answer: &Path) -> Option<Package> {
        let markers = |folder: &Path| ["problem.yaml", "problem.xml"].map(|name| folder.join(name));
        let marker = answer.ancestors().skip(1).flat_map(markers).find(|file| file.exists())?;
        let mut package = Package { source: marker.clone(), marker, ..Package::default() };
        if package.marker.ends_with("problem.xml") {
            package.read_polygon();
        } else {
            package.read_kattis(answer);
        }
        Some(package)
    }

    fn read_polygon(&mut self) {
        let text = read_text(&self.marker);
        match between(between(&text, "<checker", ">"), "\"std::", ".cpp") {
            "ncmp" | "hcmp" | "wcmp" => {}
            "yesno" | "nyesno" => self.rules.any_case = true,
            "rcmp4" => self.rules = Rules::new(Tokens, Some(1e-4)),
            "rcmp6" => self.rules = Rules::new(Tokens, Some(1e-6)),
            "rcmp9" => self.rules = Rules::new(Tokens, Some(1e-9)),
            "lcmp" => self.rules.blanks = LineTokens,
            "fcmp" => self.rules.blanks = Lines,
            _ => self.doubts.push(OWN_CHECKER.into()),
        }
        self.seconds = number_after(between(&text, "<time-limit>", "<"), "").map(|ms| ms / 1000.0);
        for stream in ["input", "output"] {
            let file = between(&text, &format!("{}-file=\"", stream), "\"");
            if !["", "stdin", "stdout"].contains(&file) {
                self.notes.push(format!(
                    "programs use {}, but here they must use standard {}",
                    file, stream
                ));
            }
        }
    }

    fn read_kattis(&mut self, answer: &Path) {
        let marker = self.marker.clone();
        let beside = |name: &str| marker.with_file_name(name);
        self.seconds = number_after(&read_text(&marker), "time_limit")
            .or_else(|| number_after(&read_text(&beside(".timelimit")), ""))
            .or_else(|| number_after(&read_text(&beside("domjudge-problem.ini")), "timelimit"));

        // The nearest file with a key decides: the case's, its group's, and so on upwards.
        let mut files = vec![answer.with_extension("yaml")];
        for group in answer.ancestors().take_while(|group| !marker.starts_with(group)) {
            files.extend([group.join("test_group.yaml"), group.join("testdata.yaml")]);
        }
        files.push(marker.clone());
        let nearest =
            |keys: &[&str]| files.iter().find_map(|file| Some((file, words(file, keys)?)));
        self.notes.extend(nearest(&["args"]).map(|_| "args".to_string() + NOT_APPLIED));
        let setting = |key: &str| words(&marker, &[key]).unwrap_or_default();
        self.flags = setting("validator_flags");
        if let Some((file, more)) = nearest(&["output_validator_flags", "output_validator_args"]) {
            self.source = file.clone();
            self.flags.extend(more);
        }

        let says = |word: &str| setting("validation").contains(&word.into());
        let has = |name: &str| beside(name).exists();
        if says("custom")
            || has("output_validator")
            || (has("output_validators") && !says("default"))
        {
            self.source = marker;
            return self.doubts.push(OWN_CHECKER.into()); // the flags are then that program's
        }
        let flags = self.flags.join(" ");
        let flags: Vec<&str> =
            flags.split(is_sign).filter(|flag| flag.contains(char::is_alphanumeric)).collect();
        let number = |k: usize| flags.get(k)?.parse::<f64>().ok();
        let rules = &mut self.rules;
        rules.any_case = true;
        for (k, &flag) in flags.iter().enumerate().filter(|&(k, _)| number(k).is_none()) {
            match (flag, number(k + 1)) {
                ("case_sensitive", _) => rules.any_case = false,
                ("space_change_sensitive", _) => rules.blanks = Bytes,
                ("float_absolute_tolerance", absolute @ Some(_)) => rules.absolute = absolute,
                ("float_relative_tolerance", relative @ Some(_)) => rules.relative = relative,
                ("float_tolerance", error @ Some(_)) => {
                    *rules = Rules { absolute: error, relative: error, ..*rules }
                }
                _ => self.doubts.push(flag.to_string() + NOT_APPLIED),
            }
        }
    }
}
