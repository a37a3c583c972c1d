//! A solution for the tests. It prints its input, or runs it in the shell if it starts with `$ `.

use std::{io::stdin, io::Read, os::unix::process::CommandExt, process::Command};

fn main() {
    let mut bytes: Vec<u8> = vec![0; 2_000_000];
    let size = stdin().read(&mut bytes).unwrap(); // one read takes a whole file, but not a pipe
    let input = String::from_utf8_lossy(&bytes[..size]);
    match input.strip_prefix("$ ") {
        Some(script) => panic!("{}", Command::new("sh").args(["-c", script]).exec()),
        None => print!("{}", input),
    }
}
