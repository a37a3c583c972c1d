#!/usr/bin/env bash
# The rerun command for C and C++ is short, and runs wherever the judged build did.
. "$(dirname "$0")/package-helpers.sh"

note='^note: .*no sanitizers.*miss a fault or its line'
seven='#include <stdio.h>\nint main() { puts("seven"); }'

# judged FILE SOURCE: that program compiles, and fails its case.
judged() {
    begin "$1: $2" '9 1 2' right
    put "$1" "$2"
    fails fake "$1" -- '^ +rerun: '
}

for file in my.c my.cpp; do
    CARGO_TARGET_DIR='' judged $file "$seven"
    assert prints '^ +rerun: .{1,250}$' # 50 more are left for the names of a problem and a case
    expect 0 rerun -- '^seven$' '!note:'
done

put "$scratch/c++" '#!/bin/sh
case " $* " in
    *" -S "* | *" -c "*) ;;
    *-fsanitize*) echo "ld: library asan not found" >&2; exit 1 ;;
esac
exec c++ "$@"'
CXX=$scratch/c++ judged a.cc '#include <cstdio>\n#include <vector>
    int main() { int n; scanf("%d", &n); fprintf(stderr, "read %d\\n", n); printf("%d", 1.5);
        return std::vector<int>(8)[n - 1]; }'
expect 134 rerun -- '^ld: library asan not found$' '^read 9$' Assertion
assert prints_lines 1 "$note"
assert prints_lines 1 'a.cc:3:.*warning: '

# These link only when optimised.
judged a.c '#include <stdio.h>\ninline int twice(int n) { return 2 * n; }\nint main() { printf("%d", twice(21)); }'
expect 0 rerun -- '[uU]ndefined' "$note" '^42$'
judged a.cc '#include <algorithm>\n#include <iostream>\nstruct S { static const int most = 5; };
    int main() { int n; std::cin >> n; std::cout << std::min(n, S::most); }'
expect 0 rerun -- '[uU]ndefined' "$note" '^5$'

# Each build links the maths library.
root_of_n='int main() { int n; scanf("%d", &n); printf("%g", twice(sqrt(n))); }'
judged a.c "#include <math.h>\n#include <stdio.h>\ndouble twice(double x) { return 2 * x; }\n$root_of_n"
expect 0 rerun -- '^6$' '![uU]ndefined|note:'
judged a.c "#include <math.h>\n#include <stdio.h>\ninline double twice(double x) { return 2 * x; }\n$root_of_n"
expect 0 rerun -- '^6$' "$note" '!sqrt'

# More warnings, or a second source, stop no program that the judged build takes.
CC='gcc -Werror' judged a.c '#include <stdio.h>\nint f(int n) { if (n) return 1; }
    int main() { puts("seven"); }'
expect 0 rerun -- '^a.c:2:' '^seven$'
put "$scratch/grader.c" 'int f(); int main() { return f(); }'
CC="cc $(quote "$scratch/grader.c")" judged a.c 'int f() { return 7; }'
expect 7 rerun

# CC is shell text in both builds.
CC='LANG=C cc -DTEXT="\"a  b\""' judged a.c '#include <stdio.h>\nint main() { puts(TEXT); }'
expect 0 rerun -- '^a  b$'

# After a bad edit, the binary of the last rerun does not run.
judged a.c "$seven"
report=$output
expect 0 rerun -- '^seven$'
put a.c 'int main() { return nothing; }'
output=$report
expect 1 rerun -- '!^seven|^note:'
assert prints_lines 1 'a.c:1:.* error: '
put a.c 'int f(); int main() { return f(); }'
output=$report
expect 1 rerun -- '[uU]ndefined' '!^seven|^note:'

# stops_after_edit FILE LINE PATTERN: the judged build refuses that line, so the rerun shows why, once, and stops.
stops_after_edit() {
    judged "$1" "$seven"
    name="$1, edited to hold $2" report=$output
    put "$1" "$seven\n$2"
    fails fake "$1" -- 'does not compile'
    output=$report
    expect 1 rerun -- '!^seven|^note:'
    assert prints_lines 1 "$3"
}

# `-w` turns these errors off, and `-fsyntax-only` does not find the last two.
stops_after_edit a.cc 'int a[] = {1e9};' '^a.cc:3:.* error: .*narrow'
CC='gcc -pedantic-errors' stops_after_edit a.c 'int a[0];' '^a.c:3:.* error: '
CC='gcc -Wall -Werror' stops_after_edit a.c 'int f(int n) { if (n) return 1; }' '^a.c:3:.* error: '
put "$scratch/grader.c" 'int grade() { return 0; }'
CC="gcc $(quote "$scratch/grader.c")" stops_after_edit a.c 'int grade() { return 1; }' 'multiple def|^duplicate sym'

# From another folder, with odd paths and no run bits, for a package with named files and for one without.
source="Ann's class/\$(touch ran) a.cc"
for judging in '' '<judging input-file="in put.txt" output-file="out.txt"/>'; do
    polygon std::wcmp "$judging"
    mkdir "our team's"
    mv scripts "our team's"
    find "our team's" -type f -exec chmod -x {} +
    put "$source" '#include <cstdio>\nint main() {
        if (fopen("in put.txt", "r")) { freopen("in put.txt", "r", stdin); freopen("out.txt", "w", stdout); }
        int n; scanf("%d", &n); printf("%d\\n", n * 42); fflush(stdout);
        int a[1] = {}; return a[n] ? 2 : 3; }'
    cd set || exit
    expect 1 bash "../our team's/scripts/check.sh" --data . sum "../$source"
    expect 1 rerun -- '^42$' ' a.cc:5:' '!^note:'
    assert [ ! -e ran ]
done
finish
