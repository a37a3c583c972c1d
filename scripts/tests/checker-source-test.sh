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
fails fake --checker ghost.py -- '^  FAIL ' 'ghost.py: command not found'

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
