# How every script starts. It gets $root, $target, and $scratch: a folder that is removed on exit.

set -u +o posix # a Mac's sh is bash in POSIX mode, with an echo that reads backslashes
shopt -u xpg_echo
caller_locale=${LC_ALL-}
export LC_ALL=C
unset CDPATH
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
target=${CARGO_TARGET_DIR:-$root/target}
. "$root/scripts/lib/problems.sh"

# Backup tools skip a folder with this tag. Cargo writes it only into a folder that it made itself.
if [[ ! -d $target || $target = "$root/target" ]]; then
    mkdir -p "$target" && echo 'Signature: 8a477f597d28d172789f06886806bc55' >"$target/CACHEDIR.TAG"
fi 2>/dev/null

# Programs run from $scratch, which TMPDIR may forbid. So it serves only if $target is read-only.
scratch=$({ cd "$target" && mktemp -d "$PWD/scratch.XXXXXX"; } 2>/dev/null) ||
    scratch=$(mktemp -d "${TMPDIR:-/tmp}/solutions.XXXXXX") || exit 2

# Stops the process group of a case that is still running.
clean_up() {
    local job
    trap '' HUP INT TERM # a second signal must not cut this short
    for job in $(jobs -p); do
        kill -KILL -- "-$job" && wait "$job"
    done
    rm -rf "$scratch"
} 2>/dev/null
trap clean_up EXIT

exit_on_signals() {
    trap 'exit 129' HUP
    trap 'exit 130' INT
    trap 'exit 143' TERM
}
exit_on_signals

# The help is the comment at the top of the running script.
for argument; do
    case $argument in
        --) break ;;
        -h | --help) sed -n '1d; /^#/!q; s/^# \{0,1\}//p' "$0" && exit ;;
    esac
done

die() {
    printf 'error: %s\n' "$1" >&2
    exit 2
}

# exists PATH: a link that leads nowhere does too.
exists() {
    [[ -e $1 || -L $1 ]]
}

# as_path FILE: prints it with ./ in front if it starts with a dash, so that no command takes it for an option.
as_path() {
    if [[ $1 = -* ]]; then echo "./$1"; else echo "$1"; fi
}

# quote WORD...: prints them as shell words, with the caller's alphabet left readable.
quote() {
    local LC_ALL=$caller_locale words
    printf -v words '%q ' "$@"
    printf '%s\n' "${words% }"
} 2>/dev/null # that locale may not be installed

# run_compiler COMMAND...: prints its messages. They go through a file, because its child could keep a pipe open.
run_compiler() {
    local log=$scratch/compiler.log status
    echo >"$log" # a file that is not empty has room for the message that the disk is full
    "$@" >>"$log" 2>&1
    status=$?
    sed 1d "$log"
    return $status
}

# describe_exit STATUS
describe_exit() {
    if is_signal "$1"; then echo "exit status $1: signal $(kill -l "$1")"; else echo "exit status $1"; fi
}

# is_signal STATUS
is_signal() {
    (($1 > 128 && $1 < 160))
}

# add_hint KIND TEXT [LABEL]: a run shows only the first of each kind.
add_hint() {
    if [ ! -e "$scratch/$1.hint" ]; then echo "${3-hint}: $2" >"$scratch/$1.hint"; fi
}

print_hints() {
    cat "$scratch"/*.hint 2>/dev/null
}

# print_totals PASSED FAILED: the last line of a run. Fails if anything did, or nothing ran.
print_totals() {
    echo "$1 passed, $2 failed"
    [[ $2 = 0 && $1 != 0 ]]
}
