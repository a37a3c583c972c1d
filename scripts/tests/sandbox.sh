# For the scripts' own tests: a copy of the scripts in a workspace with no problems yet.
. "$(dirname "${BASH_SOURCE[0]}")/../lib/common.sh"

sandbox="$scratch/a workspace"
export CARGO_TARGET_DIR="$scratch/its target" TMPDIR="$scratch/its temp"
mkdir "$sandbox" "$TMPDIR"
cp -R "$root/scripts" "$root/Cargo.lock" "$sandbox"
cd "$sandbox" || exit

# The programs here take longer to optimise than to run.
printf '#!/bin/sh\n[ "$1" = -O ] && shift\nexec "%s" "$@"\n' "${RUSTC:-rustc}" >"$scratch/rustc"
chmod +x "$scratch/rustc"
export CARGO_PROFILE_RELEASE_OPT_LEVEL=0 RUSTC=$scratch/rustc

passed=0 failed=0 output='' cases=testdata/fake

check() { bash "$sandbox/scripts/check.sh" "$@"; }
bundle() { bash "$sandbox/scripts/bundle.sh" "$@"; }

# add_problem FOLDER SOURCE [PACKAGE]: its Cargo.toml ends with [dependencies].
add_problem() {
    mkdir -p "$1/src" "testdata/$1"
    cp "$2" "$1/src/main.rs"
    printf '[package]\nname = "%s"\nversion = "0.1.0"\nedition = "2021"\n[dependencies]\n' "${3:-$1}" >"$1/Cargo.toml"
    printf '[workspace]\nresolver = "2"\nmembers = [%s]\n' "$(printf '"%s", ' */Cargo.toml | sed 's|/Cargo.toml||g')" >Cargo.toml
    sed -n '/^\[workspace\./,$p' "$root/Cargo.toml" >>Cargo.toml
}

# add_case PATH INPUT EXPECTED: both texts take printf's escapes.
add_case() {
    mkdir -p "$(dirname "$1")"
    printf %b "$2" >"$1.in"
    if [[ $1 = */invalid/* ]]; then printf %b "$3" >"$1.err"; else printf %b "$3" >"$1.out"; fi
}

# only_case NAME INPUT EXPECTED: in place of all that the problem `fake` has.
only_case() {
    rm -rf $cases
    add_case "$cases/$1" "$2" "$3"
}

# assert WHAT COMMAND...: one test, which passes if the command succeeds.
assert() {
    "${@:2}" && { passed=$((passed + 1)); return; }
    failed=$((failed + 1))
    printf 'FAILED: %s\n  | %s\n' "$1" "${output//$'\n'/$'\n'  | }"
}

# expect STATUS COMMAND... [-- PATTERN...]: each extended regular expression matches a line that the
# command prints, or none if it starts with !.
expect() {
    local last=1 status pattern
    while [[ $last -lt $# && ${*:last+1:1} != -- ]]; do last=$((last + 1)); done
    output=$(set -o pipefail; "${@:2:last-1}" 2>&1 | tr -d '\0')
    status=$?
    assert "${*:2:last-1} exits with $1, not $status" [ "$status" = "$1" ]
    for pattern in "${@:last+2}"; do
        case $pattern in
            !*) assert "no line matches: ${pattern#!}" [ "$(grep -Eac -e "${pattern#!}" <<<"$output")" = 0 ] ;;
            *) assert "a line matches: $pattern" grep -Eaq -e "$pattern" <<<"$output" ;;
        esac
    done
}

# rerun [PLACE]: runs a command that the last report gave: the first, or the one at that place for sed.
rerun() {
    bash -c "$(sed -n 's/^ *rerun: //p; s/^note: .* only those: //p' <<<"$output" | sed -n "${1-1}p")"
}

finish() {
    echo "$passed passed, $failed failed"
    [ "$failed" = 0 ]
}
