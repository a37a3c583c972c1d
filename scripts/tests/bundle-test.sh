#!/usr/bin/env bash
# bundle.sh prints one file that compiles, or nothing.
. "$(dirname "$0")/sandbox.sh"
mine="$scratch/my file.rs"

# Crates of the real names, as AtCoder has. Before rustc 1.72 no module can hide them.
rustc --crate-type lib --crate-name real - </dev/null
beside=(--extern itertools=libreal.rlib --extern proconio=libreal.rlib)
[[ $(rustc -V) != 'rustc 1.7'[01]* ]] || beside=(-L .)

# build_mine [FLAG]: bundles $mine into submit.rs, and compiles that beside those crates.
build_mine() {
    bundle "$@" "$mine" >submit.rs && rustc --edition 2021 "${beside[@]}" -C debug-assertions=off -D warnings submit.rs
}

# expect_refusal SOURCE PATTERN
expect_refusal() {
    echo "$1" >"$mine"
    expect 1 build_mine -- "$2"
    assert "a failure prints no bundle" [ ! -s submit.rs ]
}

# The solution comes first and unchanged, followed by only the parts that it names.
printf 'use proconio::input;\nfn main() { input! { n: u8 } println!("{}", n + 1); } // я' >"$mine"
expect 0 build_mine
assert "the solution is first" [ "$(head -n 2 submit.rs)" = "$(cat "$mine")" ]
expect 1 grep -E 'mod itertools|enum Chars|fastout|part:' submit.rs
expect 0 ./submit <<<41 -- '^42$'
assert "--bare changes nothing without the template" [ "$(bundle --bare "$mine")" = "$(cat submit.rs)" ]

# Each part comes when it is named, and compiles without the others. Only a call compiles a macro.
for name in $(sed -n 's|^ *// part: ||p' scripts/stand-in/*.rs | tr ' ' '\n' | sort -u); do
    echo "fn main() { $(sed -En 's/^(izip|iproduct)$/itertools::&!(0..2, 0..2).count();/p' <<<"$name") } // proconio itertools $name" >"$mine"
    expect 0 bundle "$mine" -- "^ .* ${name}[(<;]"
done

# Sources that are hard to rewrite. Each prints 12.
while IFS= read -r source; do
    printf %b "$source" >"$mine"
    expect 0 eval 'build_mine && ./submit <<<12' -- '^12$'
done <<'END'
\0357\0273\0277mod a { pub fn f() { proconio::input! { n: u8 } let _ = ['я','}']; print!("{}", n) } } fn main() { a::f() }
use itertools::*; use proconio::*; mod a { use super::*; pub fn f() { input! { n: u8 } print!("{}", [n].iter().join("")) } } fn main() { a::f() }
use {itertools::{self, *}, proconio}; use proconio::input; fn main() { input! {} print!("{}", itertools::izip!(1..3).join("")) }
mod a { use crate::itertools::{self, Itertools}; pub fn f() { print!("{}", itertools::sorted(1..3).join("")) } } fn main() { a::f() }
mod a { pub use itertools; } use a::{itertools::Itertools}; fn main() { proconio::input! {} print!("{}", (1..3).join("")) }
mod itertools { pub const N: u8 = 12; } use itertools::N; use std::print as proconio; fn main() { proconio!("{}", N) }
trait Mine: Sized { fn counts(self) -> u8 { 1 } } impl<I: Iterator> Mine for I {} macro_rules! w { ($i:item) => { $i } } w!(mod a { pub use itertools::*; }); use a::*; fn main() { print!("{}{}", (0..0).counts(), itertools::sorted([2]).join("")) }
macro_rules! m { (mod $x:ident { $a:tt, $b:tt }) => { print!("{}{}", $a, $b) } } fn main() { proconio::input! {} m!(mod x { 1, 2 }); }
macro_rules! m { (mod $x:ident { a }) => { 12 } } macro_rules! w { ($i:item) => { $i } } w!(mod a { pub fn f() { proconio::input! {} print!("{}", m!(mod x { a })) } }); fn main() { a::f() }
macro_rules! m { ($name:ident) => { mod $name { use proconio::input; pub fn f() { input! {} print!("12") } } } } m!(a); fn main() { a::f() }
use proconio::fastout; macro_rules! m { ($body:block) => { #[fastout] fn main() $body fn two() { print!("2") } } } m!({ print!("1"); two() });
use proconio::fastout; macro_rules! m { (#[$a:meta] fn main() { $e:expr }) => { #[$a] fn main() { $e } } } m!(#[fastout] fn main() { print!("12") });
use proconio::fastout; macro_rules! m { ($i:item) => { $i } } m!(#[fastout] fn main() { print!("2"); one() }); fn one() { print!("1") }
END

# The template gives a whole message on one line. --bare drops it, whatever its comments and format.
solve='fn solve() -> u8 { proconio::input! { n: u8 } assert_eq!(n, 4, "must be square"); println!("ok"); n }'
{ echo "$solve"; sed 's/The contest template/Mine/; s/stdin, BufRead/BufRead, stdin/; s/$/\r/' scripts/template.rs; } >"$mine"
expect 0 build_mine
expect 2 ./submit <<<3 -- '^error: assertion .*3.*4' '^error: .*must be square'
expect 0 build_mine --bare
expect 1 grep -E 'Mine|set_hook' submit.rs
mkfifo pipe
add_case open/pipe '4\n' 'ok\n'
expect 0 check --command 'exec 4<>pipe; cat >&4; ./submit <pipe' --data open stays-open

# A template with more in it is the user's own code.
{ echo "$solve"; sed 's/ solve();/ solve(); solve();/' scripts/template.rs; } >"$mine"
expect 0 build_mine --bare -- '^warning: .main. differs'
expect 0 grep -F 'solve(); solve();' submit.rs

# What would fail on the judge is refused here.
echo 'pub fn f() {}' >"$scratch/my lib.rs"
expect_refusal "#[path = \"$scratch/my lib.rs\"] mod lib; fn main() { lib::f() }" 'one file.*/my lib.rs'
expect_refusal "include!(\"$scratch/my lib.rs\"); fn main() { f() }" 'one file.*/my lib.rs'
expect_refusal "fn main() { include_bytes!(\"$scratch/my lib.rs\"); }" 'one file.*/my lib.rs'
expect_refusal '#![forbid(unsafe_code)] fn main() { unsafe {} } // proconio' '^error.*unsafe'
expect_refusal 'mod beside; fn main() {}' 'beside.rs'
expect_refusal 'use itertools::Itertools; fn main() { (0..3).powerset(); }' 'extend scripts/stand-in/'
expect_refusal '#[cfg_attr(all(), proconio::fastout)] fn main() {}' '^error.*fastout'
for arguments in ghost ghost.rs --bare --fast; do
    expect 2 bundle "$arguments" -- '^error: (unknown problem|no such file|give one|unknown option)'
done
finish
