//! Count the buildings by flood fill: at each `#`, count one and erase its whole building.
//! The cells to visit wait on a stack, so a large building needs no deep recursion.
//! Time and memory O(nm).

use proconio::{input, marker::Chars};

fn main() {
    input! { n: usize, m: usize, plan: [Chars; n] }
    println!("{}", count_buildings(n, m, plan));
}

pub fn count_buildings(n: usize, m: usize, mut plan: Vec<Vec<char>>) -> usize {
    let mut buildings = 0;
    for row in 0..n {
        for column in 0..m {
            if plan[row][column] == '#' {
                buildings += 1;
            }
            let mut stack: Vec<(i32, i32)> = vec![(row as i32, column as i32)];
            while let Some((y, x)) = stack.pop() {
                let inside = 0 <= y && y < n as i32 && 0 <= x && x < m as i32;
                if inside && plan[y as usize][x as usize] == '#' {
                    plan[y as usize][x as usize] = '.';
                    stack.extend([(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]);
                }
            }
        }
    }
    buildings
}
