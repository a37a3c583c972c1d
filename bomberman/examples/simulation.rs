//! The Bomberman Game, played second by second. A cell holds the seconds that its bomb has left,
//! or 0 if it is empty. Time O(nrc), which is enough for the subtask with n <= 200.

use proconio::input;

fn main() {
    input! { r: usize, _c: usize, n: u64, grid: [String; r] }
    let mut timers = plant(&grid);
    for second in 1..=n {
        timers = tick(&timers, second);
    }
    print!("{}", show(&timers));
}

pub fn plant(grid: &[String]) -> Vec<Vec<u8>> {
    grid.iter().map(|row| row.chars().map(|c| if c == 'O' { 3 } else { 0 }).collect()).collect()
}

pub fn tick(before: &[Vec<u8>], second: u64) -> Vec<Vec<u8>> {
    let (r, c) = (before.len(), before[0].len());
    let goes_off = |y: usize, x: usize| before[y][x] == 1;
    let mut after = before.to_vec();
    for y in 0..r {
        for x in 0..c {
            let hit_in_column = y > 0 && goes_off(y - 1, x) || y + 1 < r && goes_off(y + 1, x);
            let hit_in_row = x > 0 && goes_off(y, x - 1) || x + 1 < c && goes_off(y, x + 1);
            after[y][x] = match before[y][x] {
                _ if hit_in_column || hit_in_row => 0,
                0 if second % 2 == 0 => 3,
                seconds => seconds.saturating_sub(1),
            };
        }
    }
    after
}

pub fn show(timers: &[Vec<u8>]) -> String {
    let cell = |&timer: &u8| if timer > 0 { 'O' } else { '.' };
    timers.iter().map(|row| row.iter().map(cell).collect::<String>() + "\n").collect()
}
