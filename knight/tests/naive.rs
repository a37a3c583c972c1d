//! The solution beside a knight that makes its eight moves.

use stress::*;

const PROGRAM: Program = Program(env!("CARGO_BIN_EXE_knight"));

#[test]
fn every_square_in_every_spelling() {
    let moves = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
    for (x, spellings) in (0..).zip(["aAаА", "bB", "cCсС", "dD", "eEеЕ", "fF", "gG", "hH"]) {
        for y in 0..8 {
            let mut board = vec![vec!['.'; 8]; 8];
            board[y as usize][x as usize] = 'K';
            for (dy, dx) in moves {
                if (0..8).contains(&(y + dy)) && (0..8).contains(&(x + dx)) {
                    board[(y + dy) as usize][(x + dx) as usize] = '*';
                }
            }
            for file in spellings.chars() {
                PROGRAM.check_silent(&format!("{file}{}\n", 8 - y), &spaced(&board));
            }
        }
    }
}

#[test]
fn the_template() {
    check_template(PROGRAM, "../testdata/knight/sample", Leftovers::Warning);
}
