//! Mark the dead ends by the rule itself: sweep the map until a sweep changes nothing.
//! A long road may lose only one tile in each sweep, so the time is O(cells^2) at worst.

use proconio::{input, is_stdin_empty, marker::Chars};

fn main() {
    let mut map: Vec<Vec<char>> = Vec::new();
    while !is_stdin_empty() {
        input! { row: Chars }
        map.push(row);
    }
    for row in mark_dead_ends(map) {
        println!("{}", row);
    }
}

pub fn mark_dead_ends(mut map: Vec<Vec<char>>) -> Vec<String> {
    let (n, m) = (map.len(), map[0].len());
    let mut changed = true;
    while changed {
        changed = false;
        for y in 0..n {
            for x in 0..m {
                let up = y > 0 && map[y - 1][x] == '#';
                let down = y + 1 < n && map[y + 1][x] == '#';
                let left = x > 0 && map[y][x - 1] == '#';
                let right = x + 1 < m && map[y][x + 1] == '#';
                let roads = up as u8 + down as u8 + left as u8 + right as u8;
                if map[y][x] == '#' && roads <= 1 {
                    map[y][x] = 'X';
                    changed = true;
                }
            }
        }
    }
    map.iter().map(|row| row.iter().collect()).collect()
}
