//! The solution beside the rule itself, repeated until nothing changes.

#[path = "../../scripts/tests/harness/mod.rs"]
mod harness;
#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

use harness::inputs::{random_grids, snake, tiny_grids};
use harness::{beside, check_binary, check_call, lines, run};

fn naive(map: &[String]) -> String {
    let (n, m) = (map.len(), map[0].len());
    let mut cells: Vec<Vec<char>> = map.iter().map(|row| row.chars().collect()).collect();
    loop {
        let before = cells.clone();
        for (y, x) in (0..n * m).map(|k| (k / m, k % m)) {
            let roads = beside(y, x, n, m).filter(|&(y, x)| before[y][x] == '#').count();
            if before[y][x] == '#' && roads <= 1 {
                cells[y][x] = 'X';
            }
        }
        if cells == before {
            return lines(&cells.iter().map(String::from_iter).collect::<Vec<_>>());
        }
    }
}

#[test]
fn every_tiny_map() {
    for rows in tiny_grids('#') {
        check_call(&lines(&rows), &naive(&rows), || {
            let mut map = solution::Map::default();
            rows.iter().for_each(|row| map.push_row(row));
            String::from_utf8_lossy(map.mark_dead_ends()).into_owned()
        });
    }
}

#[test]
fn random_maps_as_lines_and_as_one_token() {
    for rows in random_grids('#') {
        let expected = naive(&rows);
        if rows[0].len() > 1 {
            check_binary(&lines(&rows), &expected);
        }
        check_binary(&(rows.join("|") + "\n"), &expected);
    }
}

#[test]
fn a_snake_too_long_for_recursion() {
    let map = lines(&snake(1000));
    check_binary(&map, &map.replace('#', "X")); // it has no loop
}

#[test]
fn one_long_row_and_one_long_column() {
    check_binary(&"#".repeat(1_000_000), &("X".repeat(1_000_000) + "\n"));
    check_binary(&"#|".repeat(1_000_000), &"X\n".repeat(1_000_000));
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn the_first_row_past_the_cell_limit_is_refused() {
    let output = run((".".repeat(1_000_000) + "\n").repeat(102).as_bytes());
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    assert!(output.stderr.starts_with(b"error: row 101 is past the limit"), "{output:?}");
}
