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
    assert prints_lines 1 "${!#}"
}
one_fail=('^0 passed, 1 failed$' 'FAIL .* refuses nothing')
slip 's/^a, b = .*/print("wrong"); exit()/' "${one_fail[@]}" 'checker: wrong$'
slip 's/output, answer/answer, output/' "${one_fail[@]}"
each_fails=('FAIL right.py' 'FAIL wrong.py' 'hint: .* the stored answer')
slip 's/^if/iff/' "${each_fails[@]}" 'checker: SyntaxError'
slip 's/import sys/&, ghost/' "${each_fails[@]}" 'checker: ModuleNotFound'
slip 's/answer =/answer, more =/' "${each_fails[@]}" 'checker: ValueError'
fails --checker 'python3 slip.py' fake right.py -- '^  FAIL ' 'the stored answer' 'checker: ValueError' '!WA'
fails --checker true fake right.py -- "${one_fail[@]}"

# These crash on an empty output, which is no refusal.
slip s/sys.exit/print/ "${one_fail[@]}" 'checker: 0 and 0 are not positive'
slip 's/^if \(.*\):$/print(0 if \1 else 1)/; /sys.exit/d' "${one_fail[@]}"
slip 's/^a, b/print("assert raise", end="")\n&/; s/sys.exit/print/' "${one_fail[@]}"
slip 's/^a, b/a, b = raised = asserts = output; &/; s/sys.exit/print/' "${one_fail[@]}"
mkdir raise
sed s/sys.exit/print/ two.py >raise/assert.py
fails --checker raise/assert.py fake wrong.py -- "${one_fail[@]}"

name='it refuses only an empty output, and prints its other complaints: a note tells'
sed 's/sys.exit/print/; s/^a, b/assert output; &/' two.py >slip.py
passes --checker slip.py fake right.py right.py -- '^note: .* changed answer' 'checker: 3 and 4 are not positive'
assert prints_lines 2 'note:|checker:'

name='the quotes are forgotten, so Python runs the input'
fails --checker python3 two.py fake wrong.py -- "${one_fail[@]}"
for text in '?' '1 2 3'; do # the first case or the last is no Python
    add_case odd "$text" 1
    fails --checker python3 two.py fake wrong.py -- "${one_fail[@]}"
done

# is_believed INPUT ANSWER RIGHT WRONG FILE SOURCE: a right checker, for which the changed answer is right too.
is_believed() {
    begin "$6" "$1" "$2"
    put "$5" "$6"
    fails fake --command "echo $4" --checker "$5" -- '^  WA '
    passes fake --command "echo $3" --checker "$5"
}
python='import sys\ngiven, output = (open(path).read().split() for path in sys.argv[1:3])\n'
is_believed 3 aba xyx abc palindrome.py "${python}[word] = output
if word != word[::-1] or len(word) != int(given[0]): sys.exit(1)\nprint('ok', word)"
assert prints '^note: .* changed answer'
assert prints 'checker: ok bcb$'
is_believed 3 '1 2 3' '7 5 9' '7 5 7' distinct.py "${python}assert len(set(map(int, output))) == 3; print('ok')"
assert prints '!note:'
for refusal in 'if b - a != 3: sys.exit("far")' 'assert b - a == 3' 'assert (b - a ==\n  3), "far"' \
    'if b - a != 3: raise ValueError("far")' 'def stop():\n  raise Exception\nif b - a != 3: stop()' \
    'try: {3: 1}[b - a]\nexcept KeyError: raise RuntimeError("far")' \
    'import traceback\ntry: {3: 1}[b - a]\nexcept KeyError: traceback.print_exc(); sys.exit(2)'; do
    FORCE_COLOR=1 is_believed 3 '1 4' '5 8' '5 9' difference.py "${python}a, b = map(int, output)\n$refusal"
    assert prints '!note:'
done
catching="${python}import traceback\ntry:\n  a, b = map(int, output)\n  if b - a != 3: sys.exit(1)\nexcept"
for refusal in 'sys.exit(1)' 'exit("far")'; do
    is_believed 3 '1 4' '5 8' '5 9' difference.py "${catching/sys.exit(1)/$refusal}: traceback.print_exc(); sys.exit(1)"
done
add_case one 0 '4 4' # now the changed and the flat output are both right
put same.py "${catching/!= 3/!= 0} Exception: traceback.print_exc(); sys.exit(1)"
fails fake --command 'echo 5 5' --checker same.py -- "${one_fail[@]}" 'a printed traceback counts as a crash'
is_believed 3 '1 4' '5 8' '5 9' slip.py "${python}a, b = map(int, output)\nassert b - a == 3, nome"
for answer in 'ab ba' 'XY YX'; do
    is_believed 2 "$answer" 'pq qp' 'pp qq' rows.py "${python}a, b = output\nassert a[0] != a[1] and b[0] != b[1]"
done
is_believed 3 '1 4' '5 8' '5 9' difference.rs 'fn main() {
    let text = std::fs::read_to_string(std::env::args().nth(2).unwrap()).unwrap();
    let pair: Vec<i32> = text.split_whitespace().map(|x| x.parse().unwrap()).collect();
    std::process::exit((pair[1] - pair[0] != 3).into()) }' # its panic on nonsense is no refusal
is_believed 3 123 999 99 digits.c '#include <assert.h>\n#include <stdio.h>\nint main(int n, char **paths) {
    assert(fscanf(fopen(paths[2], "r"), "%d", &n) == 1); printf("%d\\n", n); return n < 100 || n > 999; }'
