//! The solution beside a flood fill.

#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

use stress::*;

const PROGRAM: Program = Program(env!("CARGO_BIN_EXE_city-plan"));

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
fn random_and_large_plans_with_and_without_spaces() {
    // More labels than 16 bits hold, and then a row that joins those given last.
    let lone_cells = grid(401, 400, '#', |y, x| y == 400 || (y + x) % 2 == 0);
    for plan in random_grids('#').chain([lone_cells, snake(1000)]) {
        let (input, expected) = (input(&plan), naive(&plan));
        PROGRAM.check_silent(&input, &expected);
        PROGRAM.check_silent(&input.replace('#', "# ").replace('.', ". "), &expected);
    }
}

#[test]
fn the_template() {
    check_template(PROGRAM, "../testdata/city-plan/sample", Leftovers::Warning);
}
