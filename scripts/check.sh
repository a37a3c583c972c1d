#!/usr/bin/env bash
# Usage: scripts/check.sh [OPTION...] [PROBLEM...]
#        scripts/check.sh [OPTION...] PROBLEM [--] FILE...
#
# Builds the problems (all by default) in release mode and runs their cases from testdata/.
# With files in Rust, C++, C or Python, judges those instead, and skips lenient/ and invalid/.
#   --exact               compare bytes; by default CR, a byte-order mark, trailing blanks
#                         and trailing empty lines do not count
#   --bundled             run what bundle.sh prints, built with $RUSTC and $EDITION
#   --bare                the same with bundle.sh --bare; skips lenient/ and invalid/
#   --checker COMMAND     let that shell command judge each output, for one problem
#   --command COMMAND     run that shell command and build no crate; skips them too
#   --data DIR            take the cases from DIR/<problem>/, for the problems that DIR has;
#                         with one problem named, DIR may be its own folder or a package
#   --time-limit SECONDS  for each case (default: the package's, or else 2)
# Exit status: 0 if all passed, 1 if anything failed, 2 on wrong usage.
[ -n "${BASH_VERSION-}" ] || exec bash "$0" "$@"
. "$(dirname "$(readlink -f "$0" 2>/dev/null || echo "$0")")/lib/common.sh" || exit 2
. "$root/scripts/lib/cargo.sh"
. "$root/scripts/bundler/assemble.sh"
. "$root/scripts/checker/arguments.sh"
. "$root/scripts/checker/cases.sh"
. "$root/scripts/checker/program.sh"
. "$root/scripts/checker/run.sh"
. "$root/scripts/checker/verdict.sh"
. "$root/scripts/checker/ask.sh"
. "$root/scripts/checker/report.sh"
. "$root/scripts/checker/details.sh"

# check_problem PROBLEM FOLDER: judges each named file, or else the problem's own solution.
check_problem() {
    local source
    start_problem "$1"
    select_cases "$2" 3>"$scratch/selected" || return
    for source in "${files[@]-$top$1/src/main.rs}"; do
        if build_program "$1" "$source"; then
            judge_program "$1" "$2" "$source" < <(sort "$scratch/selected")
        fi
    done
}

# judge_program PROBLEM FOLDER SOURCE: on the cases that standard input lists.
judge_program() {
    local input answer output_limit place kattis seconds flags verdict
    start_program
    while IFS=$separator read -r _ input answer output_limit place kattis seconds flags; do
        [ -z "$limit_given" ] || seconds=$time_limit
        run_case "$2/$input" "$output_limit" "${seconds:-$time_limit}"
        verdict=$(judge_run "$2" "$answer" "$output_limit" "$place" 2>"$scratch/why")
        [ -n "$verdict" ] || verdict=$(ask_checker "$2/$input" "$2/$answer" "$kattis" "$flags" 2>"$scratch/why")
        report_case "$verdict" "$(<"$run/time")" "$1" "${answer%.*}"
        if [[ $verdict = TLE && -n $place && -z $seconds ]]; then
            add_hint time "the time limit was our default; give the problem's own with --time-limit"
        fi
        if [[ $verdict != AC && $verdict != FAIL ]]; then
            hint_at_source "$3"
            if judge_could_send "$input"; then hint_at_input "$2/$input"; fi
        fi
        if [ "$verdict" != AC ] && has_room_for_details; then
            show_case "$1" "$3" "$2/$input" <"$scratch/why"
        fi
    done
    end_program "$1" "$3"
}

read_arguments "$@"
exec </dev/null
if [ -n "$lone_folder" ]; then
    check_problem "${problems[0]}" "$cases"
else
    report_strays
    for problem in ${problems[@]+"${problems[@]}"}; do
        check_problem "$problem" "$cases/$problem"
    done
fi
report_totals "$@"
