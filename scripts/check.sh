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
#   --checker CHECKER     a source, executable or shell command that judges each output, for
#                         one problem (default: <problem>/checker, checker.py and so on)
#   --command COMMAND     run that shell command and build no crate; skips them too
#   --data DIR            take the cases from DIR/<problem>/, for the problems that DIR has;
#                         with one problem named, DIR may be its own folder or a package
#   --time-limit SECONDS  for each case (default: the package's, or else 2)
# Exit status: 0 if all passed, 1 if anything failed, 2 on wrong usage.
[ -n "${BASH_VERSION-}" ] || exec bash "$0" "$@"
. "$(dirname "$(readlink -f "$0" 2>/dev/null || echo "$0")")/lib/common.sh" || exit 2
. "$root/scripts/lib/cargo.sh"
. "$root/scripts/bundler/assemble.sh"
steps=$root/scripts/judge
. "$steps/arguments.sh"
. "$steps/tools.sh"
. "$steps/cases.sh"
. "$steps/packages.sh"
. "$steps/program.sh"
. "$steps/run.sh"
. "$steps/verdict.sh"
. "$steps/checkers.sh"
. "$steps/ask.sh"
. "$steps/trial.sh"
. "$steps/report.sh"
. "$steps/details.sh"

# check_problem PROBLEM FOLDER: judges each named file, or else the problem's own solution.
check_problem() {
    local source
    start_problem "$1"
    select_cases "$1" "$2" && try_checker "$2" <"$scratch/selected" || return
    for source in "${files[@]-$top$1/src/main.rs}"; do
        if build_program "$1" "$source"; then
            start_program
            each_record judge_case "$1" "$2" "$source" <"$scratch/selected"
            end_program "$1" "$source"
        fi
    done
}

# judge_case PROBLEM FOLDER SOURCE: for a record.
judge_case() {
    local output_limit=$((answer_size * 2 + 1000000)) verdict
    if [ -n "$checker" ]; then
        output_limit=$((output_limit + 100000000)) # the answer may be empty
    elif [[ -n $package || -e $2/tolerance ]]; then
        output_limit=$((output_limit * 10)) # `1` may come as 1.000000000000
    fi
    run_case "$2/$input" $output_limit "${seconds:-$time_limit}"
    judge_run "$2" $output_limit >"$scratch/verdict" 2>"$scratch/why" # in no subshell: an exit must stop a checker
    read -r verdict <"$scratch/verdict"
    report_case "$verdict" "$(<"$run/time")" "$1" "${answer%.*}"
    if [[ $verdict = TLE && -n $package && -z $seconds$limit_given ]]; then
        add_hint time "the time limit was our default; give the problem's own with --time-limit"
    fi
    if [[ $verdict != AC && $verdict != FAIL ]]; then
        hint_at_source "$3"
        if judge_could_send "$input"; then hint_at_input "$2/$input"; fi
    fi
    if [ "$verdict" != AC ] && has_room_for_details; then
        show_case "$1" "$3" "$2/$input" <"$scratch/why"
    elif [ "$verdict" = FAIL ]; then
        add_hint reason "$(reason_in_short)"
    elif [ -s "$run/crash" ]; then
        hint_at_crash "$(<"$run/crash")"
    elif [ -s "$asked/feedback/judgeerror.txt" ]; then
        add_hint judgeerror "the checker wrote to judgeerror.txt$(last_words)"
    fi
    return 0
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
