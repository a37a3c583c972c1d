//! Print an n x m chessboard of `.` and `*`, with `.` at the top left.
//! There are only two different rows, so the board is an array of n views of two strings.
//! Time O(nm), all of it output; memory O(n + m).

use proconio::input;
use std::io::{stdin, stdout, BufRead, BufWriter, IsTerminal, Write};

fn solve() {
    input! { n: usize, m: usize }
    let fits = n.min(m) >= 1 && n.max(m) <= 1_000_000 && n <= 100_000_000 / m;
    assert!(fits, "size {} x {} is outside the limits: 1 to 10^6 a side, 10^8 cells", n, m);

    let rows: [String; 2] = [". * ", "* . "].map(|pair| pair.repeat(m / 2 + 1));
    let board: Vec<&str> = (0..n).map(|y| &rows[y % 2][..2 * m - 1]).collect();

    let mut out = BufWriter::with_capacity(1 << 16, stdout().lock());
    for row in board {
        writeln!(out, "{row}").expect("cannot write the answer");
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
