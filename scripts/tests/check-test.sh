#!/usr/bin/env bash
# Shows that check.sh reports each kind of failure, using a solution that misbehaves on request.
set -u
# shellcheck source=scripts/tests/sandbox.sh
. "$(dirname "$0")/sandbox.sh"
export HEARTBEAT=$scratch/heartbeat
check=$sandbox/scripts/check.sh
cases=testdata/puppet

only_case() {
    rm -rf "$cases"
    add_case "$cases/$1" "$2" "$3"
}

nothing_is_left() {
    rm -f "$HEARTBEAT"
    sleep 0.3
    holds "the looping program was stopped" [ ! -e "$HEARTBEAT" ]
    holds "no temporary file is left" [ -z "$(ls -A "$TMPDIR")" ]
}

# A new problem needs no more than this, and other files are ignored.
add_problem puppet scripts/tests/puppet.rs
add_case "$cases/two words" 'a b\n' 'a b\n'
touch "$cases/README.md" testdata/notes.txt
for flag in --exact --bundled puppet/; do
    expect 0 "$check" "$flag"
    shows 'AC +[0-9.]+s two words$' '^1 passed, 0 failed$'
done
holds "no colour off a terminal" [ "${output/$'\033'/}" = "$output" ]

# What a judge ignores, and --exact does not.
only_case loose 'a b\n\nc' '\0357\0273\0277a b \t\r\n\r\nc\r\n\n'
expect 0 "$check"
expect 1 "$check" --exact
shows 'WA .* puppet/loose' 'expected \\xef\\xbb\\xbfa·b·\\t\\r$' 'got +a·b$' 'got +c<end>$'

# Wrong answers and crashes. The run goes on to the last case.
only_case line-break 'a b\n' 'a\nb\n'
add_case "$cases/inner-blank" 'a  b\n' 'a b\n'
add_case "$cases/first-line" '\na\n' 'a\n'
add_case "$cases/number" '1.0\n' '1\n'
add_case "$cases/nul" 'a\0000b\n' 'a\n'
add_case "$cases/silent" '' 'a\n'
add_case "$cases/long" "$(printf '%0500d\\n' 1 2 3 4 5)" "$(printf '%0500d\\n' 6 7 8 9 0)"
add_case "$cases/padded" padded 'padded\n'
add_case "$cases/panic" panic ''
add_case "$cases/abort" abort ''
add_case "$cases/status" 'right, then fail' 'right\n'
add_case "$cases/z" 'a\n' 'a\n'
expect 1 "$check" --time-limit 30
for name in line-break inner-blank first-line number nul silent long padded; do shows "WA .* puppet/$name\$"; done
shows 'RE .* puppet/panic$' 'exit status 101' 'stderr: on request' 'RE .* puppet/abort$' 'RE .* puppet/status$' \
    'expected 1$' 'expected \.\.\.0{20}8$' '^1 passed, 11 failed$'
holds "the diff is cut down" [ "${output/line 4/}" = "$output" ]

# The rerun command works, from another folder too.
only_case 'a panic' panic ''
cd "$scratch" || exit
for flag in --exact --bundled; do
    expect 1 "$check" "$flag"
    expect 101 bash -c "$(sed -n 's/^ *rerun: //p' <<<"$output")"
    shows 'on request'
done
rm -f "$TMPDIR"/puppet-debug*
cd "$sandbox" || exit

# Programs that never end, and a run that is interrupted.
only_case loop loop ''
add_case "$cases/flood" flood ''
expect 1 "$check" --time-limit 0.5
shows 'TLE >0.5s puppet/loop$' 'TLE >0.5s puppet/flood$' '^0 passed, 2 failed$'
nothing_is_left
only_case loop loop ''
"$check" --time-limit 60 >/dev/null &
while [ ! -e "$HEARTBEAT" ] && kill -0 $!; do sleep 0.1; done
kill $!
wait
nothing_is_left

# Bad input must get status 2, no output and one error line with the expected text.
only_case invalid/right 'refuse error: row [2] is short|' 'row [2]\r\n'
add_case "$cases/invalid/accepted" '' 'row'
add_case "$cases/invalid/other-text" 'refuse error: row 2|' 'row [2]'
add_case "$cases/invalid/output" 'refuse error: row|half' 'row'
add_case "$cases/invalid/two-lines" 'refuse error: row\nmore|' 'row'
add_case "$cases/invalid/no-prefix" 'refuse row|' 'row'
add_case "$cases/invalid/empty-text" 'refuse error: row|' '\n'
add_case "$cases/invalid/panic" panic 'on request'
expect 1 "$check"
shows 'AC .* invalid/right$' 'RE .* puppet/invalid/panic$' '^1 passed, 7 failed$'

# Nothing passes by accident.
only_case right 'a\n' 'a\n'
mkdir "$cases/invalid" testdata/ghost
touch "$cases"/{a.in,b.out,invalid/c.in,invalid/d.err}
expect 1 "$check"
shows 'a.in has no .out' 'b.out has no .in' 'c.in has no .err' 'd.err has no .in' 'ghost/ has no crate' \
    '^1 passed, 5 failed$'
rm -r "$cases" testdata/ghost
expect 1 "$check"
shows 'puppet has no cases'
for arguments in ghost --fast --data '--data nowhere' --time-limit '--time-limit 0' '--time-limit soon'; do
    # shellcheck disable=SC2086 # several arguments
    expect 2 "$check" $arguments
    shows '^error: '
done

# --data takes the problems that the folder has.
add_problem second scripts/tests/puppet.rs
mkdir -p 'my cases/notes'
expect 1 "$check" --data 'my cases'
shows 'no folder named after a problem'
add_case 'my cases/puppet/mine' 'a\n' 'a\n'
expect 0 "$check" --data 'my cases/'
shows 'AC .* mine$' '^1 passed, 0 failed$'
expect 1 "$check" --data 'my cases' second
shows 'second has no cases'
add_case 'my cases/pupet/mine' 'a\n' 'a\n'
expect 1 "$check" --data 'my cases'
shows 'pupet/ has no crate'

# A failed build is not hidden by the binary of an earlier one.
only_case right 'a\n' 'a\n'
expect 1 env RUSTC=false "$check" --bundled puppet
expect 1 env EDITION=1999 "$check" --bundled puppet
echo 'not Rust' >>puppet/src/main.rs
for flag in --exact --bundled; do
    expect 1 "$check" "$flag" puppet
    shows 'the build failed' '^0 passed, 1 failed$'
done
finish
