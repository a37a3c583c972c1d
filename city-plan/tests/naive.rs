//! The solution beside a flood fill.

#[path = "../../scripts/tests/harness/mod.rs"]
mod harness;
#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

use harness::inputs::{grid, random_grids, snake, tiny_grids};
use harness::{beside, check_binary, check_call, lines};

fn naive(plan: &[String]) -> String {
    let (n, m) = (plan.len(), plan[0].len());
    let mut cells: Vec<Vec<char>> = plan.iter().map(|row| row.chars().collect()).collect();
    let mut buildings = 0;
    for start in 0..n * m {
        buildings += usize::from(cells[start / m][start % m] == '#');
        let mut flood = vec![(start / m, start % m)];
        while let Some((y, x)) = flood.pop() {
            if cells[y][x] == '#' {
                cells[y][x] = '.';
                flood.extend(beside(y, x, n, m));
            }
        }
    }
    format!("{buildings}\n")
}

fn input(plan: &[String]) -> String {
    format!("{} {}\n{}", plan.len(), plan[0].len(), lines(plan))
}

#[test]
fn every_tiny_plan() {
    for plan in tiny_grids('#') {
        let count = || solution::count_buildings(plan[0].len(), plan.iter().cloned());
        check_call(&input(&plan), &naive(&plan), || format!("{}\n", count()));
    }
}

#[test]
fn random_plans() {
    random_grids('#').for_each(|plan| check_binary(&input(&plan), &naive(&plan)));
}

#[test]
fn more_buildings_than_16_bit_labels() {
    // 80,000 lone cells, and then a row that joins the labels given last.
    let plan = grid(401, 400, '#', |y, x| y == 400 || (y + x) % 2 == 0);
    check_binary(&input(&plan), &naive(&plan));
}

#[test]
fn a_snake_too_long_for_recursion() {
    let plan = snake(1000);
    check_binary(&input(&plan), &naive(&plan));
}
