//! The Bomberman Game: print a grid of bombs after n seconds.
//! From second 2 on, even seconds show a full grid and odd ones a `blast` of the last odd one.
//! Three blasts equal one, so two are the most that any n needs. Time and memory O(rc).

use proconio::{input, is_stdin_empty};
use std::io::{stdout, BufWriter, Write};

fn solve() {
    input! { r: usize, c: usize, n: u64 }
    let fits = r.min(c) >= 1 && r.max(c) <= 1_000_000 && r <= 100_000_000 / c;
    assert!(fits, "size {} x {} is outside the limits: 1 to 10^6 a side, 10^8 cells", r, c);
    let grid: Vec<Vec<u8>> = (1..=r).map(|y| read_row(y, c).into_bytes()).collect();

    let mut out = BufWriter::with_capacity(1 << 16, stdout());
    for row in grid_after(n, grid) {
        out.write_all(&row).and_then(|()| writeln!(out)).expect("cannot write the answer");
    }
    out.flush().expect("cannot write the answer");
}

/// The grid after `n` seconds. Its rows are `.` and `O`, all of one width.
fn grid_after(n: u64, grid: Vec<Vec<u8>>) -> Vec<Vec<u8>> {
    match n {
        0 | 1 => grid,
        _ if n % 4 == 3 => blast(grid),
        _ if n % 4 == 1 => blast(blast(grid)),
        _ => grid.into_iter().map(|row| vec![b'O'; row.len()]).collect(),
    }
}

/// What is left of a full grid when the bombs of `grid` go off.
fn blast(mut grid: Vec<Vec<u8>>) -> Vec<Vec<u8>> {
    // At the top and at the bottom, a row stands in for its missing neighbour.
    let mut above = grid.first().cloned().unwrap_or_default();
    for y in 0..grid.len() {
        let below = grid.get(y + 1).unwrap_or(&grid[y]);
        let padded = [b".", &grid[y][..], b"."].concat();
        let cells = padded.windows(3).zip(above.iter().zip(below)).map(|(row, (&up, &down))| {
            // `O` sorts after `.`, so the greatest of these five cells is a bomb if any is.
            match row[0].max(row[1]).max(row[2]).max(up).max(down) {
                b'O' => b'.',
                _ => b'O',
            }
        });
        let cells: Vec<u8> = cells.collect();
        above = std::mem::replace(&mut grid[y], cells);
    }
    grid
}

/// `grid_after` in the shape that HackerRank asks for, at the price of a copy of the grid.
#[allow(dead_code)]
pub fn bomber_man(n: u64, grid: &[String]) -> Vec<String> {
    let rows = grid_after(n, grid.iter().map(|row| row.bytes().collect()).collect());
    rows.iter().map(|row| String::from_utf8_lossy(row).into_owned()).collect()
}

/// Reads row `y`: one token, or one token for each cell.
fn read_row(y: usize, width: usize) -> String {
    let mut row = read_cells(y);
    let spaced = row.len() == 1;
    while spaced && row.len() < width && !is_stdin_empty() {
        let (x, cell) = (row.len(), read_cells(y));
        assert!(cell.len() == 1, "row {} has width {}, not {}, or is partly spaced", y, x, width);
        row += &cell;
    }
    assert!(row.len() == width, "row {} has width {}, not {}", y, row.len(), width);
    row
}

/// Reads a token of row `y` and spells it with `.` and `O` alone.
fn read_cells(y: usize) -> String {
    input! { cells: String }
    // Unlike `all`, a fold has no early exit, so the compiler vectorises it.
    if cells.bytes().fold(true, |plain, cell| plain & matches!(cell, b'.' | b'O')) {
        return cells;
    }
    let respell = |cell: char| match cell {
        '.' => ".",
        '\u{2026}' => "...",                            // an ellipsis
        'O' | 'o' | '0' | '\u{41e}' | '\u{43e}' => "O", // the last two are Cyrillic
        _ => panic!("row {} may hold only '.' and 'O', not {:?}", y, cell),
    };
    cells.chars().map(respell).collect()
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
