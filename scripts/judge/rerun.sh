#!/usr/bin/env bash
# Usage: rerun.sh MODE SOURCE INPUT [NAME=VALUE...]
#
# What `rerun:` calls. Builds the program with run-time checks, and starts it on that input as check.sh does.
# MODE is crate, bundle, file or command; for a crate SOURCE is its name, and for a command its text.
# The NAME=VALUE words are the settings of the judged run. The exit status is the program's.
mode=${1-} source=${2-} command=${2-} input=${3-} input_file='' output_file=''
if [ "$mode" != command ]; then unset CXX CC RUSTC EDITION PYTHON; fi
for setting in "${@:4}"; do export "${setting?}"; done
. "$(dirname "$0")/../lib/common.sh" || exit 2
. "$root/scripts/lib/cargo.sh"
. "$root/scripts/bundler/assemble.sh"
. "$root/scripts/judge/languages.sh"
. "$root/scripts/judge/start.sh"
. "$root/scripts/judge/rerun-build.sh"
. "$root/scripts/judge/rerun-guard.sh"
. "$root/scripts/judge/rerun-output.sh"

# run_program START: prints the program's process number. Its own output goes to descriptor 3.
run_program() {
    exec 4>&1 >&3 3>&-
    shield_streams
    # The shell's remark on a signal is dropped, because it names a line of this script.
    {
        (
            set_up_process "$run"
            sh -c 'echo $PPID' >&4
            eval "$1" 4>&-
        ) <"$run/input" 2>&3 3>&-
    } 3>&2 2>/dev/null
}

exec </dev/null
prepare_run "$input" || exit
mkdir "$program" || exit
script=$program/copy-of-${source##*/} # under its own name, random.py would hide Python's module
build_with_checks "$source" "$script" || exit
start=$(start_command "$source" "$script")

interrupted=''
trap 'interrupted=1' INT
trap - HUP TERM # bash would delay their traps until the program ends; the one for EXIT still runs
{ run_program "$start" | guard_program; } 3>&1
exit_status=${PIPESTATUS[0]} guard_status=$?
exit_on_signals

if [[ -n $interrupted || $guard_status != 0 ]]; then stopped=1; else stopped=''; fi
(show_files "$stopped") # if nobody reads a label, only this subshell ends
if [ -n "$interrupted" ]; then exit 130; fi
if [ "$exit_status" = 141 ]; then exit 141; fi # SIGPIPE, as after `| head`, needs no remark
if is_signal "$exit_status"; then describe_exit "$exit_status" >&2; fi
exit "$exit_status"
