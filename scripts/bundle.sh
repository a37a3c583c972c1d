#!/usr/bin/env bash
# Usage: scripts/bundle.sh [--bare] PROBLEM | FILE.rs
#
# Prints the solution, then a stand-in for proconio and itertools: one file that needs no crates.
# It prints only what compiles, with $RUSTC (default rustc) and $EDITION (default 2021).
#   --bare  with `fn main() { solve(); }` in place of the contest template, for rustc 1.56 or later
[ -n "${BASH_VERSION-}" ] || exec bash "$0" "$@"
. "$(dirname "$(readlink -f "$0" 2>/dev/null || echo "$0")")/lib/common.sh" || exit 2
. "$root/scripts/bundler/assemble.sh"

drop_template='' sources=()
for argument; do
    case $argument in
        --bare) drop_template=1 ;;
        *.[rR][sS]) sources+=("$argument") ;;
        -*) die "unknown option $argument; see --help" ;;
        *) sources+=("$root/$(choose_crates "$argument")/src/main.rs") || exit ;;
    esac
done
[ ${#sources[@]} = 1 ] || die "give one problem or one .rs file; see --help"
[ -f "${sources[0]}" ] || die "no such file: ${sources[0]}"
if ! build_and_explain "${sources[0]}" "$scratch" "$drop_template"; then
    print_hints >&2
    echo "error: cannot make a bundle of ${sources[0]}" >&2
    exit 1
fi
cat "$scratch/submit.rs"
