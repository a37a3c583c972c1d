# shellcheck shell=bash
# For the scripts' own tests: a copy of the scripts in a workspace with no problems yet.
# shellcheck source=scripts/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

sandbox="$scratch/a workspace"
export CARGO_TARGET_DIR="$scratch/its target" TMPDIR="$scratch/its temp"
mkdir "$sandbox" "$TMPDIR"
cp -R "$root/scripts" "$root/Cargo.lock" "$sandbox"
cd "$sandbox" || exit
passed=0 failed=0 members=''

# add_problem NAME SOURCE [DEPENDENCY...]
add_problem() {
    local name=$1 dependency
    mkdir -p "$name/src" "testdata/$name"
    cp "$2" "$name/src/main.rs"
    shift 2
    printf '[package]\nname = "%s"\nversion = "0.1.0"\nedition = "2021"\n[dependencies]\n' "$name" >"$name/Cargo.toml"
    for dependency; do grep "^$dependency " "$root/Cargo.toml" >>"$name/Cargo.toml"; done
    members="$members\"$name\", "
    printf '[workspace]\nresolver = "2"\nmembers = [%s]\n' "$members" >Cargo.toml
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

# holds WHAT COMMAND...: one test, which passes if the command succeeds.
holds() {
    if "${@:2}"; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        printf 'FAILED: %s\n%s\n' "$1" "$output"
    fi
}

# expect STATUS COMMAND...: keeps what the command prints in $output, for `shows`.
expect() {
    output=$("${@:2}" 2>&1)
    local status=$?
    holds "${*:2} exits with $1, not $status" [ "$status" = "$1" ]
}

# shows PATTERN...: each extended regular expression matches a line of $output.
shows() {
    local pattern
    for pattern; do holds "a line matches: $pattern" grep -Eq -e "$pattern" <<<"$output"; done
}

finish() {
    echo "$passed passed, $failed failed"
    exit $((failed > 0))
}
