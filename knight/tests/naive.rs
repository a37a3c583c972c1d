//! The solution beside a knight that makes its eight moves.

#[allow(dead_code)]
#[path = "../examples/eight_moves.rs"]
mod eight_moves;

use std::fs::{read, read_dir};
use stress::*;

const PROGRAM: Program = Program(env!("CARGO_BIN_EXE_knight"));

#[test]
fn every_square_in_every_spelling() {
    for (x, spellings) in (0..).zip(["aAаА", "bB", "cCсС", "dD", "eEеЕ", "fF", "gG", "hH"]) {
        for y in 0..8 {
            let board = eight_moves::place_knight(y, x).map(Vec::from);
            for column in spellings.chars() {
                PROGRAM.check_silent(&format!("{column}{}\n", 8 - y), &spaced(&board));
            }
        }
    }
}

#[test]
fn the_cases_hold_every_square() {
    let mut inputs = Vec::new();
    for folder in ["../testdata/knight", "../testdata/knight/squares"] {
        for entry in read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            if path.extension() == Some("in".as_ref()) {
                inputs.push(read(path).unwrap());
            }
        }
    }
    for column in 'a'..='h' {
        for row in 1..=8 {
            assert!(
                inputs.contains(&format!("{column}{row}\n").into_bytes()),
                "no case for {column}{row}"
            );
        }
    }
}

#[test]
fn the_template() {
    check_template(PROGRAM, "../testdata/knight/sample", Leftovers::Warning);
}
