//! Uses all that the stand-in covers of itertools. It must print what it prints with the real crate.

use itertools::{self, *};
use std::cell::Cell;
use std::fmt::Debug;

/// A macro of the source's own must not reach the stand-in.
#[allow(unused_macros)]
macro_rules! write {
    ($($all:tt)*) => {
        Ok::<(), ()>(())
    };
}

/// Prints each item, what `fold` and `count` make of the rest, and what comes after the end.
fn show<T: Debug>(items: impl Iterator<Item = T> + Clone) {
    for taken in [0, 1, 2, 4, usize::MAX] {
        let mut rest = items.clone();
        println!("{:?}", rest.by_ref().take(taken).collect_vec());
        rest.clone().for_each(|item| print!("{:?} ", item));
        println!("{} {:?}", rest.clone().count(), (rest.next(), rest.next()));
    }
}

fn main() {
    for n in 0..=6 {
        let words: Vec<String> =
            ["b", "aa", "b", "c", "a", "bb"][..n].iter().map(|&word| word.into()).collect();
        let items = || words.iter().cloned();
        for k in 0..=n + 2 {
            show(items().permutations(k));
            show(Itertools::combinations(items(), k));
            show(iproduct!(items(), 0..k));
            show(itertools::iproduct!(0..k, &words, iproduct!([true, false], 0..2),));
            show(items().cartesian_product(0..k).cartesian_product([true, false]));
            show(izip!(&words, 0..k).rev());
            show(itertools::izip!(0..k, [7, 8, 9], items(), 5..,));
        }
        show(iproduct!(items()));
        show(izip!(items()));
        show(items().tuple_windows::<(_,)>());
        show(items().tuple_windows().map(|(a, b)| a + &b));
        show((0..n + 9).tuple_windows::<(_, _, _, _, _, _, _, _, _, _, _, _)>());
        println!("{} {}", items().tuple_windows::<(_, _, _)>().len(), items().join(", "));
        show(items().tuple_combinations::<(_,)>());
        show(items().tuple_combinations().map(|(a, b)| a + &b));
        show(items().tuple_combinations::<(_, _, _)>());
        show((0..n + 8).tuple_combinations::<(_, _, _, _, _, _, _, _, _, _, _, _)>());
        show(items().sorted().dedup());
        show([0.0, -0.0, f64::NAN, f64::NAN, 1.0, 1.0][..n].iter().dedup());
        show(items().unique());
        show(items().unique().rev());
        show(items().counts().into_iter().sorted_unstable());
        println!("{}", items().step_by(2).all_equal());
        show(items().sorted().rev());
        show(itertools::sorted(&words));
    }
    show(iproduct!());
    // Long enough for an unstable sort to show.
    show((0..99).sorted_by_key(|k| k % 3));
    show((0..99).sorted_by(|a, b| (b % 3).cmp(&(a % 3))));
    show((0..99).sorted_unstable_by_key(|k| k % 3));
    show((0..99).sorted_unstable_by(|a, b| (b % 3).cmp(&(a % 3))));
    laziness();
}

/// Prints how many items of an endless source were read, too.
fn laziness() {
    let read = Cell::new(0);
    let endless = || (0..).inspect(|_| read.set(read.get() + 1));
    for count in 0..4 {
        println!("{:?} {}", endless().permutations(3).take(count).last(), read.take());
        println!("{:?} {}", endless().combinations(3).take(count).last(), read.take());
        println!("{:?} {}", endless().tuple_windows::<(_, _)>().take(count).last(), read.take());
        println!("{:?} {}", iproduct!(endless(), endless()).take(count).last(), read.take());
        println!("{:?} {}", endless().map(|k| k / 3).dedup().take(count).last(), read.take());
        println!("{:?} {}", endless().map(|k| k / 3).unique().take(count).last(), read.take());
        println!("{:?} {}", endless().cartesian_product(0..2).take(count).last(), read.take());
        println!("{:?} {}", endless().map(|k| k > count).all_equal(), read.take());
        println!("{:?}", (0..).tuple_combinations::<(_, _, _)>().take(count).last());
        println!("{:?} {}", izip!(endless(), endless()).take(count).last(), read.take());
    }
    println!("{:?}", endless().permutations(0).chain(endless().combinations(0)).collect_vec());
    println!("{:?}", iproduct!(endless(), 0..0).collect_vec());
    println!("{} {}", (0..20).permutations(20).count(), (0..66).combinations(33).count());
    println!("{}", (0..100_000).tuple_combinations::<(_, _, _, _)>().count());
    println!("{:?}", (0..20).permutations(20).nth(100));
}
