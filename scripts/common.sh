# shellcheck shell=bash
# What the scripts share. Sourcing it sets $root, and $scratch: a folder that is removed on exit.

export LC_ALL=C
unset CDPATH
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
scratch=$(mktemp -d "${TMPDIR:-/tmp}/solutions.XXXXXX") || exit 2
trap 'rm -rf "$scratch"' EXIT
trap 'exit 129' HUP
trap 'exit 130' INT
trap 'exit 143' TERM

# Prints the comment at the top of the running script.
show_help() {
    sed -n '1d; /^#/!q; s/^# \{0,1\}//p' "$0"
}

die() {
    printf 'error: %s\n' "$1" >&2
    exit 2
}

# Every crate at the top level is a problem.
list_problems() {
    local manifest
    for manifest in "$root"/*/Cargo.toml; do
        [ -f "$manifest" ] && basename "${manifest%/*}"
    done
}

is_problem() {
    list_problems | grep -Fx -e "$1" >/dev/null
}

require_problem() {
    is_problem "$1" || die "unknown problem '$1'; there are: $(list_problems | paste -s -d ' ' -)"
}

# build_crates PROBLEM...: one release build.
build_crates() {
    cargo build --quiet --release --manifest-path "$root/Cargo.toml" \
        --message-format=json-render-diagnostics "${@/#/--package=}" >"$scratch/build.json"
}

# crate_binary PROBLEM: where build_crates put it. Cargo says, so a stale binary is never taken.
crate_binary() {
    sed -n -E 's/.*"executable":"(([^"\\]|\\.)*)".*/\1/p' "$scratch/build.json" |
        sed 's|\\\\|/|g; s|\\"|"|g' | grep -e "/$1\$" -e "/$1\\.exe\$"
}

# build_bundle SOURCE: writes $scratch/submit.rs and compiles it to $scratch/submit, as a judge does.
build_bundle() {
    local module name
    {
        cat "$1" || return
        for module in "$root"/scripts/stand-in/*.rs; do
            name=$(basename "$module" .rs)
            grep -qw "$name" "$1" || continue
            printf '\nmod %s {\n' "$name"
            sed 's/^./    &/' "$module"
            echo '}'
        done
    } >"$scratch/submit.rs"
    "${RUSTC:-rustc}" -O --edition "${EDITION:-2021}" -o "$scratch/submit" "$scratch/submit.rs" >&2 && return
    echo "error: the bundle of $1 does not compile. Fix the error above; if it is about proconio" \
        "or itertools, use std there or extend scripts/stand-in/ (see scripts/README.md)." >&2
    return 1
}
