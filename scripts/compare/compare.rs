//! Compares an answer with the expected one.

use crate::excerpt::excerpt;
use crate::rules::{Blanks, Rules};

/// `None` if the two agree. If not, a report that shows three differences and counts all.
pub fn compare(want: &[u8], got: &[u8], rules: Rules) -> Option<String> {
    let unit = if rules.blanks == Blanks::Tokens { "token" } else { "line" };
    let (want, got) = (tidy(want, rules.blanks), tidy(got, rules.blanks));
    let mut wants = want.split_inclusive(|&byte| byte == b'\n');
    let mut gots = got.split_inclusive(|&byte| byte == b'\n');
    let (mut report, mut count) = (String::new(), 0_u64);
    for number in 1_u64.. {
        let (want, got) = (wants.next().unwrap_or(b""), gots.next().unwrap_or(b""));
        if want.is_empty() && got.is_empty() {
            break;
        }
        if let Some((want_at, got_at)) = first_difference(want, got, rules) {
            count += 1;
            if count <= 3 {
                let may_look_alike = letters(&want[want_at..]) == letters(&got[got_at..]);
                report += &format!("{} {}\n", unit, number);
                report += &format!("  expected {}\n", excerpt(want, want_at, may_look_alike));
                report += &format!("  got      {}\n", excerpt(got, got_at, may_look_alike));
            }
        }
    }
    match count {
        0 => None,
        1 => Some(format!("{}1 {} differs in all", report, unit)),
        _ => Some(format!("{}{} {}s differ in all", report, count, unit)),
    }
}

/// The text without the blanks that do not count. If only tokens count, each gets a line.
fn tidy(text: &[u8], blanks: Blanks) -> Vec<u8> {
    if blanks == Blanks::Bytes {
        return text.to_vec();
    }
    let mut tidy: Vec<u8> = Vec::new();
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    for line in text.split(|&byte| byte == b'\n') {
        let tokens = line.split(is_blank).filter(|token| !token.is_empty());
        match blanks {
            Blanks::Tokens => tokens.for_each(|token| tidy.extend(token.iter().chain(b"\n"))),
            Blanks::LineTokens => tidy.extend(tokens.collect::<Vec<_>>().join(&b' ')),
            Blanks::Lines => tidy.extend(trim_end(line, b"\r")),
            _ => tidy.extend(trim_end(line, b" \t\r")),
        }
        if blanks != Blanks::Tokens {
            tidy.push(b'\n');
        }
    }
    tidy.truncate(trim_end(&tidy, b"\n").len());
    if !tidy.is_empty() {
        tidy.push(b'\n');
    }
    tidy
}

fn trim_end<'a>(text: &'a [u8], bytes: &[u8]) -> &'a [u8] {
    let dropped = text.iter().rev().take_while(|byte| bytes.contains(byte)).count();
    &text[..text.len() - dropped]
}

fn is_blank(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r' | b'\n')
}

/// The place in each line where the two stop agreeing, if they do.
fn first_difference(want: &[u8], got: &[u8], rules: Rules) -> Option<(usize, usize)> {
    if want == got {
        return None;
    }
    // Pass the tokens that agree, and the blank after each.
    let (mut want_at, mut got_at) = (0, 0);
    for (want_token, got_token) in want.split(is_blank).zip(got.split(is_blank)) {
        if !tokens_agree(want_token, got_token, rules) {
            break;
        }
        want_at += want_token.len();
        got_at += got_token.len();
        if want.get(want_at) != got.get(got_at) {
            break; // the blanks after them differ, or only one line ends here
        }
        if want_at == want.len() {
            return None; // both lines end here, and all their tokens and blanks agree
        }
        want_at += 1;
        got_at += 1;
    }
    // The lines differ. Pass the bytes that agree, so that the report points into a long token.
    let same = |(want_byte, got_byte): &(&u8, &u8)| {
        want_byte == got_byte || (rules.any_case && want_byte.eq_ignore_ascii_case(got_byte))
    };
    let shared = want[want_at..].iter().zip(&got[got_at..]).take_while(same).count();
    Some((want_at + shared, got_at + shared))
}

/// Whether two tokens are the same text, or finite numbers within the allowed error.
fn tokens_agree(want: &[u8], got: &[u8], rules: Rules) -> bool {
    let same = if rules.any_case { want.eq_ignore_ascii_case(got) } else { want == got };
    if same {
        return true;
    }
    match (finite_number(want), finite_number(got)) {
        (Some(want), Some(got)) => numbers_agree(want, got, rules),
        _ => false,
    }
}

fn finite_number(token: &[u8]) -> Option<f64> {
    let text = std::str::from_utf8(token).ok()?;
    text.parse().ok().filter(|number: &f64| number.abs() <= 1e308)
}

fn numbers_agree(want: f64, got: f64, rules: Rules) -> bool {
    // An error of exactly the limit passes, however the numbers were rounded.
    // For huge numbers that allowance could exceed the limit itself, and let 3e15 + 1 pass for 3e15
    // with a limit of 1e-6. So it is at most an eighth of the limit.
    let rounding = 4e-16 * want.abs().max(got.abs());
    let limits = [rules.absolute, rules.relative.map(|share| share * want.abs())];
    limits.iter().flatten().any(|limit| (want - got).abs() <= limit + rounding.min(limit / 8.0))
}

/// How many letters and digits are left of a token. A mark that is drawn on a letter is none.
fn letters(text: &[u8]) -> usize {
    let token = text.split(is_blank).next().unwrap_or_default();
    String::from_utf8_lossy(token).matches(char::is_alphanumeric).count()
}