is_believed 3 abc xyz zyx rising.cpp '#include <algorithm>\n#include <fstream>\nint main(int, char **paths) {
    std::string s; std::ifstream(paths[2]) >> s; return s.size() != 3 || !std::is_sorted(s.begin(), s.end()); }'

begin 'the upgrade step for a right checker that can only crash in the trial' 9 '1 2'
put rising.py "${python}a, b = map(int, output)\nassert a <= b"
fails fake --command 'echo 3 4' --checker rising.py -- "${one_fail[@]}" 'a crash does not count'
put rising.py "${python}assert output\na, b = map(int, output)\nassert a <= b"
passes fake --command 'echo 3 4' --checker rising.py

begin 'it takes the answer for the output, and the first answers have one line' 3 '\r\nYES\r\n1 2 3\r\n'
for k in {1..11}; do add_case "no$k" 0 'NO\n\n'; done
add_case two 4 'YES\n1 2 3 4\n\n\n\n'
put order.py 'import sys\ngiven, output, answer = (open(path).read().split() for path in sys.argv[1:])
assert output[:1] == answer[:1]\nassert sorted(output[1:]) == sorted(answer[1:]) or len(answer) == 1'
put right.py 'n = int(input())\nprint(*["YES", *range(n, 0, -1)] if n else ["NO"])'
passes fake right.py --checker order.py -- '!note:'
sed 's/output, answer/answer, output/' order.py >slip.py
passes fake right.py right.py --checker slip.py -- '^note: .* first line of .*/one.out alone.* order of its arguments'
assert prints_lines 1 note:

begin 'it prints OK or WA and exits with 0, but refuses an empty output' 3 '2 3 1'
put seen.py "${python}assert output\nseen = [0] * 3\nfor x in output: seen[int(x) - 1] = 1
print('OK' if all(seen) else 'WA')"
put right.py 'print(3, 2, 1)'
put wrong.py 'print(1, 1, 1)'
fails fake wrong.py --checker seen.py -- '^  FAIL .*/one$' 'exits with 0' 'checker: WA$'
fails fake right.py wrong.py --checker seen.py -- 'AC  right' 'FAIL wrong' 'checker: WA$'

# says VERDICT MESSAGE [OUTPUT]: with status 0.
says() {
    name="it says $2"
    put message "$2"
    expect "$([ "$1" = AC ]; echo $?)" check fake --command "echo mine ${3-}" --checker ./judge -- "^  $1 "
}
put judge 'grep -q mine "$2" || cmp "$2" "$3" || exit; cat message >&2'
for text in wa 'Wrong answer: 5' WRONG_ANSWER 'ok\n  incorrect.\r\n\r\n' 'partially correct' \
    "$(seq 9999)\nWA $(printf %099999d 0)"; do
    says FAIL "$text"
done
for text in '' water Ważne wrongly 'ok, nothing wrong' 'wrong\nok'; do says AC "$text"; done
says AC 'wrong is a word of five letters' WRONG,
says FAIL WA 'swan wrong'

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

begin "the upgrade step for --checker true" '' ''
add_case two 'other' 12
passes fake --checker "$(sed -n "s/.*give .--checker '\(.*\)'.\. It.*/\1/p" scripts/CHANGELOG.md)" -- \
    '^2 passed' '!note:'

begin 'it costs two runs for a problem, and one for each refusal' a a
add_case two b b
add_case three c c
put judge 'echo >>runs; cmp "$2" "$3"'
put right.py 'print(input(), end="")'
put wrong.py ''
fails fake right.py right.py wrong.py --checker ./judge -- '^6 passed, 3 failed$'
assert [ "$(wc -l <runs)" -eq $((2 + 9 + 3)) ]

add_case long d 'd\nd'
add_case longer ee 'e\ne'
rm runs
fails fake right.py --checker ./judge -- '^3 passed, 2 failed$'
assert [ "$(wc -l <runs)" -eq $((2 + 1 + 5 + 2)) ] # the first line alone is tried once

begin 'it ends after ten cases'
for k in {11..30}; do add_case "$k" "$k" 5; done
put judge 'cat "$1" >>runs; echo >>runs'
fails fake --checker ./judge -- "${one_fail[@]}"
assert [ "$(uniq runs)" = "$(seq 11 20)" ]

begin 'Ctrl-C stops it quietly' a a
add_case two bb bb
put judge 'cmp -s "$2" "$3"'
# Each `grep` in turn gets the signal, with the whole group.
put bin/grep "#!/bin/sh\necho >>calls\n[ \$(wc -l <calls) -eq \$CALL ] && kill -INT 0
exec '$(command -v grep)' \"\$@\""
interrupted() {
    : >calls
    in_own_group env PATH="$PWD/bin:$PATH" CALL="$1" \
        bash scripts/check.sh fake --command cat --checker ./judge >/dev/null
}
expect 0 interrupted 0
count=$(wc -l <calls)
assert [ "$count" -gt 0 ]
for ((call = 1; call <= count; call++)); do
    expect 130 interrupted $call -- '!.'
done

begin 'a Kattis validator is tried too'
put $cases/problem.yaml ''
put $cases/data/secret/1.in a
put $cases/data/secret/1.ans ''
fails fake --checker 'exit 42; :' -- "${one_fail[@]}"
passes fake --checker 'grep -q . && exit 42; exit 43; :'
passes fake --checker 'grep -qx a && exit 42; exit 1; :' # a crash on nonsense accepts nothing
put $cases/data/secret/1.ans a
passes fake --checker 'grep . && exit 42; exit 43; :' -- '^note: .* changed answer'
passes fake --checker 'echo partially correct; grep -q a && exit 42; exit 43; :' # only status 0 is doubted
finish
