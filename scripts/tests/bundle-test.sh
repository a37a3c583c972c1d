#!/usr/bin/env bash
# bundle.sh prints one file that compiles, or nothing.
# shellcheck source=scripts/tests/sandbox.sh
. "$(dirname "$0")/sandbox.sh"
mine="$scratch/my file.rs"

# build_mine [FLAG]: bundles $mine into submit.rs, and compiles that.
build_mine() {
    bundle "$@" "$mine" >submit.rs && rustc -O -D warnings submit.rs
}

# expect_refusal SOURCE PATTERN
expect_refusal() {
    echo "$1" >"$mine"
    expect_status 1 build_mine
    expect_lines "$2"
    assert "a failure prints no bundle" [ ! -s submit.rs ]
}

# The solution comes first and unchanged, followed by only the parts that it names.
printf 'use proconio::input;\nfn main() { input! { n: u8 } println!("{}", n + 1); } // я' >"$mine"
expect_status 0 build_mine
assert "the solution is first" [ "$(head -n 2 submit.rs)" = "$(cat "$mine")" ]
expect_status 1 grep -E 'mod itertools|enum Chars|fastout|part:' submit.rs
expect_status 0 ./submit <<<41
expect_lines '^42$'
assert "--bare changes nothing without the template" [ "$(bundle --bare "$mine")" = "$(cat submit.rs)" ]

# Each part compiles without the others.
for name in $(sed -n 's|^ *// part: ||p' scripts/stand-in/*.rs | tr ' ' '\n' | sort -u); do
    echo "fn main() {} // proconio itertools $name" >"$mine"
    expect_status 0 bundle "$mine"
    expect_lines "^    .*$name"
done

# The template gives a whole message on one line. --bare drops it, whatever its comments and format.
solve='fn solve() { proconio::input! { n: u8 } assert_eq!(n, 4, "must be square"); println!("ok"); }'
{ echo "$solve"; sed 's/The contest template/Mine/; s/stdin, BufRead/BufRead, stdin/; s/$/\r/' scripts/template.rs; } >"$mine"
expect_status 0 build_mine
expect_status 2 ./submit <<<3
expect_lines '^error: assertion .*3.*4' '^error: .*must be square'
expect_status 0 build_mine --bare
expect_status 1 grep -E 'Mine|set_hook' submit.rs
mkfifo pipe
add_case open/pipe '4\n' 'ok\n'
expect_status 0 check --command 'exec 4<>pipe; cat >&4; ./submit <pipe' --data open stays-open

# A template with more in it is the user's own code.
{ echo "$solve"; sed 's/ solve();/ solve(); solve();/' scripts/template.rs; } >"$mine"
expect_status 0 build_mine --bare
expect_lines '^warning: .main. differs'
expect_status 0 grep -F 'solve(); solve();' submit.rs

# What would fail on the judge is refused here.
echo 'pub fn f() {}' >"$scratch/my lib.rs"
expect_refusal "#[path = \"$scratch/my lib.rs\"] mod lib; fn main() { lib::f() }" 'one file.*/my lib.rs'
expect_refusal "include!(\"$scratch/my lib.rs\"); fn main() { f() }" 'one file.*/my lib.rs'
expect_refusal "fn main() { include_bytes!(\"$scratch/my lib.rs\"); }" 'one file.*/my lib.rs'
expect_refusal 'mod beside; fn main() {}' 'beside.rs'
expect_refusal 'use itertools::Itertools; fn main() { (0..3).powerset(); }' 'extend scripts/stand-in/'
expect_refusal '#[cfg_attr(all(), proconio::fastout)] fn main() {}' '^error.*fastout'
for arguments in ghost ghost.rs --bare --fast; do
    expect_status 2 bundle "$arguments"
    expect_lines '^error: (unknown problem|no such file|give one|unknown option)'
done
finish
