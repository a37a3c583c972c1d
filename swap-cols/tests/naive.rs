//! The solution beside an exchange made number by number.

use stress::*;

const PROGRAM: Program = Program(env!("CARGO_BIN_EXE_swap-cols"));

fn check(before: &[Vec<i64>], i: usize, j: usize) {
    let (n, m) = (before.len(), before[0].len());
    let mut after = before.to_vec();
    for y in 0..n {
        (after[y][i], after[y][j]) = (before[y][j], before[y][i]);
    }
    PROGRAM.check_silent(&format!("{n} {m}\n{}{i} {j}\n", spaced(before)), &spaced(&after));
}

#[test]
fn every_pair_of_columns_of_every_tiny_size_and_some_large_ones() {
    let mut random = Random(3);
    for (n, m) in sizes(4) {
        (0..m * m).for_each(|pair| check(&matrix(n, m, &mut random), pair / m, pair % m));
    }
    for (n, m) in (5..100).map(|m| (1 + m % 23, m)).chain([(1, 100_000), (100_000, 1)]) {
        check(&matrix(n, m, &mut random), random.below(m), random.below(m));
    }
}

#[test]
fn the_template() {
    check_template(PROGRAM, "../testdata/swap-cols/sample", Leftovers::Warning);
}
