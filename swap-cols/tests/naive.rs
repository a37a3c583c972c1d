//! The solution beside an exchange made number by number.

#[path = "../../scripts/tests/harness/mod.rs"]
mod harness;

use harness::inputs::{matrix, sizes, Random};
use harness::{check_binary, spaced};

fn check(before: &[Vec<i64>], i: usize, j: usize) {
    let (n, m) = (before.len(), before[0].len());
    let mut after = before.to_vec();
    for y in 0..n {
        (after[y][i], after[y][j]) = (before[y][j], before[y][i]);
    }
    check_binary(&format!("{n} {m}\n{}{i} {j}\n", spaced(before)), &spaced(&after));
}

#[test]
fn every_pair_of_columns_of_every_tiny_size() {
    let mut random = Random(3);
    for (n, m) in sizes(4) {
        (0..m * m).for_each(|pair| check(&matrix(n, m, &mut random), pair / m, pair % m));
    }
}

#[test]
fn random_larger_matrices() {
    let mut random = Random(4);
    for (n, m) in (5..100).map(|m| (1 + m % 23, m)).chain([(1, 100_000), (100_000, 1)]) {
        check(&matrix(n, m, &mut random), random.below(m), random.below(m));
    }
}
