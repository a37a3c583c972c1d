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
kattis "$flags float_absolute_tolerance 0.1"
compares 9 9.5 9.1
kattis "with a group's flags"
put set/p/data/secret/g/testdata.yaml "output_$flags odd"
compares 1 2 1 'note: .* odd is not applied'
fails --command 'sleep 9' sum --data set --time-limit .1 -- '^hint: .*time limit'
kattis 'with output_validator_args'
put set/p/data/secret/test_group.yaml 'output_validator_args:\n- float_relative_tolerance\n- "0.1"'
compares '0.1 9' '0.15 9' '0.1 9.5'
kattis "validation: custom\n$flags float_tolerance 0.5"
compares 1 1.1 ' 1' 'note: .*own checker is not run'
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

for checker in ncmp hcmp wcmp; do
    polygon std::$checker
    compares '1\nA' '1 a' '1 A'
done
for checker in yesno nyesno; do
    polygon std::$checker
    compares YES NO yes
done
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
polygon 'std::wcmp"><interactor a="'
compares 1 2 1 'note: .*interactor'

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
