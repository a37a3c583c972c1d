# Gives the verdict on a run. Answers that are not equal byte for byte go to the program in scripts/compare/.

# verdict WORD [REASON...]: prints the word, and on standard error each reason from a new line.
# If the reasons cannot be written, the word is left out too.
verdict() {
    if [ $# -gt 1 ]; then printf '%s\n' "${@:2}" >&2 || return; fi
    echo "$1"
}

# judge_run FOLDER OUTPUT_LIMIT: for a record. Prints the verdict, and on standard error what went wrong.
judge_run() {
    local status was_cut='' # a file of the program's own, which may be why it ended
    read -r status <"$run/status"
    if has_file_at_limit "$run/written" "$run/folder"; then was_cut=1; fi
    if [ "$status" = TLE ]; then
        verdict TLE 'stopped at the time limit'
    elif [[ $answer = *.err && $status = [02] ]]; then
        judge_refusal "$1/$answer" "$status"
    elif [[ $status != 0 && -z $was_cut ]]; then
        verdict RE "$(describe_exit "$status")"
    elif [[ -z $checker && -z $was_cut ]] && cmp -s -- "$1/$answer" "$run/out"; then
        verdict AC
    elif [[ $(output_size) -ge $2 ]]; then
        refuse_output "$1" "the output is far too long: $2 bytes or more"
    elif [[ -n $was_cut || ! -e $run/out ]]; then
        blame_disk "the program's output"
    elif [ -n "$checker" ]; then
        ask_checker "$1" "$run/out"
    else
        judge_difference "$1"
    fi
}

# judge_difference FOLDER: for a record.
judge_difference() {
    local report
    report=$(run_comparison "$1" "$1/$answer" "$run/out" 2>&1)
    case $? in
        0) verdict AC ;;
        1) refuse_output "$1" "$report" ;;
        3)
            verdict WA "$report"
            add_hint real "real numbers nearly agree; if the statement allows an error, store it, as in:\
 echo 1e-6 > $(quote "$1/tolerance")" ;;
        *)
            if tells_of_failed_write "$report"; then
                blame_disk 'the program that compares answers'
            else
                verdict FAIL "cannot compare: that needs rustc, and 'cargo clean' has the comparison built again" \
                    "$report"
            fi ;;
    esac
}

# refuse_output FOLDER REASON: for a record. Gives WA, unless the package's own judge may accept the output.
refuse_output() {
    if [[ -n $doubt && -z $checker ]]; then
        verdict FAIL "not judged: the output is not the answer, but $doubt; give --checker" \
            "$(show_text answer "$1/$answer")" "$(show_text output "$run/out")" "$2"
    else
        verdict WA "$2"
    fi
}

# judge_refusal EXPECTED STATUS: bad input must get status 2, no output and one error line with that text.
judge_refusal() {
    local text line
    # The text has no byte-order mark, and no blanks at its end.
    text=$(awk '{ sub(/^\357\273\277/, ""); sub(/[ \t\r]+$/, ""); print }' <"$1")
    line=$(cat "$run/err" 2>/dev/null)
    if [ -z "$text" ]; then
        verdict WA "$1 is empty"
    elif [[ ! -e $run/out || ! -e $run/err ]]; then
        blame_disk "the program's output"
    elif [[ $2 = 2 && ! -s $run/out && $line = error:* && $line = *"$text"* && $line != *$'\n'* ]]; then
        verdict AC
    else
        verdict WA "expected exit status 2, no output and one 'error:' line with: $text" "$(describe_exit "$2")"
    fi
}

# blame_missing_file REASON_FILE: for a record. Adds a first line to the reason.
blame_missing_file() {
    local missing=${input_file:-$output_file}
    echo "not judged: a command runs without the package's $missing; use standard input and output" >"$1-new"
    cat "$1" >>"$1-new"
    mv "$1-new" "$1"
}

# describe_exit STATUS
describe_exit() {
    echo "exit status $1, $(output_size | tr -d ' ') bytes of output$(name_signal "$1")"
}

# name_signal STATUS: prints nothing unless a signal gave that status.
name_signal() {
    if (($1 > 128 && $1 < 160)); then echo ": signal $(kill -l "$1")"; fi
}
