//! The solution beside a knight that makes its eight moves.

#[path = "../../scripts/tests/harness/mod.rs"]
mod harness;

use harness::{check_binary, spaced};

const MOVES: [(i32, i32); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

#[test]
fn every_square_in_every_spelling() {
    for (x, spellings) in (0..).zip(["aAаА", "bB", "cCсС", "dD", "eEеЕ", "fF", "gG", "hH"]) {
        for y in 0..8 {
            let mut board = vec![vec!['.'; 8]; 8];
            board[y as usize][x as usize] = 'K';
            for (dy, dx) in MOVES {
                if (0..8).contains(&(y + dy)) && (0..8).contains(&(x + dx)) {
                    board[(y + dy) as usize][(x + dx) as usize] = '*';
                }
            }
            for file in spellings.chars() {
                check_binary(&format!("{file}{}\n", 8 - y), &spaced(&board));
            }
        }
    }
}
