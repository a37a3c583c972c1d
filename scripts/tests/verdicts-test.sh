#!/usr/bin/env bash
# check.sh gives each verdict, to a solution that misbehaves on request.
# shellcheck source=scripts/tests/sandbox.sh
. "$(dirname "$0")/sandbox.sh"
export HEARTBEAT=$scratch/heartbeat
add_problem fake scripts/tests/fake_solution.rs
cases=testdata/fake

only_case() {
    rm -rf "$cases"
    add_case "$cases/$1" "$2" "$3"
}

nothing_is_left() {
    rm -f "$HEARTBEAT"
    sleep 0.3
    assert "the looping program was stopped" [ ! -e "$HEARTBEAT" ]
    assert "no temporary file is left" [ -z "$(ls -A "$TMPDIR")" ]
}

# What a judge ignores, and --exact does not.
only_case loose 'a b\n\nc' '\0357\0273\0277a b \t\r\n\r\nc\r\n\n'
expect_status 0 check
expect_status 1 check --exact
expect_lines 'WA .* fake/loose' 'expected \\xef\\xbb\\xbfa·b·\\t\\r$' 'got +a·b$' 'got +c<end>$' '4 lines differ'
expect_no_line $'\033'

# Wrong answers and crashes. The run goes on to the last case.
only_case line-break 'a b\n' 'a\nb\n'
add_case $cases/inner-blank 'a  b\n' 'a b\n'
add_case $cases/first-line '\na\n' 'a\n'
add_case $cases/number '1.0\n' '1\n'
add_case $cases/nul 'a\0000b\n' 'a\n'
add_case $cases/nul-for-1 'a\0000\n' 'a\0001\n'
add_case $cases/silent debug 'a\n'
add_case $cases/long "$(printf '%0500d\\n' 1 2 3 4 5)" "$(printf '%0500d\\n' 6 7 8 9 0)"
add_case $cases/padded padded 'padded\n'
add_case $cases/panic panic ''
add_case $cases/abort abort ''
add_case $cases/status 'right, then fail' 'right\n'
add_case $cases/z 'a\n' 'a\n'
expect_status 1 check --time-limit 30
for name in line-break inner-blank first-line number nul nul-for-1 silent long padded; do expect_lines "WA .* fake/$name\$"; done
expect_lines 'RE .* fake/panic$' 'exit status 101' 'stderr: .*on request' 'RE .* fake/abort$' 'RE .* fake/status$' \
    'expected a\\x01$' 'got +a\\0$' 'expected 1$' 'expected \.\.\.0{20}8$' ' 5 lines differ in all$' 'stderr: debug 1$' '^1 passed, 12 failed$'
expect_no_line 'line 4|debug 11| AC '

# Empty lines count only before text.
only_case gaps 'a\n\n\n' 'a\n\n \nb\n\n'
expect_status 1 check
expect_lines '^ +line 4$' 'got +<end>$' ' 3 lines differ'

# The comparison is compiled once for each version of its source. If it fails, that is no verdict.
only_case equal 'a\n' 'a\n'
add_case $cases/blank 'a \n' 'a\n'
expect_status 0 env RUSTC=false bash scripts/check.sh --command cat fake
echo '// changed' >>scripts/checker/compare.rs
expect_status 1 env RUSTC=false bash scripts/check.sh --command cat fake
expect_lines 'FAIL .* fake/blank$' 'cannot compare.*needs rustc' '^1 passed, 1 failed$'
for status in 0 1; do
    echo "fn main() { eprintln!(\"no memory\"); std::process::exit($status) }" >scripts/checker/compare.rs
    expect_status 1 check
    expect_lines 'FAIL .* fake/blank$' 'no memory'
done
cp "$root/scripts/checker/compare.rs" scripts/checker

# Bad input must get status 2, no output and one error line with the expected text.
only_case invalid/right 'refuse error: row [2] is short|' 'row [2]\r\n'
add_case $cases/invalid/accepted '' 'row'
add_case $cases/invalid/other-text 'refuse error: row 2|' 'row [2]'
add_case $cases/invalid/output 'refuse error: row|half' 'row'
add_case $cases/invalid/two-lines 'refuse error: row\nmore|' 'row'
add_case $cases/invalid/no-prefix 'refuse row|' 'row'
add_case $cases/invalid/empty-text 'refuse error: row|' '\n'
add_case $cases/invalid/panic panic 'on request'
expect_status 1 check fake
expect_lines 'AC .* invalid/right$' 'RE .* fake/invalid/panic$' '^1 passed, 7 failed$'

# Real numbers: the program prints the second text, and the third is expected.
only_case right/absolute '0.500001 -0.0 x\n' '0.5 0 x\n'
add_case $cases/right/relative '1000001 +2e3\n.25' '1e6 2000\n0.25'
for pair in 0.5000011/0.5 1000002/1e6 nan/1 1/nan inf/1 5/1e999 0x10/16 1x/1 x/0 '1 1/1' '1/1 1' '1\n1/1 1' /0; do
    add_case "$cases/wrong/${pair/\// for }" "${pair%/*}\\n" "${pair#*/}\\n"
done
add_case $cases/blank '1.0 \n' '1\n'
printf '\357\273\2771e-6\r\n' >$cases/tolerance
expect_status 1 check
expect_lines '^3 passed, 13 failed$'
expect_no_line 'fake/right'
expect_status 1 check --exact
expect_lines 'WA .* fake/blank$' '^2 passed, 14 failed$'
for text in '' 0 -1 1 1e6 nan 1e999 1,5 '1e-6 or so'; do
    echo "$text" >$cases/tolerance
    expect_status 1 check
    expect_lines 'tolerance holds no positive number' '^0 passed, 1 failed$'
done

# A judge's stack, or the most that the system allows.
only_case deep recurse '200000\n'
expect_status 0 check --time-limit 30
only_case stack '' '4096\n'
expect_status 0 bash -c 'ulimit -s 4096; ulimit -S -s 2048; bash scripts/check.sh --command "ulimit -s" fake'

# A child that is left behind, programs that never end, and a run that is interrupted.
only_case child 'a\n' 'a\n'
# shellcheck disable=SC2016 # for the command's own shell
expect_status 0 check --command 'while :; do : >"$HEARTBEAT"; done >/dev/null 2>&1 & cat' fake
nothing_is_left
only_case loop loop ''
add_case $cases/flood flood ''
expect_status 1 check --time-limit 0.5
expect_lines 'TLE >0.5s fake/loop$' 'TLE >0.5s fake/flood$' '^0 passed, 2 failed$'
nothing_is_left
only_case loop loop ''
bash scripts/check.sh --time-limit 60 >/dev/null &
while [ ! -e "$HEARTBEAT" ] && kill -0 $!; do sleep 0.1; done
kill $!
wait
nothing_is_left
finish
