#!/usr/bin/env bash
# check.sh gives no verdict that rests on a failed write.
. "$(dirname "$0")/sandbox.sh"

# within KIB STATUS ARGUMENT... [-- PATTERN...]: runs check.sh with that limit on a file's size.
within() { expect "$2" limited "$1" --time-limit 60 "${@:3}"; }
limited() { (ulimit -c 0 -f "$1" && check "${@:2}"); }
no_verdict=('^  FAIL ' "cannot write .*disk space.*ulimit -f" '!^  (AC|WA|RE|TLE) ' '!\.sh: line')

begin 'an output is cut' 1 ''
fails fake --command 'seq 5' -- '^  WA ' # this builds the comparison
seq 1400000 >$cases/one.out
within 6000 1 fake --command 'seq 1400000' -- "${no_verdict[@]}" "the program's output"
put right.py 'print(*range(1, 1400001), sep="\\n")'
put crash.py 1/0
within 6000 1 fake right.py crash.py -- 'FAIL right' 'RE  crash' "^hint: cannot write the program's output"

name='a verdict that needs no whole output stands'
within 6000 1 fake --command 'seq 4000000' -- '^  WA ' 'far too long'
within 6000 1 fake --command 'seq 1400000; exit 3' -- '^  RE ' 'status 3$' 'output: not saved'

name='a head that ignores a failed write'
put bin/head "#!/bin/sh\n'$(command -v head)' \"\$@\"\ntrue"
PATH=$PWD/bin:$PATH within 6000 1 fake --command 'seq 1400000' -- "${no_verdict[@]}" "the program's output"
PATH=$PWD/bin:$PATH within 6000 1 fake --command 'seq 4000000' -- '^  WA ' 'far too long'

name='a crash writes no core file, which would meet the limit'
put core.c '#include <stdlib.h>\n#include <string.h>\nchar big[1 << 24];
    int main() { memset(big, 1, sizeof big); abort(); }'
with_core() { (ulimit -S -c hard -f 6000 && check "$@"); }
expect 1 with_core fake core.c -- '^  RE ' 'signal ABRT'

name="a program's own file is cut"
put own.py 'import os; print(*range(1, 1400001), sep="\\n", file=open(os.environ["OUTPUT_PATH"], "w"))'
within 6000 1 fake own.py -- "${no_verdict[@]}"
for ending in '' '; true'; do
    within 6000 1 fake --command "seq 1400000 >\"\$OUTPUT_PATH\"$ending" -- "${no_verdict[@]}"
done
put temporary.py 'open("part", "w").write("1" * 7000000)'
within 6000 1 fake temporary.py -- "${no_verdict[@]}"
printf %01024d 0 >$cases/one.out
within 1 1 fake --command 'printf %02000d 0 >"$OUTPUT_PATH"; true' -- "${no_verdict[@]}" # the part is the answer
PATH=$PWD/bin:$PATH within 1 1 fake --command 'printf %02000d 0' -- "${no_verdict[@]}"
within 6000 1 fake --command 'seq 1400000 >"$OUTPUT_PATH"' -- '^  WA ' 'far too long'

name='what fits is judged'
printf %01023d 0 >$cases/one.out
within 1 0 fake --command 'printf %01023d 0'
within 1 0 fake --command 'printf %01023d 0 >"$OUTPUT_PATH"'
within 1 0 fake --command 'seq 99999 >&2; printf %01023d 0'
within 1 1 fake --command 'exit 153' -- '^  RE '
within 1 1 fake --command 'seq 5' -- '^  WA '

begin "the count of standard error's lines is not written" '' 1
put bin/wc "#!/bin/sh\n[ \$1 != -l ] && exec '$(command -v wc)' \"\$@\""
PATH=$PWD/bin:$PATH passes fake --command 'seq 999999 >&2 && echo 1'
PATH=$PWD/bin:$PATH fails fake --command 'seq 99 >&2; false' -- '^  RE ' '!stderr'

