//! Count the buildings by flood fill: at each `#`, count one and erase its whole building.
//! The cells to visit wait on a stack, so a large building needs no deep recursion.
//! Time and memory O(nm).

use proconio::{input, marker::Chars};

/// Step `k` goes `DY[k]` rows down and `DX[k]` columns to the right.
const DY: [i32; 4] = [-1, 1, 0, 0];
const DX: [i32; 4] = [0, 0, -1, 1];

fn main() {
    input! { n: usize, m: usize, plan: [Chars; n] }
    println!("{}", count_buildings(n, m, plan));
}

pub fn count_buildings(n: usize, m: usize, mut plan: Vec<Vec<char>>) -> usize {
    let mut buildings = 0;
    for y in 0..n {
        for x in 0..m {
            if plan[y][x] == '#' {
                buildings += 1;
                erase_building(n as i32, m as i32, &mut plan, y, x);
            }
        }
    }
    buildings
}

fn erase_building(n: i32, m: i32, plan: &mut [Vec<char>], start_y: usize, start_x: usize) {
    plan[start_y][start_x] = '.';
    let mut stack: Vec<(i32, i32)> = vec![(start_y as i32, start_x as i32)];
    while let Some((y, x)) = stack.pop() {
        for k in 0..4 {
            let next_y = y + DY[k];
            let next_x = x + DX[k];
            let inside = 0 <= next_y && next_y < n && 0 <= next_x && next_x < m;
            if inside && plan[next_y as usize][next_x as usize] == '#' {
                plan[next_y as usize][next_x as usize] = '.';
                stack.push((next_y, next_x));
            }
        }
    }
}
