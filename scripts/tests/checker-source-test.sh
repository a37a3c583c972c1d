#!/usr/bin/env bash
# A checker is named by its source, as a program is.
. "$(dirname "$0")/sandbox.sh"
unset PYTHONDONTWRITEBYTECODE

# Each accepts an output that starts with a 1.
python='import sys\nsys.exit(open(sys.argv[2]).read(1) != "1")'
c='#include <stdio.h>\nint main(int n, char **paths) { return fgetc(fopen(paths[2], "r")) != 49; }'
rust='#![allow(unused)]\nuse itertools::Itertools;\nfn main() { let paths = std::env::args().collect_vec();
    std::process::exit((std::fs::read(&paths[2]).unwrap()[0] != 49).into()) }'

start() {
    begin "$1" 10 11
    put right.py 'print(12)'
    put wrong.py 'print(21)'
}

# decides ARGUMENT...: and leaves no file behind.
decides() {
    local before
    before=$(find .)
    fails right.py wrong.py fake "$@" -- 'AC  right' 'WA  wrong' '^1 passed, 1 failed$'
    assert [ "$(find .)" = "$before" ]
}

for row in {py,PY}/"$python" {c,cpp,cc,Cxx}/"$c" rs/"$rust"; do
    ending=${row%%/*}
    start "a .$ending file"
    file="-Ann's (\$(touch ran))/v.$ending"
    put "./$file" "${row#*/}" # with the run bit, as every file has on a Windows disk
    decides --checker "$file"
    cp -- "$file" "fake/checker.$ending"
    chmod -x fake/checker.*
    decides
    assert prints "^rule: fake/checker.$ending decides$"
done

start 'a script with #! and the run bit chooses its interpreter; other words are a command'
put judge.py '#!/bin/sh\ngrep -q ^1 "$2"'
for checker in ./judge.py judge.py 'sh judge.py'; do decides --checker "$checker"; done
chmod -x judge.py
fails fake --checker judge.py -- 'FAIL judge.py does not compile'

start 'a source with CRLF and the run bit runs as a source'
put two.py '#!/usr/bin/env python3\r\nimport sys\r\nsys.exit(open(sys.argv[2]).read(1) != "1")\r\n'
decides --checker two.py
cp -p two.py fake/checker.py
decides
assert prints '!hint:'
cp -p two.py fake/checker
fails fake -- '^  FAIL ' '^hint: fake/checker has CRLF'

start "a file's name is never shell text"
for file in chk.sh 'my dir/chk' 'p-7$linux/chk' '$(touch ran)/chk' "Ann's" -chk 'a=b' $'two\nlines' cmp; do
    put "./$file" '#!/bin/sh\ngrep -q ^1 "$2"'
    decides --checker "$file"
done
fails fake right.py --checker 'command cmp -s "$2" "$3" #' -- '^  WA '
for file in 'my dir/chk' -chk; do
    chmod -x "./$file"
    fails fake right.py --checker "$file" -- "FAIL $file has no run bit.* chmod" '^0 passed, 1 failed$'
    rerun
    decides --checker "$file"
done
mkdir v.cpp
for folder in 'my dir' '$(touch ran)' v.cpp; do
    fails fake right.py --checker "$folder" -- 'FAIL .* is a folder; name .* source in it' '^0 passed, 1 failed$'
done
ln -s nowhere link
fails fake right.py --checker link -- 'FAIL link is a link that leads nowhere'
assert [ ! -e ran ]

start 'one word with the ending of a source must be a file'
for word in tow.cpp ./ghost.PY tools/v.rs "Ann's.c"; do
    expect 2 check fake right.py --checker "$word" -- "^error: no such file: $word$" '!passed'
done
put bin/v.py "#!/usr/bin/env python3\n$python"
PATH=$PWD/bin:$PATH decides --checker v.py
decides --checker 'python3 bin/v.py'

start 'a module beside it is found'
put tools/part.py "$python"
for first in '' '#!/usr/bin/env python3'; do
    put tools/v.py "$first\nimport part"
    decides --checker tools/v.py
done

start "a header beside it or in files/ is found, and a binary there hides no standard one"
put p/random '\x7fELF'
put p/files/random '\x7fELF'
for folder in p p/files; do
    put $folder/testlib.h "$c"
    for header in '"testlib.h"' '<testlib.h>'; do
        put p/check.cpp "#include <random>\n#include $header"
        decides --checker p/check.cpp
    done
    rm p/testlib.h 2>/dev/null
done
put p/files/error.h '#define OWN_ERROR 1'
put p/check.cpp '#include "error.h"\n#include <testlib.h>\nstatic_assert(OWN_ERROR);'
decides --checker p/check.cpp
decides --checker "$PWD/p/check.cpp"
put p/check.cpp '#include "testlib.h"\nconsteval int f() { return 0; }'
fails fake --checker p/check.cpp -- '^hint: p/check.cpp .*gnu..20'
CXX='c++ -std=gnu++20' decides --checker p/check.cpp

