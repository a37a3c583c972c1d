//! Uses all that the stand-in covers of proconio. It runs against the real crate too.
#![forbid(unsafe_code, unused_imports)]

use proconio::marker::{Bytes, Chars, Usize1};
use proconio::*;

/// Macros of the source's own must not reach the stand-in.
#[allow(unused_macros)]
#[macro_use]
mod own {
    macro_rules! writeln {
        ($($all:tt)*) => {};
    }
    macro_rules! matches {
        ($($all:tt)*) => {};
    }
}

fn main() {
    std::panic::set_hook(Box::new(|panic| {
        eprintln!("error: {}", panic.to_string().replace('\n', " "));
    }));
    input! { part: String }
    let finished = std::panic::catch_unwind(|| match part.as_str() {
        "scalars" => scalars(),
        "arrays" => arrays(),
        "tuples" => tuples(),
        "thread" => std::thread::spawn(tokens).join().unwrap(),
        "library" => library::inner::print_next(),
        "tokens" => tokens(),
        ending => println!("{}", buffered(ending)),
    });
    std::process::exit(if finished.is_ok() || part == "panic" { 0 } else { 2 });
}

fn scalars() {
    input!(mut n: i128, _: u8, x: f64, c: char, yes: bool,);
    proconio::input! { index: marker::Usize1, chars: Chars, bytes: Bytes }
    input_interactive! { offset: proconio::marker::Isize1 }
    input! {}
    n += 1;
    println!("{:?}", (n, x, c, yes, index, chars, bytes, offset));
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
    println!("{:?}", (table, none, prefixed, jagged, both));
}

#[proconio::fastout()]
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
    println!("{:?}", lengths);
}

/// What this prints is held back, so it comes after the line from `unbuffered`.
#[fastout] // a comment with a {
/* and /* another */ { */
#[inline(never)]
fn buffered(
    // "return", "panic" or anything else
    ending: &str,
) -> u8 {
    //! Inner attributes must stay first.
    #![allow(non_snake_case, clippy::mixed_attributes_style)]
    let TWO = 2;
    print!("{},", 1);
    println!();
    unbuffered();
    if ending == "return" {
        return 1;
    }
    assert!(ending != "panic");
    print!("end ");
    TWO
}

/// A pasted library. Its strings and comments look like code, and must stay as they are.
mod library {
    #![allow(dead_code)]
    #[rustfmt::skip]
    const SIGNS: [char; 6] = ['\'','}','\u{7b}','"','\x41','{'];
    const TEXTS: (&str, &str) = ("\" mod a {}", r#"" mod b {} \"#); // }
    pub mod inner {
        use proconio::{self, marker::Usize1};
        #[::proconio::fastout]
        pub fn print_next() {
            proconio::input! { index: Usize1 }
            let cell = std::cell::RefCell::new((index, super::TEXTS));
            println!("{:?}", cell.borrow())
        }
    }
}

/*
#[fastout]
*/
fn unbuffered() {
    println!("first");
}
