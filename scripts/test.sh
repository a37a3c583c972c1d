#!/usr/bin/env bash
# Usage: scripts/test.sh
#
# Runs every test: the solutions beside naive ones, the cases as crates and as bundles,
# the golf programs, and the scripts' own tests. Stops at the first step that fails.
set -eu
shopt -s nullglob
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

case ${1-} in
    '') ;;
    -h | --help) show_help; exit ;;
    *) die "test.sh takes no arguments" ;;
esac
cd "$root"

step() {
    echo "== $*"
    "$@"
}

# golf SOURCE: it must be short enough, and solve its problem's samples.
golf() {
    local sample
    [ $(($(wc -c <"$1"))) -le 250 ] || die "$1 is over 250 bytes"
    "${RUSTC:-rustc}" -O -A warnings -o "$scratch/golf" "$1"
    for sample in "testdata/${1%/*}/sample.in" "testdata/${1%/*}"/sample-*.in; do
        "$scratch/golf" <"$sample" >"$scratch/golf.out"
        diff "${sample%.in}.out" "$scratch/golf.out"
        echo "  AC  $sample"
    done
}

step cargo test --quiet           # with overflow checks
step cargo test --quiet --release # with the template's error line
step scripts/check.sh --exact
step scripts/check.sh --exact --bundled
for source in */golf.rs; do step golf "$source"; done
for test in scripts/tests/*-test.sh; do step "$test"; done
echo "All tests passed."
