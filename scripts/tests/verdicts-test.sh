#!/usr/bin/env bash
# check.sh gives each verdict, and the stress library's `judge` gives the same.
. "$(dirname "$0")/sandbox.sh"

begin 'both judges'
echo stress.workspace = true >>fake/Cargo.toml
put fake/tests/row.rs '#[test] fn row() {
    let read = |end| std::fs::read_to_string(format!("../testdata/fake/row.{end}")).unwrap();
    stress::Program(env!("CARGO_BIN_EXE_my_fake")).judge(&read("in"), &read("out")); }'
cargo build -q -p my_fake

# both VERDICT INPUT ANSWER [PATTERN...]
both() {
    local status=1
    [ "$1" != AC ] || status=0
    name="$1 for $2"
    add_case row "$2" "$3"
    expect $status check --time-limit 30 --command '"$CARGO_TARGET_DIR"/debug/my_fake' fake -- "^  $1 " "${@:4}"
    expect $((status * 101)) cargo test -q -p my_fake --test row -- "${@:4}"
}

# What a judge ignores, and --exact does not.
mark='\xef\xbb\xbf'
both AC 'a b\n\nc' "${mark}a b \t\r\n\r\nc\r\n\n"
fails --exact -- 'expected \\xef\\xbb\\xbfa·b·\\t\\r$' 'got +a·b$' 'got +c<end>$' '4 lines differ' $'!\e'
both WA "a\n${mark}b" 'a\nb' 'line 2$' '1 line differs in all$'
for pair in 'a b/a\nb' 'a  b/a b' '\na/a' '\na/a\na' 1.0/1 a/A; do both WA "${pair%/*}" "${pair#*/}"; done
both WA '"\0' '"\x01' 'expected "\\x01$' 'got +"\\0$'
both WA 'Ваш ход: «8»' 8 'got +Ваш·ход:·«8»$'
both WA 'О\na\xc2\xa0b\n·\xc2\x9b' 'O\na b\n' 'О .*U.041E' 'a.xc2.xa0b' 'xb7.xc2.x9b$'
both WA 'a ❤\xef\xb8\x8f \xe2\x80\x8c\xe2\x80\x8de\xcc\x81\xe3\x85\xa4' 'b ❤ é' \
    'got +a·❤.xef.xb8.x8f·.xe2.x80.x8c.xe2.x80.x8de.xcc.x81.xe3.x85.xa4$'
both WA 'か\xe3\x82\x99' 'が' 'expected .*U.304C' 'got .*U.304B'
both WA '2×3' 2x3 'got +2×3 .*U.00D7'
both WA '−2' -2 'got +.xe2.x88.x922$'
both WA 'नमस्ते 1' 'नमस्ते 2' 'got +नमस्ते·1$'
long=$(printf 語%.0s {1..99})
both WA "${long}я$long" "${long}ю$long" 'got +\.{3}(語){20}я(語){39}\.{3}'
both WA 'a\n\n\n' 'a\n\n \nb\n\n' 'line 4$' 'got +<end>$' '3 lines differ'
both WA "$(seq -f %041g 4)" "$(seq -f %041g 6 9)" 'expected \.{3}0{20}8$' 'got +\.{3}0{20}3$' '4 lines' '!line 4'
both RE '$ echo mine; echo why >&2; exit 3' a 'exit status:? 3' 'why$' '^ *mine$'
both RE '$ kill -ABRT $$' '' ABRT

ulimit -S -c hard
both AC '$ ulimit -c' 0
ulimit -S -c 0

# The input is a file, and so may the output be.
both AC "$(printf %01000000d 7)" "$(printf %01000000d 7)"
both AC '$ echo b; echo a >"$OUTPUT_PATH"' a
both WA '$ echo a; echo b >"$OUTPUT_PATH"' a 'got +b$'
both AC '$ echo a; : >"$OUTPUT_PATH"' a
OUTPUT_PATH=own passes --command 'echo a >"$OUTPUT_PATH" && cat own' fake

# The stack, and the limit on output: 2 + 10^6 bytes here, and ten times that with a tolerance.
both AC '$ ulimit -s' "$(ulimit -S -s 262144 2>/dev/null || ulimit -S -s hard; ulimit -s)"
both AC '$ printf %-1000001s a' a
both WA '$ printf %-1000002s a' a 'too long'
both RE '$ printf %-1000002s a; exit 3' a '!too long'
put $cases/tolerance "${mark}1e-6\r\n"
both AC '$ printf %-10000019s a' a
both WA '$ printf %-10000020s a' a 'too long'

# Real numbers.
both AC '0.500001 -0.0 x 1000001 +2e3\n.25' '0.5 0 x 1e6 2000\n0.25'
for pair in 0.5000011/0.5 1000002/1e6 nan/1 1/nan inf/1 5/1e999 0x10/16 1x/1 x/0 /0 \
    '1.0 2/1 3' '1 1/1' '1/1 1' '1\n1/1 1'; do
    both WA "${pair%/*}" "${pair#*/}"
