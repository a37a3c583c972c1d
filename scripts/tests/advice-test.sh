#!/usr/bin/env bash
# What a report advises leads to the repair.
. "$(dirname "$0")/sandbox.sh"

# judges FILE SOURCE PATTERN...: its report on two cases that it fails.
judges() {
    begin "$2" 9 a
    add_case two 9 b
    put "$1" "$2"
    put classmate.py ''
    fails fake "$1" -- "${@:3}"
}

judges a.cc 'consteval int f() { return 0; } int main() {}' "^hint: .* as gnu..17.* CXX='c.. -std=gnu..20'"
judges a.cc 'int main() throw(int) {}' 'hint: .*14'
for file in a.c a.cc; do
    for source in 'int f() { return 0; }' 'int f(); int main() { return f(); }'; do
        judges $file "$source" 'does not compile' '[uU]ndefined' '!hint:'
    done
done

judges a.rs 'fn main() { proconio::input! { _a: Chars } }' 'use proconio::marker::Chars' '!crate::|hint:'
for kind in bool '[u8; 2]'; do
    judges a.rs "fn main() { proconio::input! { _a: $kind } }" ' a.rs:1:'
    expect 101 rerun -- a.rs:1:
done

judges a.py 'open("input.txt")' RE
assert prints_lines 1 '^hint: .*standard input'
judges a.py 'print("input.txt")' '!hint:'
judges a.py 'import os; open(os.environ.get("OUTPUT_PATH", "output.txt"), "w").write("c")' 'got +c$' '!hint:'
judges a.c '#ifndef ONLINE_JUDGE\n"in.txt"\n#endif\nint main() {}' '!hint:'
judges a.py 'import classmate' 'File "a.py", line 1'
expect 1 rerun -- ^ModuleNotFound

begin 'a mark or CRLF in an input that fails is named, once' '\xef\xbb\xbfabc' 3
add_case two 'abc\r\n' 3
add_case lenient/odd '\xef\xbb\xbf\r\n' x
add_case fine '\xef\xbb\xbf\r\n' 2
put a.py 'print(len(input()))'
fails fake a.py a.py -- '^hint: .*/one.in .*byte-order mark' '^hint: .*/two.in .*CRLF'
assert prints_lines 2 hint:
fails fake --checker ./ghost -- '!CRLF'
rm $cases/{one,two,fine}.*
fails -- '!hint:'

begin 'an invisible character in an input that fails is named, once' '2\xc2\xa03' 5
put a.c '#include <stdio.h>\nint main() { int a = 0, b = 0; scanf("%d %d", &a, &b); printf("%d", a + b); }'
fails fake a.c -- '^  WA ' '^ +2.xc2.xa03$' '^hint: .*/one.in has .xc2.xa0 in line 1, a space'
add_case one "2$(printf '\\n%.0s' {1..99})\xe2\x80\x8b3" 5
add_case two "2\xa03$(printf %200s '')" 5
fails fake a.c a.c -- '^hint: .*/one.in has .xe2.x80.x8b in line 100,'
assert prints_lines 1 hint:
add_case one '2\t3' 6
fails fake a.c -- '^hint: .*/two.in has .xa0 in line 1,'
add_case two '2 3\xc2\xa0' 5
fails fake a.c -- '^1 passed' '!hint:'
rm $cases/two.*
add_case one '−2 7' 5
fails fake a.c -- '^ +.xe2.x88.x922 7$' '^hint: .*/one.in has .xe2.x88.x92 in line 1, a typeset minus.* not meant'
add_case one '\xcf\xf0\xe8\xe2\xe5\xf2' 5
fails fake a.c -- '^hint: .*/one.in has .xcf in line 1, a byte that is not UTF-8; if that is not meant'
for stray in '\x1b' '\r' '\xc2\x85' '\xe2\x80\xaf' '\xe3\x80\x80' '\xc2\xad' '\xe2\x81\xa2' '\xef\xbb\xbf' \
    '\xd8\x9c' '\xe2\x80\x8f' '\xe2\x80\xaa' '\xe2\x81\xa9'; do
    add_case one "я\n2${stray}3" 5
    fails fake --command true -- "^hint: .*/one.in has ${stray//\\/.} in line 2, a "
done

