//! A `std`-only stand-in for the parts of itertools used above.
#![allow(unused)]

pub trait Itertools: Iterator {
    // part: join
    fn join(&mut self, separator: &str) -> String
    where
        Self::Item: std::fmt::Display,
    {
        use std::fmt::Write;
        let mut text = String::new();
        for (index, item) in self.enumerate() {
            if index > 0 {
                text.push_str(separator);
            }
            std::write!(text, "{}", item).expect("an item failed to format itself");
        }
        text
    }

    // part: collect_vec
    fn collect_vec(self) -> Vec<Self::Item>
    where
        Self: Sized,
    {
        self.collect()
    }

    // part: sorted
    fn sorted(self) -> std::vec::IntoIter<Self::Item>
    where
        Self: Sized,
        Self::Item: Ord,
    {
        sorted_with(self, |items| items.sort())
    }

    // part: sorted_by_key
    fn sorted_by_key<K, F>(self, key: F) -> std::vec::IntoIter<Self::Item>
    where
        Self: Sized,
        K: Ord,
        F: FnMut(&Self::Item) -> K,
    {
        sorted_with(self, |items| items.sort_by_key(key))
    }

    // part: sorted_by
    fn sorted_by<F>(self, compare: F) -> std::vec::IntoIter<Self::Item>
    where
        Self: Sized,
        F: FnMut(&Self::Item, &Self::Item) -> std::cmp::Ordering,
    {
        sorted_with(self, |items| items.sort_by(compare))
    }

    // part: sorted_unstable
    fn sorted_unstable(self) -> std::vec::IntoIter<Self::Item>
    where
        Self: Sized,
        Self::Item: Ord,
    {
        sorted_with(self, |items| items.sort_unstable())
    }

    // part: sorted_unstable_by
    fn sorted_unstable_by<F>(self, compare: F) -> std::vec::IntoIter<Self::Item>
    where
        Self: Sized,
        F: FnMut(&Self::Item, &Self::Item) -> std::cmp::Ordering,
    {
        sorted_with(self, |items| items.sort_unstable_by(compare))
    }

    // part: sorted_unstable_by_key
    fn sorted_unstable_by_key<K, F>(self, key: F) -> std::vec::IntoIter<Self::Item>
    where
        Self: Sized,
        K: Ord,
        F: FnMut(&Self::Item) -> K,
    {
        sorted_with(self, |items| items.sort_unstable_by_key(key))
    }

    // part: dedup
    fn dedup(self) -> DedupItems<std::iter::Peekable<Self>>
    where
        Self: Sized,
        Self::Item: PartialEq,
    {
        DedupItems(self.peekable())
    }

    // part: unique
    fn unique(self) -> UniqueItems<Self, Self::Item>
    where
        Self: Sized,
        Self::Item: Clone + Eq + std::hash::Hash,
    {
        UniqueItems { source: self, seen: Default::default() }
    }

    // part: counts
    fn counts(self) -> std::collections::HashMap<Self::Item, usize>
    where
        Self: Sized,
        Self::Item: Eq + std::hash::Hash,
    {
        let mut counts = std::collections::HashMap::new();
        self.for_each(|item| *counts.entry(item).or_insert(0) += 1);
        counts
    }

    // part: all_equal
    fn all_equal(&mut self) -> bool
    where
        Self: Sized,
        Self::Item: PartialEq,
    {
        self.next().map_or(true, |first| self.all(|item| first == item))
    }

    // part: cartesian_product
    fn cartesian_product<J>(self, other: J) -> Pairs<Self, Self::Item, J::IntoIter>
    where
        Self: Sized,
        J: IntoIterator,
        J::IntoIter: Clone,
    {
        pairs(self, other)
    }

    // part: permutations
    fn permutations(self, k: usize) -> Choices<Self, Self::Item>
    where
        Self: Sized,
    {
        Choices::new(self, k, Choices::next_permutation)
    }

    // part: combinations
    fn combinations(self, k: usize) -> Choices<Self, Self::Item>
    where
        Self: Sized,
    {
        Choices::new(self, k, Choices::next_combination)
    }

    // part: tuple_combinations
    fn tuple_combinations<T: Tuple<Item = Self::Item>>(self) -> TupleChoices<Self, Self::Item, T>
    where
        Self: Sized + Clone,
    {
        TupleChoices(Choices::new(self, T::LEN, Choices::next_combination), Default::default())
    }

    // part: tuple_windows
    fn tuple_windows<T: Tuple<Item = Self::Item>>(self) -> Windows<Self, T>
    where
        Self: Sized,
    {
        Windows { source: self, last: None }
    }
}

impl<T: Iterator + ?Sized> Itertools for T {}

// part: sorted
pub fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> std::vec::IntoIter<T> {
    Itertools::sorted(items.into_iter())
}