name="a package's checker is built only if it is named"
put p/problem.xml '<problem/>'
put p/check.cpp '#include "testlib.h"'
put p/tests/01 10
put p/tests/01.a 11
decides --data p --checker p/check.cpp
CXX=ghost fails --data p sum right.py -- 'not judged: .*own checker' '!ghost'
put k/problem.yaml 'validation: custom'
put k/data/secret/1.in 10
put k/data/secret/1.ans 11
put k/output_validators/v/validate.h '#include <stdio.h>'
put k/output_validators/v/v.cc '#include "validate.h"\nint main() { return getchar() == 49 ? 42 : 43; }'
decides --data k --checker k/output_validators/v/v.cc

start 'it is built once, outside the time limit'
add_case two 100 111
put v.c "$c"
put slow '#!/bin/sh\necho >>builds; sleep 3; cc "$@"'
CC=./slow passes fake right.py right.py --checker v.c -- '^4 passed'
assert [ "$(wc -l <builds)" -eq 1 ]

for file in v.{c,cpp,py,rs}; do
    name="$file does not compile"
    put "$file" '?'
    for programs in '' 'right.py wrong.py'; do
        expect 1 eval "check fake $programs --checker $file" -- "^  FAIL $file does not compile" '^ +.*[eE]rror' \
            "^      .*$file" '^0 passed, 1 failed$' '!submit'
    done
done
CC=ghost fails fake --checker v.c -- 'FAIL v.c needs ghost'
put v.rs 'fn main() { panic!() }'
fails fake right.py --checker v.rs -- 'checker: .* v.rs:1:' '!submit'

name="a panic's message is shown for a class too"
for assertion in 'assert!(n == 11, "too far")/too far' 'assert_eq!(n, 11)/left: .?21'; do
    put v.rs "fn main() { let text = std::fs::read_to_string(std::env::args().nth(2).unwrap()).unwrap();
        let n: u32 = text.trim().parse().unwrap(); ${assertion%/*} }"
    fails fake wrong.py right.py --checker v.rs -- 'FAIL wrong' '^hint: .* with 1 for WA' "checker: .*${assertion#*/}" \
        'checker: .* v.rs:2:' '!RUST_BACKTRACE'
done

start "the manual's checker.rs gives WA to bad output, and never panics"
add_case one 5 '2 3'
sed -n '/^use std::fs/,/^}/p' scripts/README.md >fake/checker.rs
put right.py 'print(4); print(1)'
count=0
for bad in '' 5 '0 5' '6 -1' '2 2' '1 4 0' '1 4 x' '1.0 4' '\\xff 4' "$((2 ** 63 - 1)) 9" "1 $((2 ** 63))" \
    "1 1$((2 ** 62))0"; do
    put "class/$((++count)).py" "import os; os.write(1, b'$bad')"
done
fails fake right.py class/* -- 'AC  right' '^1 passed, 12 failed$' '!FAIL|hint:|note:'

name="with 0 allowed, it still refuses what is no number"
sed -i.old 's/> 0/>= 0/g' fake/checker.rs
passes fake --command 'echo 0 5'
for bad in 'None 5' '5 0.0' '5 \377'; do
    fails fake --command "printf '$bad'" -- '^  WA ' 'checker: .* is no 64-bit integer'
done

start "a crate's sources"
put fake/checker.py "$python"
for file in fake/checker.{h,txt,old.py,py.bak}; do put "$file" '?'; done
decides
add_crate other
cp $cases/* testdata/other
put other/checker.c 'int main() { return 3; }'
fails -- 'AC  fake' 'FAIL .*other/one$' 'other/checker.c.* status 3' '^1 passed, 1 failed$'
expect 0 bash scripts/test.sh fake -- '^1 passed, 0 failed$'
put fake/checker.cpp "$c"
fails fake -- 'FAIL fake/checker.cpp and fake/checker.py' '^0 passed, 1 failed$' '!rule:'
fails fake --exact -- '^  WA '
decides --checker fake/checker.py
put fake/checker 'grep -q ^1 "$2"'
decides
assert prints '^rule: fake/checker decides$'

start 'a source among the cases is neither built nor run'
for file in {$cases,testdata,loose}/checker.py; do put "$file" "open('$PWD/ran', 'w')"; done
put $cases/checker.c '?'
fails fake -- '^  WA ' '!rule:'
for problem in fake testdata loose; do fails --data $cases $problem right.py -- '^  WA ' '!rule:'; done
assert [ ! -e ran ]
finish
