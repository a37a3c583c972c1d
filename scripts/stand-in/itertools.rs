//! A `std`-only stand-in for the parts of itertools used above.
#![allow(unused)]

// part: sorted sorted_by sorted_by_key sorted_unstable sorted_unstable_by sorted_unstable_by_key
use std::cmp::Ordering;
/// Makes the method `$name`, which collects the items and calls the slice's method `$sort`.
macro_rules! sorting {
    ($sort:ident: $name:ident<$($T:ident),*>($($how:ident: $F:ty)?) where $($bounds:tt)+) => {
        fn $name<$($T),*>(self $(, $how: $F)?) -> std::vec::IntoIter<Self::Item>
        where
            Self: Sized,
            $($bounds)+
        {
            let mut items: Vec<Self::Item> = self.collect();
            items.$sort($($how)?);
            items.into_iter()
        }
    };
}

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
    sorting! { sort: sorted<>() where Self::Item: Ord }
    // part: sorted_by
    sorting! { sort_by: sorted_by<F>(order: F) where F: FnMut(&Self::Item, &Self::Item) -> Ordering }
    // part: sorted_by_key
    sorting! { sort_by_key: sorted_by_key<K, F>(key: F) where K: Ord, F: FnMut(&Self::Item) -> K }
    // part: sorted_unstable
    sorting! { sort_unstable: sorted_unstable<>() where Self::Item: Ord }
    // part: sorted_unstable_by
    sorting! { sort_unstable_by: sorted_unstable_by<F>(order: F) where F: FnMut(&Self::Item, &Self::Item) -> Ordering }
    // part: sorted_unstable_by_key
    sorting! { sort_unstable_by_key: sorted_unstable_by_key<K, F>(key: F) where K: Ord, F: FnMut(&Self::Item) -> K }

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
    fn cartesian_product<J: IntoIterator>(self, other: J) -> Pairs<Self, Self::Item, J::IntoIter>
    where
        Self: Sized,
        J::IntoIter: Clone,
    {
        pairs(self, other)
    }

    // part: permutations
    fn permutations(self, k: usize) -> Choices<Self, Self::Item>
    where
        Self: Sized,
    {
        Choices::new(self, k, true)
    }

    // part: combinations
    fn combinations(self, k: usize) -> Choices<Self, Self::Item>
    where
        Self: Sized,
    {
        Choices::new(self, k, false)
    }

    // part: tuple_combinations
    fn tuple_combinations<U: ChosenTuple<Self>>(self) -> TupleChoices<Self, U>
    where
        Self: Sized + Clone,
    {
        TupleChoices::new(self)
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
    fn fold<S, F: FnMut(S, T) -> S>(mut self, mut state: S, mut f: F) -> S {
        if let Some(mut first) = self.0.next() {
            for item in self.0 {
                if first != item {
                    state = f(state, std::mem::replace(&mut first, item));
                }
            }
            state = f(state, first);
        }
        state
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

// part: permutations combinations
/// Choices of `k` items, in the order of their places. It reads the source only as far as needed.
#[derive(Clone)]
pub struct Choices<I, T> {
    source: std::iter::Fuse<I>,
    items: Vec<T>,
    k: usize,
    /// The places in `items` of the last choice, and perhaps unused ones after them.
    places: Vec<usize>,
    /// Whether these are permutations, and not combinations.
    ordered: bool,
    calls: usize,
}
impl<I: Iterator<Item = T>, T> Choices<I, T> {
    fn new(source: I, k: usize, ordered: bool) -> Self {
        Self { source: source.fuse(), items: Vec::new(), k, places: Vec::new(), ordered, calls: 0 }
    }
    /// Raises the last place that can rise, and puts the later ones right after it.
    fn next_combination(&mut self) -> Option<()> {
        let spare = self.items.len() - self.k;
        let last = (0..self.k).rfind(|&i| self.places[i] < i + spare)?;
        let next = self.places[last] + 1;
        self.places[last..].iter_mut().zip(next..).for_each(|(place, new)| *place = new);
        Some(())
    }
    /// The unused places follow the `k` chosen ones, in rising order.
    fn next_permutation(&mut self) -> Option<()> {
        let places = &mut self.places;
        places.extend(places.len()..self.items.len());
        for i in (0..self.k).rev() {
            let lower_before = places[..i].iter().filter(|&&place| place < places[i]).count();
            let higher = i + 1 + places[i] - lower_before; // the other lower places come first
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
impl<I: Iterator<Item = T>, T: Clone> Iterator for Choices<I, T> {
    type Item = Vec<T>;
    fn next(&mut self) -> Option<Vec<T>> {
        self.calls += 1;
        if self.calls == 1 {
            self.items.extend(self.source.by_ref().take(self.k));
            self.places.extend(0..self.items.len());
        } else if self.k == 0 || self.k > self.items.len() {
            return None;
        } else {
            // Until the source ends, each choice is the last one with the next item at its end.
            self.items.extend(self.source.next());
            if self.ordered { self.next_permutation() } else { self.next_combination() }?;
        }
        Some(self.places.get(..self.k)?.iter().map(|&at| self.items[at].clone()).collect())
    }
    fn count(self) -> usize {
        let n = self.items.len() + self.source.count();
        ways_to_choose(n, self.k, self.ordered).saturating_sub(self.calls)
    }
}

// part: permutations combinations tuple_combinations
fn ways_to_choose(n: usize, k: usize, ordered: bool) -> usize {
    let mut ways = u128::from(k <= n);
    for i in 0..k.min(if ordered { n } else { n.saturating_sub(k) }) {
        ways = ways * (n - i) as u128 / if ordered { 1 } else { i as u128 + 1 };
        std::assert!(ways <= usize::MAX as u128, "too many choices to count");
    }
    ways as usize
}

// part: tuple_combinations
/// Nested loops: `first`, and then each item of `source`, with each choice from the items after it.
#[derive(Clone)]
pub struct TupleChoices<I: Iterator, U: ChosenTuple<I>> {
    first: Option<I::Item>,
    source: I,
    others: U::Others,
}
impl<I: Iterator + Clone, U: ChosenTuple<I>> TupleChoices<I, U> {
    fn new(mut source: I) -> Self {
        TupleChoices { first: source.next(), others: U::others(source.clone()), source }
    }
}
impl<I: Iterator<Item = T> + Clone, T: Clone, U: ChosenTuple<I>> Iterator for TupleChoices<I, U> {
    type Item = U;
    fn next(&mut self) -> Option<U> {
        if let Some(others) = self.others.next() {
            return Some(U::join(self.first.clone()?, others));
        }
        let first = self.first.insert(self.source.next()?);
        self.others = U::others(self.source.clone());
        Some(U::join(first.clone(), self.others.next()?))
    }
    fn fold<S, F: FnMut(S, U) -> S>(mut self, mut state: S, mut f: F) -> S {
        // One closure for both calls: two would double the code at each level.
        let mut row = |state: S, first: T, others: U::Others| {
            others.fold(state, |s, others| f(s, U::join(first.clone(), others)))
        };
        if let Some(first) = self.first {
            state = row(state, first, self.others);
        }
        while let Some(first) = self.source.next() {
            state = row(state, first, U::others(self.source.clone()));
        }
        state
    }
    fn count(self) -> usize {
        let later = ways_to_choose(self.source.count(), U::LEN, false);
        self.first.iter().count() * self.others.count() + later
    }
}
/// A tuple as its first item and the others, which `Others` chooses from the items of `I`.
pub trait ChosenTuple<I: Iterator>: Tuple {
    type Others: Iterator;
    fn others(source: I) -> Self::Others;
    fn join(first: I::Item, others: <Self::Others as Iterator>::Item) -> Self;
}
macro_rules! impl_choices {
    ($a:ident $T:ident $($name:ident $U:ident)*; $others:ty, $start:expr, $pattern:pat) => {
        impl<I: Iterator<Item = $T> + Clone, $T: Clone> ChosenTuple<I> for ($T, $($U),*) {
            type Others = $others;
            fn others(source: I) -> $others { $start(source) }
            fn join(first: $T, $pattern: <$others as Iterator>::Item) -> Self { (first, $($name),*) }
        }
    };
    ($a:ident $T:ident $b:ident $U:ident) => {
        impl_choices!($a $T $b $U; I, std::convert::identity, $b);
        impl_choices!($a $T; std::iter::Once<()>, |_| std::iter::once(()), ());
    };
    ($a:ident $T:ident $($name:ident $U:ident)+) => {
        impl_choices!($a $T $($name $U)+; TupleChoices<I, ($($U),+)>, TupleChoices::new, ($($name),+));
        impl_choices!($($name $U)+);
    };
}
impl_choices!(a T b T c T d T e T f T g T h T i T j T k T l T);

// part: tuple_windows
/// Each stretch of neighbouring items, as a tuple `T`.
#[derive(Clone)]
pub struct Windows<I, T> {
    source: I,
    last: Option<T>,
}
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
/// Each item of `outer` with each item of `whole`.
#[derive(Clone)]
pub struct Pairs<A, T, B> {
    outer: A,
    current: Option<T>,
    rest: B,
    whole: B,
}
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
    fn fold<S, F: FnMut(S, Self::Item) -> S>(mut self, mut state: S, mut f: F) -> S {
        while let Some((first, second)) = self.next() {
            state = f(state, (first.clone(), second));
            state = self.rest.fold(state, |s, second| f(s, (first.clone(), second)));
            self.rest = self.whole.clone();
            self.current = None;
        }
        state
    }
}
