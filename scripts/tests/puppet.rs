//! A solution for testing check.sh: it prints its input, unless that names a way to misbehave.

use std::io::{read_to_string, stdin};
use std::process::exit;

fn main() {
    let input = read_to_string(stdin()).unwrap();
    match input.as_str() {
        "panic" => panic!("on request"),
        "abort" => std::process::abort(),
        "flood" => loop {
            println!("out");
            eprintln!("err");
        },
        "loop" => loop {
            std::fs::write(std::env::var("HEARTBEAT").unwrap(), "").unwrap();
        },
        "padded" => print!("padded{}junk", "\n".repeat(2_000_000)),
        "right, then fail" => {
            println!("right");
            exit(3);
        }
        refusal if refusal.starts_with("refuse ") => {
            let (error, output) = refusal[7..].split_once('|').unwrap();
            eprintln!("{error}");
            print!("{output}");
            exit(2);
        }
        _ => print!("{input}"),
    }
}
