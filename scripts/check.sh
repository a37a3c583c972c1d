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
#   --command COMMAND     run that shell command and build no crate; skips lenient/ and invalid/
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
. "$steps/records.sh"
. "$steps/disk.sh"
. "$steps/tools.sh"
. "$steps/cases.sh"
. "$steps/packages.sh"
. "$steps/languages.sh"
. "$steps/start.sh"
. "$steps/program.sh"
. "$steps/run.sh"
. "$steps/verdict.sh"
. "$steps/checkers.sh"
. "$steps/checker-run.sh"
. "$steps/ask.sh"
. "$steps/trial.sh"
. "$steps/report.sh"
. "$steps/details.sh"
. "$steps/rerun-command.sh"
. "$steps/hints.sh"
. "$steps/file-hint.sh"

# check_problem PROBLEM FOLDER: judges each named file, or else the problem's own solution.
check_problem() {
    local sources=("$top$1/src/main.rs") source
    if [ "$mode" = file ]; then sources=("${files[@]}"); fi
    start_problem "$1"
    select_cases "$1" "$2" || return
    try_checker "$2" <"$scratch/selected" || return
    for source in "${sources[@]}"; do
        if build_program "$1" "$source"; then
            start_program
            start_file_hint
            each_record judge_case "$1" "$2" "$source" <"$scratch/selected"
            end_program "$1" "$source"
            end_file_hint "$source"
        fi
    done
}

# judge_case PROBLEM FOLDER SOURCE: for a record. Runs the case, and reports on it.
judge_case() {
    local output_limit=$((answer_size * 2 + 1000000)) verdict time reason
    if [ -n "$checker" ]; then
        output_limit=$((output_limit + 100000000)) # the answer may be empty
    elif [[ -n $package || -e $2/tolerance ]]; then
        output_limit=$((output_limit * 10)) # `1` may come as 1.000000000000
    fi
    # In no subshell, because an exit must stop the program or the checker.
    run_and_judge "$2" $output_limit >"$scratch/verdict" 2>"$scratch/why" || stop_for_disk 'a verdict'
    read -r verdict <"$scratch/verdict" || stop_for_disk 'a verdict'
    read -r time 2>/dev/null <"$run/time" || time=0
    if [[ $verdict != AC && $verdict != FAIL && $mode = command ]] && uses_named_files; then
        verdict=FAIL # it may have failed only because it lacks those files
        reason=$(<"$scratch/why")
        printf "not judged: a command runs without the package's %s; use standard input and output\n%s\n" \
            "${input_file:-$output_file}" "$reason" >"$scratch/why"
    fi
    report_case "$verdict" "$time" "$1" "${answer%.*}"
    collect_file_facts "$verdict"
    hint_at_cause "$verdict" "$2/$input"
    if [ "$verdict" = WA ]; then hint_at_unused_checker "$1" "$2"; fi
    if [ "$verdict" != AC ] && has_room_for_details; then
        show_case "$1" "$3" "$2/$input" <"$scratch/why"
        note_lost_output "$(<"$scratch/verdict")" # an RE that became a FAIL shows its output too
    else
        hint_at_hidden_details "$verdict" "$scratch/why"
    fi
    return 0
}

# run_and_judge FOLDER OUTPUT_LIMIT: for a record. Prints as judge_run does.
run_and_judge() {
    if ! prepare_run "$1/$input" 2>/dev/null; then
        blame_disk 'a copy of the input'
    elif ! run_within "$run" "$program/start" "$run/input" "$2" "${seconds:-$time_limit}"; then
        blame_disk "the program's results"
    else
        judge_run "$1" "$2"
    fi
    return 0
}

read_arguments "$@"
exec </dev/null
if [ -n "$lone_folder" ]; then
    check_problem "${problems[0]}" "$cases"
else
    report_strays
    for problem in ${problems[@]+"${problems[@]}"}; do # before bash 4.4, an empty array is an unset one
        check_problem "$problem" "$cases/$problem"
    done
fi
report_totals "$@"
