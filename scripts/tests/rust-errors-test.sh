#!/usr/bin/env bash
# A Rust file that does not compile gets only the advice that fits its error.
. "$(dirname "$0")/sandbox.sh"

note='^note: lines after line 7 .*stand-in'

# refused INPUT CODE PATTERN...: a file of 7 lines, with that `input!` in line 4, and that code after its `main`.
refused() {
    begin "input! { $1 } and $2" '' ''
    put my.rs "#![allow(unused)]\nuse proconio::*;\nfn main() {\n    input! { $1 }\n}\n\n$2\n"
    fails fake my.rs -- '^  FAIL my.rs does not compile$' '!bundle of' "${@:3}"
}

# bundle_ends_well PATTERN...
bundle_ends_well() {
    expect 1 bundle my.rs -- "$@"
    output=$(tail -n 1 <<<"$output")
    assert prints '^error: .* my.rs$'
}

for code in 'fn f(n: u8) { n += 1; }' 'fn f() { solv(); }' 'fn f() { pritnln!(); }' 'fn f() { vec![0, 1; 2]; }'; do
    refused 'n: usize' "$code" 'my.rs:7:' '!paste|hint:|stand-in'
done
bundle_ends_well '!paste'

paste='^hint: .*my.rs.* paste'
for code in 'mod helper;' '#[path = "lib.rs"] mod helper;' 'include!("lib.rs");'; do
    refused 'n: usize' "$code" "$paste" '!stand-in'
done
bundle_ends_well "$paste"

# rustc 1.100 has other words for a missing file. This compiler gives the words in MISSING, whatever its version.
put "$scratch/reworded" '#!/bin/bash
set -o pipefail
"$REAL_RUSTC" "$@" 2>&1 | sed "s/^error: couldn.t .*lib[.]rs.*/error: $MISSING/" >&2'
export REAL_RUSTC=$RUSTC MISSING
for MISSING in "couldn't find file \`lib.rs\`" "couldn't read lib.rs: No such file or directory (os error 2)"; do
    for code in '#[path = "lib.rs"] mod helper;' 'include!("lib.rs");'; do
        RUSTC=$scratch/reworded refused 'n: usize' "$code" "error: ${MISSING% (*}" "$paste" '!stand-in'
    done
    RUSTC=$scratch/reworded bundle_ends_well "^error: ${MISSING% (*}" "$paste"
done

# A comment in Windows-1251, and the start of a file in UTF-16.
for source in '// \xef\xf0\xe8\nfn main() {}\n' '\xff\xfef\x00n\x00'; do
    begin "$source is not UTF-8" '' ''
    put my.rs "$source"
    fails fake my.rs -- 'error: .*UTF-8' '!hint:'
    fails fake my.rs my.rs -- 'does not compile' '!hint:'
    bundle_ends_well 'error: .*UTF-8' '!hint:'
done

# A quoted line stays as it is written.
refused 'p: P' 'struct P;' ' [$]crate::proconio::FromToken' '![$]proconio'
refused '' 'use my_crate::proconio as p;' '7 [|] use my_crate::proconio '

for typo in 'n: usize m: usize' 'n: usize; m: usize' 'n usize' 'n: usize, a: [i64, n]' 'a: [i64;]' \
    'from: usize to: usize' 'n: usize; /* count (from 1 up): with ties */'; do
    refused "$typo" '' '^ +4 +[|]' '!hint:|recursion'
done
refused 'n: usize m: usize' 'use itertools::Itertools;' '^ +4 +[|]' '!hint:'

hint='^hint: the stand-in.*README'
for input in 'from source, n: usize' '\n    from &mut source,\n    n: usize' 'n: usize, a: with Reader(n)'; do
    refused "$input" '' "$hint"
done
bundle_ends_well "$hint"
for code in 'fn f() { read_value!(u8); }' '#[derive_readable] struct A;' '#[cfg_attr(all(), fastout)] fn f() {}' \
    'use itertools::*; fn f() { (0..2).collect_tuple(); }' 'use itertools::*; fn f() { zip_eq(0..2, 0..2); }' \
    'use itertools::*; fn f() { chain!(0..2); }'; do
    refused '' "$code" "$hint"
done
refused '' 'fn f() { (0..2).collect_tuple(); }' '!stand-in'

refused 'n: usize' 'fn f() {' '^ +[0-9]{3} [|]' "$note" '!hint:'
assert prints_lines 1 '^note:'
bundle_ends_well "$note"
cp my.rs $main
fails --bundled -- "$note"
fails fake my.rs my.rs -- '!note:' # a table shows no message
fails fake --command true --checker my.rs -- "$note"

name='there is no main'
put my.rs 'use proconio::input;\n\n\n\n\n\nfn mian() { input! {} }' # and no last line break
fails fake my.rs -- '^ +[0-9]{3} [|]' "$note"

name='with no crate there is no stand-in'
for source in '' 'fn main() {' 'fn main() {\n' 'fn mian() {}\n'; do
    put my.rs "$source"
    fails fake my.rs -- 'does not compile' '!stand-in'
done

put compiler '#!/bin/sh\ncat message >&2; false'
put my.rs '// proconio\n\n\n\n\n\n\n'

# says MESSAGE PATTERN
says() {
    name="the message $1"
    put message "error: no\n$1\n"
    RUSTC=./compiler fails fake my.rs -- "$2"
}

says ' --> a/submit.rs:7:1\n7 | a' '!stand-in'
says ' --> a/submit.rs:8:1' "$note"
says ' --> a/submit.rs:7:1\n7  | a\n23 | b' "$note"
says ' --> a/submit.rs:7:1\n7   | a\n...\n9   | b' "$note" # an older rustc puts the number on the left
says ' ::: std/macros.rs:99:1\n99 | a' '!stand-in'
says ' ::: std/macros.rs:99:1\n99 | a\nhelp: import it\n9 + use a;' "$note"
says "$(seq 25)\n --> a/submit.rs:8:1" '!stand-in' # that line is not shown
finish
