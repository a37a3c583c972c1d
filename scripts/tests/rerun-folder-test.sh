#!/usr/bin/env bash
# The rerun command keeps its files where no other user can read them, and removes them.
. "$(dirname "$0")/package-helpers.sh"

unwritable=/dev/null/target # even for root
export TMPDIR="$scratch/everyone's temp"
mkdir -m 1777 "$TMPDIR"
umask 022

# A Mac's mktemp ignores TMPDIR unless it is given a template. So does this one, and then it fails.
put "$scratch/bin/mktemp" "#!/bin/sh
case \$* in *XXX) ;; *) export TMPDIR=/dev/null/elsewhere ;; esac
exec '$(command -v mktemp)' \"\$@\""
PATH=$scratch/bin:$PATH

# Each program lists what is straight under TMPDIR while it runs, and then prints its input.
probe='ls -l \\"$TMPDIR\\"; cat'

# put_probes: in each language.
put_probes() {
    put a.py "import os; os.system(\"$probe\")"
    put a.c "#include <stdlib.h>\nint main() { return system(\"$probe\"); }"
    put a.rs "fn main() { std::process::Command::new(\"sh\").args([\"-c\", \"$probe\"]).status().unwrap(); }"
}

# reruns_in_private ARGUMENT...: twice, with nothing in TMPDIR that another user can open.
reruns_in_private() {
    local report
    CARGO_TARGET_DIR=$unwritable fails "$@" -- '^  WA '
    report=$output
    for _ in 1 2; do
        output=$report
        CARGO_TARGET_DIR=$unwritable expect 0 rerun -- '^drwx------' '!^[-l]|^d...[-rwx]{0,5}[rwx]' '^secret$'
    done
}

begin 'target/ cannot be written' 'secret\n' right
put_probes
for file in a.py a.c a.rs; do reruns_in_private fake $file; done
reruns_in_private fake --command 'ls -l "$TMPDIR"; cat'
assert [ -z "$(ls -A "$TMPDIR")" ]

name="the rerun gives the program's status, and removes its folder after a failure too"
CARGO_TARGET_DIR=$unwritable fails fake --command 'exit 7'
expect 7 rerun
assert [ -z "$(ls -A "$TMPDIR")" ]

name='with no folder, nothing runs'
CARGO_TARGET_DIR=$unwritable fails fake --command 'echo ran'
TMPDIR=$unwritable expect 2 rerun -- mktemp '!^ran|^cp'

# The program sends the signal to its whole group, as a terminal does. It has one only in the rerun.
put stop.sh 'ls -l "$TMPDIR"; if [ -n "${SIGNAL-}" ]; then kill -s "$SIGNAL" 0; fi; echo went on'
CARGO_TARGET_DIR=$unwritable fails fake --command 'sh stop.sh'
typed=$(advised_command)
for shell in bash dash zsh; do
    if ! command -v $shell >/dev/null; then continue; fi
    for signal in INT HUP TERM; do
        name="$signal removes the folder in $shell"
        mkdir "$TMPDIR/$signal"
        output=$(TMPDIR=$TMPDIR/$signal SIGNAL=$signal in_own_group $shell -c "$typed" 2>&1)
        assert prints '^drwx------'
        assert prints '!went on'
        assert rmdir "$TMPDIR/$signal"
        rm -rf "${TMPDIR:?}/$signal"
    done
done

name='target/ can be written'
CARGO_TARGET_DIR='' fails fake --command 'ls -l target'
CARGO_TARGET_DIR='' expect 0 rerun -- '^drwx------.* SCRATCH$'
assert [ -z "$(find target -name 'scratch.*')" ]

name='CARGO_TARGET_DIR is that of the judged run'
rm -r target
CARGO_TARGET_DIR=$PWD/own fails fake --command 'ls own'
CARGO_TARGET_DIR='' expect 0 rerun -- '^SCRATCH$'
assert [ ! -e target ]

polygon std::wcmp '<judging input-file="in put.txt"/>'
put "$input" 'secret\n'
probe+=' in*' # the named file
put_probes
reruns_in_private --data set sum a.py
assert [ -z "$(ls -A "$TMPDIR")" ]

name='the program starts in another folder, and target/ lies under the working folder'
CARGO_TARGET_DIR='' fails --data set sum a.py
CARGO_TARGET_DIR='' expect 0 rerun -- '^secret$' '!^d'
assert [ -z "$(find target -name 'scratch.*' -o -name 'start.*')" ]
finish
