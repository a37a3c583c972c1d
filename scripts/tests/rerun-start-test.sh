#!/usr/bin/env bash
# The rerun command starts the program as it was judged: on the case that it names, with files of its own.
. "$(dirname "$0")/package-helpers.sh"

unset RUST_BACKTRACE
product='a, b = map(int, input().split())'

# judged ARGUMENT...: the program fails. Keeps its rerun command in $typed.
judged() {
    fails "$@" -- '^ +rerun: '
    typed=$(advised_command)
}

# types LINE: with RERUN for that command.
types() {
    bash -c "RERUN() { $typed; }; $1"
}

begin "the user's input.txt and output.txt" '2 3' 5
put a.c '#include <stdio.h>\nint main() {
    if (fopen("input.txt", "r")) { freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout); }
    int a, b; scanf("%d %d", &a, &b); printf("%d", a * b); }'
cp a.c a.cc
put a.py "import os, sys
if os.path.exists('input.txt'): sys.stdin, sys.stdout = open('input.txt'), open('output.txt', 'w')
$product; print(a * b)"
put $main 'fn main() { match std::fs::copy("input.txt", "output.txt") { Ok(_) => (), Err(_) => println!("6") } }'
for judging in a.c a.cc a.py $main --bundled --bare --exact; do
    put input.txt '7 7'
    put output.txt mine
    judged fake "$judging"
    expect 0 types RERUN -- '^6$'
    assert [ "$(cat input.txt output.txt)" = '7 7mine' ]
done

begin 'the judged run crashed before it opened OUTPUT_PATH' '2 3' 5
put a.py '1 / 0'
judged fake a.py
put a.py "import os; $product; open(os.environ['OUTPUT_PATH'], 'w').write(str(a * b))"
expect 0 types RERUN -- '^6$'
put own mine
OUTPUT_PATH=$PWD/own expect 0 types RERUN -- '^6$'
assert [ "$(<own)" = mine ]

name="a command starts in the user's folder, and keeps their OUTPUT_PATH"
OUTPUT_PATH=own judged fake --command "python3 a.py && sed 's/^/own /' own"
put own mine
expect 0 types RERUN -- '^own 6$' '!^6'
judged fake --command 'python3 a.py'
expect 0 types RERUN -- '^6$'
OUTPUT_PATH=later expect 0 types RERUN -- '!6'
assert [ "$(<later)" = 6 ]

# Each program waits until the other has started, and only then reads its input.
begin 'two reruns at once' '2 3' 5
add_case two '4 5' 9
for pupil in alice bob; do
    put $pupil/main.c "#include <stdio.h>\n#include <stdlib.h>\nint main() { system(getenv(\"MEET\"));
        int a, b; scanf(\"%d %d\", &a, &b); printf(\"$pupil %d\", a * b); }"
done
put meet '#!/bin/sh\ntouch "$0.$$"
for _ in $(seq 300); do [ "$(ls "$0".* | wc -l)" -lt 2 ] || break; sleep 0.1; done'
alice=$(MEET=true check fake alice/main.c | sed -n 's/^ *rerun: //p')
bob=$(MEET=true check fake bob/main.c | sed -n 's/^ *rerun: //p')
export MEET="'$PWD/meet'"
expect 0 bash -c "paste <(${alice%%$'\n'*}) <(${bob%%$'\n'*})" -- '^alice 6.bob 6$'
rm meet.*
expect 0 bash -c "paste <(${alice%%$'\n'*}) <(${alice#*$'\n'})" -- '^alice 6.alice 20$'

begin "a crash gives the name of the user's file, and leaves no copy" '2 3' 5
put class/random.py 'import random\nrandom.randint(1, 2) / 0' # the module is Python's own
put class/a.rs 'fn main() {\nlet unused = 0; panic!() }'
judged fake class/random.py
before=$(find . "$CARGO_TARGET_DIR" "$TMPDIR")
expect 1 types RERUN -- '^  File ".*random.py", line 2' '^    random.randint' ^ZeroDivisionError
assert prints_lines 1 '^  File '
assert [ "$(find . "$CARGO_TARGET_DIR" "$TMPDIR")" = "$before" ]
put class/random.py 'print(6) # \xcf\xf0' # Python does not run this file, though it can compile it
judged fake class/random.py
assert prints 'SyntaxError.*UTF-8'
expect 1 types RERUN -- '^SyntaxError.*UTF-8.*random.py' '!^6'
judged fake class/a.rs
before=$(find . "$CARGO_TARGET_DIR" "$TMPDIR")
expect 101 types RERUN -- 'panicked at (.* )?class/a.rs:2:' '!SCRATCH'
assert prints_lines 1 '^ *--> class/a.rs:2:'
assert [ "$(find . "$CARGO_TARGET_DIR" "$TMPDIR")" = "$before" ]
RUST_BACKTRACE=1 expect 101 types RERUN -- '^stack backtrace'
put class/a.rs 'mod part; fn main() {}'
expect 1 types RERUN -- '^ *--> class/a.rs:1:' '^hint: .*one file'

name='an input that is gone'
rm $cases/one.in
expect 1 types RERUN -- '^cp: .*one.in' '!panicked|error'

begin 'the tools are those of the judged run, and are found from the same folder' '2 3' 5
put lib/far.h '#define FAR 2'
put src/near.h '#define NEAR 3'
put src/a.cc '#include <cstdio>\n#include <far.h>\n#include "near.h"\nint main() { printf("%d", FAR * NEAR); }'
CXX='c++ -I lib' judged fake src/a.cc
CXX=false expect 0 types RERUN -- '^6$'
put a.c '#include <stdio.h>\nint main() { puts("6"); }'
judged fake a.c
CC=false expect 0 types RERUN -- '^6$'
put a.py 'assert False\nprint(6)'
PYTHON='python3 -O' judged fake a.py
PYTHON=false expect 0 types RERUN -- '^6$'
put $main 'fn main() { let async = 6; println!("{} {}", async, env!("TOOL")); }'
sed -i.old 's/2021/2015/' fake/Cargo.toml
put 'my tools/rustc' "#!/bin/sh\nTOOL=mine exec '$RUSTC' \"\$@\""
for judging in $main --bundled --bare --exact; do
    RUSTC="$PWD/my tools/rustc" EDITION=2015 judged fake "$judging"
    RUSTC=false EDITION=2021 expect 0 types RERUN -- '^6 mine$'
done

name='a build with checks, of the source as it is now'
put $main 'fn main() { println!("{}", 255 + std::env::args().count() as u8); }'
for judging in $main --bundled --bare --exact; do
    judged fake "$judging"
    expect 101 types RERUN -- 'fake/src/main.rs:1:' overflow
done
put $main 'fn main() { nothing }'
expect 101 types RERUN -- '^error.*nothing' '!overflow'

begin 'odd names and commands stay text' '2 3' 5
for stem in "Ann's \$(touch ran) \`touch ran\`" '-a=b & c' 'я\n*'; do
    printf '%s\n' 'raise SystemExit(7)' >"./$stem.py"
    printf '%s\n' 'fn main() { std::process::exit(7) }' >"./$stem.rs"
    for file in "$stem.py" "$stem.rs"; do
        output=$(check fake -- "$file")
        expect 7 rerun
    done
done
judged fake --command "echo 'it'\\''s \$(touch ran) \\n' \"\${BASH+bash}\""
expect 0 sh -c "$typed" -- "^it's ..touch ran. .n bash$"
assert [ ! -e ran ]
finish
