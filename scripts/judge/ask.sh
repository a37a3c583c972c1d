# Asks a checker for the verdict on an output.

# ask_checker FOLDER OUTPUT: for a record. Prints as judge_run does. A Python crash is also left in $run/crash.
ask_checker() {
    local status message='' for_ac=0 for_wa=1
    if ! run_checker "$1" "$2"; then
        blame_disk "the checker's files"
        return
    fi
    status=$(<"$asked/status")
    if [ -s "$asked/said" ]; then message=$(show_message); fi
    if [[ -z $kattis && $status = 0 && -n $message ]] && says_wrong "$2"; then
        verdict FAIL "the checker '$checker' exits with 0, but its words say WA: make it exit with 1"
    elif checker_accepted; then
        verdict AC
        if [[ -e $asked/feedback/score.txt || -e $asked/feedback/score_multiplier.txt ]]; then
            add_hint score "AC ignores the score that the checker gave" note
        fi
    elif checker_refused; then
        describe_crash >"$run/crash"
        if refusal_stands "$1"; then
            verdict WA "$(show_text answer "$1/$answer")" "$(show_text output "$2")" \
                "the checker refused it with status $status"
        elif ! checker_ran; then
            blame_disk "the checker's files"
        else
            verdict FAIL "the checker '$checker' does not accept even the stored answer: $(describe_checker_exit)" \
                "$(show_text answer "$1/$answer")"
            message=$(show_message) # now about that answer
        fi
    else
        if [ -n "$kattis" ]; then for_ac=42 for_wa=43; fi
        verdict FAIL "the checker '$checker' gave no verdict (exit with $for_ac for AC, or with $for_wa for WA):\
 $(describe_checker_exit)"
    fi
    if [ -n "$message" ]; then echo "$message" >&2; fi
}

# says_wrong OUTPUT: whether the checker's last line starts with a word of refusal.
# A word that the output has too does not count, because the checker may only quote it.
says_wrong() {
    local edge='[[:space:][:punct:]]' word
    word=$(grep -a '[^[:space:]]' "$asked/printed" | tail -n 1 |
        grep -aEio "^[[:space:]]*(WA|wrong|incorrect|partially)($edge|$)" | tr -cd a-zA-Z)
    [ -n "$word" ] && ! grep -aEiq "(^|$edge)$word($edge|$)" <"$1"
}

# refusal_stands FOLDER: for a record. A checker that refuses the answer too is broken.
# A Kattis answer need not be a right output, so it tells nothing.
refusal_stands() {
    [ -n "$kattis" ] || accepts_answer "$1"
}

# accepts_answer FOLDER: for a record. Runs the checker again. An empty answer tells nothing, and passes.
accepts_answer() {
    if ! grep -q '[^[:space:]]' -- "$1/$answer"; then return 0; fi
    run_checker "$1" "$1/$answer" && checker_accepted
}
