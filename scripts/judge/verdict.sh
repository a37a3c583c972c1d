# Gives the verdict on a run. Answers that are not equal byte for byte go to the program in scripts/compare/.

# verdict WORD [REASON...]: prints the word, and on standard error each reason from a new line.
# If the reasons cannot be written, the word is left out too.
verdict() {
    if [ $# -gt 1 ]; then printf '%s\n' "${@:2}" >&2 || return; fi
    echo "$1"
}

# judge_run FOLDER OUTPUT_LIMIT: for a record. Prints the verdict, and on standard error what went wrong.
judge_run() {
    local status output was_cut=''
    read -r status <"$run/status"
    output=$(output_to_judge)
    if has_file_at_limit "$run/written" "$run/folder"; then was_cut=1; fi # which may be why the program ended
    if [ "$status" = TLE ]; then
        verdict TLE 'stopped at the time limit'
    elif [[ $answer = *.err && $status = [02] ]]; then
        judge_refusal "$1/$answer" "$output" "$status"
    elif [[ $status != 0 && -z $was_cut ]]; then
        verdict RE "$(describe_run "$status" "$output")"
    elif [[ -z $checker && -z $was_cut ]] && cmp -s -- "$1/$answer" "$output"; then
        verdict AC
    elif [[ $(output_size "$output") -ge $2 ]]; then
        refuse_output "$1" "$output" "the output is far too long: $2 bytes or more"
    elif [[ -n $was_cut || ! -e $output ]]; then
        blame_disk "the program's output"
    elif [ -n "$checker" ]; then
        ask_checker "$1" "$output"
    else
        judge_difference "$1" "$output"
    fi
}

# judge_difference FOLDER OUTPUT: for a record.
judge_difference() {
    local report
    report=$(run_comparison "$1" "$1/$answer" "$2" 2>&1)
    case $? in
        0) verdict AC ;;
        3)
            verdict WA "$report"
            add_hint real "real numbers nearly agree; if the statement allows an error, store it, as in:\
 echo 1e-6 > $(quote "$1/tolerance")" ;;
        4) refuse_output "$1" "$2" "$report" ;;
        5) fail_to_compare "cannot compare: $report" ;;
        *) fail_to_compare "cannot compare ($(describe_exit $?))"$'\n'"$report" ;;
    esac
}

# fail_to_compare REASON: a table gets all of it, and not the first line alone.
fail_to_compare() {
    verdict FAIL "$1"
    if [ "$form" = table ]; then add_hint reason "$1"; fi
}

# refuse_output FOLDER OUTPUT REASON: for a record. Gives WA, unless the package's own judge may accept the output.
refuse_output() {
    if [[ -n $doubt && -z $checker ]]; then
        verdict FAIL "not judged: the output is not the answer, but $doubt; give --checker" \
            "$(show_text answer "$1/$answer")" "$(show_text output "$2")" "$3"
    else
        verdict WA "$3"
    fi
}

# judge_refusal EXPECTED OUTPUT STATUS: bad input must get status 2, no output and one error line with that text.
judge_refusal() {
    local text line
    # The text has no byte-order mark, and no blanks at its end.
    text=$(awk '{ sub(/^\357\273\277/, ""); sub(/[ \t\r]+$/, ""); print }' <"$1")
    line=$(cat "$run/err" 2>/dev/null)
    if [ -z "$text" ]; then
        verdict WA "$1 is empty"
    elif [[ ! -e $2 || ! -e $run/err ]]; then
        blame_disk "the program's output"
    elif [[ $3 = 2 && ! -s $2 && $line = error:* && $line = *"$text"* && $line != *$'\n'* ]]; then
        verdict AC
    else
        verdict WA "expected exit status 2, no output and one 'error:' line with: $text" "$(describe_run "$3" "$2")"
    fi
}

# describe_run STATUS OUTPUT: how the program ended, and what it printed.
describe_run() {
    describe_exit "$1"
    show_text output "$2"
    if [[ $2 != "$run/out" && -s $run/out ]]; then show_text stdout "$run/out"; fi
}
