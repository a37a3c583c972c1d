//! Count the buildings on a plan: groups of `#` cells joined by their sides.
//! Row by row, a cell takes the label of a built neighbour to the left or above, or a new one.
//! Union-find merges the labels that meet. Time near O(nm); memory O(m) plus 4 bytes a label.

use proconio::input;
use std::io::{stdin, BufRead, IsTerminal};

fn solve() {
    input! { n: usize, m: usize }
    let fits = n.min(m) >= 1 && n.max(m) <= 1_000_000 && n <= 100_000_000 / m;
    assert!(fits, "size {} x {} is outside the limits: 1 to 10^6 a side, 10^8 cells", n, m);
    println!("{}", count_buildings(m, (1..=n).map(|y| read_row(y, m))));
}

fn read_row(y: usize, width: usize) -> String {
    input! { row: String }
    // Unlike `all`, a fold has no early exit, so the compiler vectorises it.
    let plain = row.bytes().fold(true, |plain, cell| plain & matches!(cell, b'.' | b'#'));
    assert!(plain, "row {} may hold only '.' and '#', not {:?}", y, row.replace(['.', '#'], ""));
    assert!(row.len() == width, "row {} has width {}, not {}", y, row.len(), width);
    row
}

pub fn count_buildings(width: usize, rows: impl Iterator<Item = String>) -> usize {
    let mut parent: Vec<u32> = vec![0]; // label 0 is free ground
    let mut labels: Vec<u32> = vec![0; width];
    let mut joins: Vec<(u32, u32)> = vec![(0, 0); width];
    let mut merged = 0;
    for row in rows {
        // No branches: every cell writes a join, and only a real one moves `count` on.
        let (mut left, mut corner, mut count, mut fresh) = (0, 0, 0, parent.len() as u32);
        for (label, cell) in labels.iter_mut().zip(row.bytes()) {
            let (built, up) = (cell == b'#', *label);
            // A built corner (above and to the left) has joined the two neighbours already.
            joins[count] = (left, up);
            count += usize::from(built & (left.min(up) != 0) & (corner == 0));
            let near = left.max(up);
            *label = u32::from(built) * if near == 0 { fresh } else { near };
            fresh += u32::from(built & (near == 0));
            (left, corner) = (*label, up);
        }
        parent.extend(parent.len() as u32..fresh);
        for &(a, b) in &joins[..count] {
            let (a, b) = (root(&mut parent, a), root(&mut parent, b));
            parent[a.max(b) as usize] = a.min(b);
            merged += usize::from(a != b);
        }
    }
    parent.len() - 1 - merged
}

/// The oldest label of the same building. Halves the path on the way.
fn root(parent: &mut [u32], mut label: u32) -> u32 {
    while parent[label as usize] != label {
        parent[label as usize] = parent[parent[label as usize] as usize];
        label = parent[label as usize];
    }
    label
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
