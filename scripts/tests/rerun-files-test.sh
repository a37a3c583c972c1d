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

leaves a.py 'print(*range(100), sep="\\n", file=open("short", "w"))
print(*range(1000, 1101), sep="\\n", file=open("tall", "w")); open("wide", "w").write("x" * 10**6)'
expect 0 types RERUN -- '^99$' '^1099$' '!^1100$' '^--- cut here; .* 505 bytes' '^--- cut here; .* 1000000 bytes'
assert prints_lines 2 'cut here'
assert [ "$(grep '^xx' <<<"$output" | wc -c)" -eq 16385 ]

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
