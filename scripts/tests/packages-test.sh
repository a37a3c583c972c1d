#!/usr/bin/env bash
# check.sh judges as a Kattis or Polygon package says.
. "$(dirname "$0")/sandbox.sh"

# kattis SETTINGS, polygon CHECKER: each starts a test with a package.
kattis() {
    begin "Kattis $1"
    put set/p/problem.yaml "$1"
    input=set/p/data/secret/g/1.in answer=${input%in}ans
}

polygon() {
    begin "Polygon $1"
    put set/p/problem.xml "<checker name=\"$1.cpp\">"
    input=set/p/tests/01 answer=$input.a
}

on_set=(--command cat sum --data set)

# compares ANSWER WRONG RIGHT [PATTERN]: two outputs, and a line of the report. By default it has no note.
compares() {
    put "$answer" "$1"
    put "$input" "$2"
    fails "${on_set[@]}" -- WA
    put "$input" "$3"
    passes "${on_set[@]}" -- ^rule: "${4-!note:}"
}

flags=validator_flags:
kattis "# $flags case_sensitive"
compares '1 2\nYES' '1.0 2 YES' '1\n2\nyes'
for folder in set/p set/p/data; do passes "${on_set[@]}" --data $folder -- 'rule: tokens, in either'; done
fails "${on_set[@]}" --exact
put set/p/tolerance 0.1
fails "${on_set[@]}" --data set/p
passes "${on_set[@]}" -- 'not run in set: p/tolerance$'
kattis "$flags case_sensitive"
compares A a ' A'
kattis "$flags space_change_sensitive"
compares A ' A' a
kattis "$flags float_tolerance 1e-6"
compares '0.1 1e6' '0.10001 1e6' '0.1000004 1000000.5'
kattis "$flags [float_absolute_tolerance 0.1]\n---"
compares 9 9.5 9.1
kattis "$flags float_absolute_tolerance 1e-6\ntype: scoring # not interactive\nname: interactive"
compares '3e15 1e6' '3000000000000001 1e6' '3e15 1000000.000001'
kattis "with a group's flags"
put set/p/data/secret/g/testdata.yaml "output_$flags odd"
compares 1 2 1 'note: .* odd is not applied'
kattis 'with output_validator_args'
put set/p/data/secret/test_group.yaml 'output_validator_args:\n- float_relative_tolerance\n- "0.1"'
compares '0.1 9' '0.15 9' '0.1 9.5'
kattis "validation: custom\n$flags float_tolerance 0.5"
compares 1 1.1 ' 1' 'note: .*own checker is not run.*--checker'
kattis 'with output_validator/'
mkdir set/p/output_validator
compares A a A 'note: .*own checker'

kattis 'with parts that are no cases'
for file in data/{invalid_input/1.in,invalid_output/1.{in,ans},secret/g/1.out} submissions/a.out x/data/secret/1.in; do
    put "set/p/$file" x
done
compares 1 2 1
touch set/p/mine.{in,out}
passes "${on_set[@]}" -- 'not run in set: p/mine.in$'
mv set/p/* $cases
passes -- '^2 passed' # here it is a stored case
kattis 'with no data/'
input=set/p/1.in answer=set/p/1.out
compares 1 2 1
put set/p/1.ans 2
fails "${on_set[@]}" -- disagree

for checker in ncmp hcmp wcmp; do
    polygon std::$checker
    compares '1\nA' '1 a' '1 A'
done
for checker in yesno nyesno; do
    polygon std::$checker
    compares YES NO yes
done
put "$input" yеs
fails "${on_set[@]}" -- U.0435
for digits in 4 6 9; do
    polygon std::rcmp$digits
    compares "0 1e$digits" "2e-$digits 1e$digits" "1e-$digits $((10 ** digits + 1))"
done
polygon std::lcmp
compares '1 2' '1\n2' ' 1  2'
polygon std::fcmp
compares '1 2' '1  2' '1 2\n'
polygon own
compares 1 2 ' 1' 'note: .*own checker'
for io in input output; do
    put set/p/problem.xml "<a $io"'-file="a.txt"><test about="std::sort killer"/><checker name="std::rcmp4.cpp">'
    compares 1 2 1.0001 "note: .* use a.txt, .* standard $io"
done

for kind in 'validation: custom interactive' 'type:\n- scoring\n- multi-pass' 'type: [submit-answer]' '<interactor>'; do
    if [[ $kind = *:* ]]; then kattis "$kind"; else polygon "$kind"; fi
    for file in "$input" "$answer" set/p/data/sample/2.in set/q/1.{in,out}; do put "$file" 1; done
    RUSTC=false fails "${on_set[@]}" -- 'FAIL .* cannot be judged here' '^1 passed, 1 failed$'
done

# limits FILE TEXT: that file sets 0.1 seconds.
limits() {
    put "set/p/$1" "$2"
    put "$input" '$ sleep 1'
    put "$answer" '\n'
    fails --data set/p fake -- '^rule: .*time limit 0.1 s' 'TLE >0.1s' '!hint:'
}
polygon own
limits problem.xml '<time-limit>100</time-limit>'
kattis ''
limits domjudge-problem.ini ";timelimit=9\ntimelimit='0.1'"
limits .timelimit '0.1\r\n'
rm set/p/{.timelimit,*.ini}
limits problem.yaml 'limits: # time_limit: 9\n  ac_to_time_limit: 9\n  time_limit: 0.1'
passes --data set/p fake --time-limit 9 -- 'limit 9 s'
RUSTC=false CARGO_TARGET_DIR=empty passes --command 'sleep 0.3; echo' sum --data set -- '^note: .* time limit'
cp -R set/p set/q
put set/p/problem.yaml 'time_limit: 9'
put set/q/problem.yaml ''
fails --command 'sleep 3' sum --data set -- 'TLE >2s sum/q' 'limit 2 s' '^hint: .*--time-limit' '^1 passed'
fails --command 'sleep 9' sum --data set --time-limit .1 -- '!hint:'

polygon 'with missing or empty answers'
for file in {statements,statement-sections,files/tests}/01{,.a} stresses/001 tests/01{,.a}; do
    put "set/p/$file" ''
done
fails "${on_set[@]}" -- 'get the full package' '^0 passed, 1 failed$' '!note:'
rm "$answer"
fails "${on_set[@]}" -- 'get the full package' ' 1 failed$'

polygon 'with its path, or that of a part, in the middle of another'
for file in set/{x/p,p/x}/files/1; do
    put "$file.in" ' 1'
    put "$file.out" 1
done
fails "${on_set[@]}" -- 'WA .*x/p/files/1$' '^1 passed'
finish
