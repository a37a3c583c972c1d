#!/usr/bin/env bash
# Usage: scripts/check.sh [--exact] [--bundled] [--data DIR] [--time-limit SECONDS] [PROBLEM...]
#
# Builds the problems (all by default) in release mode and runs their cases from testdata/.
#   --exact               compare bytes; by default CR, a byte-order mark, trailing blanks
#                         and trailing empty lines do not count
#   --bundled             run what bundle.sh prints, built with $RUSTC and $EDITION
#   --data DIR            take the cases from DIR/<problem>/, for the problems that DIR has
#   --time-limit SECONDS  for each case (default 2)
# Exit status: 0 if all passed, 1 if anything failed, 2 on wrong usage.
set -u
shopt -s nullglob
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"
# shellcheck source=scripts/judge.sh
. "$root/scripts/judge.sh"

exact='' bundled='' data='' limit=2 problems=()
while [ $# -gt 0 ]; do
    case $1 in
        -h | --help) show_help; exit ;;
        --exact) exact=1 ;;
        --bundled) bundled=1 ;;
        --data) [ -d "${2-}" ] || die "--data needs a folder, not '${2-}'"; data=$2; shift ;;
        --time-limit) limit=${2-}; [ $# -gt 1 ] && shift ;;
        -*) die "unknown option $1; see --help" ;;
        *) require_problem "${1%/}"; problems+=("${1%/}") ;;
    esac
    shift
done
[[ $limit =~ ^[0-9]*\.?[0-9]+$ && $limit =~ [1-9] ]] || die "--time-limit needs seconds above 0, not '$limit'"

here=$root/ # how messages spell the top folder
[ "$root" -ef . ] && here=''
cases=${data:-${here}testdata} cases=${cases%/}
passed=0 failed=0 waiting='' green='' red='' plain=''
[ -t 1 ] && [ -z "${NO_COLOR-}" ] && green=$'\033[32m' red=$'\033[31m' plain=$'\033[0m'

# Passes stand two to a line, so that a clean run is short.
pass() {
    passed=$((passed + 1))
    [ -n "$waiting" ] || { waiting=$1; return; }
    printf '  %sAC%s  %-39s %sAC%s  %s\n' "$green" "$plain" "$waiting" "$green" "$plain" "$1"
    waiting=''
}

end_line() {
    [ -z "$waiting" ] || printf '  %sAC%s  %s\n' "$green" "$plain" "$waiting"
    waiting=''
}

# fail LABEL TEXT
fail() {
    failed=$((failed + 1))
    end_line
    printf '  %s%-3s%s %s\n' "$red" "$1" "$plain" "$2"
}

finish() {
    echo "$passed passed, $failed failed"
    exit $((failed > 0))
}

# rerun_command PROBLEM INPUT: a debug build of what was run.
rerun_command() {
    if [ -n "$bundled" ]; then
        local debug=${TMPDIR:-/tmp}/$1-debug compiler=("${RUSTC:-rustc}" --edition "${EDITION:-2021}")
        printf '%q %q | %s- -o %q && %q' "${here}scripts/bundle.sh" "$1" "$(printf '%q ' "${compiler[@]}")" "$debug" "$debug"
    else
        printf 'cargo run -q -p %q' "$1"
        [ -z "$here" ] || printf ' --manifest-path %q' "${here}Cargo.toml"
    fi
    printf ' < %q\n' "$2"
}

# run_folder PROBLEM PROGRAM FOLDER EXTENSION: the cases whose expected files end in EXTENSION.
run_folder() {
    local file name
    for file in "$3"/*."$4"; do
        [ -f "${file%.*}.in" ] || fail FAIL "$file has no .in file"
    done
    for file in "$3"/*.in; do
        [ -f "${file%.in}.$4" ] || { fail FAIL "$file has no .$4 file"; continue; }
        name=${file#"$cases/$1/"} name=${name%.in}
        judge "$2" "$file" "${file%.in}.$4" "$limit" "$exact"
        [ "$verdict" = AC ] && { pass "${seconds}s $name"; continue; }
        fail "$verdict" "${seconds}s $1/$name"
        { cat "$scratch/why"; echo "rerun: $(rerun_command "$1" "$file")"; } | sed 's/^/      /'
    done
}

# has_cases FOLDER
has_cases() {
    local files=("$1"/*.in "$1"/*.out "$1"/invalid/*.in "$1"/invalid/*.err)
    [ ${#files[@]} -gt 0 ]
}

if [ ${#problems[@]} -eq 0 ]; then
    for folder in "$cases"/*/; do
        is_problem "$(basename "$folder")" && continue
        if [ -z "$data" ] || has_cases "$folder"; then fail FAIL "$folder has no crate"; fi
    done
    while IFS= read -r problem; do
        if [ -z "$data" ] || [ -d "$cases/$problem" ]; then problems+=("$problem"); fi
    done < <(list_problems)
    [ ${#problems[@]} -gt 0 ] || { fail FAIL "$cases has no folder named after a problem"; finish; }
fi
[ -n "$bundled" ] || build_crates "${problems[@]}" || { fail FAIL "the build failed"; finish; }

for problem in "${problems[@]}"; do
    echo "$problem"
    has_cases "$cases/$problem" || { fail FAIL "$cases/$problem has no cases"; continue; }
    if [ -n "$bundled" ]; then
        program=$scratch/submit
        build_bundle "$root/$problem/src/main.rs" || { fail FAIL "the build failed"; continue; }
    else
        program=$(crate_binary "$problem") || { fail FAIL "the build gave no binary named $problem"; continue; }
    fi
    run_folder "$problem" "$program" "$cases/$problem" out
    run_folder "$problem" "$program" "$cases/$problem/invalid" err
    end_line
done
finish
