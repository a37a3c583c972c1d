#!/usr/bin/env bash
# check.sh judges source files.
. "$(dirname "$0")/sandbox.sh"
only_case large '10000\n' '100\n'
add_case $cases/small '9\n' '3\n'
add_case $cases/lenient/odd 'x' 'y'

mkdir class
echo 'fn main() { proconio::input! { x: f64 } println!("{}", x.sqrt()); }' >'class/Аня Б.RS'
bundle 'class/Аня Б.RS' >class/bundle.rs
printf '#include <cmath>\n#include <iostream>\n%s\n' \
    'int main() { if constexpr (1) if (double x; std::cin >> x) std::cout << std::sqrt(x); }' >class/new.Cxx
printf '#include <math.h>\n#include <stdio.h>\n%s\n' \
    'int main() { double new; scanf("%lf", &new); printf("%g", sqrt(new)); fopen("litter", "w"); }' >class/maths.C
echo 'import random; print(round(int(input()) ** 0.5))' >class/imports.py
echo 'def f(): f()' $'\nf()' >class/random.PY
echo 'int main() { __builtin_printf("3"); }' >class/wrong.cc
printf 'use std::io;\nfn main() { let _: (u8, u8, u8) = ("", "", ""); }' | tee class/{broken.rs,broken.cpp,broken.py} >class/notes.txt
mkdir class/folder.c
ln -s nowhere class/Gone

# A class gets a line for each file. Nothing is written there.
cd class || exit
before=$(ls -A)
expect 1 check [!-]* fake -- '^  AC  Аня Б.RS {27}2/2$' 'AC  bundle.rs {26}2/2$' 'AC  new.Cxx' 'AC  maths.C' 'AC  imports.py' \
    'RE  random.PY +0/2  small$' 'WA  wrong.cc +1/2  large$' 'FAIL Gone is not' 'FAIL folder.c cannot be read' \
    '^11 passed, 9 failed$' '!^      |not run'
assert "the folder is as it was" [ "$(ls -A)" = "$before" ]

# One file gets the full report.
expect 1 check fake random.PY -- 'stderr: +File "random.PY", line 1' 'stderr: RecursionError'
expect 1 rerun -- '^RecursionError'
expect 1 check --exact wrong.cc fake -- 'got +3<end>$' '^0 passed, 2 failed$'
expect 0 rerun -- '^3$'
expect 1 check --exact maths.C fake -- 'rerun: .* -x c ' '!-std='
for file in broken.rs broken.cpp broken.py; do
    expect 1 check fake $file -- "FAIL $file does not compile" '^ +.*[eE]rror' '!warning:|the bundle of' '^0 passed, 1 failed$'
done
for usage in 'fake notes.txt/with --command' 'fake ghost.py/no such file' 'fake ghost/unknown problem' 'fake/unknown problem'; do
    # shellcheck disable=SC2086 # several arguments
    expect 2 check ${usage%/*} -- "^error: .*${usage#*/}"
done

# A variable names the tool: a missing one, one with flags, and one whose path is relative and has a space.
for pair in RUSTC/bundle.rs CXX/new.Cxx CC/maths.C PYTHON/imports.py; do
    expect 1 env "${pair%/*}=ghost" bash ../scripts/check.sh fake "${pair#*/}" -- 'FAIL .* needs ghost' \
        '^0 passed, 1 failed$'
done
echo 'static_assert(__cplusplus / 100 == YEAR); int main() {}' >year.cpp
printf '#!/bin/sh\nc++ -std=c++11 -DYEAR=2017 "$@"' >'old c++'
chmod +x 'old c++'
for tool in './old c++' '/usr/bin/env c++ -std=c++14 -DYEAR=2014'; do
    expect 1 env CXX="$tool" bash ../scripts/check.sh fake year.cpp -- '^0 passed, 2 failed$'
done

# Programs run from under target/, or from TMPDIR if that cannot be written. A problem may share a file's name.
echo 'print(__file__.split("/")[-4])' | tee where.py sum python3 >Makefile
add_case set/v1.0/1 '' 'its target\n'
expect 1 check --data set where.py sum Makefile -- 'AC  where.py' 'FAIL Makefile'
cd set || exit
add_case v2.0/1 '' 'its temp\n'
expect 0 env CARGO_TARGET_DIR=/dev/null/target bash ../../scripts/check.sh --data . v2.0 ../where.py
mkdir empty
expect 1 check --data empty sum ../where.py ../Makefile -- 'has no cases' '!where'
finish
