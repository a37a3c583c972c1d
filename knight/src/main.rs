//! Draw a knight, `K`, and the squares that it attacks, `*`, on an 8 x 8 board.
//! A square is attacked when it lies 1 away along one axis and 2 along the other.
//! Time and memory O(1).

use itertools::Itertools;
use proconio::input;
use std::io::{stdin, BufRead, IsTerminal};

fn solve() {
    input! { square: String }
    // The escapes are the Cyrillic letters that look like a, c and e.
    let latin = square.to_lowercase().replace('\u{430}', "a").replace('\u{441}', "c");
    let [file @ b'a'..=b'h', rank @ b'1'..=b'8'] = *latin.replace('\u{435}', "e").as_bytes() else {
        panic!("expected a square from a1 to h8, not {:?}", square);
    };
    println!("{}", draw_board(file, rank).join("\n"));
}

/// The rows of the board, from rank 8 down to rank 1.
fn draw_board(file: u8, rank: u8) -> Vec<String> {
    let cell = |x: u8, y: u8| match (x.abs_diff(file), y.abs_diff(rank)) {
        (0, 0) => 'K',
        (1, 2) | (2, 1) => '*',
        _ => '.',
    };
    (b'1'..=b'8').rev().map(|y| (b'a'..=b'h').map(|x| cell(x, y)).join(" ")).collect()
}

/// The contest template. A debug build keeps Rust's own panic report, for hunting bugs.
fn main() {
    #[cfg(not(debug_assertions))]
    std::panic::set_hook(Box::new(|panic| {
        let report = panic.to_string();
        let cause = report.lines().last().and_then(|line| line.split(" ensure ").next());
        eprintln!("error: {:.200}", cause.unwrap_or_default());
        std::process::exit(2);
    }));
    if matches!(stdin().lock().fill_buf(), Ok([0xEF, 0xBB, 0xBF, ..])) {
        stdin().lock().consume(3); // a byte-order mark
    }
    solve();
    if !stdin().is_terminal() && !proconio::is_stdin_empty() {
        eprintln!("warning: ignored the input that follows the case");
    }
}
