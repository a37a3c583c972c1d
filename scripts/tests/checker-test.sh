#!/usr/bin/env bash
# check.sh lets --checker decide.
. "$(dirname "$0")/sandbox.sh"

# gives VERDICT STATUS...: for a checker that ends so.
gives() {
    for status in "${@:2}"; do
        fails --command cat fake --checker "sh -c 'exit $status'" -- "^  $1 "
    done
}

begin 'a checker is asked about equal answers too, and its own fault is no verdict' a a
gives WA 1 2 4 8
gives FAIL 3 42 43
put a.py 'print("a")'
for checker in ./ghost 'python3 ghost.py' 'kill -9 $$'; do
    fails fake a.py a.py --checker "$checker" -- 'FAIL a.py' "checker '${checker% *}"
done
assert prints 'signal KILL'
fails fake --checker 'seq 99; false' -- '^ +output$' 'checker: 99$' '!checker: 50'

begin 'it gets copies of the input, a long output and the answer' '$ seq 2000000' other
put $cases/one.ans ''
put $cases/tolerance bad
put judge '[ $(ulimit -t) = 60 ] && grep -q seq "$1" && grep -qx 2000000 "$2" && [ ! -s "$3" ] && echo >"$3"'
for flag in '' --bundled; do passes --checker ./judge $flag fake; done
add_case crash '$ exit 1' ''
add_case slow '$ sleep 9' ''
add_case invalid/bad '' row
fails fake --checker true -- RE TLE 'WA .*/bad$' '^1 passed'

begin "the manual's checker judges a class on a Polygon package"
sed -n '/^import sys/,/sys.exit/p' scripts/README.md >two.py
put $cases/problem.xml ''
put $cases/tests/1 5
put $cases/tests/1.a '2 3'
put a.py 'print(1, 4)'
put b.py 'print(0, 5)'
fails --checker 'python3 two.py' fake a.py b.py -- 'AC  a.py' 'WA  b.py' '!note:'

begin "Kattis's way of calling"
put $cases/problem.yaml 'validation: custom\nvalidator_flags: "-a n=1,2"'
put $cases/data/secret/1.in in
put $cases/data/secret/1.ans ''
put judge 'echo "$(cat "$1" - "$2") $(printf "<%s>" "${@:4}")" >"$3"judgemessage.txt; exit 43'
for list in '["b c", "d:e"]' '\n- b c\n- "d:e"'; do
    put $cases/data/testdata.yaml "output_validator_args: $list"
    fails fake --checker 'bash judge' -- WA 'checker: inin <-a><n=1,2><b c><d:e>$' '!note:'
done
gives FAIL 0 1
RUSTC=false CARGO_TARGET_DIR=empty passes --command cat fake --checker 'sh -c "exit 42"' -- '^note: .*flags'
finish
