#!/usr/bin/env bash
# check.sh shows what to fix first.
. "$(dirname "$0")/sandbox.sh"
add_problem fake scripts/tests/fake_solution.rs

# Each failure has a line. The three smallest that a judge could send have details.
only_case a '1\n' 'long answer\n'
add_case $cases/b 'long input!!\n' '2\n'
add_case $cases/c '3\n' '4\n'
add_case $cases/d 'medium\n' '5\n'
add_case $cases/lenient/e '' 6
add_case $cases/right 7 7
expect 1 check -- 'rerun: cargo run' '^1 passed, 5 failed$' '!note:'
order=$(grep -Eo 'fake/[a-z/]*$|rerun' <<<"$output" | paste -s -d ' ' -)
assert "the order is right" [ "$order" = 'fake/c rerun fake/d rerun fake/a rerun fake/b fake/lenient/e' ]

# shows INPUT PATTERN...: the report on that input has those lines.
shows() {
    only_case row "$1" wrong
    expect 1 check --command '"$CARGO_TARGET_DIR/release/fake"' fake -- "${@:2}"
}
shows '' '^      input: empty$' 'rerun: \(".CARGO' '!stderr'
shows "$(seq 12)" '^      input$' '^        1$' '^        12$'
shows "$(seq 13)" '^      input: 29 bytes, 12 line breaks$' '!^ +12$'
shows "$(printf %081d 1)" 'input: 81 bytes'
shows 'я\0033\0000\0377!\r\n' '^        я\?\?!$'
shows '$ seq 10 >&2' 'stderr: 5$' 'stderr: 6$' '!more line'
shows '$ seq 300000 >&2; printf end >&2' 'stderr: 1$' 'stderr: 5$' ' 299991 more lines' 'stderr: 299997$' 'stderr: end$' '!: (6|299996)$'
assert "ten lines and a gap" [ "$(grep -c stderr: <<<"$output")" = 11 ]
RUST_BACKTRACE=1 shows '$ printf start%02000000dend$RUST_BACKTRACE 0 >&2' 'stderr: start0+ \.\.\. 0+end0$' '!.{300}'
shows '$ echo saved >"$OUTPUT_PATH"'
expect 0 rerun -- '^saved$'

# Failures that no judge would see get a note, if there is a case that it would.
only_case lenient/odd a b
add_case $cases/lenient/right a a
add_case $cases/invalid/bad '' row
expect 1 check -- '!note:'
add_case $cases/plain a a
expect 1 check --data testdata fake -- '^note: all cases that a judge could send have passed.* --data testdata' \
    '^2 passed, 2 failed$'
expect 0 rerun '$' -- '^note: skipped 3 in lenient/ and invalid/' '^1 passed, 0 failed$' '!note: all'

# A terminal gets colours, unless it asks for none.
at_terminal=(python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])' bash scripts/check.sh fake)
expect 0 env NO_COLOR= "${at_terminal[@]}" -- '\[32mAC' '\[31mWA' </dev/null
expect 0 env NO_COLOR=1 "${at_terminal[@]}" -- ' AC ' $'!\033' </dev/null
finish
