#!/usr/bin/env bash
# A program leaves a file that is not judged. The rerun command shows it, and the report's hint names it.
. "$(dirname "$0")/rerun-helpers.sh"

# leaves FILE SOURCE PATTERN...: the report on a case that it fails.
leaves() {
    begin "$2" '2 3' 5
    put "$1" "$2"
    fails fake "$1" -- "${@:3}"
    typed=$(advised_command)
}

in_cpp() {
    leaves a.cc "#include <cstdio>\n#include <string>\n#define TASK \"sum\"
        int main() { std::string s = \"sum\"; $1 }" "${@:2}"
}

in_cpp 'freopen("error.txt", "w", stderr); int *p = new int[2]; return p[s.size()] ? 2 : 3;'
expect 1 types 'RERUN >log' -- "^--- the program's file error.txt ---$" heap-buffer-overflow ' in main .*a.cc:4' '!cut '
assert [ ! -s log ]
leaves a.py 'import sys; sys.stderr = open("error.txt", "w"); [][0]'
expect 1 types 'RERUN >log' -- '^--- .* error.txt ---$' ^IndexError

for path in 'TASK ".out"' '(s + ".out").c_str()' '"sum.out"'; do
    in_cpp "freopen($path, \"w\", stdout); puts(\"5\");" '^  WA ' \
        '^hint: a.cc gave no answer on any case, and wrote sum.out; .* use standard input and output instead$'
    assert prints_lines 1 hint:
    expect 0 types 'RERUN >log' -- '^--- .* sum.out ---$' '^5$' '!answer file'
    assert [ ! -s log ]
done
in_cpp 'freopen(TASK ".out", "w", stdout); return 1;' '^  RE ' '^hint: .* wrote sum.out;'
leaves a.py 'for k in range(5): open(f"f{k}", "w")' '^hint: .* wrote f0, f1, f2 and 2 more;'
expect 0 types RERUN
assert prints_lines 5 '^--- .* f[0-4] ---$'

leaves a.py 'import os; os.mkdir("d"); open("d/f", "w"); os.mkfifo("pipe"); os.symlink(__file__, "link")' '!hint:'
expect 0 types RERUN -- '!.'
leaves a.py 'print(6)'
expect 0 types 'RERUN >log 2>errors'
assert [ "$(cat log errors | tr '\n' /)" = 6/ ]

name="a command runs in the user's folder, which is not shown"
fails fake --command 'echo 5 >sum.out' -- '!hint:'
expect 0 rerun -- '!.'

# An error after a long log.
in_cpp 'freopen("error.txt", "w", stderr); for (int k = 1; k <= 500; k++) fprintf(stderr, "step %d\\n", k);
    fflush(stderr); int *p = new int[2]; return p[s.size()] ? 2 : 3;'
expect 1 types RERUN -- '^step 1$' '^--- cut here' '^step 500$' 'ERROR.*heap-buffer-overflow' ' in main .*a.cc:5'
leaves a.py 'import sys; sys.stderr = open("error.txt", "w")\nfor k in range(500): print(k, file=sys.stderr)\n[][0]'
expect 1 types RERUN -- '^0$' '^--- cut here' '^499$' 'a.py", line 3' ^IndexError

# shows TEXT SHOWN: a file with that text is shown as the other. Both are Python's; cut(N, SIZE) is the label.
shows() {
    local lines='lines = lambda first, last: "".join(f"{k}\\n" for k in range(first, last + 1))'
    leaves a.py "$lines\nopen('f', 'w').write($1)"
    put expected.py "$lines\ncut = lambda n, size: f'\\\\n--- cut here: {n} of {size} bytes are not shown ---\\\\n'
print('\\\\n--- the program\\\\'s file f ---\\\\n' + $2, end='')"
    python3 expected.py >expected
    expect 0 types 'RERUN 2>errors' -- '!.'
    assert cmp expected errors
}
for whole in '""' 'lines(1, 100)' 'lines(1, 101)' 'lines(1, 200)' 'lines(1, 199) + "200"' '"a" * 16384 + "b" * 16384'
do
    shows "$whole" "$whole"
done
shows 'lines(1, 201)' 'lines(1, 100) + cut(4, 696) + lines(102, 201)'
shows 'lines(1, 200) + "201"' 'lines(1, 100) + cut(4, 695) + lines(102, 200) + "201"'
shows '"a" * 16384 + "b" + "c" * 16384' '"a" * 16384 + cut(1, 32769) + "c" * 16384'
shows '"a" * 10**6 + "\\nend"' '"a" * 16384 + cut(967236, 1000004) + "a" * 16380 + "\\nend"'
shows 'lines(1, 100) + "a" * 10**6' 'lines(1, 100) + cut(983616, 1000292) + "a" * 16384'

# odd_name NAME PATTERN: the name as Python's text, and as it is shown.
odd_name() {
    leaves a.py "open(\"$1\".encode(), 'w').write('five')" "^hint: .* wrote $2; if"
    expect 0 types RERUN -- "^--- the program's file $2 ---\$" '^five$'
    assert prints_lines 2 .
    assert [ ! -e ran ]
}
for plain in -n - .hidden ' a b ' я %s; do odd_name "$plain" "$plain"; done
odd_name '*' '[*]'
odd_name "it's \$(touch ran)" "it's ..touch ran."
odd_name 'a\\nb\\x1b' 'a[?]b[?]'

polygon std::wcmp '<judging input-file="input.txt" output-file="output.txt"/>'
put a.py 'open("input.txt")'
fails --data set sum a.py -- '!hint:'
expect 0 rerun -- '!.'
put a.py 'open("output.txt", "w").write("answer"); open("z", "w").write("other")'
fails --data set sum a.py -- '!hint:'
expect 0 rerun
order=$(grep -Eo 'file z|^other|output.txt|^answer|input' <<<"$output" | xargs)
assert [ "$order" = 'file z other output.txt answer' ]
finish
