#!/usr/bin/env bash
# check.sh sees a checker work before it believes it.
. "$(dirname "$0")/sandbox.sh"

begin 'slips in the checker of the manual' 5 '2 3'
add_case two 10 '4 6'
sed -n '/^import sys/,/sys.exit/p' scripts/README.md >two.py
put right.py 'print(1, int(input()) - 1)'
put wrong.py 'print(0, input())'

# slip SED_SCRIPT PATTERN...: no pupil gets a verdict, and the last pattern is shown once.
slip() {
    name=$1
    sed "$1" two.py >slip.py
    fails --checker 'python3 slip.py' fake right.py wrong.py -- '!^  (AC|WA)' "${@:2}"
    assert [ "$(grep -Ec "${!#}" <<<"$output")" = 1 ]
}
one_fail=('^0 passed, 1 failed$' 'FAIL .* refuses nothing')
slip 's/^a, b = .*/print("wrong"); exit()/' "${one_fail[@]}" 'checker: wrong$'
slip 's/sys.exit/print/' "${one_fail[@]}" 'checker: .* are not positive' # it still crashes on an empty output
slip 's/output, answer/answer, output/' "${one_fail[@]}"
each_fails=('FAIL right.py' 'FAIL wrong.py' 'hint: .* the stored answer')
slip 's/^if/iff/' "${each_fails[@]}" 'checker: SyntaxError'
slip 's/import sys/&, ghost/' "${each_fails[@]}" 'checker: ModuleNotFound'
slip 's/answer =/answer, more =/' "${each_fails[@]}" 'checker: ValueError'
fails --checker 'python3 slip.py' fake right.py -- '^  FAIL ' 'the stored answer' 'checker: ValueError' '!WA'
fails --checker true fake right.py -- "${one_fail[@]}"

name='the quotes are forgotten, so Python runs the input'
fails --checker python3 two.py fake wrong.py -- "${one_fail[@]}"
for text in '?' '1 2 3'; do # the first case or the last is no Python
    add_case odd "$text" 1
    fails --checker python3 two.py fake wrong.py -- "${one_fail[@]}"
done

begin 'a refusal stands if the answer is empty' a ''
for text in '' '\r\n'; do
    put $cases/one.out "$text"
    fails fake --checker false -- '^  WA '
done
add_case two a b
fails fake --checker false -- 'WA .*/one$' 'FAIL .*/two$'

begin 'one refusal, in any case, ends the trial' a a
add_case two bb bb
for test in '[ -s "$2" ]' 'echo read; [ -s "$2" ]' '! grep -q nonsense "$2"' 'grep -q a "$1" || cmp "$2" "$3"'; do
    put judge "$test"
    passes fake --checker ./judge
done
put judge 'grep -q a "$1" || exit 3'
fails fake --checker ./judge -- "${one_fail[@]}"

begin 'it costs two runs for a problem, and one for each refusal' a a
add_case two b b
add_case three c c
put judge 'echo >>runs; cmp "$2" "$3"'
put right.py 'print(input(), end="")'
put wrong.py ''
fails fake right.py right.py wrong.py --checker ./judge -- '^6 passed, 3 failed$'
assert [ "$(wc -l <runs)" -eq $((2 + 9 + 3)) ]

begin 'a Kattis validator is tried too'
put $cases/problem.yaml ''
put $cases/data/secret/1.in a
put $cases/data/secret/1.ans ''
fails fake --checker 'exit 42; :' -- "${one_fail[@]}"
passes fake --checker 'grep -q . && exit 42; exit 43; :'
passes fake --checker 'grep -qx a && exit 42; exit 1; :' # a crash on nonsense accepts nothing
put $cases/data/secret/1.ans a
passes fake --checker 'grep . && exit 42; exit 43; :' # here a crash is no refusal, so its message does not matter
finish
