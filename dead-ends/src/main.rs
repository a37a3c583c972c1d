//! Mark with `X` every road tile, `#`, that is neither on a loop nor between loops.
//! A tip has at most one road beside it, so from each tip there is one way to walk back,
//! and no queue is needed. Time and memory O(cells).

use proconio::{input, is_stdin_empty};
use std::io::{stdout, Write};

fn solve() {
    input! { first: String }
    let mut map = Map::default();
    let one_token = is_stdin_empty();
    if one_token {
        // Then any other character separates the rows.
        let rows = first.split(|cell| cell != '#' && cell != '.');
        rows.filter(|row| !row.is_empty()).for_each(|row| map.push_row(row));
        assert!(map.height > 0, "expected a map of '.' and '#', not {:?}", first);
    } else {
        map.push_row(&first);
        while !is_stdin_empty() {
            input! { row: String }
            map.push_row(&row);
        }
    }
    stdout().write_all(map.mark_dead_ends()).expect("cannot write the answer");
    if map.width == 1 && !one_token {
        eprintln!("warning: read the map as one column; write rows without spaces");
    }
}

/// The map as it is printed. Its line breaks, and a row of them above and below, are the border.
#[derive(Default)]
pub struct Map {
    cells: Vec<u8>,
    width: usize,
    height: usize,
}

impl Map {
    /// Adds a row at the bottom. Panics unless it is `.` and `#`, and as wide as the first.
    pub fn push_row(&mut self, row: &str) {
        if self.height == 0 {
            self.width = row.len();
            self.cells = vec![b'\n'; self.width + 1];
        }
        self.height += 1;
        let y = self.height;
        // Unlike `all`, a fold has no early exit, so the compiler vectorises it.
        let plain = row.bytes().fold(true, |plain, cell| plain & matches!(cell, b'.' | b'#'));
        let foreign = || row.replace(|cell| cell == '.' || cell == '#', "");
        assert!(plain, "row {} may hold only '.' and '#', not {:?}", y, foreign());
        assert!(row.len() == self.width, "row {} has width {}, not {}", y, row.len(), self.width);
        assert!(y * self.width <= 100_000_000, "row {} is past the limit of 10^8 cells", y);
        self.cells.extend(row.as_bytes());
        self.cells.push(b'\n');
    }

    /// Turns the dead ends into `X` and returns the map, a line a row. Call it once, at the end.
    pub fn mark_dead_ends(&mut self) -> &[u8] {
        let (stride, end) = (self.width + 1, self.cells.len());
        self.cells.resize(end + stride + STRETCH, b'\n');
        for start in (stride..end).step_by(STRETCH) {
            for tip in find_tips(&self.cells, stride, start) {
                walk_back(&mut self.cells, stride, tip);
            }
        }
        &self.cells[stride..end]
    }
}

const STRETCH: usize = 128; // tiles tested at once: a loop of fixed length is vectorised

/// The places of the four tiles that share a side with `at`.
fn sides(at: usize, stride: usize) -> [usize; 4] {
    [at - stride, at - 1, at + 1, at + stride]
}

/// The rule: a tip is a road with at most one road beside it.
fn is_tip(tile: u8, beside: [u8; 4]) -> bool {
    (tile == b'#') & (beside.iter().map(|&side| u8::from(side == b'#')).sum::<u8>() <= 1)
}

/// The places of the tips in the stretch of tiles from `start`.
fn find_tips(cells: &[u8], stride: usize, start: usize) -> Vec<usize> {
    let stretch = |from: usize| &cells[from..from + STRETCH];
    let (tiles, [up, left, right, down]) = (stretch(start), sides(start, stride).map(stretch));
    let mut tested = [false; STRETCH];
    for k in 0..STRETCH {
        tested[k] = is_tip(tiles[k], [up[k], left[k], right[k], down[k]]); // vectorised
    }
    // No branch: every place is written down, and kept only if it is a tip.
    let (mut tips, mut count) = ([0; STRETCH], 0);
    for (at, &tip) in (start..).zip(&tested) {
        tips[count] = at;
        count += usize::from(tip);
    }
    tips[..count].to_vec()
}

/// Marks the road from the tip `at` until it forks or ends.
fn walk_back(cells: &mut [u8], stride: usize, mut at: usize) {
    while is_tip(cells[at], sides(at, stride).map(|side| cells[side])) {
        cells[at] = b'X';
        at = sides(at, stride).iter().copied().find(|&side| cells[side] == b'#').unwrap_or(at);
    }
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
