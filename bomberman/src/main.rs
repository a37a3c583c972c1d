//! The Bomberman Game: print a grid of bombs after n seconds.
//! From second 2 on, even seconds show a full grid and odd ones a `blast` of the last odd one.
//! Three blasts equal one, so two are the most that any n needs. Time and memory O(rc).

use proconio::input;
use std::io::{stdin, stdout, BufRead, BufWriter, IsTerminal, Write};

fn solve() {
    input! { r: usize, c: usize, n: u64 }
    let fits = r.min(c) >= 1 && r.max(c) <= 1_000_000 && r <= 100_000_000 / c;
    assert!(fits, "size {} x {} is outside the limits: 1 to 10^6 a side, 10^8 cells", r, c);
    let grid: Vec<String> = (1..=r).map(|y| read_row(y, c)).collect();

    let mut out = BufWriter::with_capacity(1 << 16, stdout().lock());
    for row in bomber_man(n, &grid) {
        writeln!(out, "{row}").expect("cannot write the answer");
    }
    out.flush().expect("cannot write the answer");
}

/// Reads row `y` and spells it with `.` and `O` alone.
fn read_row(y: usize, width: usize) -> String {
    input! { mut row: String }
    // Unlike `all`, a fold has no early exit, so the compiler vectorises it.
    if !row.bytes().fold(true, |plain, cell| plain & matches!(cell, b'.' | b'O')) {
        let respell = |cell: char| match cell {
            '.' => ".",
            '\u{2026}' => "...",                            // an ellipsis
            'O' | 'o' | '0' | '\u{41e}' | '\u{43e}' => "O", // the last two are Cyrillic
            _ => panic!("row {} may hold only '.' and 'O', not {:?}", y, cell),
        };
        row = row.chars().map(respell).collect();
    }
    assert!(row.len() == width, "row {} has width {}, not {}", y, row.len(), width);
    row
}

/// The grid after `n` seconds. Its rows are `.` and `O`, all of one width above 0.
pub fn bomber_man(n: u64, grid: &[String]) -> Vec<String> {
    match n % 4 {
        _ if n < 2 => grid.to_vec(),
        3 => blast(grid.to_vec()),
        1 => blast(blast(grid.to_vec())),
        _ => grid.iter().map(|row| "O".repeat(row.len())).collect(),
    }
}

/// What is left of a full grid when the bombs of `grid` go off.
fn blast(mut grid: Vec<String>) -> Vec<String> {
    // `O` sorts after `.`, so the greater of two cells is a bomb if either is.
    let spread = |hit: &mut [u8], bombs: &str| {
        hit.iter_mut().zip(bombs.bytes()).for_each(|(cell, bomb)| *cell = bomb.max(*cell));
    };
    let mut above = String::new();
    for y in 0..grid.len() {
        let row = std::mem::take(&mut grid[y]);
        let mut hit = row.clone().into_bytes();
        spread(&mut hit[1..], &row); // from the left
        spread(&mut hit, &row[1..]); // from the right
        spread(&mut hit, &above);
        spread(&mut hit, grid.get(y + 1).map_or("", String::as_str));
        let flipped = hit.into_iter().map(|cell| if cell == b'O' { b'.' } else { b'O' });
        grid[y] = String::from_utf8(flipped.collect()).expect("the cells are ASCII");
        above = row;
    }
    grid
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
