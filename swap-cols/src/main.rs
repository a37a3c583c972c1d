//! Exchange columns `i` and `j` of a matrix, counted from 0.
//! The column numbers come last, so the whole matrix is read before a row can be printed.
//! Time and memory O(nm).

use itertools::Itertools;
use proconio::input;
use std::io::{stdout, BufWriter, Write};

fn solve() {
    input! { n: usize, m: usize }
    let fits = n.min(m) >= 1 && n.max(m) <= 1_000_000 && n <= 100_000_000 / m;
    assert!(fits, "size {} x {} is outside the limits: 1 to 10^6 a side, 10^8 cells", n, m);
    input! { mut a: [[i64; m]; n], i: usize, j: usize }
    assert!(i < m && j < m, "column {} is outside the matrix: use 0 to {}", i.max(j), m - 1);

    let mut out = BufWriter::with_capacity(1 << 16, stdout());
    for row in &mut a {
        row.swap(i, j);
        writeln!(out, "{}", row.iter().join(" ")).expect("cannot write the answer");
    }
    out.flush().expect("cannot write the answer");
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
