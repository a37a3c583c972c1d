# shellcheck shell=bash
# For the scripts' own tests: a copy of the scripts in a workspace with no problems yet.
# shellcheck source=scripts/lib/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/../lib/common.sh"

sandbox="$scratch/a workspace"
export CARGO_TARGET_DIR="$scratch/its target" TMPDIR="$scratch/its temp"
mkdir "$sandbox" "$TMPDIR"
cp -R "$root/scripts" "$root/Cargo.lock" "$sandbox"
cd "$sandbox" || exit

# The programs here take longer to optimise than to run.
# shellcheck disable=SC2016 # for the new script
printf '#!/bin/sh\n[ "$1" = -O ] && shift\nexec "%s" "$@"\n' "${RUSTC:-rustc}" >"$scratch/rustc"
chmod +x "$scratch/rustc"
export CARGO_PROFILE_RELEASE_OPT_LEVEL=0 RUSTC=$scratch/rustc

passed=0 failed=0 output=''

check() { bash "$sandbox/scripts/check.sh" "$@"; }
bundle() { bash "$sandbox/scripts/bundle.sh" "$@"; }

# add_problem FOLDER SOURCE [PACKAGE]: its Cargo.toml ends with [dependencies].
add_problem() {
    mkdir -p "$1/src" "testdata/$1"
    cp "$2" "$1/src/main.rs"
    printf '[package]\nname = "%s"\nversion = "0.1.0"\nedition = "2021"\n[dependencies]\n' "${3:-$1}" >"$1/Cargo.toml"
    printf '[workspace]\nresolver = "2"\nmembers = [%s]\n' "$(list_members)" >Cargo.toml
    sed -n '/^\[workspace\./,$p' "$root/Cargo.toml" >>Cargo.toml
}

list_members() {
    local manifest
    for manifest in */Cargo.toml; do printf '"%s", ' "${manifest%/*}"; done
}

# add_case PATH INPUT EXPECTED: both texts take printf's escapes.
add_case() {
    mkdir -p "$(dirname "$1")"
    printf %b "$2" >"$1.in"
    case $1 in
        */invalid/*) printf %b "$3" >"$1.err" ;;
        *) printf %b "$3" >"$1.out" ;;
    esac
}

# assert WHAT COMMAND...: one test, which passes if the command succeeds.
assert() {
    "${@:2}" && { passed=$((passed + 1)); return; }
    failed=$((failed + 1))
    printf 'FAILED: %s\n  | %s\n' "$1" "${output//$'\n'/$'\n'  | }"
}

# expect_status STATUS COMMAND...: what the command prints is kept for the two functions below.
expect_status() {
    output=$("${@:2}" 2>&1)
    local status=$?
    assert "${*:2} exits with $1, not $status" [ "$status" = "$1" ]
}

# expect_lines PATTERN...: each extended regular expression matches a line.
expect_lines() {
    local pattern
    for pattern; do assert "a line matches: $pattern" grep -Eq -e "$pattern" <<<"$output"; done
}

expect_no_line() {
    assert "no line matches: $1" [ "$(grep -Ec -e "$1" <<<"$output")" = 0 ]
}

finish() {
    echo "$passed passed, $failed failed"
    [ "$failed" = 0 ]
}
