//! Count the buildings on a plan: groups of `#` cells joined by their sides.
//! Each row is split into runs of `#`, and union-find joins a run with those that it touches in
//! the row above. Time near O(nm); memory O(m) plus 4 bytes for each run that touches none.

use proconio::{input, is_stdin_empty};

fn solve() {
    input! { n: usize, m: usize }
    let fits = n.min(m) >= 1 && n.max(m) <= 1_000_000 && n <= 100_000_000 / m;
    assert!(fits, "size {} x {} is outside the limits: 1 to 10^6 a side, 10^8 cells", n, m);
    println!("{}", count_buildings(m, (1..=n).map(|y| read_row(y, m))));
}

/// The number of buildings on a plan whose rows are `width` cells of `.` and `#` each.
pub fn count_buildings(width: usize, rows: impl Iterator<Item = String>) -> usize {
    let mut buildings = UnionFind::default();
    let mut above: Vec<Run> = Vec::new();
    for row in rows {
        let mut runs = find_runs(&row, width);
        let mut ahead = &above[..]; // without the runs that lie to the left of `run`
        for run in &mut runs {
            while matches!(ahead.first(), Some(up) if up.end <= run.start) {
                ahead = &ahead[1..];
            }
            let mut touched = ahead.iter().take_while(|up| up.start < run.end);
            let label = touched.next().map_or_else(|| buildings.add(), |up| up.label);
            for up in touched {
                buildings.join(label, up.label);
            }
            run.label = label;
        }
        above = runs;
    }
    buildings.count
}

/// The built cells `start..end` of a row, and the label of their building.
struct Run {
    start: u32,
    end: u32,
    label: u32,
}

/// The runs of a row from left to right, not labelled yet.
fn find_runs(row: &str, width: usize) -> Vec<Run> {
    // No branch: every column is written down, and kept only if the row changes there.
    let padded = [".", row, "."].concat();
    let (mut edges, mut count) = (vec![0; width + 1], 0);
    for (x, pair) in padded.as_bytes().windows(2).enumerate() {
        edges[count] = x as u32;
        count += usize::from(pair[0] != pair[1]);
    }
    edges[..count].chunks_exact(2).map(|e| Run { start: e[0], end: e[1], label: 0 }).collect()
}

/// Sets of the numbers 0, 1, 2 and so on, and the `count` of those sets.
#[derive(Default)]
struct UnionFind {
    parent: Vec<u32>,
    count: usize,
}

impl UnionFind {
    /// Puts the next number in a set of its own, and returns it.
    fn add(&mut self) -> u32 {
        let new = self.parent.len() as u32;
        self.parent.push(new);
        self.count += 1;
        new
    }

    /// The smallest number in the set of `a`. Halves the path on the way.
    fn find(&mut self, mut a: u32) -> u32 {
        while self.parent[a as usize] != a {
            self.parent[a as usize] = self.parent[self.parent[a as usize] as usize];
            a = self.parent[a as usize];
        }
        a
    }

    fn join(&mut self, a: u32, b: u32) {
        let (a, b) = (self.find(a), self.find(b));
        self.parent[a.max(b) as usize] = a.min(b);
        self.count -= usize::from(a != b);
    }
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

/// Reads a token of row `y`.
fn read_cells(y: usize) -> String {
    input! { cells: String }
    // Unlike `all`, a fold has no early exit, so the compiler vectorises it.
    let plain = cells.bytes().fold(true, |plain, cell| plain & matches!(cell, b'.' | b'#'));
    let foreign = || cells.replace(|cell| cell == '.' || cell == '#', "");
    assert!(plain, "row {} may hold only '.' and '#', not {:?}", y, foreign());
    cells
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
