#!/usr/bin/env bash
# rerun-c.sh COMPILER LANGUAGE SOURCE BINARY: what `rerun:` calls for C and C++. COMPILER is shell text, as CXX is.
# Shows the warnings, builds with run-time checks, and runs.
set -eu
compiler=$1 language=$2 source=$3 binary=$4

# compile FLAG...
compile() {
    set -- -DONLINE_JUDGE -x "$language" "$source" "$@" -o "$binary" -lm
    eval "$compiler" '"$@"'
}

# GCC sees a variable with no value only if it optimises, and with sanitizers it warns of right code.
# Ubuntu sets _FORTIFY_SOURCE, and then warns of each unchecked `scanf`.
if ! compile -O2 -Wreturn-type -Wuninitialized -Wformat -Wmain -U_FORTIFY_SOURCE; then
    compile -O2 2>/dev/null || exit # the judged build: an error stops it too, but not a warning that only we ask for
fi

# Optimising would remove faults that the sanitizers find, such as a second `free`.
# But some compilers have no sanitizers, and some programs link only when optimised.
if ! compile -w -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS; then
    compile -w -O2 -D_GLIBCXX_ASSERTIONS
    echo 'note: built again with -O2 and no sanitizers, so this run may miss a fault or its line' >&2
fi

export ASAN_OPTIONS=detect_leaks=0:handle_abort=1 UBSAN_OPTIONS=print_stacktrace=1 # each lists the calls
exec "$binary"
