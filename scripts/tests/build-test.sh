#!/usr/bin/env bash
# check.sh judges the source that is on disk, however the script is started.
. "$(dirname "$0")/sandbox.sh"

# replace_with_older FILE TEXT: as `mv` or an unpacked archive does.
replace_with_older() {
    echo "$2" >"$1"
    touch -t 200101010000 "$1"
}

# The crate in the folder counts, though another has its name and it has a broken second binary.
right='mod part; fn main() { println!("{}{}", part::TEXT, library::TEXT); }'
mkdir -p shelf/library/src
printf '[package]\nname = "library"\nversion = "0.1.0"\n' >shelf/library/Cargo.toml
add_problem 1a scripts/tests/fake_solution.rs other
add_problem old scripts/tests/fake_solution.rs p1a
add_problem p1a scripts/tests/fake_solution.rs p1a2
add_problem other scripts/tests/fake_solution.rs renamed
echo 'library = { path = "../shelf/library" }' >>p1a/Cargo.toml
echo "$right" >p1a/src/main.rs
echo 'pub const TEXT: &str = "a";' | tee p1a/src/part.rs >shelf/library/src/lib.rs
mkdir 1a/src/bin
echo 'not Rust' >1a/src/bin/brute.rs
for problem in 1a old other; do add_case testdata/$problem/one 'a\n' 'a\n'; done
add_case testdata/p1a/one '' 'aa\n'
expect 0 check -- '^4 passed, 0 failed$'

touch marker
expect 0 check
assert "nothing is compiled again" [ -z "$(find "$CARGO_TARGET_DIR/release/deps" -type f -newer marker)" ]

# An older file is seen wherever it is, and keeps its time.
for file in p1a/src/main.rs p1a/src/part.rs shelf/library/src/lib.rs; do
    text=$(cat $file)
    replace_with_older $file 'pub const TEXT: &str = "b"; pub fn main() {}'
    expect 1 check p1a -- 'WA .* p1a/one$'
    assert "$file keeps its time" [ $file -ot marker ]
    replace_with_older $file "$text"
    expect 0 check p1a
done

# So is a binary that cargo made from other source in between.
echo 'fn main() { println!("aa"); }' >p1a/src/main.rs
add_case testdata/p1a/one '' 'b\n'
expect 1 check p1a
echo 'fn main() { println!("b"); }' >p1a/src/main.rs
cargo build --quiet --release --package p1a2
replace_with_older p1a/src/main.rs 'fn main() { println!("aa"); }'
expect 1 check p1a

# With a configured target, and with a list of sources that cannot be read from here.
for setting in "CARGO_BUILD_TARGET=$(rustc -vV | sed -n 's/^host: //p')" CARGO_BUILD_DEP_INFO_BASEDIR=old; do
    cp scripts/tests/fake_solution.rs old/src/main.rs
    expect 0 env "$setting" bash scripts/check.sh old
    replace_with_older old/src/main.rs 'fn main() {}'
    expect 1 env "$setting" bash scripts/check.sh old -- 'WA .* old/one$'
done

# If cargo does not clean, there is no verdict.
replace_with_older old/src/main.rs 'fn main() { println!("a"); }'
expect 1 bash -c 'cargo() { [ "$1" = clean ] || command cargo "$@"; }; export -f cargo; bash scripts/check.sh old' -- \
    "run 'cargo clean'" 'FAIL old'

# A run judges what it built, though its first case edits the source and starts a second run.
add_case testdata/old/first 'echo "fn main() {}" >old/src/main.rs; bash scripts/check.sh --data more old >second-run' 'a\n'
add_case testdata/old/one "#$(printf %0100d 0)" 'a\n' # larger, so it runs later
add_case more/one 'a\n' 'a\n'
echo 'fn main() { let _ = std::process::Command::new("sh").status(); println!("a"); }' >old/src/main.rs
expect 0 check --time-limit 60 old
assert "the second run judged the new source" grep -q 'WA .* old/one$' second-run
rm testdata/old/first.*
add_case testdata/old/one 'a\n' 'a\n'

# A source that is replaced while it compiles is not taken for the one that was built.
cp scripts/tests/fake_solution.rs old/src/main.rs
replace_with_older wrong.rs 'fn main() {}'
printf '#!/bin/sh\n"$@" && case $* in *main.rs*) mv wrong.rs old/src/main.rs; esac\n' >swap
chmod +x swap
expect 0 env RUSTC_WRAPPER="$PWD/swap" bash scripts/check.sh old
expect 1 check old
cp scripts/tests/fake_solution.rs old/src/main.rs

# A crate that does not build fails alone, and no earlier binary is judged in its place.
replace_with_older p1a/src/main.rs 'not Rust'
for flag in --exact --bundled; do
    expect 1 check $flag -- 'p1a: the build failed' '^3 passed, 1 failed$'
done
for setting in RUSTC=false RUSTC=true EDITION=1999; do expect 1 env $setting bash scripts/check.sh --bundled old; done

# The rerun command works, from another folder too.
add_case 'testdata/1a/a crash' '$ echo on request; exit 7' ''
cd "$scratch" || exit
for flag in --exact --bundled --bare; do
    expect 1 check $flag 1a
    expect 7 rerun -- 'on request'
done

# bench.sh gives figures at two sizes, and skips a crate with no bench.awk.
echo 'BEGIN { grid(side(3), "#", 0.5) }' >"$sandbox/old/bench.awk"
expect 0 bash "$sandbox/scripts/bench.sh" old other -- '^old( +[0-9]+[.][0-9] +([0-9.]+|n/a)){2} +[0-9.]+$' '^other: skipped'

# With sh, through links, and with no run bits.
chmod a-x "$sandbox"/scripts/*.sh
for script in bench bundle check test; do
    ln -s "a workspace/scripts/$script.sh" first-link-$script
    ln -s first-link-$script $script
    expect 0 sh $script --help -- "^Usage: scripts/$script.sh"
done
expect 0 sh check old -- '^1 passed, 0 failed$'
finish
