//! The solution beside an exchange made number by number.

use stress::*;

const PROGRAM: Program = Program(env!("CARGO_BIN_EXE_swap-rows"));

#[test]
fn every_small_size_and_some_large_ones() {
    let mut random = Random(3);
    for (n, m) in sizes(8).into_iter().chain([(100, 150), (1, 100_000), (100_000, 1)]) {
        let before = matrix(n, m, &mut random);
        let mut after = before.clone();
        for x in 0..m {
            (after[0][x], after[n - 1][x]) = (before[n - 1][x], before[0][x]);
        }
        PROGRAM.check_silent(&format!("{n} {m}\n{}", spaced(&before)), &spaced(&after));
    }
}

#[test]
fn the_template() {
    check_template(PROGRAM, "../testdata/swap-rows/sample", Leftovers::Warning);
}
