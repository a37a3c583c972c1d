//! The flags of Kattis's default validator.

use crate::{file::File, settings::*, yaml::Flag};

pub fn add_rule(case: &mut File, flags: &[Flag]) -> Outcome<()> {
    case.add("any_case", true);
    let mut words =
        flags.iter().flat_map(|(file, flag)| flag.split_whitespace().map(move |word| (file, word)));
    while let Some((file, flag)) = words.next() {
        match flag {
            "case_sensitive" => case.add("any_case", ""),
            "space_change_sensitive" => case.add("blanks", "bytes"),
            "float_tolerance" | "float_absolute_tolerance" | "float_relative_tolerance" => {
                let value = words.next().map_or("", |(_, word)| word);
                let number = value.parse().ok().filter(|number| (0.0..1e99).contains(number));
                let why = format!("{flag} needs a number such as 1e-6, not {value:?}");
                let number: f64 = number.ok_or(fault(file, why))?;
                for kind in ["absolute", "relative"] {
                    if flag == "float_tolerance" || flag.contains(kind) {
                        case.add(kind, format!("{number:e}"));
                    }
                }
            }
            _ if case.get("doubt").is_empty() => {
                case.add("doubt", fault(file, format!("the flag {flag:?} is unknown")))
            }
            _ => {}
        }
    }
    if !case.get("doubt").is_empty() {
        ["any_case", "absolute", "relative"].iter().for_each(|field| case.add(field, ""));
    }
    Ok(())
}
