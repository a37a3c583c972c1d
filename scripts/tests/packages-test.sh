#!/usr/bin/env bash
# check.sh judges as a Kattis or Polygon package says.
. "$(dirname "$0")/package-helpers.sh"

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
kattis '# with output_validator_args'
put set/p/data/secret/test_group.yaml 'output_validator_args:\n- float_relative_tolerance\n- "0.1"'
compares '0.1 9' '0.15 9' '0.1 9.5'
put set/p/data/secret/g/1.yaml 'output_validator_args: [case_sensitive]' # the nearest file counts alone
compares 9 9.5 9
compares A a A
for row in testdata.yaml/output_validator_flags test_group.yaml/output_validator_args; do
    kattis "# the nearest group's ${row%/*} wins"
    put "set/p/data/${row%/*}" "${row#*/}: float_tolerance 0.1"
    put "set/p/data/secret/g/${row%/*}" "${row#*/}: float_tolerance 0.001"
    compares 1 1.05 1.0005
done

kattis "$flags float_tolerance 0.1"
mv set/p/data store
ln -s ../../store set/p/data
mkdir -p other/tests
ln -s ../set/p/data/secret other/link
put "$input" 1.05
for folder in set set/p/data set/p/data/ set/p/data/secret/g; do
    passes "${on_set[@]}" --data $folder -- 'rule: .* error 1e-1'
done
rm set/p/data
mv store set/p/data
passes "${on_set[@]}" --data other/link -- 'rule: .* error 1e-1'
cd set/p || exit
cp -R data/secret mine
fails --command cat sum --data mine -- WA '!rule:' # it is not among the package's tests

kattis '# with no data/'
rm -r set/p/data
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
passes "${on_set[@]}" --data set/p/tests -- '^rule: the tokens of each line'
polygon std::fcmp
compares '1 2' '1  2' '1 2\n'

kattis "$flags float_tolerance 0.1"
name='the words of a rule change no verdict'
sed -i.old 's/text=$blanks/text=words/; s/=either/=any/; s/ error \$/ slack $/g' scripts/judge/packages.sh
compares 'A 1' 'A 1.2' 'a\n1.05'
assert prints '^rule: words, in any letter case, absolute slack 1e-1'
rm set/p/problem.yaml
BLANKS=tokens blanks=tokens fails --command 'echo "A  1"' sum --data set -- '^  WA '

# limits FILE TEXT: that file sets 0.1 seconds.
limits() {
    put "set/p/$1" "$2"
    put "$input" '$ sleep 1'
    put "$answer" '\n'
    fails --data set/p fake -- '^rule: .*time limit 0.1 s' 'TLE >0.1s' '!hint:'
}
polygon own
limits problem.xml '<time-limit>100</time-limit>'
limits problem.xml '<judging><testset name="pretests"><time-limit>9000</time-limit></testset>
    <testset name="tests"><time-limit> 100 </time-limit></testset></judging>'
kattis ''
limits domjudge-problem.ini ";timelimit=9\ntimelimit='0.1'"
limits domjudge-problem.ini 'name = a\r\ntimelimit: 0.1\r\n'
put set/p/domjudge-problem.ini 'timelimit = 9'
limits .timelimit '# seconds\n0.1\r\n'
put set/p/.timelimit 9
limits problem.yaml 'time_limit: 9\nlimits: # time_limit: 9\n  ac_to_time_limit: 9\n  time_limit: 0.1'
rm set/p/{.timelimit,*.ini}
passes --data set/p fake --time-limit 9 -- 'limit 9 s'
cp -R set/p set/q
put set/p/problem.yaml 'time_limit: 9'
put set/q/problem.yaml ''
fails --command 'sleep 3' sum --data set -- 'TLE >2s sum/q' 'limit 2 s' '^hint: .*--time-limit' '^1 passed'
fails --command 'sleep 9' sum --data set --time-limit .1 -- '!hint:'

polygon 'with missing or empty answers'
for file in {statements,statement-sections,files/tests}/01{,.a} stresses/001 tests/01{,.a}; do
    put "set/p/$file" ''
done
fails "${on_set[@]}" -- 'get the full package, or give --checker' '^0 passed, 1 failed$' '!note:'
rm "$answer"
fails "${on_set[@]}" -- 'get the full package' ' 1 failed$' '!--checker'
put set/p/tests/02 1
put set/p/tests/02.a 1
fails "${on_set[@]}" -- 'get the full package' '^1 passed, 1 failed$'

for package in 'kattis ""' 'polygon std::wcmp'; do
    eval "$package"
    name='one empty answer among others is an answer'
    put "${input/1/2}" ''
    put "${answer/1/2}" ''
    passes "${on_set[@]}" -- '^2 passed'
done

polygon std::wcmp # with its path, or that of a part, in the middle of another
rm -r set/p/tests
for file in set/{x/p,p/x}/files/1; do
    put "$file.in" ' 1'
    put "$file.out" 1
done
fails "${on_set[@]}" -- 'WA .*x/p/files/1$' '^1 passed'

polygon std::wcmp '<judging input-file="in put.txt" output-file="-out"/>'
put "$input" 7
put "$answer" 8
put files.py 'print("debug"); open("-out", "w").write(str(int(open("in put.txt").read()) + 1))'
put streams.py 'print(int(input()) + 1)'
put unused.py 'open("-out", "w"); print(8)'
put wrong.c '#include <stdio.h>\nint main() { int n; fscanf(fopen("in put.txt", "r"), "%d", &n);
    fprintf(fopen("-out", "w"), "%d", n * 6); }'
fails --data set sum files.py streams.py unused.py wrong.c -- 'AC  files' 'AC  streams' 'WA  unused' 'WA  wrong' \
    '!note:|hint:'
put crash.py 'open("in put.txt"); 1/0'
fails --data set sum crash.py -- '^  RE ' '!hint:'
put judge 'cmp "$2" "$3"'
passes --data set sum files.py --checker ./judge
put "in put.txt" mine
fails --data set sum wrong.c -- 'got +42$'
expect 0 rerun -- '^42$'
put $main 'fn main() { std::fs::copy("in put.txt", "-out").unwrap(); }'
fails --data set fake -- 'got +7$'
put $main 'fn main() { std::fs::write("-out", std::fs::read("in put.txt").unwrap()).unwrap(); }'
expect 0 rerun -- '^7$'
passes --data set sum --command 'echo 8'
unjudged=('^  FAIL ' "command runs without the package's in put.txt" '!^  (WA|RE|TLE) ')
needs='grep 7 "in put.txt"'
fails --data set sum --command "$needs" -- "${unjudged[@]}"
fails --data set sum --command "$needs; echo debug" -- "${unjudged[@]}" 'got +debug$'
fails --data set sum --command "echo debug; $needs" -- "${unjudged[@]}" 'exit status 1'
fails --data set sum --command "echo debug; $needs || sleep 60" --time-limit 0.5 -- "${unjudged[@]}" 'time limit$'
fails --data set sum --command "$needs; echo debug" --checker ./judge -- "${unjudged[@]}" 'checker refused it'
missing=x passes --data set sum --command 'printf 8' --checker ./judge
assert [ "$(cat "in put.txt"; ls -- -out 2>/dev/null)" = mine ]
polygon std::wcmp '<judging output-file="out.txt"/>'
fails --data set sum --command true -- '^  FAIL ' "without the package's out.txt"
polygon std::wcmp '<judging input-file="stdin" output-file="stdout" run-count="1"/>'
fails --data set sum --command true -- '^  WA '
finish
