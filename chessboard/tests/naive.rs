//! The solution beside a board coloured cell by cell.

use stress::*;

const PROGRAM: Program = Program(env!("CARGO_BIN_EXE_chessboard"));

#[test]
fn every_small_size_and_the_longest_sides() {
    for (n, m) in sizes(10).into_iter().chain([(301, 400), (1, 1_000_000), (1_000_000, 1)]) {
        let cell = |y: usize, x: usize| if (y + x) % 2 == 0 { '.' } else { '*' };
        let board: Vec<Vec<char>> = (0..n).map(|y| (0..m).map(|x| cell(y, x)).collect()).collect();
        PROGRAM.check_silent(&format!("{n} {m}\n"), &spaced(&board));
    }
}

#[test]
fn the_template() {
    check_template(PROGRAM, "../testdata/chessboard/sample", Leftovers::Warning);
}
