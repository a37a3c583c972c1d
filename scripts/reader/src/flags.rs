//! The flags of Kattis's default validator.

use crate::{file::File, settings::*, yaml::Flag};

pub fn add_rule(case: &mut File, flags: &[Flag]) -> Outcome<()> {
    let (mut blanks, mut letters, mut doubt) = ("tokens", "either", None);
    let mut errors = [("absolute", String::new()), ("relative", String::new())];
    let mut words =
        flags.iter().flat_map(|(file, flag)| flag.split_whitespace().map(move |word| (file, word)));
    while let Some((file, flag)) = words.next() {
        match flag {
            "case_sensitive" => letters = "the same",
            "space_change_sensitive" => blanks = "tokens and every blank",
            "float_tolerance" | "float_absolute_tolerance" | "float_relative_tolerance" => {
                let value = words.next().map_or("", |(_, word)| word);
                let number = value.parse().ok().filter(|number| (0.0..1e99).contains(number));
                let why = format!("{flag} needs a number such as 1e-6, not {value:?}");
                let number: f64 = number.ok_or(fault(file, why))?;
                for (kind, error) in &mut errors {
                    if flag == "float_tolerance" || flag.contains(*kind) {
                        *error = format!(", {kind} error {number:e}");
                    }
                }
            }
            _ => doubt = doubt.or(Some(fault(file, format!("the flag {flag:?} is unknown")))),
        }
    }
    if let Some(doubt) = doubt {
        case.add("rule", format!("{blanks}, in the same letter case"));
        case.add("doubt", doubt);
    } else {
        case.add(
            "rule",
            format!("{blanks}, in {letters} letter case{}{}", errors[0].1, errors[1].1),
        );
    }
    Ok(())
}