// part: sorted sorted_by sorted_by_key sorted_unstable sorted_unstable_by sorted_unstable_by_key
fn sorted_with<T>(
    items: impl Iterator<Item = T>,
    sort: impl FnOnce(&mut [T]),
) -> std::vec::IntoIter<T> {
    let mut items: Vec<T> = items.collect();
    sort(&mut items);
    items.into_iter()
}

// part: dedup
/// The first of each stretch of equal items.
#[derive(Clone)]
pub struct DedupItems<P>(P);
impl<I: Iterator<Item = T>, T: PartialEq> Iterator for DedupItems<std::iter::Peekable<I>> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        let first = self.0.next()?;
        while self.0.next_if(|item| first == *item).is_some() {}
        Some(first)
    }
}

// part: unique
/// The items that have not come before.
#[derive(Clone)]
pub struct UniqueItems<I, T> {
    source: I,
    seen: std::collections::HashSet<T>,
}
impl<I: Iterator<Item = T>, T: Clone + Eq + std::hash::Hash> Iterator for UniqueItems<I, T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        let seen = &mut self.seen;
        self.source.find(|item| seen.insert(item.clone()))
    }
}
impl<I, T: Clone + Eq + std::hash::Hash> DoubleEndedIterator for UniqueItems<I, T>
where
    I: DoubleEndedIterator<Item = T>,
{
    fn next_back(&mut self) -> Option<T> {
        let seen = &mut self.seen;
        self.source.rfind(|item| seen.insert(item.clone()))
    }
}

// part: permutations combinations tuple_combinations
/// Choices of `k` items, in the order of their places. It reads the source only as far as needed.
#[derive(Clone)]
pub struct Choices<I, T> {
    source: std::iter::Fuse<I>,
    items: Vec<T>,
    k: usize,
    /// The places in `items` of the last choice, and perhaps unused ones after them.
    places: Vec<usize>,
    advance: fn(&mut Self) -> Option<()>,
    started: bool,
}

// part: permutations combinations tuple_combinations
impl<I: Iterator<Item = T>, T> Choices<I, T> {
    fn new(source: I, k: usize, advance: fn(&mut Self) -> Option<()>) -> Self {
        let (source, items, places) = (source.fuse(), Vec::new(), Vec::new());
        Choices { source, items, k, places, advance, started: false }
    }
    /// Moves on to the next choice, and returns its places and the items that they point into.
    fn step(&mut self) -> Option<(&[usize], &[T])> {
        if !self.started {
            self.started = true;
            self.items.extend(self.source.by_ref().take(self.k));
            self.places.extend(0..self.items.len());
        } else if self.k == 0 || self.k > self.items.len() {
            return None;
        } else {
            // Until the source ends, each choice is the last one with the next item at its end.
            self.items.extend(self.source.next());
            (self.advance)(self)?;
        }
        Some((self.places.get(..self.k)?, &self.items))
    }
}

// part: permutations combinations
impl<I: Iterator<Item = T>, T: Clone> Iterator for Choices<I, T> {
    type Item = Vec<T>;
    fn next(&mut self) -> Option<Vec<T>> {
        let (places, items) = self.step()?;
        Some(places.iter().map(|&at| items[at].clone()).collect())
    }
}

// part: tuple_combinations
/// Each choice as a tuple `U`, with no vector made for it.
#[derive(Clone)]
pub struct TupleChoices<I, T, U>(Choices<I, T>, std::marker::PhantomData<U>);
impl<I: Iterator<Item = T>, T: Clone, U: Tuple<Item = T>> Iterator for TupleChoices<I, T, U> {
    type Item = U;
    fn next(&mut self) -> Option<U> {
        let (places, items) = self.0.step()?;
        U::first(&mut places.iter().map(|&at| items[at].clone()))
    }
}

// part: combinations tuple_combinations
impl<I, T> Choices<I, T> {
    /// Raises the last place that can rise, and puts the later ones right after it.
    fn next_combination(&mut self) -> Option<()> {
        let spare = self.items.len() - self.k;
        let last = (0..self.k).rfind(|&i| self.places[i] < i + spare)?;
        let next = self.places[last] + 1;
        self.places[last..].iter_mut().zip(next..).for_each(|(place, new)| *place = new);
        Some(())
    }
}

// part: permutations
impl<I, T> Choices<I, T> {
    /// The unused places follow the `k` chosen ones, in rising order.
    fn next_permutation(&mut self) -> Option<()> {
        let places = &mut self.places;
        places.extend(places.len()..self.items.len());
        for i in (0..self.k).rev() {
            let higher = i + 1 + places[i + 1..].partition_point(|&place| place < places[i]);
            if higher < places.len() {
                places.swap(i, higher);
                return Some(());
            }
            places[i..].rotate_left(1); // it was the highest, so the order keeps rising
        }
        self.items.clear(); // or else the next call would start again
        None
    }
}

