#!/usr/bin/env bash
# A problem keeps its checker.
. "$(dirname "$0")/sandbox.sh"

begin "the manual's checker, as fake/checker" '$ echo 1 4' '2 3'
sed -n '/^#!.*python3/,/sys.exit/p' scripts/README.md | sed 's/int(given\[0\])/5/' >fake/checker
fails fake -- 'FAIL fake/checker has no run bit' '^0 passed, 1 failed$'
rerun
put $cases/tolerance bad
put a.py 'print(4, 1)'
for words in '' fake '--bundled fake' 'fake a.py' "--data $cases fake a.py" '--command "echo 3 2" fake'; do
    expect 0 eval "check $words" -- '^rule: fake/checker decides$' '^1 passed'
done
rm $cases/tolerance
add_case invalid/bad '$ echo error: row >&2; exit 2' row
expect 0 bash scripts/test.sh fake -- '^2 passed, 0 failed$'
fails --command 'echo 0 5' fake -- '^  WA ' 'checker: 0 and 5'
fails --exact fake -- 'WA .*/one$' '!rule:' '^note: --exact leaves out fake/checker$'
assert prints_lines 1 note:
put judge 'cmp "$2" "$3"'
fails --checker ./judge fake -- 'WA .*/one$' '!rule:'
cd .. || exit
passes fake -- '^rule: .*a workspace/fake/checker decides$'
cd "$sandbox" || exit

name='it is not for the cases of a package, or of another problem'
add_crate other
cp $cases/one.* testdata/other
put $cases/p/problem.yaml ''
put $cases/p/data/secret/1.in '$ echo 1 4'
put $cases/p/data/secret/1.ans '2 3'
fails -- 'WA .*fake/p/data/secret/1$' 'WA .*other/one$' '^2 passed, 2 failed$'
fails --exact fake --data $cases/p -- '!note:'
fails --exact other -- '!note:'
chmod -x fake/checker
fails fake --data $cases/p -- '^  WA ' '!run bit'
put fake/checker 'exit 0'
fails fake -- 'refuses nothing' '^0 passed, 1 failed$'

begin 'no other file of that name is run' a b
for file in {$cases,testdata,loose,fake/checker}/checker; do put "$file" "touch '$PWD/ran'"; done
for problem in fake testdata loose scripts; do fails --data $cases --command cat $problem -- '^  WA ' '!rule:'; done
assert [ ! -e ran ]

begin 'a problem with no crate keeps one too'
put testdata/split/1.in 5
put testdata/split/1.out '2 3'
mkdir split archive
sed -n '/^import sys/,/sys.exit/p' scripts/README.md >split/checker.py
put right.py 'print(1, 4)'
put wrong.py 'print(0, 5)'
fails split right.py wrong.py -- '^rule: split/checker.py decides$' 'AC  right' 'WA  wrong'
fails --exact split right.py -- '^  WA ' '^note: --exact leaves out split/checker.py$'
put testdata/split/tolerance 1e-6
passes --exact split --command 'printf "2.0 3"' -- '^note: --exact leaves out' '!only the stored'
put testdata/split/tolerance bad
fails --exact split --command 'printf "2 3"' -- 'FAIL .*holds no positive number'
rm testdata/split/tolerance
passes --data testdata/split split --command 'echo 4 1'
for word in split/ ./split "$PWD/split/"; do
    passes "$word" right.py -- '^split$' '^rule: split/checker.py decides$'
    passes right.py "$word"
    passes --data testdata/split "$word" right.py
    passes "$word" --command 'echo 4 1'
    expect 2 check "$word" -- 'split has no crate; name a file'
done
expect 2 check split split/ -- 'write split/\*'
expect 2 check testdata/split/ right.py -- '^error:'
mv testdata/split archive
passes --data archive split right.py

name='but not if it lies among the cases'
put split/checker.py "open('$PWD/ran', 'w')"
cp archive/split/* split
ignores() { fails "$@" right.py -- '^  WA ' '!rule:'; }
ignores --data . split
ln -s ../split testdata/split
ignores split
ignores --data archive split
rm testdata/split
cp -R archive/split testdata
ignores --data split split
mv split testdata/mine
ln -s testdata/mine split
ignores split
cp -R archive/split testdata/testdata
cp split/checker.py testdata
ignores testdata
assert [ ! -e ran ]

begin "the stress test in Program::run's comment"
echo stress.workspace = true >>fake/Cargo.toml
put fake/tests/sum.rs "#[test] fn sum() { let split = stress::Program(env!(\"CARGO_BIN_EXE_my_fake\"));\n"
sed -n '/```no_run/,/```$/s|^ */// \([^#`]\)|\1|p' scripts/stress/src/lib.rs >>fake/tests/sum.rs
echo '}' >>fake/tests/sum.rs
for row in '0/1 4' '101/0 5' '101/2 2' '101/1 2 2'; do
    put $main "fn main() { println!(\"${row#*/}\") }"
    expect "${row%/*}" cargo test -p my_fake -- '^test sum '
done
finish