done
both AC '1.0 \n' '1\n'
fails --exact
for text in .5 +5E-1 ' 0.5 '; do
    put $cases/tolerance "$text"
    both AC 1.5 1
done
for text in '' 0 -1 1 1e6 nan 1e999 0,5 0.5x '0.1 0.1'; do
    put $cases/tolerance "$text"
    both FAIL 1 1 'holds no positive number'
done
ln -sf nowhere $cases/tolerance
both FAIL 1 1

begin 'only unequal answers need rustc, once for each version of the comparison' a a
RUSTC=false CARGO_TARGET_DIR=empty passes --command cat fake
add_case blank 'a ' a
RUSTC=false passes --command cat fake
echo // >>scripts/compare/rules.rs
RUSTC=false fails --command cat fake -- 'FAIL .*/blank$' 'needs rustc' '^1 passed'
put $cases/blank.ans 'a\n'
RUSTC=ghost fails --command cat fake -- 'blank.out differ; cannot compare' 'ghost: .*not found' 'needs rustc'

name='a comparison that dies is quoted, and rustc is not blamed'
put a.py 'print(input(), "")'
for death in 'panic!("no memory")' 'eprintln!("no memory"); std::process::abort()' \
    'eprintln!("no memory"); std::process::exit(1)'; do
    put scripts/compare/main.rs "fn main() { $death }"
    put $cases/blank.ans 'a\n'
    fails fake -- 'blank.out differ; cannot compare' 'no memory' '!rustc|\.sh: line'
    rm $cases/blank.ans
    RUST_BACKTRACE=1 fails fake -- 'FAIL .*/blank$' 'cannot compare .exit' 'no memory'
    output=$(grep -v '^ *rerun: ' <<<"$output") # that command has RUSTC in it
    assert prints '!rustc|clean|\.sh: line'
    fails fake a.py a.py -- 'FAIL a.py' '^hint: cannot compare' 'no memory' '!rustc'
done

begin 'target/ is on a disk with no links' '5 ' 5
put bin/ln '#!/bin/sh\necho "ln: Operation not permitted" >&2; false'
no_links() { PATH=$PWD/bin:$PATH CARGO_TARGET_DIR=$PWD/stick check "$@"; }
for _ in first second; do expect 0 no_links fake --command cat -- '!ln:'; done
expect 0 no_links fake --command 'echo debug; echo 5 >"$OUTPUT_PATH"'
expect 1 no_links fake --command 'echo 5; echo 6 >"$OUTPUT_PATH"' -- 'got +6$'
put p/problem.xml '<problem><judging output-file="output.txt"/><checker name="std::wcmp.cpp"/></problem>'
put p/tests/01 ''
put p/tests/01.a 5
put right.py 'print(6); open("output.txt", "w").write("5")'
put wrong.py 'print(5); open("output.txt", "w").write("6")'
put p/files/testlib.h '#include <stdio.h>'
put p/check.c '#include <testlib.h>\nint main(int n, char **paths) { return fgetc(fopen(paths[2], "r")) != 53; }'
expect 1 no_links --data p sum right.py wrong.py -- 'AC  right' 'WA  wrong' '!ln:'
expect 1 no_links --data p sum right.py wrong.py --checker p/check.c -- 'AC  right' 'WA  wrong' '!ln:'

begin 'bad input must get status 2, no output and one error line with the text'
add_case invalid/right '$ echo error: row [2] is short >&2; exit 2' "${mark}row [2] \r\n"
add_case invalid/accepted '$ echo error: a >&2' a
add_case invalid/other-text '$ echo error: 2 >&2; exit 2' '[2]'
add_case invalid/output '$ echo error: a >&2; echo; exit 2' a
add_case invalid/two-lines '$ echo "error: a\nb" >&2; exit 2' a
add_case invalid/no-prefix '$ echo a >&2; exit 2' a
add_case invalid/empty-text '$ echo error: a >&2; exit 2' '\n'
add_case invalid/crash '$ echo error: a >&2; exit 1' a
fails fake -- 'AC .*/right$' 'WA .*/accepted$' 'RE .*/crash$' '^1 passed, 7 failed$'

beat=$scratch/beat
loop="$ while :; do : >'$beat'; done"
nothing_is_left() {
    rm -f "$beat"
    sleep 0.3
    assert [ -z "$(find "$scratch"/* -name beat -o -name 'scratch.*' -o -name '*ThreadId*')" ]
}

begin 'a child that is left behind is stopped' "$loop >&- 2>&- &" ''
passes
nothing_is_left

begin 'programs that never end' "$loop" ''
fails -- 'TLE >2s'
add_case flood '$ yes & yes >&2' ''
fails --time-limit 0.5 -- 'TLE >0.5s fake/one$' 'TLE .*flood$' '!stderr|No such'
nothing_is_left

begin 'a run is interrupted' "$loop" ''
bash scripts/check.sh --time-limit 60 &
while [ ! -e "$beat" ] && kill -0 $!; do sleep 0.1; done
kill $!
wait
nothing_is_left
finish
