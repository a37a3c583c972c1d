#!/usr/bin/env bash
# Usage: scripts/bundle.sh PROBLEM | FILE.rs
#
# Prints the solution, then a stand-in for proconio and itertools: one file that needs no crates.
# It prints only what compiles, with $RUSTC (default rustc) and $EDITION (default 2021).
set -u
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

[ $# -eq 1 ] || die "give one problem or one .rs file; see --help"
case $1 in
    -h | --help) show_help; exit ;;
    *.rs) source=$1 ;;
    *) require_problem "${1%/}"; source=$root/${1%/}/src/main.rs ;;
esac
[ -f "$source" ] || die "no such file: $source"
build_bundle "$source" || exit 1
cat "$scratch/submit.rs"
