#!/usr/bin/env bash
# check.sh runs only a whole comparison or reader, of today's source, and builds each at most once in a run.
. "$(dirname "$0")/package-helpers.sh"

put "$scratch/counting" "#!/bin/sh\necho >>builds\nexec '$RUSTC' \"\$@\""
export RUSTC=$scratch/counting CARGO_TARGET_DIR=$sandbox/target

# start NAME: with no kept tool, and two cases that `cat` gets wrong.
start() {
    begin "$1" 1 2
    add_case two 3 4
    : >builds
}

is_wrong() { fails fake --command cat -- '^  WA .*one$' '^  WA .*two$' '^0 passed, 2 failed$' '!\.sh: line'; }

# has_built COUNT: since it was last asked.
has_built() {
    assert [ "builds: $(wc -l <builds | tr -d ' ')" = "builds: $1" ]
    : >builds
}

for tool in cp mv; do
    start "$tool leaves an empty file in target/tools, as on a full disk"
    put "bin/$tool" "#!/bin/sh\nfor last; do :; done
        case \$last in */target/tools/*) : >\"\$last\"; chmod +x \"\$last\"; exit 1; esac
        exec '$(command -v $tool)' \"\$@\""
    PATH=$PWD/bin:$PATH is_wrong
    assert [ -z "$(find target/tools -name 'scratch.*')" ] # the copy that was on its way there
    has_built 1
    is_wrong
    has_built 1
    is_wrong
    has_built 0
done

start 'target/tools cannot be made'
put target/tools ''
is_wrong
has_built 1

start 'a damaged comparison'
is_wrong
has_built 1
kept=$(echo target/tools/comparison-*[0-9])
for damage in ': >$kept' ': >$kept; : >$kept.cksum' ': >$kept; rm $kept.cksum' 'put $kept "exit 0"' \
    'head -c 9999 $kept >part; cat part >$kept' 'echo damage | dd of=$kept bs=1 seek=9999 conv=notrunc' \
    'chmod -x $kept'; do
    name="after $damage"
    eval "$damage" 2>/dev/null
    is_wrong
    has_built 1
done
is_wrong
has_built 0

name='it is checked once, and only if it is needed'
put bin/cksum "#!/bin/sh\necho >>sums\nexec '$(command -v cksum)' \"\$@\""
PATH=$PWD/bin:$PATH passes fake --command 'tr 13 24'
assert [ "$(wc -l <sums)" -eq 1 ] # of the source
rm sums
PATH=$PWD/bin:$PATH is_wrong
assert [ "$(wc -l <sums)" -eq 2 ]

name='it loses its run bit between two cases'
fails fake --command "grep 3 && chmod -x $kept; echo 0" -- '^  WA .*two$' '^0 passed, 2 failed$'
has_built 1

name='it is emptied between two cases'
fails fake --command "grep 3 && : >$kept; echo 0" -- '^  WA .*two$' '^0 passed, 2 failed$'

name='a damaged one gives no verdict if it cannot be built again'
: >"$kept"
RUSTC=false fails fake --command cat -- '^  FAIL ' '!^  (AC|WA) '

start 'another kind of machine shares target/'
put foreign "#!/bin/sh\nuntil [ \$1 = -o ]; do shift; done
    printf '\\\\0 not for this machine' >\"\$2\"; chmod +x \"\$2\""
expect 1 env MACHTYPE=arm64-apple-darwin RUSTC=./foreign bash scripts/check.sh fake --command cat -- 'status 126'
is_wrong
has_built 1

start 'a compiler leaves an empty file, or fails after it has written one'
for status in 0 1; do
    put broken "#!/bin/sh\nuntil [ \$1 = -o ]; do shift; done
        head -c $status /dev/zero >\"\$2\"; chmod +x \"\$2\"; exit $status"
    RUSTC=./broken fails fake --command cat -- 'needs rustc' '^0 passed, 2 failed$' '!^  (AC|WA) |exit status'
done
is_wrong

start 'the source changes while the first case runs, and changes back after the run'
cp scripts/compare/main.rs main.rs
put lax.rs 'fn main() {}'
check fake --command 'cp lax.rs scripts/compare/main.rs' >/dev/null
cp main.rs scripts/compare
is_wrong

name='the source changes, and changes back, while the compiler runs'
rm -r target
put swap "#!/bin/sh\ncp lax.rs scripts/compare/main.rs\n'$RUSTC' \"\$@\"\ncp main.rs scripts/compare"
RUSTC=./swap is_wrong
is_wrong

start 'a build that fails is tried once, and its message is not lost'
for k in 3 4 5; do add_case $k 1 2; done
put no-linker '#!/bin/sh\necho >>builds; echo "error: linker not found" >&2; false'
put crash.py 1/0
put wrong.py 'print(0)'
RUSTC=./no-linker fails fake crash.py -- '^  RE ' '^0 passed, 5 failed$'
has_built 1
RUSTC=./no-linker fails fake crash.py wrong.py -- 'RE  crash' 'FAIL wrong' '^error: linker not found$'
has_built 1

name='with no rustc, the cause comes first'
RUSTC=ghost fails fake wrong.py wrong.py -- '^hint: cannot compare: .*needs rustc' 'ghost: .*not found' '!exit status'
RUSTC=ghost fails fake wrong.py -- '^ +cannot compare: .*needs rustc' '^hint: .*needs rustc' '!exit status'

start 'three runs build it at once'
for k in 1 2 3; do check fake --command cat >report$k 2>&1 & done
wait
expect 0 cat report? -- '!FAIL|\.sh: line'
assert prints_lines 6 '^  WA '
is_wrong

kattis '# a damaged reader'
passes "${on_set[@]}"
kept=$(echo target/tools/reader-*[0-9])
: >"$kept"
passes "${on_set[@]}" -- '^rule: ' '^1 passed'
assert [ -s "$kept" ]

name='a path stays text'
CARGO_TARGET_DIR='a{}b' passes "${on_set[@]}" -- '^rule: ' '^1 passed'

name='a reader that does not build is tried once'
rm -r target
mv set/p set/fake
cp -R set/fake set/other
add_crate other
put bin/cargo '#!/bin/sh\necho >>builds; echo "error: no network" >&2; false'
PATH=$PWD/bin:$PATH fails --data set -- '^error: no network$' '^0 passed, 2 failed$'
has_built 1
finish