// part: tuple_windows
/// Each stretch of neighbouring items, as a tuple `T`.
#[derive(Clone)]
pub struct Windows<I, T> {
    source: I,
    last: Option<T>,
}

// part: tuple_windows
impl<I: Iterator, T: Tuple<Item = I::Item> + Clone> Iterator for Windows<I, T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        self.last = match self.last.take() {
            Some(last) => self.source.next().map(|item| last.slide(item)),
            None => T::first(&mut self.source),
        };
        self.last.clone()
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        let windows = |n: usize| n.saturating_sub(if self.last.is_some() { 0 } else { T::LEN - 1 });
        let (least, most) = self.source.size_hint();
        (windows(least), most.map(windows))
    }
}
impl<I: ExactSizeIterator, T: Tuple<Item = I::Item> + Clone> ExactSizeIterator for Windows<I, T> {}

// part: tuple_windows tuple_combinations
/// A tuple of 1 to 12 items of one type.
pub trait Tuple: Sized {
    type Item;
    const LEN: usize;
    fn first(source: &mut impl Iterator<Item = Self::Item>) -> Option<Self>;
    fn slide(self, item: Self::Item) -> Self;
}

// part: tuple_windows tuple_combinations
macro_rules! impl_tuples {
    () => {};
    ($oldest:ident $T:ident $($name:ident $U:ident)*) => {
        impl<$T> Tuple for ($T, $($U),*) {
            type Item = $T;
            const LEN: usize = 1 + <[&str]>::len(&[$(std::stringify!($name)),*]);
            fn first(source: &mut impl Iterator<Item = $T>) -> Option<Self> {
                Some((source.next()?, $(source.next()? as $U),*))
            }
            fn slide(self, item: $T) -> Self {
                let (_, $($name),*) = self;
                ($($name,)* item,)
            }
        }
        impl_tuples!($($name $U)*);
    };
}
impl_tuples!(a T b T c T d T e T f T g T h T i T j T k T l T);

// part: izip
pub use crate::stand_in_izip as izip;
/// The items of all the iterators, side by side.
#[macro_export]
macro_rules! stand_in_izip {
    ($only:expr $(,)?) => { IntoIterator::into_iter($only) };
    ($($all:expr),+ $(,)?) => { $crate::stand_in_tuples!(Iterator::zip, $($all),+) };
}

// part: iproduct
pub use crate::stand_in_iproduct as iproduct;
/// Each item of each iterator with those of all the others.
#[macro_export]
macro_rules! stand_in_iproduct {
    () => { ::std::iter::once(()) };
    ($($all:expr),+ $(,)?) => { $crate::stand_in_tuples!($crate::itertools::pairs, $($all),+) };
}

// part: izip iproduct
/// Joins iterators two at a time with `$pair`, and then turns `((a, b), c)` into `(a, b, c)`.
#[macro_export]
macro_rules! stand_in_tuples {
    (@ $pair:expr, $done:expr, $nest:pat, [$($name:ident)+]) => { $done.map(|$nest| ($($name,)+)) };
    (@ $pair:expr, $done:expr, $nest:pat, [$($name:ident)+], $next:expr $(, $rest:expr)*) => {
        $crate::stand_in_tuples!(@ $pair, $pair($done, $next), ($nest, item), [$($name)+ item] $(, $rest)*)
    };
    ($pair:expr, $first:expr $(, $rest:expr)*) => {
        $crate::stand_in_tuples!(@ $pair, IntoIterator::into_iter($first), item, [item] $(, $rest)*)
    };
}

// part: iproduct cartesian_product
pub fn pairs<A: Iterator, B: IntoIterator>(outer: A, inner: B) -> Pairs<A, A::Item, B::IntoIter>
where
    B::IntoIter: Clone,
{
    let whole = inner.into_iter();
    Pairs { outer, current: None, rest: whole.clone(), whole }
}

// part: iproduct cartesian_product
/// Each item of `outer` with each item of `whole`.
#[derive(Clone)]
pub struct Pairs<A, T, B> {
    outer: A,
    current: Option<T>,
    rest: B,
    whole: B,
}

// part: iproduct cartesian_product
impl<A: Iterator<Item = T>, T: Clone, B: Iterator + Clone> Iterator for Pairs<A, T, B> {
    type Item = (T, B::Item);
    fn next(&mut self) -> Option<Self::Item> {
        let second = self.rest.next().or_else(|| {
            self.current = None;
            self.rest = self.whole.clone();
            self.rest.next()
        })?;
        if self.current.is_none() {
            self.current = self.outer.next();
        }
        Some((self.current.clone()?, second))
    }
}
