#!/usr/bin/env bash
# Usage: scripts/test.sh
#
# Runs every test: the solutions beside naive ones, the cases as crates and as bundles,
# the golf programs, and the scripts' own tests. A step's output is shown only if it fails.
# Exit status: 0 if all passed, 1 if anything failed, 2 on wrong usage.
[ -n "${BASH_VERSION-}" ] || exec bash "$0" "$@"
# shellcheck source=scripts/lib/common.sh
. "$(dirname "$(readlink -f "$0" 2>/dev/null || echo "$0")")/lib/common.sh" || exit 2
shopt -s nullglob

case ${1-} in
    '') ;;
    -h | --help) show_help; exit ;;
    *) die "test.sh takes no arguments" ;;
esac
cd "$root" || exit
passed=0 failed=0

# step COMMAND...: runs it and adds up the tests that it reports. A step that runs none fails.
step() {
    local status good bad
    printf '%-48s' "$*"
    "$@" >"$scratch/log" 2>&1
    status=$?
    read -r good bad < <(awk '/^test result: / { good += $4; bad += $6 }
        /^[0-9]+ passed, [0-9]+ failed$/ { good += $1; bad += $3 } END { print good + 0, bad + 0 }' "$scratch/log")
    [[ $bad = 0 && ($status != 0 || $good = 0) ]] && bad=1
    passed=$((passed + good)) failed=$((failed + bad))
    [ "$bad" = 0 ] && { echo "$good passed"; return; }
    echo FAILED
    sed 's/^/    /' "$scratch/log"
}

# golf SOURCE: it must be short enough, and solve its problem's samples. It may be too slow for more.
golf() {
    local problem=${1%/*}
    [ $(($(wc -c <"$1"))) -le 236 ] || { echo "$1 is over 236 bytes"; return 1; }
    mkdir -p "$scratch/samples/$problem" && cp "testdata/$problem"/sample* "$scratch/samples/$problem" &&
        "${RUSTC:-rustc}" -O -A warnings -o "$scratch/golf" "$1" &&
        bash scripts/check.sh --exact --command "$(printf %q "$scratch/golf")" --data "$scratch/samples" "$problem"
}

step cargo test --no-fail-fast           # with overflow checks
step cargo test --no-fail-fast --release # with the template's error line
step bash scripts/check.sh --exact
step bash scripts/check.sh --exact --bundled
step bash scripts/check.sh --exact --bare
for source in */golf.rs; do step golf "$source"; done
for test in scripts/tests/*-test.sh; do step bash "$test"; done
echo "$passed passed, $failed failed"
[ "$failed" = 0 ]
