#!/usr/bin/env bash
# Only a program that never answered gets a hint about files.
. "$(dirname "$0")/package-helpers.sh"

advice='; if its input or answer goes through a file, use standard input and output instead'
guard='if (fopen("input.txt", "r")) { freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout); }'

# with_sums NAME: the case `small` runs before `large`.
with_sums() {
    begin "$1"
    add_case small '2 3' 5
    add_case large '20 30' 50
}

# put_sum FILE BEFORE [AFTER]: a C program with that code before and after it reads a and b. It then prints their sum.
put_sum() {
    put "$1" "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>
        int main() { int a = 0, b = 0; $2 scanf(\"%d %d\", &a, &b); ${3-} printf(\"%d\", a + b); }"
}

# hints_at FILE FACT: the last report has that whole line, once.
hints_at() {
    assert prints_lines 1 "^hint: $1 gave no answer on any case, and $2$advice\$"
}

for bad in 2 20; do
    with_sums "a program that passes one case, and is silent if a is $bad"
    put_sum crash.c "$guard" "if (a == $bad) abort();"
    put_sum slow.c "$guard" "if (a == $bad) pause();"
    put_sum log.c 'freopen("error.txt", "w", stderr);' "if (a == $bad) abort();"
    fails fake crash.c -- '^  RE ' '^1 passed' '!hint:'
    fails fake slow.c -- '^  TLE ' '^1 passed' '!hint:'
    fails fake log.c -- '^  RE ' '^1 passed' '!hint:'

    name="a program that passes no case, and is silent only if a is $bad"
    start="open('error.txt', 'w')\nif input().split()[0] == '$bad': exit(1)\n"
    put wrong.py "${start}print(6)"
    put crash.py "${start}print(6); 1/0"
    put file.py "${start}import os; open(os.environ['OUTPUT_PATH'], 'w').write('6')"
    put slow.py "${start}import time; print(6, end='', flush=True); time.sleep(20)"
    put zero.py "${start}import time; print(chr(0), end='', flush=True); time.sleep(20)"
    fails fake {wrong,crash,file,slow,zero}.py -- '^0 passed, 10 failed$' '!hint:'
done

with_sums 'a silent program passes a case whose answer is empty'
add_case empty '0 0' ''
put a.py 'open("sum.out", "w")'
fails fake a.py -- '^1 passed' '!hint:'

with_sums 'a program that may use its files or not, and never answers'
put_sum a.c "$guard" 'abort();'
fails fake a.c -- '^  RE '
hints_at a.c 'names a file'
assert prints_lines 1 hint:

with_sums 'a program with both files, which the advice mends'
put_sum a.c 'freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout);'
fails fake a.c -- '^  WA '
hints_at a.c 'wrote output.txt'
assert prints_lines 1 hint:
put_sum slow.c 'freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout);' 'if (a == 0) pause();'
fails fake slow.c -- '^  TLE '
hints_at slow.c 'wrote output.txt'
put_sum a.c ''
passes fake a.c -- '!hint:'

for first in 2 20; do
    with_sums "the hint names each file once, also those that only the case with $first leaves"
    put a.py "if input().split()[0] == '$first': open('sum.out', 'w')"
    put b.py "open('log', 'w')\n$(<a.py)"
    fails fake a.py b.py
    hints_at a.py 'wrote sum.out'
    hints_at b.py 'wrote log, sum.out'
done

with_sums 'each pupil who never answered gets a line, with their own files'
put_sum innocent.c "$guard" 'if (a == 20) abort();'
put ann.py 'open("input.txt")'
put bob.py 'open("sum.out", "w")'
put cat.py 'open("sum.in")'
put dan.py 'open("output.txt", "w")'
put eve.py 1/0
put right.py 'print(sum(map(int, input().split())))'
fails fake innocent.c {ann,bob,right,cat,dan,eve}.py
hints_at ann.py 'names a file'
hints_at bob.py 'wrote sum.out'
hints_at cat.py 'names a file'
hints_at dan.py 'wrote output.txt'
assert prints_lines 4 hint:

with_sums 'each crate gets a line'
put $main 'fn main() { std::fs::write("sum.out", "5").unwrap(); }'
add_crate other
cp $cases/* testdata/other
put other/src/main.rs 'fn main() { std::fs::read("input.txt").unwrap(); }'
fails
hints_at fake/src/main.rs 'wrote sum.out'
hints_at other/src/main.rs 'names a file'

kattis 'validation: custom # a case with no verdict counts as any other'
put set/p/data/secret/2.in 22
put set/p/data/secret/2.ans 22
put a.py 'open("sum.out", "w")\nif input() == "22": exit(1)\nprint(6)'
put b.py 'open("sum.out", "w")'
fails --data set sum a.py b.py -- '^  FAIL a.py' '^  FAIL b.py' '!^hint: a.py'
hints_at b.py 'wrote sum.out'

polygon std::wcmp '<judging input-file="input.txt" output-file="output.txt"/>'
put a.py 'open("input.txt")'
put b.py 'open("sum.out", "w").write("1")'
put c.py 'open("sum.out", "w"); open("output.txt", "w")'
fails --data set sum a.py b.py c.py -- \
    "^hint: b.py gave no answer on any case, and wrote sum.out$advice; only output.txt or standard output is judged\$"
assert prints_lines 1 hint:
finish
