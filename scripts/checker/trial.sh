# Sees a checker work before it is believed.

# try_checker FOLDER: on the records of standard input. Reports one that refuses nothing, or never ends.
try_checker() {
    local fault='' note=''
    each_record try_on_case "$1"
    [ -z "$fault" ] || fail "$fault" || return
    [ -z "$note" ] || echo "note: $note"
}

# try_on_case FOLDER: for a record. Sets `fault` and `note`, and fails when the trial is over.
try_on_case() {
    local output verdict words
    [[ -n $checker && $answer != *.err ]] || return 0
    # Even a checker that crashes on nonsense can read these two.
    tr 0-9a-zA-Z 1-90b-zaB-ZA <"$1/$answer" >"$scratch/changed"
    tr 1-9 '[0*]' <"$1/$answer" >"$scratch/zeros"
    echo nonsense >"$scratch/word"
    for output in "$scratch/changed" /dev/null "$scratch"/{word,zeros}; do
        if [ -s "$output" ] && cmp -s -- "$1/$answer" "$output"; then continue; fi
        ask_checker "$1" "$output" >"$scratch/verdict" 2>"$scratch/why"
        read -r verdict <"$scratch/verdict"
        if [ "$verdict" = WA ]; then
            fault=''
            return 1
        elif [ "$(<"$asked/status")" = TLE ]; then
            fault=$(reason_in_short)
            return 1
        elif checker_accepted; then
            words=$(last_words)
            fault="the checker '$checker' refuses nothing: check its exit status for a wrong output,\
 the order of its arguments and the quotes around it$words"
            if [[ $output = */changed && -z $note ]] && accepts_answer "$1" && [ "$words" != "$(last_words)" ]; then
                note="the checker '$checker' accepts a changed answer too, in other words;\
 if it means WA, its exit status must say so$words"
            fi
        fi
    done
}
