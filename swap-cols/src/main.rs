//! Exchange columns `i` and `j` of a matrix, counted from 0.
//! The column numbers come last, so the whole matrix is read before a row can be printed.
//! Time and memory O(nm).

use itertools::Itertools;
use proconio::input;
use std::io::{stdin, stdout, BufRead, BufWriter, IsTerminal, Write};

fn solve() {
    input! { n: usize, m: usize }
    let fits = n.min(m) >= 1 && n.max(m) <= 1_000_000 && n <= 100_000_000 / m;
    assert!(fits, "size {} x {} is outside the limits: 1 to 10^6 a side, 10^8 cells", n, m);
    input! { mut a: [[i64; m]; n], i: usize, j: usize }
    assert!(i < m && j < m, "column {} is outside the matrix: use 0 to {}", i.max(j), m - 1);

    let mut out = BufWriter::with_capacity(1 << 16, stdout().lock());
    for row in &mut a {
        row.swap(i, j);
        writeln!(out, "{}", row.iter().join(" ")).expect("cannot write the answer");
    }
    out.flush().expect("cannot write the answer");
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
