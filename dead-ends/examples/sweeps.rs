//! Mark the dead ends by the rule itself: sweep the map until a sweep changes nothing.
//! A long road may lose only one tile in each sweep, so the time is O(cells^2) at worst.

use proconio::{input, is_stdin_empty, marker::Chars};

/// Step `k` goes `DY[k]` rows down and `DX[k]` columns to the right.
const DY: [i32; 4] = [-1, 1, 0, 0];
const DX: [i32; 4] = [0, 0, -1, 1];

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
    let mut changed = true;
    while changed {
        changed = false;
        for y in 0..map.len() {
            for x in 0..map[y].len() {
                if map[y][x] == '#' && roads_beside(&map, y as i32, x as i32) <= 1 {
                    map[y][x] = 'X';
                    changed = true;
                }
            }
        }
    }
    map.iter().map(|row| row.iter().collect()).collect()
}

fn roads_beside(map: &[Vec<char>], y: i32, x: i32) -> u32 {
    let (n, m) = (map.len() as i32, map[0].len() as i32);
    let mut roads = 0;
    for k in 0..4 {
        let (next_y, next_x) = (y + DY[k], x + DX[k]);
        let inside = 0 <= next_y && next_y < n && 0 <= next_x && next_x < m;
        if inside && map[next_y as usize][next_x as usize] == '#' {
            roads += 1;
        }
    }
    roads
}
