//! The Bomberman Game, played second by second. A cell holds the seconds that its bomb has left,
//! or 0 if it is empty. Time O(nrc), which is enough for the subtask with n <= 200.

fn main() {
    proconio::input! { r: usize, _c: usize, n: u64, grid: [String; r] }
    let mut timers = plant(&grid);
    for second in 1..=n {
        timers = tick(&timers, second);
    }
    print!("{}", show(&timers));
}

pub fn plant(grid: &[String]) -> Vec<Vec<u8>> {
    let mut timers: Vec<Vec<u8>> = Vec::new();
    for row in grid {
        timers.push(row.chars().map(|cell| if cell == 'O' { 3 } else { 0 }).collect());
    }
    timers
}

pub fn tick(before: &[Vec<u8>], second: u64) -> Vec<Vec<u8>> {
    let (r, c) = (before.len(), before[0].len());
    let mut after = before.to_vec();
    for y in 0..r {
        for x in 0..c {
            if second % 2 == 0 && before[y][x] == 0 {
                after[y][x] = 3; // at an even second, an empty cell gets a bomb
            } else if before[y][x] > 0 {
                after[y][x] -= 1; // a bomb counts down, and at 0 it goes off
            }
            let in_col = (y > 0 && before[y - 1][x] == 1) || (y + 1 < r && before[y + 1][x] == 1);
            let in_row = (x > 0 && before[y][x - 1] == 1) || (x + 1 < c && before[y][x + 1] == 1);
            if in_col || in_row {
                after[y][x] = 0; // a bomb that goes off empties the cells beside it
            }
        }
    }
    after
}

pub fn show(timers: &[Vec<u8>]) -> String {
    let mut text = String::new();
    for row in timers {
        for &timer in row {
            text.push(if timer > 0 { 'O' } else { '.' });
        }
        text.push('\n');
    }
    text
}
