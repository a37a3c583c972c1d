//! A `std`-only stand-in for the parts of proconio used above.
#![allow(unused, unsafe_code)]

use std::sync::{atomic::AtomicPtr, atomic::Ordering, Mutex, MutexGuard, Once};
use std::{any::type_name, fmt::Debug, str::FromStr};

// Only in this form does every edition find a macro below its use.
pub use crate::stand_in_input as input;

// part: input_interactive
pub use crate::stand_in_input as input_interactive;

/// Binds each `[mut] name: kind` in turn. A kind is one token tree, or else a longer type.
#[macro_export]
macro_rules! stand_in_input {
    () => {};
    (@let [$($name:tt)+] $kind:tt $(, $($rest:tt)*)?) => {
        let $($name)+ = {
            let source = &mut *$crate::proconio::source();
            $crate::stand_in_read!(source $kind)
        };
        $crate::stand_in_input! { $($($rest)*)? }
    };
    (@let $name:tt $kind:ty $(, $($rest:tt)*)?) => {
        $crate::stand_in_input! { @let $name $kind, $($($rest)*)? }
    };
    (mut $name:tt : $($rest:tt)+) => { $crate::stand_in_input! { @let [mut $name] $($rest)+ } };
    ($name:tt : $($rest:tt)+) => { $crate::stand_in_input! { @let [$name] $($rest)+ } };
}

/// Reads one value: an array, a length-prefixed array, a tuple or a single token.
#[macro_export]
macro_rules! stand_in_read {
    ($source:ident [$kind:tt; $len:expr]) => {
        (0..$len).map(|_| $crate::stand_in_read!($source $kind)).collect::<::std::vec::Vec<_>>()
    };
    ($source:ident [$kind:ty; $len:expr]) => { $crate::stand_in_read!($source [$kind; $len]) };
    ($source:ident [$kind:tt]) => {{
        let len = $crate::stand_in_read!($source usize);
        $crate::stand_in_read!($source [$kind; len])
    }};
    ($source:ident [$kind:ty]) => { $crate::stand_in_read!($source [$kind]) };
    ($source:ident ($($kinds:tt)*)) => { $crate::stand_in_read!(@tuple $source [] $($kinds)*) };
    ($source:ident $kind:ty) => { <$kind as $crate::proconio::FromToken>::parse($source.token()) };

    (@tuple $source:ident [$($done:tt)*]) => { ($($crate::stand_in_read!($source $done),)*) };
    (@tuple $source:ident [$($done:tt)*] $kind:tt $(, $($rest:tt)*)?) => {
        $crate::stand_in_read!(@tuple $source [$($done)* $kind] $($($rest)*)?)
    };
    (@tuple $source:ident $done:tt $kind:ty $(, $($rest:tt)*)?) => {
        $crate::stand_in_read!(@tuple $source $done $kind, $($($rest)*)?)
    };
}

/// Whether only blanks are left. Waits for a token or for the end of input.
#[track_caller]
pub fn is_stdin_empty() -> bool {
    !source().find_token()
}

/// Shared by all threads. Before rustc 1.63 a static cannot hold a `Mutex`.
pub fn source() -> MutexGuard<'static, Source> {
    static START: Once = Once::new();
    static SOURCE: AtomicPtr<Mutex<Source>> = AtomicPtr::new(std::ptr::null_mut());
    START.call_once(|| SOURCE.store(Box::into_raw(Box::default()), Ordering::Relaxed));
    // SAFETY: `call_once` has returned, so this points to a box that is never freed or replaced.
    unsafe { &*SOURCE.load(Ordering::Relaxed) }.lock().expect("an earlier read failed")
}

/// Standard input, a line at a time, as an interactive judge needs.
#[derive(Default)]
pub struct Source {
    line: String,
    at: usize,
}

impl Source {
    #[track_caller] // a panic names the line of the `input!`
    pub fn token(&mut self) -> &str {
        std::assert!(self.find_token(), "unexpected end of input");
        let rest = &self.line.as_bytes()[self.at..];
        // A grid row is one long token: pass over it in blocks, which the compiler vectorises.
        let solid = |block: &&[u8]| block.iter().fold(true, |solid, &byte| solid & (byte > b' '));
        let mut len = 32 * rest.chunks_exact(32).take_while(solid).count();
        len += rest[len..].iter().take_while(|byte| !is_blank(byte)).count();
        self.at += len;
        &self.line[self.at - len..self.at]
    }

    /// Moves to the start of the next token, if there is one.
    #[track_caller]
    fn find_token(&mut self) -> bool {
        loop {
            self.at += self.line.as_bytes()[self.at..].iter().take_while(|b| is_blank(b)).count();
            if self.at < self.line.len() {
                return true;
            }
            self.line.clear();
            self.at = 0;
            if std::io::stdin().read_line(&mut self.line).expect("cannot read the input") == 0 {
                return false;
            }
            if !self.line.is_ascii() {
                self.line = self.line.replace(char::is_whitespace, " ");
            }
        }
    }
}

fn is_blank(byte: &u8) -> bool {
    std::matches!(byte, b' ' | b'\t'..=b'\r')
}

/// A kind that `input!` makes from one token.
pub trait FromToken {
    type Value;
    #[track_caller]
    fn parse(token: &str) -> Self::Value;
}

impl<T: FromStr> FromToken for T
where
    T::Err: Debug,
{
    type Value = T;
    fn parse(token: &str) -> T {
        match token.parse() {
            Ok(value) => value,
            Err(why) => {
                std::panic!("cannot parse `{}` as `{}`: {:?}", token, type_name::<T>(), why)
            }
        }
    }
}

// part: Chars Bytes Usize1 Isize1
/// Makes a kind whose value has another type.
macro_rules! marker {
    ($name:ident($token:ident) -> $value:ty $parse:block) => {
        pub enum $name {}
        impl FromToken for $name {
            type Value = $value;
            fn parse($token: &str) -> $value $parse
        }
    };
}

pub mod marker {
    use super::FromToken;

    // part: Chars
    marker! { Chars(token) -> Vec<char> { token.chars().collect() } }
    // part: Bytes
    marker! { Bytes(token) -> Vec<u8> { token.as_bytes().to_vec() } }
    // part: Usize1
    marker! { Usize1(token) -> usize {
        usize::parse(token).checked_sub(1).expect("a Usize1 counts from 1, but the input has 0")
    } }
    // part: Isize1
    marker! { Isize1(token) -> isize {
        isize::parse(token).checked_sub(1).expect("an Isize1 must be above the least isize")
    } }
}

// part: fastout
/// Starts a function that had `#[fastout]`: its `print!` and `println!` write to this buffer.
pub fn fastout() -> PrintBuffer {
    PrintBuffer(std::io::BufWriter::new(std::io::stdout()))
}
pub struct PrintBuffer(std::io::BufWriter<std::io::Stdout>);
impl PrintBuffer {
    pub fn write_fmt(&mut self, text: std::fmt::Arguments) {
        std::io::Write::write_fmt(&mut self.0, text).expect("cannot write the answer");
    }
}
/// Flushes however the function ends: at its last line, by `return` or by a panic.
impl Drop for PrintBuffer {
    fn drop(&mut self) {
        let flushed = std::io::Write::flush(&mut self.0);
        std::assert!(flushed.is_ok() || std::thread::panicking(), "cannot write the answer");
    }
}
