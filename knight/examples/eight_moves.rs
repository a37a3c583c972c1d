//! Put the knight on an 8 x 8 board, and mark where each of its eight moves ends.
//! A move that would leave the board is skipped. Time and memory O(1).

use proconio::{input, marker::Chars};

/// Move `k` goes `DY[k]` rows down and `DX[k]` columns to the right.
const DY: [i32; 8] = [-2, -2, -1, -1, 1, 1, 2, 2];
const DX: [i32; 8] = [-1, 1, -2, 2, -2, 2, -1, 1];

fn main() {
    input! { square: Chars }
    let x = square[0] as i32 - 'a' as i32;
    let y = '8' as i32 - square[1] as i32; // row 8 is at the top
    let board = place_knight(y, x);
    for row in 0..8 {
        for column in 0..8 {
            if column > 0 {
                print!(" ");
            }
            print!("{}", board[row][column]);
        }
        println!();
    }
}

pub fn place_knight(y: i32, x: i32) -> [[char; 8]; 8] {
    let mut board = [['.'; 8]; 8];
    board[y as usize][x as usize] = 'K';
    for k in 0..8 {
        let next_y = y + DY[k];
        let next_x = x + DX[k];
        if 0 <= next_y && next_y < 8 && 0 <= next_x && next_x < 8 {
            board[next_y as usize][next_x as usize] = '*';
        }
    }
    board
}
