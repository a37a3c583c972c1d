//! The solution beside a knight that makes its eight moves.

#[allow(dead_code)]
#[path = "../examples/eight_moves.rs"]
mod eight_moves;

use stress::*;

const PROGRAM: Program = Program(env!("CARGO_BIN_EXE_knight"));

#[test]
fn every_square_in_every_spelling() {
    for (x, spellings) in (0..).zip(["aAаА", "bB", "cCсС", "dD", "eEеЕ", "fF", "gG", "hH"]) {
        for y in 0..8 {
            let board = eight_moves::place_knight(y, x).map(Vec::from);
            for column in spellings.chars() {
                PROGRAM.check_silent(&format!("{column}{}\n", 8 - y), &spaced(&board));
            }
        }
    }
}

#[test]
fn the_template() {
    check_template(PROGRAM, "../testdata/knight/sample", Leftovers::Warning);
}
