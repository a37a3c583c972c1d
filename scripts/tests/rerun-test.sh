#!/usr/bin/env bash
# The rerun command names the line of a mistake, and runs the program as it was judged.
. "$(dirname "$0")/sandbox.sh"

# reruns FILE SOURCE PATTERN...: what the rerun command prints, after that program has failed.
reruns() {
    begin "$1: $2" '9 1 2' right
    put "$1" "$2"
    fails fake "$1" -- '^ +rerun: ' '!hint:'
    output=$(rerun 2>&1)
    for pattern in "${@:3}"; do assert prints "$pattern"; done
}

# in_c FILE LINE PATTERN...: that is line 5, and it is all of a function.
in_c() {
    reruns "$1" "#include <stdio.h>\n#include <stdlib.h>\nint a[2][2], n = ONLINE_JUDGE + 8;\nint f() {\n$2 }
        int main() { n = f(); }" "${@:3}"
}

for file in a.c a.cc; do
    for fault in 'return a[0][n];' 'return n * 999999999;' ''; do in_c $file "$fault" "^$file:5:"; done
    in_c $file 'abort();' " .*$file:5"
    in_c $file 'int s, x; while (n-- && scanf("%d", &x) == 1) s += x; return s;' "^$file:5:.*warning: .*uninit"
    in_c $file 'return printf("%d", 1.5);' "^$file:5:.*warning: .*format"
    assert prints_lines 1 warning:

    # An optimised build would drop these faults.
    for fault in 'free(p); free(p);' 'int x = p[n];'; do
        in_c $file "int *p = (int *)malloc(4 * n); $fault return 0;" " in f.*$file:5"
    done
done
in_c a.c 'return 1 / 0;' '^a.c:5:.*warning: '
assert prints_lines 1 warning:
CC=gcc reruns a.c '#include <stdio.h>\nvoid main() { puts("right"); }' '^a.c:2:.*warning: .*main' '^right$'

# in_cpp LINE PATTERN...: that is line 5.
in_cpp() {
    reruns a.cc "#include <iostream>\n#include <numeric>\n#include <vector>\n#include <cstdio>
        int main() { std::vector<int> v(2, 2000000000); $1 }" "${@:2}"
}

in_cpp 'return v[3];' Assertion ' in main .*a.cc:5'
in_cpp 'return v.at(3);' out_of_range ' in main .*a.cc:5'
in_cpp 'return std::accumulate(v.begin(), v.end(), 0);' overflow ' in main .*a.cc:5'
in_cpp 'long long s; for (int x : v) s += x; std::cout << s;' '^a.cc:5:.*warning: .*uninit'

# GCC may warn at any line that reads the variable, even in a header. It also names the line that gave it no value.
for step in 'best = max(best, x)' 'best = min(best, x)' 'best += x'; do
    for type in int 'long long'; do
        CXX=g++ reruns a.cc "#include <iostream>\nusing namespace std;\nint main() {\n$type best, x;
            while (cin >> x) $step;\ncout << best; }" 'warning: .best. .*uninit' '^a.cc:4:' 'a.cc:[56]:'
    done
done
reruns a.cc '#pragma GCC optimize("O3")\n#include <regex>\n#include <cstdio>
    int main() { printf("%d", std::regex_match("aa", std::regex("a+"))); }' '^1$' '!warning'

habits='int unused, n; scanf("%d", &n); for (int i = 0; i < v.size(); i++) printf("%d,", n);'
in_cpp "$habits" '^9,9,$' '!a.cc|note:'
CXX="${CXX:-c++} -D_FORTIFY_SOURCE=2" in_cpp "$habits" '^9,9,$' '!a.cc' # as on Ubuntu

# The caller has a locale in which a letter may take several bytes.
unset LC_ALL
export LANG=C.UTF-8 LC_CTYPE=C.UTF-8
wide='#include <locale.h>\n#include <stdio.h>\n#include <stdlib.h>
    int main() { setlocale(LC_ALL, ""); puts(mbstowcs(NULL, "я", 0) == 1 ? "right" : "wrong"); }'
reruns a.c "$wide" '^wrong$'
LC_ALL=C.UTF-8 reruns a.cc "$wide" '^wrong$'
reruns a.py 'import locale; print(locale.setlocale(locale.LC_CTYPE, ""))' '^C$'

begin "a command keeps the caller's locale" '' ''
fails fake --command 'echo "${LC_ALL:-$LANG}"' -- 'got +C.UTF-8$'
expect 0 rerun -- '^C.UTF-8$'
finish
