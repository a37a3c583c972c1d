#!/usr/bin/env bash
# check.sh shows a compiler's first error, with the lines around it.
. "$(dirname "$0")/sandbox.sh"

begin 'the error comes after many lines of includes' '' ''
put a.cpp '#if __has_include(<bits/stdc++.h>)\n#include <bits/stdc++.h>\n#endif\n#include <set>
using namespace std;\nstruct P { int x, y; };\nint main() { set<P> s; s.insert({1, 2}); }'
fails fake a.cpp -- ' error: ' 'a.cpp:7:'

name='a warning hides nothing after it'
put a.cpp '#warning soon\ntemplate <class T> void f(T x) { x.no(); }\nint main() { f(1); }'
fails fake a.cpp -- soon ' error: ' 'a.cpp:3:'
put a.c '#warning soon\nint main() {}'
for words in 'relocation truncated to fit' 'final link failed: Disk quota exceeded'; do
    put linker "#!/bin/sh\ncc -fsyntax-only \"\$@\"; echo '$words' >&2; false"
    CC=./linker fails fake a.c -- 'does not compile' "$words"
done

name='many warnings do not push the error off the screen'
{ seq -f 'char *s%g = "";' 300 && echo 'int main() { return nothing; }'; } >a.cpp
fails fake a.cpp -- '^ +\.{3} [0-9]{3} more lines \.{3}$' 'a.cpp:300:.*warning: ' 'a.cpp:301:.*error: '
assert [ "$(wc -l <<<"$output")" -lt 40 ]

put compiler '#!/bin/sh\ncat message >&2; false'
export CC=./compiler RUSTC=./compiler
put a.rs ''

# says FILE LINE COUNT PATTERN...: the message is $before lines, that line, and then the numbers up to COUNT.
says() {
    name="$2 for $1"
    { seq -f before%g "$before" && echo "$2" && seq "$3"; } >message
    fails fake "$1" -- "^ +before$before\$" "${@:4}"
}

before=25 says a.c 'a.c:1:2: error: no' 1 '^ +before1$' '!more line'
before=26 says a.c 'a.c:1:2: error: no' 1 '!before1$' '^ +before2$' ' 1 more line '
before=30
says a.rs 'error: no' 1 '!before5$' '^ +before6$' '^ +\.{3} 5 more lines \.{3}$'
assert [ "$(grep -A 1 'more lines' <<<"$output" | tr -d ' .\n')" = 5morelinesbefore6 ]

for line in 'a.c:1:2: error: no' 'my class/a b.c:1: fatal error: no' 'ld.lld: error: no'; do
    says a.c "$line" 99 '^ +25$' '!^ +26$' '^ +\.{3} 74 more lines \.{3}$'
done
before=25 says a.c 'a.c:1:2: error: no' 25 '^ +25$' '!more line'
says a.c 'a.c:1:2: error: no' 26 '!^ +26$' ' 1 more line '
says a.c $'a.c:1:2: error: no\na.c:3:4: error: again' 99 '^ +24$' '!^ +25$' ' 75 more lines'
for line in 'error: no' 'error[E0308]: no'; do
    says a.rs "$line" 99 '^ +25$' '!^ +26$' ' 74 more lines'
done

# None of these is an error. Clang 14 quotes a line of the source as it is.
for line in 'SyntaxError: no' "error.c: In function 'error':" 'a.c:1:2: warning: #warning a.c:1: error: no' \
    'a.c:1:2: note: std::runtime_error::what' '    1 | x; // a.c:1: error: no' 'puts("a.c:1: error: no");' \
    'error: return 1;' 'int f() {} // mind: error: no'; do
    says a.c "$line" 99 '^ +before1$' '^ +99$' '!more line'
done
for line in 'warning: unused variable: `error`' '12 | x; // a.rs:1: error: no'; do
    says a.rs "$line" 99 '^ +before1$' '^ +99$' '!more line'
done
finish
