// A `main` in the shape of HackerRank's stub. The recipe on bomberman's page supplies `bomberMan`.
use std::io::{self, BufRead, Write};

fn main() {
    let stdin = io::stdin();
    let lines: Vec<String> = stdin.lock().lines().map(Result::unwrap).collect();
    let n: i32 = lines[0].split(' ').nth(2).unwrap().parse().unwrap();
    let mut file = std::fs::File::create(std::env::var("OUTPUT_PATH").unwrap()).unwrap();
    writeln!(file, "{}", bomberMan(n, &lines[1..]).join("\n")).unwrap();
}
