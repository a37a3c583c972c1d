//! The solution beside a board coloured cell by cell.

#[allow(dead_code)]
#[path = "../examples/cell_by_cell.rs"]
mod cell_by_cell;

use stress::*;

const PROGRAM: Program = Program(env!("CARGO_BIN_EXE_chessboard"));

#[test]
fn every_small_size_and_the_longest_sides() {
    for (n, m) in sizes(10).into_iter().chain([(301, 400), (1, 1_000_000), (1_000_000, 1)]) {
        PROGRAM.check_silent(&format!("{n} {m}\n"), &lines(&cell_by_cell::chessboard(n, m)));
    }
}

#[test]
fn the_template() {
    check_template(PROGRAM, "../testdata/chessboard/sample", Leftovers::Warning);
}
