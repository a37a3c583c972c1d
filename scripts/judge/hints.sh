# Adds the hints that end a report: the likely cause of a failure, and what to try.

seen_inputs='' # by hint_at_input

# hint_at_cause VERDICT INPUT: for a record.
hint_at_cause() {
    if [[ $1 = AC || $1 = FAIL ]]; then return; fi
    if [[ $1 = TLE && -n $package && -z $seconds && -z $limit_given ]]; then
        add_hint time "the time limit was our default; give the problem's own with --time-limit"
    fi
    if judge_could_send "$input"; then hint_at_input "$2"; fi
}

# hint_at_input FILE: reads it only once, however many programs fail on it.
hint_at_input() {
    local start stray
    if [[ $seen_inputs = *"$separator$1$separator"* ]]; then return; fi
    seen_inputs+=$separator$1$separator
    IFS= read -r -n 3 start <"$1"
    if [ "$start" = $'\357\273\277' ]; then
        add_hint mark "$1 starts with a byte-order mark, which programs take for input; save it as UTF-8 without BOM"
    fi
    if grep -q $'\r$' <"$1"; then
        add_hint crlf "$1 has CRLF line ends, and programs take the CR for input; save it with LF"
    fi
    stray=$(run_comparison --find "$1" 2>/dev/null)
    if [ -n "$stray" ]; then
        add_hint stray "$1 has $stray; if that is not meant, type the line again"
    fi
}

# hint_at_unused_checker PROBLEM FOLDER: for a record that got WA. Names a file that may be meant as its checker.
hint_at_unused_checker() {
    local file
    if [[ -n $checker || -n $exact || -n $package || $answer = *.err ]]; then return; fi
    for file in {"$top$1","$top$1/src","$2"}/[cC]heck*; do
        if looks_like_checker "$file" && ! is_judged "$file"; then
            add_hint checker "$file was not used; if it is the checker, judge $1 with --checker $(quote "$file")"
            return
        fi
    done
}

# looks_like_checker FILE: `check` or `checker`, with no ending, or as a source or a script.
looks_like_checker() {
    local name=${1##*/} pattern='^[cC]heck(er)?([.][^.]*)?$'
    if [[ ! -f $1 || ! $name =~ $pattern ]]; then return 1; fi
    [[ $name != *.* || -n $(language_of "$1") ]] || has_shebang "$1"
}

# is_judged FILE: whether it is one of the programs.
is_judged() {
    local file
    for file in ${files[@]+"${files[@]}"}; do
        if [ "$file" -ef "$1" ]; then return 0; fi
    done
    return 1
}

# note_lost_output VERDICT: for a run whose output is shown.
note_lost_output() {
    if [ "$1" = RE ] && is_signal "$(<"$run/status")"; then
        add_hint signal 'after a signal, output that was not flushed is lost; to debug, print to standard error' note
    fi
}

# hint_at_hidden_details VERDICT REASON_FILE: for a record whose details are not shown.
hint_at_hidden_details() {
    if [ "$1" = FAIL ]; then
        add_hint reason "$(head -n 1 "$2")$(last_words)"
    elif [ -s "$run/crash" ]; then
        hint_at_crash "$(<"$run/crash")"
    elif [ -s "$asked/feedback/judgeerror.txt" ]; then
        add_hint judgeerror "the checker wrote to judgeerror.txt$(last_words)"
    fi
}

# hint_at_crash CRASH: from describe_crash. The one hint gets a line for each place and kind of error,
# so that a crash on one pupil's nonsense does not hide the checker's own mistake.
hint_at_crash() {
    local place_and_kind=${1%%:*} hint=$scratch/crash.hint
    add_hint crash 'the checker crashed, which counts as WA; if an output is right, mend the checker'
    if ! grep -qF -e "$place_and_kind" "$hint"; then echo "checker: $1" | indent '' '' >>"$hint"; fi
}

# advise_bare ARGUMENT...: how to judge only what a judge could send, if the problems can be bundled.
advise_bare() {
    local name
    for name in "${problems[@]}"; do
        build_bundle "$root/$name/src/main.rs" "$program" bare 2>/dev/null || return
    done
    echo "; to judge only those: bash $(quote "${top}scripts/check.sh" --bare "$@")"
}
