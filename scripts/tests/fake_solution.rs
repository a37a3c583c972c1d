//! A solution for testing check.sh: it prints its input, unless that names a way to misbehave.

use std::io::{read_to_string, stdin};
use std::process::exit;

fn recurse(depth: u32) -> u32 {
    let frame = std::hint::black_box([1; 16]);
    match depth {
        0 => 0,
        _ => std::hint::black_box(recurse(depth - 1)) + frame[0],
    }
}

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
        "sleep" => std::thread::sleep(std::time::Duration::from_secs(60)),
        "recurse" => println!("{}", recurse(200_000)),
        "debug" => (1..100).for_each(|line| eprintln!("debug {line}")),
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
