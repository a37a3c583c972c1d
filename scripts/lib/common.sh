# How every script starts. It gets $root, and $scratch: a folder that is removed on exit.

set -u +o posix # a Mac's sh is bash in POSIX mode, with an echo that reads backslashes
shopt -u xpg_echo
caller_locale=${LC_ALL-}
export LC_ALL=C
unset CDPATH
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
target=${CARGO_TARGET_DIR:-$root/target}
# Programs run from $scratch, which TMPDIR may forbid. So it serves only if $target is read-only.
scratch=$(mkdir -p "$target" 2>/dev/null && cd "$target" && mktemp -d "$PWD/scratch.XXXXXX" 2>/dev/null) ||
    scratch=$(mktemp -d "${TMPDIR:-/tmp}/solutions.XXXXXX") || exit 2

# Stops the process group of a case that is still running.
clean_up() {
    local job
    for job in $(jobs -p); do kill -KILL -- "-$job" && wait "$job"; done
    rm -rf "$scratch"
} 2>/dev/null
trap clean_up EXIT
trap 'exit 129' HUP
trap 'exit 130' INT
trap 'exit 143' TERM

# The help is the comment at the top of the running script.
for argument; do
    [[ $argument = -h || $argument = --help ]] && sed -n '1d; /^#/!q; s/^# \{0,1\}//p' "$0" && exit
done

die() {
    printf 'error: %s\n' "$1" >&2
    exit 2
}

# quote WORD...: prints them as shell words, with the caller's alphabet left readable.
quote() {
    local LC_ALL=$caller_locale words
    printf -v words '%q ' "$@"
    printf '%s\n' "${words% }"
} 2>/dev/null # that locale may not be installed

# Every crate at the top level is a problem.
list_problems() {
    local manifest
    for manifest in "$root"/*/Cargo.toml; do
        [ -f "$manifest" ] && basename "${manifest%/*}"
    done
}

# Those of our seven that are here. They are held to more than a problem of the user's own.
list_our_problems() {
    list_problems | grep -Ex 'bomberman|swap-rows|swap-cols|chessboard|knight|city-plan|dead-ends'
}

is_problem() {
    list_problems | grep -Fx -e "$1" >/dev/null
}

# problem_name ARGUMENT: prints the problem that a name or a path such as ./knight stands for.
problem_name() {
    local name=${1%/}
    [[ ! -d $1 ]] || is_problem "$name" || name=$(cd -- "$1" && basename "$PWD")
    is_problem "$name" && [[ $name = "${1%/}" || $1 -ef $root/$name ]] && echo "$name" && return
    die "unknown problem '$1'; there are: $(list_problems | paste -s -d ' ' -)"
}
