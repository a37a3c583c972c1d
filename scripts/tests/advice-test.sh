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

for file in a.c a.cc; do
    for fault in 'return a[0][n];' 'return n * 999999999;' ''; do
        judges $file "int a[2][2], n = ONLINE_JUDGE + 8;\nint f() { $fault }\nint main() { n = f(); }" '!hint:'
        output=$(rerun 2>&1)
        assert prints "^$file:2:"
    done
done
judges a.cc '#include <vector>\nint main() { std::vector<int> v(1); v.pop_back(); return v[0]; }'
expect 134 rerun -- Assertion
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
judges a.rs 'use itertools::*; fn main() { (0..2).collect_tuple(); }' '^hint: the stand-in.*README'
judges a.rs 'fn main() { (0..2).collect_tuple(); }' '!stand-in'

judges a.py 'open("input.txt")' RE
assert [ "$(grep -c '^hint: .*standard input' <<<"$output")" = 1 ]
judges a.py 'print("input.txt")' '!hint:'
judges a.c '#ifndef ONLINE_JUDGE\n"in.txt"\n#endif\nint main() {}' '!hint:'
judges a.py 'import classmate' 'File "a.py", line 1'
expect 1 rerun -- ^ModuleNotFound

begin 'a mark or CRLF in an input that fails is named, once' '\xef\xbb\xbfabc' 3
add_case two 'abc\r\n' 3
add_case lenient/odd '\xef\xbb\xbf\r\n' x
add_case fine '\xef\xbb\xbf\r\n' 2
put a.py 'print(len(input()))'
fails fake a.py a.py -- '^hint: .*/one.in .*byte-order mark' '^hint: .*/two.in .*CRLF'
assert [ "$(grep -c hint: <<<"$output")" = 2 ]
fails fake --checker ./ghost -- '!CRLF'
rm $cases/{one,two,fine}.*
fails -- '!hint:'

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
finish
