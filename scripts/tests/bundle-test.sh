#!/usr/bin/env bash
# bundle.sh prints one file that compiles, or nothing.
. "$(dirname "$0")/sandbox.sh"
mine='my file.rs'

# Crates of the real names, as AtCoder has. Before rustc 1.72 no module can hide them.
rustc --crate-type lib -o "$scratch/libreal.rlib" - </dev/null
beside=(--extern itertools=../libreal.rlib --extern proconio=../libreal.rlib)
[[ $(rustc -V) != 'rustc 1.7'[01]* ]] || beside=(-L .)

# build [FLAG]: bundles $mine, and compiles that beside those crates.
build() {
    bundle "$@" "$mine" >out.rs && rustc --edition 2021 "${beside[@]}" -C debug-assertions=off -D warnings out.rs
}

# prints_12 NAME SOURCE [BODY_OF_MAIN]
prints_12() {
    begin "$1"
    put "$mine" "$2"
    [ $# = 2 ] || echo "fn main() { $3 }" >>"$mine"
    expect 0 eval 'build && ./out <<<12' -- '^12$'
}

prints_12 'the solution comes first, and then only the parts that it names' \
    'fn main() { proconio::input! { n: u8 } print!("{}", n) }\n// я'
assert [ "$(head -n 2 out.rs)" = "$(<"$mine")" ]
expect 1 grep -E 'mod itertools|enum Chars|fastout|part:' out.rs
assert cmp out.rs <(bundle --bare "$mine")

prints_12 'a byte-order mark, and a brace in a char' \
    "\xef\xbb\xbfmod a { pub fn f() { proconio::input! { n: u8 } let _ = ['я','}']; print!(\"{}\", n) } }" 'a::f()'
prints_12 'globs through super' 'use itertools::*; use proconio::*;
    mod a { use super::*; pub fn f() { input! {} print!("{}", (1..3).join("")) } }' 'a::f()'
prints_12 'the crates in a list' 'use {itertools::{self, *}, proconio}; use proconio::input;' \
    'input! {} print!("{}", itertools::izip!(1..3).join(""))'
prints_12 'a path from crate' 'mod a { use crate::itertools::{self, Itertools};
    pub fn f() { print!("{}", itertools::sorted(1..3).join("")) } }' 'a::f()'
prints_12 'a re-export' 'mod a { pub use itertools; } use a::{itertools::Itertools};' \
    'proconio::input! {} print!("{}", (1..3).join(""))'
prints_12 "the crates' names taken" \
    'mod itertools { pub const N: u8 = 12; } use itertools::N; use std::print as proconio;' 'proconio!("{}", N)'
prints_12 "a method's name taken" \
    'trait T: Sized { fn counts(self) -> u8 { 1 } } impl<I: Iterator> T for I {}
    macro_rules! w { ($i:item) => { $i } } w!(mod a { pub use itertools::*; }); use a::*;' \
    'print!("{}{}", (0..0).counts(), itertools::sorted([2]).join(""))'
prints_12 'a false module' 'macro_rules! m { (mod $x:ident { $a:tt }) => { print!("{}", $a) } }' \
    'proconio::input! {} m!(mod x { 12 })'
prints_12 'a false module in a true one' \
    'macro_rules! m { (mod $x:ident { a }) => { 12 } } macro_rules! w { ($i:item) => { $i } }
    w!(mod a { pub fn f() { proconio::input! {} print!("{}", m!(mod x { a })) } });' 'a::f()'
prints_12 'a module from a macro' \
    'macro_rules! m { ($a:ident) => { mod $a { use proconio::input; pub fn f() { input! {} print!("12") } } } }
    m!(a);' 'a::f()'
macro='use proconio::fastout; macro_rules! m'
prints_12 'fastout in a definition' \
    "$macro"'{ ($b:block) => { #[fastout] fn main() $b fn f() { print!("2") } } } m!({ print!("1"); f() });'
prints_12 'fastout taken apart' "$macro"'{ (#[$a:meta] fn main() { $e:expr }) => { #[$a] fn main() { $e } } }
    m!(#[fastout] fn main() { print!("12") });'
prints_12 'fastout in an argument' \
    "$macro"'{ ($i:item) => { $i } } m!(#[fastout] fn main() { print!("2"); f() }); fn f() { print!("1") }'

begin 'each part compiles without the others'
for part in $(sed -n 's|^ *// part: ||p' scripts/stand-in/*.rs | tr ' ' '\n' | sort -u); do
    call=$(sed -En 's/^(izip|iproduct)$/itertools::&!(0..2, 0..2).count();/p' <<<"$part")
    put a.rs "fn main() { $call } // proconio itertools $part"
    expect 0 bundle a.rs -- "^ .* ${part}[(<;]"
done

# with_template NAME CHANGE
with_template() {
    begin "$1" '4\n' ok
    put "$mine" 'fn solve() -> u8 { proconio::input! { n: u8 } assert_eq!(n, 4, "odd"); print!("ok"); n }\n'
    sed "$2" scripts/template.rs >>"$mine"
}

with_template 'the template gives one line' ''
build
expect 2 ./out <<<3 -- '^error: assertion .*3.*4' '^error: .*odd'

with_template '--bare and check.sh drop it in any format' 's/The contest/My/; s/stdin, BufRead/BufRead, stdin/; s/$/\r/'
build --bare
expect 1 grep -E 'My|set_hook' out.rs
mkfifo pipe
passes --command 'exec 4<>pipe; cat >&4; ./out <pipe' fake
add_case one '4 more' ''
echo 'compile_error! {}' | cat "$mine" - >a.rs
fails fake "$mine" -- WA '!warning'
fails fake a.rs -- "a.rs:$(sed -n \$= a.rs):"

with_template 'a changed template stays' 's/ solve();/&&/'
expect 0 bundle --bare "$mine" -- '^warning: .main. differs' 'solve..; solve'

# refuses SOURCE PATTERN
refuses() {
    begin "$1"
    put 'my lib.rs' 'pub fn f() {}'
    put "$mine" "$1 fn main() {}"
    expect 1 build -- "$2"
    assert [ ! -s out.rs ]
}
file="\"$sandbox/my lib.rs\""
for source in "#[path = $file] mod a;" "include!($file);" "const _: &str = include_str!($file);"; do
    refuses "$source" 'one file.*/my lib.rs'
done
refuses '#![forbid(unsafe_code)] unsafe fn proconio() {}' '^error.*unsafe'
refuses 'mod beside;' beside.rs
refuses 'use proconio::read_value;' '^hint: the stand-in'
refuses '#[cfg_attr(all(), proconio::fastout)]' '^error.*fastout'
for word in ghost ghost.rs --bare --fast; do expect 2 bundle $word -- ^error:; done

# Leftovers give a warning only if the program reads on, which at a terminal means waiting.
begin 'the template reads past its case in a pipe, and not at a terminal'
echo 'fn solve() {}' | cat - scripts/template.rs >empty.rs
bundle empty.rs | rustc -o empty -
expect 0 ./empty -- ^warning: <<<more
expect 0 python3 -c 'import pty; pty.spawn("./empty")' -- '!warning:|Error' <<<more
finish
