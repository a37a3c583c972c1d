#!/usr/bin/env bash
# check.sh gives each verdict, and the stress library's `judge` gives the same.
. "$(dirname "$0")/sandbox.sh"
export HEARTBEAT=$scratch/heartbeat
add_problem fake scripts/tests/fake_solution.rs
printf '[dev-dependencies]\nstress.workspace = true' >>fake/Cargo.toml
mkdir fake/tests
cat >fake/tests/row.rs <<'END'
fn read(extension: &str) -> String { std::fs::read_to_string(format!("../testdata/fake/row.{extension}")).unwrap() }
#[test] fn row() { stress::Program(env!("CARGO_BIN_EXE_fake")).judge(&read("in"), &read("out")); }
END
cargo test --quiet --package fake --no-run
fake=$(quote "$CARGO_TARGET_DIR/debug/fake")

# both VERDICT INPUT EXPECTED [PATTERN...]: the two judges agree, and both reports have those lines.
both() {
    local status=1
    [ "$1" = AC ] && status=0
    add_case $cases/row "$2" "$3"
    expect $status check --time-limit 30 --command "$fake" fake -- "^  $1 " "${@:4}"
    expect $((status * 101)) cargo test --quiet --package fake --test row -- "${@:4}"
}

# What a judge ignores, and --exact does not.
mark='\0357\0273\0277'
both AC 'a b\n\nc' "${mark}a b \\t\\r\\n\\r\\nc\\r\\n\\n"
expect 1 check --exact -- 'WA .* fake/row' 'expected \\xef\\xbb\\xbfa·b·\\t\\r$' 'got +a·b$' 'got +c<end>$' \
    '4 lines differ' $'!\033'
both WA "a\\n${mark}b" 'a\nb' 'line 2$' '1 line differs in all$'
both WA 'a b\n' 'a\nb\n'
both WA 'a  b\n' 'a b\n'
both WA '\na\n' 'a\n'
both WA '\na\n' 'a\na\n'
both WA '1.0\n' '1\n'
both WA '"\0000\n' '"\0001\n' 'expected "\\x01$' 'got +"\\0$'
both WA 'a\n\n\n' 'a\n\n \nb\n\n' 'line 4$' 'got +<end>$' '3 lines differ'
both WA "$(printf '%041d\\n' 1 2 3 4)" "$(printf '%041d\\n' 6 7 8 9)" 'expected \.{3}0{20}8$' 'got +\.{3}0{20}3$' '4 lines' '!line 4'
both RE '$ echo right; echo why >&2; exit 3' right 'exit status:? 3' 'why$'
both RE '$ kill -ABRT $$' '' 'ABRT'

# The input is a file, and so may the output be.
both AC "$(printf %01000000d 7)" "$(printf %01000000d 7)"
both AC '$ echo debug; echo a >"$OUTPUT_PATH"' a
both WA '$ echo a; echo b >"$OUTPUT_PATH"' a 'got +b$'
both AC '$ echo a; : >"$OUTPUT_PATH"' a
expect 0 env OUTPUT_PATH=own bash scripts/check.sh --command 'echo a >"$OUTPUT_PATH" && cat own' fake

# A judge's stack or the most that the system allows, and the limit on output: 2 * 5 + 10^6 bytes here.
both AC '$ ulimit -s' "$(ulimit -S -s 262144 2>/dev/null || ulimit -S -s hard; ulimit -s)"
both AC '$ printf %-1000009s right' right
both WA '$ printf %-1000010s right' right 'far too long'
both RE '$ printf %-1000010s right; exit 3' right '!far too long'

# Real numbers, with ten times the limit on output.
printf %b "${mark}1e-6\\r\\n" >$cases/tolerance
both AC '$ printf %-10000099s right' right
both WA '$ printf %-10000100s right' right 'far too long'
both AC '0.500001 -0.0 x 1000001 +2e3\n.25' '0.5 0 x 1e6 2000\n0.25'
for pair in 0.5000011/0.5 1000002/1e6 nan/1 1/nan inf/1 5/1e999 0x10/16 1x/1 x/0 '1.0 2/1 3' '1 1/1' '1/1 1' '1\n1/1 1' /0; do
    both WA "${pair%/*}" "${pair#*/}"
done
both AC '1.0 \n' '1\n'
expect 1 check --exact
for text in .5 +5E-1 ' 0.5 '; do
    echo "$text" >$cases/tolerance
    both AC 1.5 1
done
for text in '' 0 -1 1 1e6 nan 1e999 0,5 0.5x '0.1 0.1' link; do
    if [ "$text" = link ]; then ln -sf nowhere $cases/tolerance; else echo "$text" >$cases/tolerance; fi
    both FAIL 1 1 'tolerance holds no positive number below 1'
done

# The comparison is compiled once for each version of its source. If it fails, that is no verdict.
only_case equal 'a\n' 'a\n'
add_case $cases/blank 'a \n' 'a\n'
expect 0 env RUSTC=false bash scripts/check.sh --command cat fake
echo '// changed' >>scripts/checker/compare.rs
expect 1 env RUSTC=false bash scripts/check.sh --command cat fake -- 'FAIL .* fake/blank$' 'cannot compare.*needs rustc' \
    '^1 passed, 1 failed$'
echo 'fn main() { eprintln!("no memory") }' >scripts/checker/compare.rs
expect 1 check -- 'FAIL .* fake/blank$' 'no memory'

# Bad input must get status 2, no output and one error line with the expected text.
only_case invalid/right '$ echo error: row [2] is short >&2; exit 2' "${mark}row [2] \\r\\n"
add_case $cases/invalid/accepted '$ echo error: row >&2' row
add_case $cases/invalid/other-text '$ echo error: row 2 >&2; exit 2' 'row [2]'
add_case $cases/invalid/output '$ echo error: row >&2; echo half; exit 2' row
add_case $cases/invalid/two-lines '$ echo "error: row\nmore" >&2; exit 2' row
add_case $cases/invalid/no-prefix '$ echo row >&2; exit 2' row
add_case $cases/invalid/empty-text '$ echo error: row >&2; exit 2' '\n'
add_case $cases/invalid/crash '$ echo error: row >&2; exit 1' row
expect 1 check fake -- 'AC .* invalid/right$' 'WA .* fake/invalid/accepted$' 'RE .* fake/invalid/crash$' \
    '^1 passed, 7 failed$'

nothing_is_left() {
    rm -f "$HEARTBEAT"
    sleep 0.3
    assert "the looping program was stopped" [ ! -e "$HEARTBEAT" ]
    assert "no temporary file is left" [ -z "$(find "$CARGO_TARGET_DIR" "$TMPDIR" -name 'scratch.*' -o -name '*ThreadId*')" ]
}

# A child that is left behind, programs that never end, and a run that is interrupted.
loop='while :; do : >"$HEARTBEAT"; done'
only_case child "$ $loop >/dev/null 2>&1 &" ''
expect 0 check
nothing_is_left
only_case loop "$ $loop" ''
add_case $cases/flood '$ yes out & yes err >&2' ''
expect 1 check --time-limit 0.5 -- 'TLE >0.5s fake/loop$' 'TLE >0.5s fake/flood$' '^0 passed, 2 failed$' '!stderr|No such'
nothing_is_left
only_case loop "$ $loop" ''
bash scripts/check.sh --time-limit 60 >/dev/null &
while [ ! -e "$HEARTBEAT" ] && kill -0 $!; do sleep 0.1; done
kill $!
wait
nothing_is_left
finish