begin "a checker's copies are cut" 1 ''
seq 1400000 >$cases/one.out
put tokens.py 'import sys\noutput, answer = (open(path).read().split() for path in sys.argv[2:])
sys.exit(output != answer)'
within 6000 1 fake --checker tokens.py --command 'seq 1000000' -- "${no_verdict[@]}" trial
add_case a_small_one 2 5
for size in 1000000 5; do
    within 6000 1 fake --checker tokens.py --command "grep -q 2 && echo 5 || seq $size" -- \
        'FAIL .*/one$' 'cannot write' '^1 passed, 1 failed$'
done
rm $cases/one.*
within 6000 1 fake --checker tokens.py --command 'head -c 102000000 /dev/zero' -- '^  WA ' 'far too long'

name="a checker's own words are cut"
put loud.py 'import sys\noutput = open(sys.argv[2]).read()\nprint(output * 3)\nassert int(output.split()[0]) == 5'
within 100 1 fake --checker loud.py --command 'printf %-50000s 5' -- "${no_verdict[@]}" "the checker's files"

begin 'the input, a build or a list is cut' "$(seq 9999)" ''
within 10 1 fake --command true -- "${no_verdict[@]}" 'a copy of the input'
put a.c 'int main() {}'
put a.rs 'fn main() {}'
put a.py "# $(seq -s ' ' 9999)"
within 10 1 fake a.c a.rs a.py -- '!^  (AC|WA|RE|TLE) ' '^0 passed, 3 failed$'
for file in a.c a.py; do within 10 1 fake $file -- "FAIL $file does not compile" 'File too large'; done
fails fake
within 100 1 fake -- '^error: cp: .*File too large' '^  FAIL '
add_case one a b
CARGO_TARGET_DIR=empty within 100 1 fake --command cat -- '^  FAIL ' 'cannot compare' 'File too large'
for k in {1..99}; do add_case "$k" a a; done
for size in 0 2 4 6 7 8; do
    within $size 1 fake --command cat -- 'FAIL cannot write the list of cases|^99 passed, 1 failed$' '!no cases'
done

name='no step has a here-string, which before bash 5.1 is a write that nothing checks'
expect 1 grep -rn '<<' scripts/check.sh scripts/judge scripts/lib/cargo.sh

[ "$(uname)" = Linux ] || { finish; exit; }
cc -shared -fPIC -o "$scratch/full_disk.so" "$root/scripts/tests/full_disk.c"

# fail_write NUMBER ARGUMENT...: runs check.sh with a disk that is full for that one file.
fail_write() {
    : >"$scratch/writes"
    output=$(LD_LIBRARY_PATH=$scratch LD_PRELOAD=full_disk.so WRITES=$scratch/writes FAILED_WRITE=$1 \
        check --time-limit 60 "${@:2}" 2>&1)
}

# each_write_fails TRUTH UNTRUE ARGUMENT...: in turn. The report has the true line, or else names the write.
each_write_fails() {
    local count number named=0
    check "${@:3}" >/dev/null # so that nothing is left to build
    fail_write 0 "${@:3}"
    assert prints "$1"
    count=$(wc -c <"$scratch/writes")
    for ((number = 1; number <= count; number++)); do
        name="write $number of check.sh ${*:3}"
        fail_write $number "${@:3}"
        assert prints "$1|cannot write|No space left"
        assert prints "!$2"
        if prints 'cannot write'; then named=$((named + 1)); fi
    done
    assert [ $named -ge 5 ]
}

begin 'each write fails in turn' 1 1
add_case invalid/bad '$ echo error: row >&2; exit 2' row
each_write_fails '^2 passed, 0 failed$' '^  (WA|RE|TLE) |^1 passed, 0|no cases' fake
put a.py 'print(2)'
each_write_fails '^  WA ' '^  (AC|RE|TLE) ' fake a.py
put judge 'cmp "$2" "$3"'
each_write_fails '^  WA ' '^  (AC|RE|TLE) |stored answer:|refuses nothing' fake --command 'echo 2' --checker ./judge
put judge 'grep -q 2 "$2" && exit 1; cmp -s "$2" "$3" || echo wrong'
each_write_fails 'its words say WA' '^  (AC|WA|RE|TLE) ' fake --command 'echo 3' --checker ./judge
each_write_fails 'refuses nothing' '^  (AC|WA|RE|TLE) ' fake --command 'echo 2' --checker true
finish
