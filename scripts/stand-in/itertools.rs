//! A `std`-only stand-in for itertools' `join`.
#![allow(dead_code)]

use std::fmt::{Display, Write};

pub trait Itertools: Iterator {
    fn join(&mut self, separator: &str) -> String
    where
        Self::Item: Display,
    {
        let mut text = String::new();
        for (index, item) in self.enumerate() {
            if index > 0 {
                text.push_str(separator);
            }
            write!(text, "{item}").expect("an item failed to format itself");
        }
        text
    }
}

impl<T: Iterator + ?Sized> Itertools for T {}
