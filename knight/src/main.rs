//! Draw a knight, `K`, and the squares that it attacks, `*`, on an 8 x 8 board.
//! A square is attacked when it lies 1 away along one axis and 2 along the other.
//! Time and memory O(1).

use itertools::Itertools;
use proconio::input;

fn solve() {
    input! { square: String }
    // The escapes are the Cyrillic letters that look like a, c and e.
    let latin = square.to_lowercase().replace('\u{430}', "a").replace('\u{441}', "c");
    let board = match *latin.replace('\u{435}', "e").as_bytes() {
        [column @ b'a'..=b'h', row @ b'1'..=b'8'] => draw_board(column, row),
        _ => panic!("expected a square from a1 to h8, not {:?}", square),
    };
    println!("{}", board.join("\n"));
}

/// The rows of the board, from row 8 down to row 1.
fn draw_board(column: u8, row: u8) -> Vec<String> {
    let distance = |a: u8, b: u8| a.max(b) - a.min(b);
    let cell = |x: u8, y: u8| match (distance(x, column), distance(y, row)) {
        (0, 0) => 'K',
        (1, 2) | (2, 1) => '*',
        _ => '.',
    };
    (b'1'..=b'8').rev().map(|y| (b'a'..=b'h').map(|x| cell(x, y)).join(" ")).collect()
}

/// The contest template, for runs by hand. A judge needs only `fn main() { solve() }`.
fn main() {
    use std::io::{stdin, BufRead, IsTerminal};
    #[cfg(not(debug_assertions))] // a debug build keeps Rust's own report, with file and line
    std::panic::set_hook(Box::new(|panic| {
        let text = panic.payload().downcast_ref::<String>().map(String::as_str);
        let text = text.or(panic.payload().downcast_ref().copied()).unwrap_or_default();
        let text = if text.contains("valid UTF-8") { "the input is not UTF-8 text" } else { text };
        let cause = text.split(" ensure that ").next(); // without proconio's advice on macros
        eprintln!("error: {:.200}", cause.unwrap_or(text).replace(char::is_control, " "));
        std::process::exit(2);
    }));
    if matches!(stdin().lock().fill_buf(), Ok([0xEF, 0xBB, 0xBF, ..])) {
        stdin().lock().consume(3); // a byte-order mark
    }
    solve();
    std::panic::set_hook(Box::new(|_| ())); // leftovers need not be UTF-8
    let leftovers = || !std::panic::catch_unwind(proconio::is_stdin_empty).unwrap_or(false);
    if !stdin().is_terminal() && leftovers() {
        eprintln!("warning: ignored the input that follows the case");
    }
}
