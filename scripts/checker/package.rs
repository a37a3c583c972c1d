//! Finds how a Kattis or Polygon package compares an answer.

use crate::rules::{read_text, Blanks::*, Rules};
use std::path::{Path, PathBuf};

pub struct Package {
    pub marker: PathBuf,
    /// The file that sets the rules: the marker, or a group's file.
    pub source: PathBuf,
    pub rules: Rules,
    /// What the package sets and the rules leave out.
    pub unused: Vec<String>,
}

impl Package {
    /// The nearest one above the answer with that full path.
    pub fn of(answer: &Path) -> Option<Package> {
        let markers = |folder: &Path| ["problem.yaml", "problem.xml"].map(|name| folder.join(name));
        let marker = answer.ancestors().skip(1).flat_map(markers).find(|file| file.exists())?;
        let rules = Rules::new(Tokens, None);
        let mut package = Package { source: marker.clone(), marker, rules, unused: Vec::new() };
        if package.marker.ends_with("problem.xml") {
            package.read_polygon();
        } else {
            package.read_kattis(answer);
        }
        Some(package)
    }

    fn read_polygon(&mut self) {
        let text = read_text(&self.marker);
        let after = |start: &str| text.split(start).nth(1)?.split('"').next();
        match after("\"std::").unwrap_or("").trim_end_matches(".cpp") {
            "ncmp" | "hcmp" | "wcmp" => {}
            "yesno" | "nyesno" => self.rules.any_case = true,
            "rcmp4" => self.rules = Rules::new(Tokens, Some(1e-4)),
            "rcmp6" => self.rules = Rules::new(Tokens, Some(1e-6)),
            "rcmp9" => self.rules = Rules::new(Tokens, Some(1e-9)),
            "lcmp" => self.rules.blanks = LineTokens,
            "fcmp" => self.rules.blanks = Lines,
            _ => self.unused.push("own checker".into()),
        }
        let files = [after("input-file=\""), after("output-file=\"")];
        let files =
            files.into_iter().flatten().filter(|file| !["", "stdin", "stdout"].contains(file));
        self.unused
            .extend(files.chain(after("<interactor").and(Some("interactor"))).map(String::from));
    }

    fn read_kattis(&mut self, answer: &Path) {
        let marker = self.marker.clone();
        let setting = |key: &str| words(&marker, &[key]).unwrap_or_default();
        // The nearest file with a key decides: the case's, its group's, and so on upwards.
        let mut files = vec![answer.with_extension("yaml")];
        for group in answer.ancestors().take_while(|group| !marker.starts_with(group)) {
            files.extend([group.join("test_group.yaml"), group.join("testdata.yaml")]);
        }
        files.push(marker.clone());
        let nearest =
            |keys: &[&str]| files.iter().find_map(|file| Some((file, words(file, keys)?)));
        self.unused.extend(setting("type").into_iter().filter(|kind| kind != "pass-fail"));
        self.unused.extend(nearest(&["args"]).map(|_| "args".into()));

        let has = |name: &str| marker.with_file_name(name).exists();
        let says = |word: &str| setting("validation").contains(&word.into());
        if says("custom")
            || has("output_validator")
            || (has("output_validators") && !says("default"))
        {
            return self.unused.push("own checker".into()); // the flags are then that program's
        }
        let mut flags = setting("validator_flags");
        if let Some((file, more)) = nearest(&["output_validator_flags", "output_validator_args"]) {
            self.source = file.clone();
            flags.extend(more);
        }
        self.rules.any_case = true;
        let number = |k: usize| flags.get(k)?.parse::<f64>().ok();
        for (k, flag) in flags.iter().enumerate().filter(|&(k, _)| number(k).is_none()) {
            match (flag.as_str(), number(k + 1)) {
                ("case_sensitive", _) => self.rules.any_case = false,
                ("space_change_sensitive", _) => self.rules.blanks = Bytes,
                ("float_absolute_tolerance", error @ Some(_)) => self.rules.absolute = error,
                ("float_relative_tolerance", error @ Some(_)) => self.rules.relative = error,
                ("float_tolerance", error @ Some(_)) => {
                    self.rules = Rules { absolute: error, relative: error, ..self.rules }
                }
                _ => self.unused.push(flag.clone()),
            }
        }
    }
}

/// The words that follow one of the keys in a YAML file, up to the next key.
fn words(file: &Path, keys: &[&str]) -> Option<Vec<String>> {
    let text = read_text(file).replace(|sign| "\"'[]{},".contains(sign), " ");
    let mut lines = text.lines().filter_map(|line| line.split('#').next());
    let (_, first) = lines
        .by_ref()
        .filter_map(|line| line.split_once(':'))
        .find(|(key, _)| keys.contains(&key.trim()))?;
    let value = [first].into_iter().chain(lines.take_while(|line| !line.contains(':')));
    let words =
        value.flat_map(str::split_whitespace).filter(|word| word.contains(char::is_alphanumeric));
    Some(words.map(String::from).collect())
}
