//! The solution beside a board coloured cell by cell.

#[path = "../../scripts/tests/harness/mod.rs"]
mod harness;

use harness::inputs::sizes;
use harness::{check_binary, spaced};

#[test]
fn every_small_size_and_the_longest_sides() {
    for (n, m) in sizes(10).into_iter().chain([(301, 400), (1, 1_000_000), (1_000_000, 1)]) {
        let cell = |y: usize, x: usize| if (y + x) % 2 == 0 { '.' } else { '*' };
        let board: Vec<Vec<char>> = (0..n).map(|y| (0..m).map(|x| cell(y, x)).collect()).collect();
        check_binary(&format!("{n} {m}\n"), &spaced(&board));
    }
}
