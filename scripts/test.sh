#!/usr/bin/env bash
# Usage: scripts/test.sh [PROBLEM...]
#
# Runs the problems' cases and stress tests. Our seven must also give exact bytes, as crates and
# as bundles, and their examples are run. With no problem named, it tests them all and then the
# scripts themselves. A step's output is shown only if it fails.
# Exit status: 0 if all passed, 1 if anything failed, 2 on wrong usage.
[ -n "${BASH_VERSION-}" ] || exec bash "$0" "$@"
. "$(dirname "$(readlink -f "$0" 2>/dev/null || echo "$0")")/lib/common.sh" || exit 2
shopt -s nullglob

problems=$(choose_crates "$@") || exit
ours=$(only_ours <<<"$problems")
IFS=$'\n' read -r -d '' -a names <<<"$problems"
if [ $# != 0 ]; then set -- "${names[@]}"; fi
cd "$root" || exit
passed=0 failed=0

# step LABEL COMMAND...: runs the command and adds up the tests that it reports.
# Cargo reports several results. Of a script's totals only the last count, because a failed test quotes others.
# A step that runs none fails, but a problem of the user's own need not have a stress test.
step() {
    local status good bad needs_tests=1
    if [[ $1 = cargo* && -z $ours ]]; then needs_tests=''; fi
    printf '%-47s ' "$1"
    "${@:2}" >"$scratch/log" 2>&1
    status=$?
    read -r good bad < <(awk '/^test result: / { good += $4; bad += $6 }
        /^[0-9]+ passed, [0-9]+ failed$/ { good = $1; bad = $3 } END { print good + 0, bad + 0 }' "$scratch/log")
    if [[ $good = 0 && -n $needs_tests ]]; then status=1; fi
    if [[ $bad = 0 && $status = 0 ]]; then
        echo "$good passed"
    else
        echo FAILED
        sed 's/^/    /' "$scratch/log"
        failed=$((failed + (bad ? bad : 1)))
    fi
    passed=$((passed + good))
}

# cargo_test FLAG [PROBLEM...]: a problem's package may have another name than its folder.
cargo_test() {
    local problem status=0
    if [ $# = 1 ]; then cargo test --no-fail-fast "$1" || status=1; fi
    for problem in "${@:2}"; do
        cargo test --no-fail-fast "$1" --manifest-path "$problem/Cargo.toml" || status=1
    done
    return $status
}

# solves_samples PROBLEM FILE: the samples only, because the program may be too slow for more.
solves_samples() {
    if [[ $2 = */golf.rs && $(wc -c <"$2") -gt 236 ]]; then
        echo "$2 is over 236 bytes"
        return 1
    fi
    mkdir -p "$scratch/samples/$1" && cp "testdata/$1"/sample* "$scratch/samples/$1" &&
        bash scripts/check.sh --exact --time-limit 60 --data "$scratch/samples" "$1" "$2"
}

step check.sh bash scripts/check.sh "$@" # first, because it also clears out a stale build
step 'cargo test' cargo_test --profile=test "$@"       # with overflow checks
step 'cargo test --release' cargo_test --release "$@" # with the template's error line
# shellcheck disable=SC2086 # our names have no blanks
if [ -n "$ours" ]; then
    for flag in '' --bundled --bare; do step "check.sh --exact $flag" bash scripts/check.sh --exact $flag $ours; done
fi
for problem in $ours; do
    for source in "$problem"/examples/*.rs "$problem"/gol[f].rs; do # as a pattern, it is left out if missing
        step "$source" solves_samples "$problem" "$source"
    done
done
if [ $# = 0 ]; then
    for test in scripts/tests/*-test.sh; do step "$test" bash "$test"; done
fi
print_totals $passed $failed
