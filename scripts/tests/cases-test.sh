#!/usr/bin/env bash
# check.sh runs every case that it is given, or says what it left out.
. "$(dirname "$0")/sandbox.sh"

# add_files TEXT NAME...
add_files() {
    for file in "${@:2}"; do put "$cases/$file" "$1"; done
}

begin 'a clean problem takes a line, or if it is named one for each case'
add_case 'two words' '$ sleep 0.1; echo a >"$OUTPUT_PATH"' 'a\n'
add_case invalid/bad '$ echo error: row >&2; exit 2' row
add_files '' README.md ../README.md ._1.in .git/x.in
for flag in --exact --bundled; do
    passes $flag -- '^  AC  fake +2 passed, slowest (0.[1-9]|[1-9])[0-9.]+s$' '^2 passed, 0 failed$' '!^[^ 2]|bad'
done
for word in fake fake/ ./fake "$PWD/fake"; do
    expect 0 env LC_ALL=xx_XX.UTF-8 bash scripts/check.sh "$word" -- '^fake$' '^  AC  [0-9.]+s two words$' '!slowest'
done

begin "subfolders, links, and ejudge's and Polygon's names"
add_files a a/b/1.in ../../far/2.in 3.dat x.04
add_files b a/b/1.out ../../far/2.ans 3.ans x.04.a
ln -s "$PWD/far" $cases/link
fails -- 'WA .* fake/a/b/1$' 'fake/link/2$' 'fake/3$' 'fake/x.04$' '^0 passed, 4 failed$'

begin 'a note names a few of the files that are not run' a a
add_files '' lib.a one one.a one.dat invalid/bad.out z/3.dat ../stray.in
passes -- '^note: 6 not run in testdata/fake: invalid/bad.out, lib.a, one, one.a, one.dat and 1 more$' \
    '^note: 1 not run in testdata: stray.in$'

begin "a saved output does not replace the jury's answer" 5 '5 \r\n'
add_files 6 1.in 2.dat 3 {1,2,3}.out
add_files 5 {1,2,one}.ans 3.a
fails -- 'FAIL .*/1.ans and .*/1.out disagree' '2.ans and' '3.a and' '^1 passed, 3 failed$' '!note:'
fails --exact -- 'one.out disagree'

begin 'with a tolerance, .ans is the answer' 1.6 1
add_files 0.8 one.ans
add_files 0.7 tolerance
fails -- WA '!note:'

begin 'half a case fails'
add_files '' a.in b.out c.ans f.out g.in invalid/{d.in,e.err} 1.dat 1.ans big.dat 01 01.a 02 100.a
mkfifo $cases/{f.in,g.out}
fails -- 'FAIL testdata/fake/a.in has no .out' 'b.out has no .in' 'd.in has no .err' 'big.dat has no .ans' \
    '02 has no .a ' '100.a has no input' 'f.in .* cannot be read' '^2 passed, 10 failed$'

begin 'a crate with no cases fails'
fails -- 'fake has no cases.* NAME.in with' '!note:'

begin 'cases with no crate need a file' a a
cp -R $cases testdata/mul
passes -- '^note: testdata/mul/ .* need a file'
for words in fake '--data testdata fake' 'mul --command cat'; do expect 0 eval "check $words" -- '!note:'; done
fails --data testdata -- 'FAIL .*mul/ has no crate'
expect 2 check mul -- 'name a file'
expect 2 check ghost -- 'fake mul$'

begin '--data takes the problems that it has, or the cases of the named one' a a
add_crate other
mkdir -p 'my set/notes'
fails --data 'my set' -- 'no folder named after'
mv $cases 'my set'
passes --data testdata --data 'my set/' -- 'testdata is not run' 'in my set: notes$' '^1 passed'
fails --data 'my set' other -- 'other has no cases' '!last --data'
passes --data 'my set/fake' other
fails --data 'my set/fake' other fake

begin '--data takes - for a folder' a a
mv $cases ./-
OLDPWD=$PWD/testdata passes --data - --command cat sum -- '^1 passed'

begin "a file's name stays text" a a
add_files a '($(touch ran))'{,.a} $'b\037why=$(touch ran)\037x[$(touch ran)]=.'{in,out} $'\377=1.'{in,out}
for marker in README problem.yaml; do
    touch $cases/$marker
    fails -- 'FAIL .*fake/b[?]why' '^3 passed, 1 failed$'
    assert [ -z "$(find . -name ran)" ]
done

begin "--command gets what a judge could send, in the caller's folder and locale"
add_case lenient/odd a b
add_case invalid/bad '' row
fails --command cat fake -- 'has no cases'
add_case plain a a
put here/my.sh cat
cd here || exit
LC_ALL=POSIX passes --command 'env | grep -qx LC_ALL=POSIX && sh my.sh' fake -- '^note: skipped 2 '
passes --command cat --data ../$cases my.sh

begin 'wrong usage'
put here/fake/1.py '' # this ./fake is not ours
cd here || exit
for words in ./fake --fast --data{,' ghost'} --time-limit{,' 0',' 1s'} 'fake --command' fake/1.py \
    '--command cat'{,' ghost',' ./fake',' --bare fake',' fake fake/1.py',' --command b fake'} \
    '--checker true'{,' --exact fake',' fake fake'} 'fake --checker'{,' \('} \
    {'fake other',ghost,'--bundled fake'}' fake/1.py'; do
    expect 2 eval "check $words" -- ^error:
done
finish
