# What the tests of packages are written with. The package is set/p, and `cat` is the program.
# shellcheck disable=SC2034 # the tests use these
. "$(dirname "$0")/sandbox.sh"

on_set=(--command cat sum --data set)

# kattis SETTINGS, polygon CHECKER [XML]: each starts a test with a package, whose one case passes.
kattis() {
    begin "Kattis $1"
    put set/p/problem.yaml "$1"
    input=set/p/data/secret/g/1.in answer=${input%in}ans
    put "$input" 1
    put "$answer" 1
}

polygon() {
    begin "Polygon $*"
    put set/p/problem.xml "<problem>${2-}\n<assets><checker name=\"$1.cpp\"/></assets></problem>"
    input=set/p/tests/01 answer=$input.a
    put "$input" 1
    put "$answer" 1
}

# compares ANSWER WRONG RIGHT [PATTERN...]: two outputs. The patterns are for the wrong one; by default it gets WA.
compares() {
    put "$answer" "$1"
    put "$input" "$2"
    fails "${on_set[@]}" -- "${4-^  WA }" "${@:5}"
    put "$input" "$3"
    passes "${on_set[@]}" -- ^rule: '!note:'
}

# is_refused PATTERN [ARGUMENT...]: the package gets one FAIL, and none of it runs.
is_refused() {
    fails "${on_set[@]}" "${@:2}" -- "^  FAIL .*$1" '^0 passed, 1 failed$' '!rule:|note:|rerun:'
}