begin 'an input is searched once, however many programs fail on it' я 1
add_case two ю 1
put a.py 'print(2)'
CARGO_TARGET_DIR=spied fails fake a.py
kept=$(echo spied/tools/comparison-*[0-9])
mv "$kept" comparison
put "$kept" '#!/bin/sh\necho "$1" >>calls\nexec ./comparison "$@"'
cksum <"$kept" >"$kept.cksum"
CARGO_TARGET_DIR=spied fails fake a.py a.py a.py -- '^0 passed, 6 failed$'
assert [ "$(grep -c -e --find calls)" = 2 ]

begin 'a checker that is not in use is named after a WA, once, and not run'
put testdata/split/1.in 5
put testdata/split/1.out '2 3'
put right.py 'print(1, 4)'
put two.py "#!/usr/bin/env python3\nopen('$PWD/ran', 'w')\n"
sed -n '/^import sys/,/sys.exit/p' scripts/README.md >>two.py
mkdir -p split/src
for file in split/{check.py,check,Checker.sh,src/checker.py} testdata/split/check{,er}.py; do
    cp -p two.py "$file"
    fails split right.py right.py -- '^  WA ' "^hint: $file was not used.* --checker $file\$"
    assert prints_lines 1 hint:
    assert [ ! -e ran ]
    passes split right.py --checker "${file}" -- '!hint:'
    rm "$file" ran
done
name='but no other file, and after no other verdict'
for file in split/{checkerboard.py,checker.old.py,check.txt,checker/a.py}; do put "$file" ''; done
cp right.py split/check.py
fails split split/check.py -- '^  WA ' '!hint:'
fails split right.py --exact -- '^  WA ' '!hint:'
fails split --command false -- '^  RE ' '!hint:'
fails split --command 'echo 0 5' --checker two.py -- '^  WA ' '!hint:'
add_case invalid/bad '' row
cp right.py fake/check.py
fails fake -- 'WA .*/bad$' '!hint:' # no checker judges bad input
touch testdata/split/problem.yaml
fails split right.py -- '^  WA ' '!hint:'

begin 'only real numbers that nearly agree lead to a tolerance'
for pair in 1000001/1000000 0.5/0.50011 3.5/3.6 '3.5 a/3.50 b'; do
    add_case one "${pair%/*}" "${pair#*/}"
    fails -- '!hint:'
done
add_case one 0.5 0.5001
fails -- '^hint: real numbers'
add_case one '1 3.5' '1 3.500000000000'
touch $cases/problem.yaml
fails -- '!hint:'
rm $cases/problem.yaml
fails
rerun
passes fake
add_case one 3.50001 3.5
fails -- '!hint:'

begin 'the rerun of a crate or a bundle works from another folder'
add_case 'a crash' '$ ulimit -s >"$OUTPUT_PATH"; exit 7' ''
cd .. || exit
for flag in --exact --bundled --bare; do
    fails $flag
    expect 7 rerun -- '^[0-9]{5}' # the large stack
done

begin 'failures that no judge would see get a note, with --bare if that builds'
add_case lenient/odd a b
add_case lenient/right a a
add_case invalid/bad '' row
fails -- '!note:'
add_case plain a a
fails --data testdata -- '^note: all cases that a judge could send have passed.* --data testdata'
expect 0 rerun -- '^note: skipped 3 ' '!note: all'
echo 'mod part;' >>$main
touch fake/src/part.rs
fails -- 'have passed$'

if is_crate dead-ends; then # a user may remove that problem
    begin "in Python row[-1] is the far edge, and a small case of dead-ends is named for that"
    cp "$root"/testdata/dead-ends/*edge* $cases
    put left.py 'import sys
rows = [list(row) for row in sys.stdin.read().split()]
def is_road(y, x):
    return 0 <= y < len(rows) and x < len(rows[0]) and rows[y][x] == "#"
tiles = [(y, x) for y in range(len(rows)) for x in range(len(rows[0]))]
for y, x in tiles * len(tiles):
    if is_road(y, x) and is_road(y - 1, x) + is_road(y + 1, x) + is_road(y, x - 1) + is_road(y, x + 1) <= 1:
        rows[y][x] = "X"
for row in rows:
    print("".join(row))'
    fails fake left.py -- '^  WA .*/left-edge-does-not-wrap$' 'expected +XX##$' 'got +####$'
    sed 's/and x </and 0 <= x </' left.py >right.py
    passes fake right.py
fi
finish
