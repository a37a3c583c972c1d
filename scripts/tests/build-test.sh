#!/usr/bin/env bash
# check.sh and its rerun command build the source that is on disk, however they are started.
. "$(dirname "$0")/sandbox.sh"

silent='fn main() {}'
host=$(rustc -vV | sed -n 's/^host: //p')

# put_older FILE [TEXT]: as `mv` or an unpacked archive does.
put_older() {
    put "$1" "${2-$silent}"
    touch -t 200101010000 "$1"
}

begin "a folder with another package's name and a broken second binary is built once" a a
add_crate my_fake
put_older $main
put my_fake/src/bin/brute.rs '?'
passes --data $cases my_fake
touch marker
passes --data $cases my_fake
assert [ -z "$(find "$CARGO_TARGET_DIR/release/deps" -type f -newer marker)" ]

for file in $main fake/src/part.rs x/lib/src/lib.rs; do
    begin "an older $file is seen, and keeps its time" '' 11
    put x/lib/Cargo.toml "[package]\nname = 'lib'\nversion = '0.1.0'"
    echo 'lib.path = "../x/lib"' >>fake/Cargo.toml
    put $main 'mod part; fn main() { print!("{}{}", part::N, lib::N) }'
    put x/lib/src/lib.rs 'pub const N: u8 = 1;'
    cp x/lib/src/lib.rs fake/src/part.rs
    passes
    put_older "$file" 'pub const N: u8 = 2; pub fn main() {}'
    fails -- WA
    assert [ "$file" -ot Cargo.toml ]
done

begin 'cargo built other source in between' a a
put_older $main
fails
cp scripts/tests/fake_solution.rs $main
cargo build -q --release
put_older $main
fails -- WA

for setting in "TARGET=$host" DEP_INFO_BASEDIR=fake; do
    begin "an older file is seen with $setting" a a
    expect 0 eval "CARGO_BUILD_$setting check"
    put_older $main
    expect 1 eval "CARGO_BUILD_$setting check" -- WA
done

for setting in JOBS=2 "TARGET=$host"; do
    begin "after check.sh has seen an older main.rs, cargo test sees it too, with $setting" '' ''
    export "CARGO_BUILD_$setting"
    put $main "$silent #[test] fn replaced() {}"
    passes
    expect 0 cargo test -- '^test replaced '
    put_older $main "$silent #[test] fn restored() {}"
    passes
    expect 0 cargo test -- '^test restored ' '!replaced'
    unset "CARGO_BUILD_${setting%=*}"
done

# The edit is built by a rerun, or by the user's own cargo, which leaves the release build as it was.
for build_edit in rerun 'cargo run -q'; do
    for setting in JOBS=2 "TARGET=$host"; do
        begin "a rerun sees an older main.rs that was moved back after $build_edit, with $setting" '2 3' 5
        export "CARGO_BUILD_$setting"
        put_older $main 'fn main() { print!("restored") }'
        fails
        report=$output
        mv $main kept.rs
        put $main 'fn main() { print!("edited") }'
        expect 0 eval "$build_edit" -- '^edited$'
        mv kept.rs $main
        touch marker
        output=$report
        expect 0 rerun -- '^restored$'
        assert prints_lines 1 .
        assert [ -n "$(find "$CARGO_TARGET_DIR" -path '*/release/my_fake' ! -newer marker)" ]
        unset "CARGO_BUILD_${setting%=*}"
    done
done

name='a rerun builds no source twice, and shows the error in an older one'
output=$report
expect 0 rerun
touch marker
output=$report
expect 0 rerun -- '^restored$'
assert [ -z "$(find "$CARGO_TARGET_DIR/debug/deps" -type f -newer marker)" ]
put_older $main 'fn main() { nothing }'
output=$report
expect 101 rerun -- '!^restored'
assert prints_lines 1 '^error.*nothing'

begin 'no verdict if cargo does not clean' a a
passes
put_older $main
put bin/cargo "#!/bin/sh\n[ \$1 = clean ] || '$(command -v cargo)' \"\$@\""
PATH=$PWD/bin:$PATH fails -- "run 'cargo clean'" 'FAIL fake'

begin 'a run keeps its binary while a second run builds another'
add_case first "$ cd '$PWD'; echo '$silent' >$main; bash scripts/check.sh | grep -c '^  WA '" 2
add_case later "$(seq 99)" "$(seq 99)"
passes --time-limit 60

begin 'a source is replaced while it compiles' a a
touch $main
put_older wrong.rs
put swap '#!/bin/sh\n"$@" && case $* in *main.rs*) mv wrong.rs fake/src/main.rs; esac'
RUSTC_WRAPPER=$PWD/swap passes
fails

begin 'a crate that does not build fails alone' a a
add_crate other
cp $cases/* testdata/other
passes
for setting in RUSTC=false RUSTC=true EDITION=1999; do expect 1 eval "$setting check --bundled"; done
put_older $main '?'
for flag in --exact --bundled; do fails $flag -- 'fake: the build failed' '^1 passed, 1 failed$'; done

begin 'bench.sh measures two sizes, and skips a crate with no bench.awk'
add_crate other
put fake/bench.awk 'BEGIN { grid(side(3), "#", 0.5) }'
expect 0 bash scripts/bench.sh -- '^fake( +[0-9]+[.][0-9] +([0-9.]+|n/a)){2} +[0-9.]+$' '^other: skipped'

begin 'with sh, through links, with no run bits and no target/' a a
chmod a-x scripts/*.sh
for script in bench bundle check test; do
    ln -s scripts/$script.sh $script.link
    ln -s $script.link $script
    expect 0 sh $script --help -- "^Usage: scripts/$script.sh"
done
CARGO_TARGET_DIR=new expect 0 sh check -- '^1 passed'
assert grep -q '^Signature: 8a477f597d28d172789f06886806bc55' new/CACHEDIR.TAG
finish
