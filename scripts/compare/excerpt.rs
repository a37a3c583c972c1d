//! Shows the part of a line where it differs from another.

/// 60 characters around the byte `at`. With `name_it`, the letter there also gets its code.
pub fn excerpt(line: &[u8], at: usize, name_it: bool) -> String {
    let line = line.strip_suffix(b"\n").map_or_else(|| [line, b"<end>"].concat(), Vec::from);
    let (mut signs, mut place, mut name) = (Vec::<String>::new(), 0, String::new());
    let mut k = at.saturating_sub(200);
    while k < line.len().min(at + 300) {
        let letter = letter(&line[k..]);
        signs.push(match (letter, line[k]) {
            (Some(letter), _) => letter.into(),
            (_, b' ') => "\u{b7}".into(),
            (_, b'\0') => "\\0".into(),
            (_, byte) => std::ascii::escape_default(byte).to_string(),
        });
        let start = k;
        k += letter.map_or(1, char::len_utf8);
        if k <= at {
            place += 1;
        } else if let Some(letter) = letter.filter(|c| name_it && start <= at && !c.is_ascii()) {
            name = format!("  ({} is U+{:04X})", letter, letter as u32);
        }
    }
    let from = if place < 40 { 0 } else { place - 20 };
    let to = signs.len().min(from + 60);
    let dots = |cut: bool| if cut { "..." } else { "" };
    [dots(from > 0), &signs[from..to].concat(), dots(to < signs.len()), &name].concat()
}

/// The first character, if it can be seen and is not our sign for a space.
fn letter(text: &[u8]) -> Option<char> {
    let first =
        (1..=4).find_map(|size| std::str::from_utf8(text.get(..size)?).ok())?.chars().next()?;
    let printable =
        first.is_ascii_graphic() || first.is_alphabetic() || first.escape_debug().len() == 1;
    (printable && !" \u{b7}".contains(first)).then(|| first)
}
