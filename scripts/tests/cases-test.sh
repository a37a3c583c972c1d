#!/usr/bin/env bash
# check.sh runs every case that it is given, or says what it left out.
. "$(dirname "$0")/sandbox.sh"
add_problem fake scripts/tests/fake_solution.rs

# A clean problem takes one line, or one for each case if it is named.
add_case "$cases/two words" '$ sleep 0.1; echo a >"$OUTPUT_PATH"' 'a\n'
add_case $cases/invalid/bad '$ echo error: row >&2; exit 2' 'row'
mkdir $cases/.git
touch $cases/{README.md,._1.in,.git/x.in} testdata/README.md
for flag in --exact --bundled; do
    expect 0 check $flag -- '^  AC  fake +2 passed, slowest (0.[1-9]|[1-9])[0-9.]+s$' '^2 passed, 0 failed$'
    assert "a clean run prints two lines" [ "$(wc -l <<<"$output")" -eq 2 ]
done
for name in fake fake/ ./fake "$sandbox/fake"; do
    expect 0 env LC_ALL=xx_XX.UTF-8 bash scripts/check.sh "$name" -- '^fake$' '^  AC  [0-9.]+s two words$' '^  AC  [0-9.]+s invalid/bad$' '!slowest'
done

# Subfolders, links, the names of Kattis, ejudge and Polygon, and names that are not guessed.
add_case $cases/secret/group/1 'a\n' 'b\n'
add_case elsewhere/2 'a\n' 'b\n'
mv elsewhere/2.out elsewhere/2.ans
ln -s "$sandbox/elsewhere" $cases/linked
echo a | tee $cases/{001.dat,001.ans,002.dat,01,01.a,x.02,lib.a,'two words'{,.a,.dat},invalid/bad.out,secret/3.dat} >testdata/stray.in
echo b | tee $cases/002.ans >$cases/x.02.a
expect 1 check -- 'WA .* fake/secret/group/1$' 'WA .* fake/linked/2$' '< testdata/fake/002.dat$' 'WA .* fake/x.02$' \
    '^note: 6 not run in testdata/fake: invalid/bad.out, lib.a, secret/3.dat, two words, two words.a, two words.dat$' \
    '^note: 1 not run in testdata: stray.in$' '^4 passed, 4 failed$' '!AC'

# A pupil's saved output does not replace the jury's answer.
rm testdata/stray.in
only_case same '5\n' '5 \r\n'
echo 6 | tee $cases/{1.in,1.out,2.dat,2.out,3} >$cases/3.out
echo 5 | tee $cases/{1.ans,2.ans,3.a} >$cases/same.ans
expect 1 check -- 'FAIL .*/1.ans and .*/1.out disagree' 'FAIL .*/2.ans and .*/2.out disagree' \
    'FAIL .*/3.a and .*/3.out disagree' '^1 passed, 3 failed$' '!note:'
only_case far 1.0000016 1.0000008
add_case $cases/near 0.9999992 1.0000008
echo 1.0000000 | tee $cases/far.ans >$cases/near.ans
echo 1e-6 >$cases/tolerance
expect 1 check fake -- 'WA .* fake/far$' 'AC .* near$' '!note:'

# Half a case fails, and so do cases with no crate and a crate with no cases.
only_case right 'a\n' 'a\n'
mkdir $cases/invalid testdata/ghost
touch $cases/{a.in,b.out,c.ans,f.out,g.in,invalid/{d.in,e.err},001.dat,001.ans,002.dat,big.dat,01,01.a,02,100.a}
mkfifo $cases/{f.in,g.out}
expect 1 check -- 'FAIL testdata/fake/a.in has no .out' 'b.out has no .in' 'c.ans has no .in' 'd.in has no .err' \
    'e.err has no .in' '002.dat has no .ans' 'big.dat has no .ans' '/02 has no .a ' '100.a has no input' \
    'cannot read .*f.in' 'cannot read .*g.in' 'ghost/ has no crate' '^3 passed, 12 failed$'
expect 1 check fake -- 'not run in testdata: ghost$' '^3 passed, 11 failed$'
rm -r testdata/*
expect 1 check -- 'fake has no cases.* NAME.in with NAME.out or NAME.ans' '!note:'

# A Polygon package, at any depth: with no tests, with no answers, and whole.
mkdir -p deep/polygon/{tests,stresses,statements/english,statement-sections/english,files/tests/checker-tests}
touch deep/polygon/{problem.xml,stresses/001,statement{s,-sections}/english/example.01{,.a},files/tests/checker-tests/01{,.a}}
add_case deep/outside '' ''
for file in tests/01 tests/02 tests/01.a tests/02.a; do
    expect 1 check --command cat --data deep sum -- 'FAIL .* lacks the answers' ' passed, 1 failed$' '!example|checker-tests'
    touch deep/polygon/$file
done
expect 0 check --command cat --data deep/polygon sum -- '^note: the checker .* is not run.* several right answers' '^2 passed'

# --data takes the problems that the folder has, or the cases of the one that is named.
add_problem second scripts/tests/fake_solution.rs
mkdir -p 'my cases/notes'
expect 1 check --data 'my cases' -- 'no folder named after a problem'
add_case 'my cases/fake/mine' 'a\n' 'a\n'
expect 0 check --data testdata --data 'my cases/' -- 'testdata is not run' 'not run in my cases: notes$' \
    '^1 passed, 0 failed$'
expect 1 check --data 'my cases' second -- 'second has no cases' '!last --data'
expect 0 check --data 'my cases/fake' second
expect 1 check --data 'my cases/fake' second fake
add_case 'my cases/fkae/secret/mine' 'a\n' 'a\n'
expect 1 check --data 'my cases' -- 'fkae/ has no crate'

# --command gets only what a judge could send.
add_case $cases/lenient/odd 'a\n' 'b\n'
add_case $cases/invalid/bad '' 'row'
expect 1 check --command cat fake -- 'has no cases'
add_case $cases/plain 'a\n' 'a\n'

# The command runs in the caller's folder and locale, and needs no compiler and no crate.
cd elsewhere || exit
echo cat >pupil.sh
expect 0 env RUSTC=false LC_ALL=POSIX bash ../scripts/check.sh --command 'env | grep -qx LC_ALL=POSIX && sh pupil.sh' fake -- \
    '^note: skipped 2 ' '^1 passed, 0 failed$'
expect 1 check --command 'sh missing.sh' fake
expect 0 check --command cat --data '../my cases/fake' pupil.sh

touch 1.py
mkdir fake # somebody else's, so ./fake must not judge ours
for arguments in ghost ./fake --fast --data '--data nowhere' --time-limit '--time-limit 0' '--time-limit 1s' 'fake --command' \
    '--command cat'{,' ghost',' ./fake',' --bare fake',' fake 1.py',' --command b fake'} \
    pupil.sh 'fake ghost.py' 'fake second 1.py' 'ghost 1.py' '--bundled fake 1.py'; do
    # shellcheck disable=SC2086 # several arguments
    expect 2 check $arguments -- '^error: '
done
finish
