# What the scripts' own tests are written with.
. "$(dirname "${BASH_SOURCE[0]}")/../lib/common.sh"

# shellcheck disable=SC2034 # not every test uses $main
sandbox="$scratch/a workspace" cases=testdata/fake main=fake/src/main.rs
passed=0 failed=0 output='' quoted_scratch=$(quote "$scratch")
export CARGO_TARGET_DIR="$scratch/its target" TMPDIR="$scratch/its temp"
mkdir "$TMPDIR"

# begin NAME [INPUT ANSWER]: starts a test in a new workspace, with the crate `fake` and perhaps the case `one`.
begin() {
    name=$1
    rm -rf "$sandbox"
    mkdir "$sandbox"
    cd "$sandbox" || exit
    cp -Rp "$root"/{scripts,Cargo.lock} .
    add_crate fake
    [ $# = 1 ] || add_case one "$2" "$3"
}

# put FILE TEXT: with printf's escapes, and the run bit.
put() {
    mkdir -p "$(dirname "$1")"
    printf %b "$2" >"$1"
    chmod +x "$1"
}

# add_crate FOLDER: its package is my_FOLDER, and its Cargo.toml ends with [dependencies].
add_crate() {
    mkdir -p "$1/src" "testdata/$1"
    cp -p scripts/tests/fake_solution.rs "$1/src/main.rs"
    put "$1/Cargo.toml" "[package]\nname = 'my_$1'\nversion = '0.1.0'\nedition = '2021'\n[dependencies]\n"
    put Cargo.toml "[workspace]\nresolver = '2'\nmembers = [$(root=. list_crates | sed "s/.*/'&',/")]\n"
    sed -n '/^\[workspace\./,$p' "$root/Cargo.toml" >>Cargo.toml
}

# add_case NAME INPUT ANSWER
add_case() {
    put "$cases/$1.in" "$2"
    if [[ $1 = invalid/* ]]; then put "$cases/$1.err" "$3"; else put "$cases/$1.out" "$3"; fi
}

# assert COMMAND...
assert() {
    if "$@"; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        printf 'FAILED: %s: %s\n%s\n' "$name" "$*" "$output"
    fi
}

# expect STATUS COMMAND... [-- PATTERN...]: each pattern matches a line that it prints, or none after a !.
expect() {
    local words=() pattern
    while [[ $# != 0 && $1 != -- ]]; do
        words+=("$1")
        shift
    done
    output=$("${words[@]:1}" 2>&1)
    assert [ "${words[*]:1}: $?" = "${words[*]:1}: ${words[0]}" ]
    for pattern in "${@:2}"; do assert prints "$pattern"; done
}

# Prints the last output with SCRATCH for each scratch folder, the test's own and those of the scripts that it ran.
# The checkout's path, or mktemp's random letters, may spell a word that a pattern looks for, such as WA.
masked_output() {
    local text=${output//"$scratch"/SCRATCH}
    text=${text//"$quoted_scratch"/SCRATCH}
    printf '%s\n' "$text" | sed -E 's/(scratch|solutions)\.[[:alnum:]]{6}/SCRATCH/g'
}

# prints_lines COUNT PATTERN: exactly so many lines of the last output match.
prints_lines() {
    [ "$(masked_output | grep -Eac -e "$2")" = "$1" ]
}

prints() {
    if [[ $1 = !* ]]; then prints_lines 0 "${1#!}"; else masked_output | grep -Ea -e "$1" >/dev/null; fi
}

bundle() { bash scripts/bundle.sh "$@"; }
check() { bash "$sandbox/scripts/check.sh" "$@"; }
passes() { expect 0 check "$@"; }
fails() { expect 1 check "$@"; }

# Prints the last command that the last report advised.
advised_command() {
    sed -n 's/^ *rerun: //p; s/.* only those: //p; s/.* as in: //p' <<<"$output" | tail -n 1
}

rerun() { bash -c "$(advised_command)"; }

# in_own_group COMMAND...: in a process group of its own, as at a terminal. There `kill -INT 0` acts as Ctrl-C.
# It ignores none of the signals that Python does, or a job in the background.
in_own_group() {
    python3 -c 'import os, signal, sys
for number in signal.SIGHUP, signal.SIGINT, signal.SIGPIPE, signal.SIGXFSZ: signal.signal(number, signal.SIG_DFL)
os.setpgrp(); os.execvp(sys.argv[1], sys.argv[1:])' "$@"
}

finish() { print_totals $passed $failed; }

# The programs here take longer to optimise than to run.
put "$scratch/rustc" "#!/bin/sh\n[ \$1 = -O ] && shift\nexec '${RUSTC:-rustc}' \"\$@\""
export CARGO_PROFILE_RELEASE_OPT_LEVEL=0 RUSTC=$scratch/rustc
