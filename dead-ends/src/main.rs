//! Mark with `X` every road tile, `#`, that is neither on a loop nor between loops.
//! A dead end has at most one road beside it, so from each tip there is one way to walk back,
//! and no queue is needed. Time and memory O(cells).

use proconio::{input, is_stdin_empty};
use std::io::{stdin, stdout, BufRead, IsTerminal, Write};

fn solve() {
    input! { first: String }
    let mut map = Map::default();
    if is_stdin_empty() {
        // The whole map is one token, so any other character separates the rows.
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
}

/// The map as it is printed. Its line breaks, and a row of them above and below, are the border.
#[derive(Default)]
pub struct Map {
    cells: Vec<u8>,
    width: usize,
    height: usize,
}

impl Map {
    pub fn push_row(&mut self, row: &str) {
        if self.height == 0 {
            self.width = row.len();
            self.cells = vec![b'\n'; self.width + 1];
        }
        self.height += 1;
        let y = self.height;
        // Unlike `all`, a fold has no early exit, so the compiler vectorises it.
        let ok = row.bytes().fold(true, |ok, cell| ok & matches!(cell, b'.' | b'#'));
        assert!(ok, "row {} may hold only '.' and '#', not {:?}", y, row.replace(['.', '#'], ""));
        assert!(row.len() == self.width, "row {} has width {}, not {}", y, row.len(), self.width);
        assert!(y * self.width <= 100_000_000, "row {} is past the limit of 10^8 cells", y);
        self.cells.extend(row.as_bytes());
        self.cells.push(b'\n');
    }

    pub fn mark_dead_ends(&mut self) -> &[u8] {
        let (stride, end) = (self.width + 1, self.cells.len());
        self.cells.resize(end + stride + 32, b'\n');
        // Find the tips of 32 cells at once, as a bit mask: these loops are vectorised too.
        for start in (stride..end).step_by(32) {
            let mut roads = [0u8; 32];
            for side in [start - stride, start - 1, start + 1, start + stride] {
                for (count, &cell) in roads.iter_mut().zip(&self.cells[side..side + 32]) {
                    *count += u8::from(cell == b'#');
                }
            }
            let block = &self.cells[start..start + 32];
            let is_tip = |k: usize| (block[k] == b'#') & (roads[k] < 2);
            let mut tips: u32 = (0..32).map(|k| u32::from(is_tip(k)) << k).sum();
            while tips != 0 {
                walk_back(&mut self.cells, stride, start + tips.trailing_zeros() as usize);
                tips &= tips - 1;
            }
        }
        &self.cells[stride..end]
    }
}

/// Marks the road from the tip `at` until it forks or ends.
fn walk_back(cells: &mut [u8], stride: usize, mut at: usize) {
    while cells[at] == b'#' {
        let (mut roads, mut next) = (0, at);
        for side in [at - stride, at - 1, at + 1, at + stride] {
            roads += u8::from(cells[side] == b'#');
            next = if cells[side] == b'#' { side } else { next };
        }
        if roads > 1 {
            break;
        }
        cells[at] = b'X';
        at = next;
    }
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
