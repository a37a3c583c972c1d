# Sees a checker work before it is believed.

# try_checker FOLDER: on the records of standard input. Reports one that refuses nothing, or never ends.
try_checker() {
    each_record print_if_checked >"$scratch/checked" || stop_for_disk 'the list of cases'
    seek_refusal "$1" < <(head -n 10 "$scratch/checked") || return
    each_record try_first_line "$1" <"$scratch/checked"
    return 0
}

# print_if_checked: for a record. Prints it if a checker judges its output.
print_if_checked() {
    if [[ -n $checker && $answer != *.err ]]; then printf '%s\n' "$record"; fi
}

# seek_refusal FOLDER: tries wrong outputs for the records of standard input, until the checker refuses one.
seek_refusal() {
    local line wrong_output result fault='' note=''
    while IFS= read -r line; do
        for wrong_output in changed empty nonsense flat; do
            with_record "$line" try_output "$1" $wrong_output >"$scratch/result" 2>"$scratch/why" ||
                stop_for_disk "the result of the checker's trial"
            read -r result <"$scratch/result"
            case $result in
                refused)
                    fault=''
                    break 2 ;;
                stopped)
                    fault=$(<"$scratch/why")
                    break 2 ;;
                accepted)
                    fault=$(<"$scratch/why") # unless it refuses a later one
                    if [[ $wrong_output = changed && -z $note ]]; then
                        with_record "$line" note_other_words "$1" >"$scratch/note"
                        note=$(<"$scratch/note")
                    fi ;;
            esac
        done
    done
    if [ -n "$fault" ]; then
        fail "$fault"
    elif [ -n "$note" ]; then
        echo "$note"
    fi
}

# print_wrong_output NAME ANSWER_FILE: even a checker that crashes on nonsense can read `changed` and `flat`.
print_wrong_output() {
    case $1 in
        changed) tr 0-9a-zA-Z 1-90b-zaB-ZA <"$2" ;;
        empty) ;;
        nonsense) echo nonsense ;;
        flat) # for tr, [0*] means as many zeros as it needs
            if grep -aq '[1-9]' <"$2"; then tr 1-9 '[0*]' <"$2"; else tr b-z '[a*]' <"$2" | tr B-Z '[A*]'; fi ;;
    esac
}

# try_output FOLDER NAME: for a record. Prints `accepted`, `refused`, `stopped` or `unclear`,
# and on standard error any fault that this shows. Fails if it cannot print them.
try_output() {
    local output=$scratch/wrong-output
    if ! print_wrong_output "$2" "$1/$answer" 2>/dev/null >"$output"; then
        rm -f "$output"
        verdict stopped "$(describe_failed_write "an output for the checker's trial")"
    elif [ -s "$output" ] && cmp -s -- "$1/$answer" "$output"; then
        verdict unclear # it is no wrong output
    elif ! run_checker "$1" "$output"; then
        verdict stopped "$(describe_failed_write "the checker's files")"
    elif checker_accepted; then
        verdict accepted "the checker '$checker' refuses nothing: check its exit status for a wrong output\
 (a crash does not count, and a printed traceback counts as a crash),\
 the order of its arguments and the quotes around it$(last_words)"
    elif checker_refused && [ -z "$(describe_crash sure)" ] && refusal_stands "$1"; then
        verdict refused
    elif ! checker_ran; then
        verdict stopped "$(describe_failed_write "the checker's files")"
    elif [ "$(<"$asked/status")" = TLE ]; then
        verdict stopped "the checker '$checker' gave no verdict: $(describe_checker_exit)$(last_words)"
    else
        verdict unclear
    fi
}

# note_other_words FOLDER: for a record, whose changed answer the checker has just accepted.
note_other_words() {
    local words
    words=$(last_words)
    if accepts_answer "$1" && [ "$words" != "$(last_words)" ]; then
        echo "note: the checker '$checker' accepts a changed answer too, in other words;" \
            "if it means WA, its exit status must say so$words"
    fi
}

# try_first_line FOLDER: for a record. Fails once it has met an answer of several lines, so that no more are tried.
try_first_line() {
    local filled='[^[:space:]]'
    # Ctrl-C may leave the count empty, and `[` would complain of that.
    if [[ $(grep -ac -m 2 "$filled" <"$1/$answer") -lt 2 ]]; then return 0; fi
    grep -a -m 1 "$filled" <"$1/$answer" >"$scratch/first-line" || return
    if run_checker "$1" "$scratch/first-line" && checker_accepted; then
        echo "note: the checker '$checker' accepts the first line of $1/$answer alone;" \
            "if that is no right output, check the order of its arguments$(last_words)"
    fi
    return 1
}
