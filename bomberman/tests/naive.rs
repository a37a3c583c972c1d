//! The solution beside a simulation with real timers.

#[allow(dead_code)]
#[path = "../examples/simulation.rs"]
mod simulation;
#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

use simulation::{plant, show, tick};
use stress::*;

const PROGRAM: Program = Program(env!("CARGO_BIN_EXE_bomberman"));

/// Simulates until second `n`, or until the timers repeat at a second of the same parity.
fn naive(grid: &[String], n: u64) -> String {
    let mut history = vec![plant(grid)];
    for second in 1..=n {
        let now = tick(history.last().unwrap(), second);
        let repeats = |&then: &u64| then % 2 == second % 2 && history[then as usize] == now;
        if let Some(then) = (0..second).find(repeats) {
            return show(&history[(then + (n - then) % (second - then)) as usize]);
        }
        history.push(now);
    }
    show(history.last().unwrap())
}

fn input(grid: &[String], n: u64) -> String {
    format!("{} {} {n}\n{}", grid.len(), grid[0].len(), lines(grid))
}

#[test]
fn every_tiny_grid_at_each_second_up_to_9() {
    for grid in tiny_grids('O') {
        let mut timers = plant(&grid);
        for n in 0..=9 {
            check_call(&input(&grid, n), &show(&timers), || lines(&solution::bomber_man(n, &grid)));
            timers = tick(&timers, n + 1);
        }
    }
}

#[test]
fn random_grids_in_both_subtasks_and_beyond_and_the_judges_maximum() {
    let mut random = Random(3);
    let largest = grid(200, 200, 'O', |_, _| random.below(100) < 15);
    let mut second = || [200, 1_000_000_000, u64::MAX][random.below(3)] - random.below(200) as u64;
    let maximum = (999_999_997..=1_000_000_000).map(|n| (largest.clone(), n));
    for (grid, n) in random_grids('O').map(|grid| (grid, second())).chain(maximum) {
        let (input, expected) = (input(&grid, n), naive(&grid, n));
        PROGRAM.check_silent(&input, &expected);
        PROGRAM.check_silent(&input.replace('O', "O ").replace('.', ". "), &expected);
    }
}

#[test]
fn the_template() {
    check_template(PROGRAM, "../testdata/bomberman/sample", Leftovers::Warning);
}
