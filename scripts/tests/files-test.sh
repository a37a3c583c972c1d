#!/usr/bin/env bash
# check.sh judges source files.
. "$(dirname "$0")/sandbox.sh"

begin 'a class gets a line for each file, and nothing is written there' 100 10
add_case small 9 3
add_case lenient/odd x y
put 'class/Аня Б.RS' 'fn main() { proconio::input! { x: f64 } print!("{}", x.sqrt()) }'
bundle class/*.RS >class/bundle.rs
put class/maths.C '#include <math.h>\n#include <stdio.h>
    int main() { double new; scanf("%lf", &new); printf("%g", sqrt(new)); }'
put class/-1.py 'import random; print(round(int(input()) ** 0.5))'
put class/random.PY 1/0
put class/wrong.Cxx 'int main() { __builtin_printf("3"); }'
cd class || exit
echo '?' | tee bad.{rs,cpp,py} >fake
mkdir folder.c
ln -s nowhere Gone
before=$(ls -A)
# shellcheck disable=SC2035 # -1.py is meant
fails fake * -- '^  AC  Аня Б.RS {27}2/2$' 'AC  bundle.rs {26}2/2$' 'RE  random.PY +0/2  small$' 'AC  -1.py' \
    'WA  wrong.Cxx +1/2  one$' 'FAIL Gone is not' 'FAIL fake is not' '^9 passed, 9 failed$' '!^      |not run'
assert [ "$(ls -A)" = "$before" ]
mv ./-1.py ./--exact.py
expect 0 eval 'check fake -- --exact.py'
expect 2 check fake Gone -- 'with --command'
expect 2 check fake ghost.py -- 'no such file'
expect 2 check fake ../class -- 'class/\*'

for setting in RUSTC/a.rs CXX/a.cc CC/a.c PYTHON/a.py; do
    begin "a missing tool, or a file that does not compile: $setting" '' ''
    file=${setting#*/}
    put "$file" 'use std::io;\nfn main() { let _: u8 = ""; }'
    fails fake "$file" -- "FAIL $file does not compile" '^ +.*[eE]rror' '!submit|hint:' '^0 passed, 1 failed$'
    expect 1 eval "${setting%/*}=ghost check fake $file" -- 'FAIL .* needs ghost'
done

begin "a compiler's message is shown, whatever words the source has" '' ''
for words in 'File too large' 'No space left on device' 'warning: quota exceeded'; do
    put a.cpp "#include <cstdio>\nint main() {\n    puts(\"$words\") return 0;\n}"
    put a.rs "fn main() {\n    drop(\"$words\") return;\n}"
    put a.py "print(\"$words\") pass"
    for file in a.cpp a.rs a.py; do
        fails fake $file -- "FAIL $file does not compile" "$words" '[eE]rror' '\^' '!disk space'
    done
done

begin 'a build does not wait for a child that its compiler leaves' '' ''
# The child ends when the file `serve` goes. It removes that file itself, if the run waits for a minute.
put server "#!/bin/sh\ncd '$PWD'\nfor _ in \$(seq 600); do [ -e serve ] || exit; sleep 0.1; done\nrm serve"
put a.c 'int main() {}'
put a.cc '?'
put a.rs 'fn main() { print!(" ") }'
put a.py ''
for tool in cc c++ rustc python3; do
    put "bin/$tool" "#!/bin/sh\n[ \$1 = -c -o $tool != python3 ] && { '$PWD/server' & }\n'$(command -v $tool)' \"\$@\""
done
for row in 'CC=bin/cc a.c AC' 'CXX=bin/c++ a.cc FAIL' 'RUSTC=bin/rustc a.rs AC' 'PYTHON=bin/python3 a.py AC'; do
    read -r setting file verdict <<<"$row"
    touch serve
    output=$(env CARGO_TARGET_DIR=empty "$setting" bash scripts/check.sh fake "$file" 2>&1)
    assert prints "^  $verdict "
    assert rm serve
done

begin "C and C++ get the judges' flags, and the variable's standard or else 17" '' '1 1 2017'
put a.c 'int main() { __builtin_printf("%d %d %ld", ONLINE_JUDGE, __OPTIMIZE__, __STDC_VERSION__ / 100); }'
sed s/__STDC_VERSION__/__cplusplus/ a.c >a.cc
put 'old cc' '#!/bin/sh\ncc -std=c99 -std=c++11 "$@"'
CC='./old cc' CXX='./old cc' passes fake a.c a.cc
CC='/usr/bin/env cc -std=c11' fails fake a.c -- 'got .*2011'

begin "Python is found once, from the caller's folder" '' ''
put bin/python3 "#!/bin/sh\nmkdir once && [ -d fake ] && '$(command -v python3)' \"\$@\""
put a.py ''
PYTHON=bin/python3 passes fake a.py

begin 'a program changes no stored case, and leaves nothing to the next' 1 ''
add_case two 2 ''
put a.py 'open("litter", "x"); open("/dev/stdin", "w")'
passes fake a.py
assert [ -s $cases/one.in ]

begin "programs run under target/, or else TMPDIR; a problem may have a file's name" '' 'its target'
echo 'print(__file__.split("/")[-4])' | tee a.py >sum
fails --data $cases a.py sum sum -- 'AC  a.py' 'FAIL sum'
add_case one '' 'its temp'
mv $cases testdata/v2.0
CARGO_TARGET_DIR=/dev/null/target passes v2.0 a.py
finish
