//! Shows and finds the invisible characters of a whole file, such as a no-break space.

use crate::excerpt::{first_letter, sign_for_byte, visible_letter, SPACE_SIGN};

/// The text with each invisible character as its bytes. Spaces and line breaks stay.
pub fn reveal(mut text: &[u8]) -> String {
    let mut shown = String::new();
    while !text.is_empty() {
        let (character, rest) = split_first(text);
        if is_invisible(character) {
            shown.extend(character.iter().map(|&byte| sign_for_byte(byte)));
        } else {
            shown += &String::from_utf8_lossy(character);
        }
        text = rest;
    }
    shown
}

/// The first one, with its line. A tab is a blank to any program, and CRLF and a byte-order mark
/// have hints of their own.
pub fn find_first(text: &[u8]) -> Option<String> {
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    for (index, line) in text.split(|&byte| byte == b'\n').enumerate() {
        let mut line = line.strip_suffix(b"\r").unwrap_or(line);
        while !line.is_empty() {
            let (character, rest) = split_first(line);
            if character != b"\t" && is_invisible(character) {
                return Some(format!("{} in line {}", reveal(character), index + 1));
            }
            line = rest;
        }
    }
    None
}

/// The first character, or one byte if it is not UTF-8, and then the rest.
fn split_first(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(first_letter(text).map_or(1, char::len_utf8))
}

fn is_invisible(character: &[u8]) -> bool {
    match first_letter(character) {
        None => true,
        Some(' '..='~' | '\n' | SPACE_SIGN) => false,
        Some(letter) => visible_letter(character).is_none() && !is_accent(letter),
    }
}

/// Whether it is a mark that is drawn on the letter before it. Rust escapes one only if it stands first.
fn is_accent(letter: char) -> bool {
    let is_variation_selector = ('\u{fe00}'..='\u{fe0f}').contains(&letter);
    !is_variation_selector && format!("a{}", letter).escape_debug().count() == 2
}
