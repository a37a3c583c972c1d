//! The solution beside the rule itself, repeated until nothing changes.

#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;
#[allow(dead_code)]
#[path = "../examples/sweeps.rs"]
mod sweeps;

use stress::*;

const PROGRAM: Program = Program(env!("CARGO_BIN_EXE_dead-ends"));

fn naive(map: &[String]) -> String {
    lines(&sweeps::mark_dead_ends(map.iter().map(|row| row.chars().collect()).collect()))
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
fn random_and_long_maps_as_lines_and_as_one_token() {
    let warning = "warning: read the map as one column; write rows without spaces\n";
    let no_loop = [snake(1000), vec!["#".repeat(1_000_000)], vec!["#".into(); 1_000_000]];
    let long = no_loop.map(|map| (lines(&map).replace('#', "X"), map));
    for (expected, map) in random_grids('#').map(|map| (naive(&map), map)).chain(long) {
        let is_column = map.len() > 1 && map[0].len() == 1;
        assert_eq!(PROGRAM.check(&lines(&map), &expected), if is_column { warning } else { "" });
        PROGRAM.check_silent(&(map.join("|") + "\n"), &expected);
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn the_first_row_past_the_cell_limit_is_refused() {
    let output = PROGRAM.run((".".repeat(1_000_000) + "\n").repeat(102).as_bytes());
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    assert!(output.stderr.starts_with(b"error: row 101 is past the limit"), "{output:?}");
}

#[test]
fn the_template() {
    check_template(PROGRAM, "../testdata/dead-ends/sample", Leftovers::MoreInput);
}
