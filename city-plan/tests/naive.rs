//! The solution beside a flood fill.

#[allow(dead_code)]
#[path = "../examples/flood_fill.rs"]
mod flood_fill;
#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

use stress::*;

const PROGRAM: Program = Program(env!("CARGO_BIN_EXE_city-plan"));

fn naive(plan: &[String]) -> String {
    let cells = plan.iter().map(|row| row.chars().collect()).collect();
    format!("{}\n", flood_fill::count_buildings(plan.len(), plan[0].len(), cells))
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
