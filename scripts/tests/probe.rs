//! Uses all that the stand-in covers. It runs against the real crates too, on the same cases.

use itertools::Itertools;
use proconio::marker::{Bytes, Chars, Usize1};
use proconio::{input, is_stdin_empty, marker};

fn main() {
    std::panic::set_hook(Box::new(|panic| {
        eprintln!("error: {}", panic.to_string().replace('\n', " "));
        std::process::exit(2);
    }));
    input! { part: String }
    match part.as_str() {
        "scalars" => scalars(),
        "arrays" => arrays(),
        "tuples" => tuples(),
        _ => tokens(),
    }
}

fn scalars() {
    input!(mut n: i128, _: u8, x: f64, c: char, yes: bool,);
    input! { index: marker::Usize1, chars: Chars, bytes: Bytes }
    input! {}
    n += 1;
    println!("{:?}", (n, x, c, yes, index, chars, bytes));
}

fn arrays() {
    input! {
        n: u8,
        mut table: [[i32; n + 1]; n],
        none: [u8; 0],
        prefixed: [marker::Usize1],
        jagged: [[u8]; 2],
        both: [[Chars]],
    }
    table.reverse();
    println!("{:?}", (table, &none, &prefixed, jagged, both));
    println!("{}|{}", none.iter().join(", "), prefixed.iter().join(", "));
}

fn tuples() {
    input! {
        (a, mut b): (u8, i8),
        edges: [(Usize1, Usize1, i64); a],
        mixed: (marker::Chars, [u8; 2], (char, [u8]), std::string::String,),
        source: (u8),
    }
    b -= 1;
    println!("{:?}", (b, edges, mixed, source));
}

fn tokens() {
    let mut lengths: Vec<usize> = Vec::new();
    while !is_stdin_empty() {
        input! { token: Chars }
        lengths.push(token.len());
    }
    println!("{}", lengths.iter().join(" "));
}
