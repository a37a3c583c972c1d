//! Lists the stray characters of a text, such as a no-break space. Finds them, and shows them as bytes.

pub const SPACE_SIGN: char = '\u{b7}';

/// Names a character that comes with pasted text, and looks like nothing or like ASCII.
pub fn name_if_stray(letter: char) -> Option<&'static str> {
    match letter {
        ' '..='~' | '\n' => None,
        '\u{ad}' | '\u{200b}' | '\u{2060}'..='\u{2064}' | '\u{feff}' => Some("a zero-width mark"),
        '\u{61c}' | '\u{200e}' | '\u{200f}' => Some("a direction mark"),
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{206f}' => Some("a direction mark"),
        '\u{2212}' => Some("a typeset minus sign"),
        _ if letter.is_control() => Some("a control character"),
        _ if letter.is_whitespace() => Some("a space other than ASCII's"),
        _ => None,
    }
}

/// The text with each stray character as its bytes, and so each byte that is not UTF-8.
pub fn reveal(mut text: &[u8]) -> String {
    let mut shown = String::new();
    while !text.is_empty() {
        let letter = first_letter(text).filter(|&letter| name_if_stray(letter).is_none());
        shown += &letter.map_or_else(|| sign_for_byte(text[0]), String::from);
        text = &text[letter.map_or(1, char::len_utf8)..];
    }
    shown
}

/// The first line that has one, and what it is. A tab is a blank to any program, and CRLF and a
/// byte-order mark have hints of their own.
pub fn find_first(text: &[u8]) -> Option<String> {
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    for (line, number) in text.split(|&byte| byte == b'\n').zip(1_u64..) {
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        let letters = match std::str::from_utf8(line) {
            Ok(line) => line.chars(),
            Err(error) => {
                let sign = sign_for_byte(line[error.valid_up_to()]);
                return Some(format!("{} in line {}, a byte that is not UTF-8", sign, number));
            }
        };
        for letter in letters.filter(|&letter| letter != '\t') {
            if let Some(name) = name_if_stray(letter) {
                let signs = reveal(letter.to_string().as_bytes());
                return Some(format!("{} in line {}, {}", signs, number, name));
            }
        }
    }
    None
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
