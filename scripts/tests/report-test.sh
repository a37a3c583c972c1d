#!/usr/bin/env bash
# check.sh shows what to fix first.
. "$(dirname "$0")/sandbox.sh"

begin 'the three smallest failures that a judge could send have details' 7 7
add_case a 1 long
add_case b longest 2
add_case c 3 4
add_case d mid 5
add_case lenient/e '' 6
fails -- 'rerun: .*rerun.sh crate fake ' '^1 passed, 5 failed$' '!note:'
order=$(masked_output | grep -Eo '/[a-e]$|rerun:' | tr -d ':\n')
assert [ "$order" = /crerun/drerun/arerun/b/e ]

# ends_with LINE...: those are the last lines of the output.
ends_with() {
    [ "$(tail -n $# <<<"$output")" = "$(printf '%s\n' "$@")" ]
}

begin 'if passing cases follow the first failure, the line before the last names it' 1 1
add_case 'group/a b' 22 33
add_case crash '$ exit 3' 4
add_case largest 1234567890 1234567890
put a.py 'print(input())'
put b.sh 'grep -v 22'
fails fake
assert ends_with 'first failure: WA fake/group/a b' '2 passed, 2 failed'
fails fake a.py
assert ends_with 'first failure: WA fake/group/a b' '2 passed, 2 failed'
add_case lenient/e 5 5
fails fake --command 'sh b.sh' -- '^note: skipped'
assert ends_with 'first failure: RE fake/group/a b' '2 passed, 2 failed'

name='a summary, a table and a list of several problems have no such line'
fails -- '^  WA ' '!first failure'
fails fake a.py a.py -- '^  WA ' '!first failure'
add_crate other
cases=testdata/other add_case one 1 1
fails fake other -- '^  WA ' '!first failure'
fails other fake -- '^  WA ' '!first failure'

begin 'nor has a list in which no passing case follows a failure' 1 1
passes fake -- '!first failure'
add_case two 22 33
fails fake -- '^  WA ' '!first failure'

name="half a case is named too, but the program's own failure comes before it"
put $cases/half.in 1
add_case largest 4444 4444
fails fake -- '^first failure: WA fake/two$'
add_case two 22 22
fails fake -- '^first failure: FAIL testdata/fake/half.in has no ' '^3 passed, 1 failed$'

# shows INPUT PATTERN...
shows() {
    begin "the report on $1" "$1" wrong
    put bin/iconv '' # as good as none
    put bin/head "#!/bin/sh\n'$(command -v head)' \"\$@\"; cat >/dev/null" # it reads ahead
    PATH=$PWD/bin:$PATH fails -- "${@:2}"
}
shows '' '^      input: empty$' '!stderr'
shows "$(seq 12)" '^      input$' '^        1$' '^        12$'
shows "$(seq 13)" 'input: 29 bytes, 12 line breaks$' '!^ +12$'
shows "$(printf %081d 1)" 'input: 81 bytes'
shows 'я\e\0\xff!\t\r\n' '^        я.x1b.0.xff!.t.r$'
shows '2\xc2\xa03 4' '^        2.xc2.xa03 4$'
shows '\xef\xbb\xbfa\xe2\x80\x8b\n1\xe2\x80\x8e' '^        .xef.xbb.xbfa.xe2.x80.x8b$' '^        1.xe2.x80.x8e$'
persian=$'می\xe2\x80\x8cخواهم' family=$'👨\xe2\x80\x8d👩\xe2\x80\x8d👧' heart=$'❤\xef\xb8\x8f'
for text in 'Ёж «да» — 語 · ½ €' 'नमस्ते' 'ไม้' $'e\xcc\x81' "a 'b' \"c\" 🙂" "$persian" "$family" "$heart" \
    "$(printf я%.0s {1..60})" "$(printf 🙂%.0s {1..80})"; do
    shows "$text" "^        $text\$" '!hint:'
done
shows "$(printf я%.0s {1..81})" 'input: 162 bytes'
shows "$(for _ in {1..12}; do printf 🙂%.0s {1..80}; echo; done)" '^      input$'
shows "$(printf '\\x80%.0s' {1..5000})" 'input: 5000 bytes'
shows '$ printf "я%.0s" $(seq 240) >&2' 'stderr: (я){240}$'
shows '$ printf "я\e\\377\\321"' 'got +я.x1b.xff.xd1$'
shows '$ seq 10 >&2' ': 5$' ': 6$' '!more line'
shows '$ seq 13000 >&2; printf end >&2' ': 1$' ': 5$' ' 12991 more lines' ': 12997$' ': end$' '!: (6|12996)$'
RUST_BACKTRACE=1 shows '$ printf start%02000000dend$RUST_BACKTRACE 0 >&2' ': start0+ \.{3} 0+end0$' '!.{400}'

begin 'a crash shows what the program printed' '' 1
fails fake --command 'echo n = 5; exit 3' -- '^  RE ' '^      output$' '^        n = 5$' '!stdout'
fails fake --command 'exit 3' -- '^      output: empty$'
fails fake --command 'seq 99; exit 3' -- '^      output: 288 bytes'
fails fake --command 'echo debug; echo half >"$OUTPUT_PATH"; exit 3' -- '^  RE '
assert [ "$(grep -A 3 '^ *output$' <<<"$output" | tr -d ' \n')" = outputhalfstdoutdebug ]

name='after a signal, one note tells why output may be missing'
add_case two '' 2
put a.c '#include <stdio.h>\n#include <stdlib.h>\nint main() { puts("lost"); fputs("here", stderr); abort(); }'
fails fake a.c -- '^      output: empty$' 'stderr: here$' '^note: .*not flushed is lost.*standard error$'
assert prints_lines 1 note:
for ending in 'exit 3' 'exit 255' 'echo 0'; do fails fake --command "$ending" -- '!note:'; done

name='that note comes only where the output is shown'
fails fake a.c a.c -- '^  RE ' '!note:'
add_case three '' 3
add_case largest crash 4
fails fake --command 'if grep -q crash; then kill -ABRT $$; fi' -- '^  RE .*largest$' '!signal'

begin "a checker's refusal shows the answer and the output, with their invisible characters" 'я\xc2\xa0' 'ю\xc2\xad'
put judge 'cmp -s "$2" "$3"'
fails fake --checker ./judge -- '^  WA '
assert [ "$(grep -A 3 '^ *answer$' <<<"$output" | tr -d ' \n')" = 'answerю\xc2\xadoutputя\xc2\xa0' ]
RUSTC=false CARGO_TARGET_DIR=empty fails fake --command cat --checker ./judge -- '^  WA ' '^ +я' '^ +ю'

begin 'a terminal gets colours, unless it asks for none' a a
add_case two a b
at_terminal=(python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])' bash scripts/check.sh fake)
NO_COLOR='' expect 0 "${at_terminal[@]}" -- '\[32mAC' '\[31mWA' </dev/null
NO_COLOR=1 expect 0 "${at_terminal[@]}" -- ' AC ' $'!\e' </dev/null
finish
