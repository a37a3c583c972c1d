//! Shows the part of a line where it differs from another.

use crate::stray::{first_letter, name_if_stray, sign_for_byte, SPACE_SIGN};

/// 60 characters around the byte `at`. A symbol there also gets its code, and with `name_it` a letter.
pub fn excerpt(line: &[u8], at: usize, name_it: bool) -> String {
    let line = match line.strip_suffix(b"\n") {
        Some(line) => line.to_vec(),
        None => [line, b"<end>"].concat(),
    };
    let mut signs: Vec<String> = Vec::new(); // one for each letter or other byte
    let mut signs_before = 0;
    let mut name = String::new();
    let mut start = at.saturating_sub(200);
    while start < line.len().min(at + 300) {
        let letter = first_letter(&line[start..]).filter(|&letter| can_be_seen(letter));
        let end = start + letter.map_or(1, char::len_utf8);
        signs.push(letter.map_or_else(|| sign_for_byte(line[start]), String::from));
        if end <= at {
            signs_before += 1;
        }
        if let Some(letter) = letter {
            let needs_name = !letter.is_ascii() && (name_it || !letter.is_alphanumeric());
            if needs_name && (start..end).contains(&at) {
                name = format!("  ({} is U+{:04X})", letter, letter as u32);
            }
        }
        start = end;
    }
    let from = if signs_before < 40 { 0 } else { signs_before - 20 };
    let to = signs.len().min(from + 60);
    let dots = |is_cut: bool| if is_cut { "..." } else { "" };
    [dots(from > 0), &signs[from..to].concat(), dots(to < signs.len()), &name].concat()
}

/// Ordinary text holds some of these, but two lines that differ only in them would look the same.
fn can_be_seen(letter: char) -> bool {
    match letter {
        ' ' | '\n' | SPACE_SIGN => false,
        '\u{300}'..='\u{36f}' | '\u{200c}' | '\u{200d}' => false, // accents and joiners
        '\u{180b}'..='\u{180f}' | '\u{fe00}'..='\u{fe0f}' => false, // they choose a letter's shape
        '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}' | '\u{e0000}'.. => false, // fillers and tags
        _ => name_if_stray(letter).is_none(),
    }
}
