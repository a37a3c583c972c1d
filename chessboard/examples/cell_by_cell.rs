//! Print a chessboard: an array of n strings, filled cell by cell.
//! A cell is `.` when its row and column add up to an even number. Time and memory O(nm).

use proconio::input;

fn main() {
    input! { n: usize, m: usize }
    for row in chessboard(n, m) {
        println!("{}", row);
    }
}

pub fn chessboard(n: usize, m: usize) -> Vec<String> {
    let mut board: Vec<String> = vec![String::new(); n];
    for y in 0..n {
        for x in 0..m {
            if x > 0 {
                board[y].push(' ');
            }
            board[y].push(if (y + x) % 2 == 0 { '.' } else { '*' });
        }
    }
    board
}
