#!/usr/bin/env bash
# check.sh lets a checker decide.
. "$(dirname "$0")/sandbox.sh"

# gives VERDICT STATUS...: for a checker that ends so unless the output is the answer.
gives() {
    for status in "${@:2}"; do
        put judge "cmp -s \"\$2\" \"\$3\" || exit $status"
        fails --command cat fake --checker ./judge -- "^  $1 "
    done
}

begin "a checker's own fault is no verdict" a b
gives WA 1 2 4 8
gives FAIL 3 5 6 42 43 7
assert prints 'status 7, and points are not judged'
put a.py 'print("a")'
for checker in ./ghost 'python3 ghost.py' 'kill -9 $$'; do
    fails fake a.py a.py --checker "$checker" -- 'FAIL a.py' "checker '${checker% *}"
done
assert prints 'signal KILL'
put judge 'cmp -s "$2" "$3" && echo fine || { seq 99; false; }'
fails fake --checker ./judge -- '^  WA ' '^ +output$' 'checker: 99$' '!checker: (50|fine)'

begin 'it is asked about equal answers too' a a
fails fake --checker 'exit 3; :' -- '^  FAIL '

begin 'it gets copies of the input, a long output and the answer' '$ seq 2000000' other
put $cases/one.ans ''
put $cases/tolerance bad
put judge 'grep -q seq "$1" && grep -qx 2000000 "$2" && [ ! -s "$3" ] && echo >"$3"'
for flag in '' --bundled; do passes --checker ./judge $flag fake; done
add_case crash '$ exit 1' ''
add_case slow '$ sleep 9' ''
add_case invalid/bad '' row
fails fake --checker ./judge -- RE TLE 'WA .*/bad$' '^1 passed'
begin 'what it writes to them is lost' mine right
put judge 'cmp -s "$2" "$3"; status=$?; echo spoilt | tee "$@" >/dev/null; exit $status'
fails fake --checker ./judge -- '^  WA ' '!spoilt'
assert [ "$(cat $cases/*)" = mineright ]

begin "it has the large stack and the caller's locale" a a
stack=$(ulimit -S -s 262144 2>/dev/null || ulimit -S -s hard; ulimit -s)
put judge "cmp \"\$2\" \"\$3\" && [ \$(ulimit -s) = $stack ] && [ \$LC_ALL = POSIX ]"
LC_ALL=POSIX passes fake --checker ./judge

begin 'a flood from it fills no disk' a a
put judge 'cmp "$2" "$3" && yes "$(printf %0999d 1)" | head -c 300000000'
fails fake --checker ./judge -- '^  FAIL ' 'signal XFSZ'

begin 'it is stopped after 60 seconds, and its children when it ends' a a
beat=$scratch/beat
loop="while :; do : >'$beat'; done"
nothing_is_left() {
    rm -f "$beat"
    sleep 0.3
    assert [ ! -e "$beat" ]
}
put bin/sleep "#!/bin/sh\n[ \$1 = 60 ] && set 3\nexec '$(command -v sleep)' \$1" # a short minute
add_case two bb bb
put judge "$loop &\ncmp \"\$2\" \"\$3\""
PATH=$PWD/bin:$PATH passes fake --checker ./judge
nothing_is_left
put judge "echo waiting; $loop & sleep 999"
PATH=$PWD/bin:$PATH fails fake --checker ./judge -- 'FAIL .*after 60 seconds' 'checker: waiting' '^0 passed, 1 failed$'
nothing_is_left
put late 'grep -q bb "$1" && exec ./judge; cmp "$2" "$3"'
PATH=$PWD/bin:$PATH fails fake --checker ./late -- 'FAIL .*/two$' 'after 60 seconds' '^1 passed, 1 failed$'
for checker in ./judge ./late; do # the run is interrupted
    rm -f "$beat"
    bash scripts/check.sh fake --checker $checker >/dev/null &
    while [ ! -e "$beat" ] && kill -0 $!; do sleep 0.1; done
    kill $!
    wait
    nothing_is_left
done

begin "the manual's checker judges a class on a Polygon package"
sed -n '/^import sys/,/sys.exit/p' scripts/README.md >two.py
put $cases/problem.xml '<problem/>'
put $cases/tests/1 5
put $cases/tests/1.a '2 3'
put a.py 'print(1, 4)'
put b.py 'print(0, 5)'
fails --checker 'python3 two.py' fake a.py b.py -- 'AC  a.py' 'WA  b.py' '^rule: --checker' '!note:|hint:'

name='a crash that gives WA is shown in one hint, a line for each kind'
sed 's/^    sys.exit/    a or nome; sys.exit/' two.py >slip.py
fails --checker slip.py fake a.py b.py b.py -- 'WA  b.py' '^hint: the checker crashed' \
    "checker: slip.py line 5, NameError: name 'nome'"
put empty.py ''
put word.py 'print("a b")'
fails --checker slip.py fake empty.py word.py b.py -- 'line 3, ValueError' 'line 5, NameError'
assert prints_lines 3 'hint:|checker:'
fails --checker slip.py fake b.py -- '^  WA ' 'checker: NameError' '!hint:' # the details show it
for line in 'assert nome' 'assert a, nome' 'raise ValueError(nome)' 'raise Nome' 'raise ValueError("a" + a)'; do
    sed "s/^    sys.exit.*/    $line/" two.py >slip.py
    fails --checker slip.py fake a.py b.py -- 'WA  b.py' '^hint: the checker crashed' 'line 5, (Name|Type)Error'
done
for line in 'raise ValueError("NameError")' 'assert a, "NameError"' 'raise type("Wrong", (Exception,), {})' \
    'import json; raise json.JSONDecodeError("", "", 0)' 'e = Exception(); raise e' 'raise KeyError(a)' \
    'raise getattr(__builtins__, "Value" + "Error")'; do
    sed "s/^    sys.exit.*/    $line/" two.py >slip.py
    fails --checker slip.py fake a.py b.py -- 'WA  b.py' '!hint:'
done

begin "Kattis's way of calling"
put $cases/problem.yaml 'validation: custom'
put $cases/data/secret/1.in in
put $cases/data/secret/1.ans help
put judge 'cat "$1" - "$2" >"$3"judgemessage.txt; exit 43'
fails fake --checker 'bash judge' -- WA 'checker: ininhelp$' '!note:'
for status in 0 1 7; do fails fake --checker "exit $status; :" -- '^  FAIL ' '!points'; done
cp $cases/data/secret/{1,2}.in
put $cases/data/secret/2.ans ''
put a.py 'print("in")'
for file in score.txt score_multiplier.txt; do
    put judge "grep -qx in || exit 43; echo 0 >\"\$3\"$file; exit 42"
    passes fake --checker ./judge
    assert prints_lines 1 '^note: AC ignores the score'
done
for status in 1 42 43; do
    put judge "grep -qx in || exit 43; printf 'no tree' >\"\$3\"judgeerror.txt; exit $status"
    for files in a.py 'a.py a.py'; do
        expect $((status != 42)) eval "check fake $files --checker ./judge" -- 'checker: no tree$'
    done
done
finish
