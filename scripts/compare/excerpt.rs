//! Shows the part of a line where it differs from another.

pub const SPACE_SIGN: char = '\u{b7}';

/// 60 characters around the byte `at`. With `name_it`, the letter there also gets its code.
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
        let letter = visible_letter(&line[start..]);
        let end = start + letter.map_or(1, char::len_utf8);
        signs.push(letter.map_or_else(|| sign_for_byte(line[start]), String::from));
        if end <= at {
            signs_before += 1;
        }
        if let Some(letter) = letter {
            if name_it && (start..end).contains(&at) && !letter.is_ascii() {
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

/// The first character, if it can be seen and is not our sign for a space.
pub fn visible_letter(text: &[u8]) -> Option<char> {
    let letter = first_letter(text)?;
    let needs_no_escape = letter.escape_debug().len() == 1;
    let is_printable = letter.is_ascii_graphic() || letter.is_alphabetic() || needs_no_escape;
    if is_printable && letter != ' ' && letter != SPACE_SIGN {
        Some(letter)
    } else {
        None
    }
}

/// In UTF-8 it takes up to four bytes.
pub fn first_letter(text: &[u8]) -> Option<char> {
    for size in 1..=text.len().min(4) {
        if let Ok(start) = std::str::from_utf8(&text[..size]) {
            return start.chars().next();
        }
    }
    None
}

pub fn sign_for_byte(byte: u8) -> String {
    match byte {
        b' ' => SPACE_SIGN.to_string(),
        b'\0' => "\\0".to_string(),
        _ => std::ascii::escape_default(byte).to_string(),
    }
}
