# Asks a checker for the verdict on an output.

asked=$run/checker # the folder for what its last run leaves

# ask_checker FOLDER OUTPUT: for a record. Prints as judge_run does. A Python crash is also left in $run/crash.
ask_checker() {
    local status message for_ac for_wa
    run_checker "$1" "$2"
    status=$(<"$asked/status")
    message=$(show_message)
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
            verdict WA "$(show_text output "$2")"$'\n'"the checker refused it with status $status"
        else
            verdict FAIL "the checker '$checker' does not accept even the stored answer: $(describe_checker_exit)"
            message=$(show_message)
        fi
    else
        read -r for_ac for_wa _ <<<"$(checker_statuses)"
        verdict FAIL "the checker '$checker' gave no verdict (exit with $for_ac for AC, or with $for_wa for WA):\
 $(describe_checker_exit)"
    fi
    if [ -n "$message" ]; then echo "$message" >&2; fi
}

# checker_statuses: for a record. Prints the exit status for AC, and then those for WA.
checker_statuses() {
    if [ -n "$kattis" ]; then echo 42 43; else echo 0 1 2 4 8; fi
}

checker_accepted() {
    local for_ac
    read -r for_ac _ <<<"$(checker_statuses)"
    [ "$(<"$asked/status")" = "$for_ac" ]
}

checker_refused() {
    local for_wa
    read -r _ for_wa <<<"$(checker_statuses)"
    grep -qw "$(<"$asked/status")" <<<"$for_wa"
}

# refusal_stands FOLDER: for a record. A checker that refuses the answer too is broken.
# A Kattis answer need not be a right output, so it tells nothing.
refusal_stands() {
    [ -n "$kattis" ] || accepts_answer "$1"
}

# Prints the place and the error, if the checker is in Python and crashed.
describe_crash() {
    if [ "$(<"$asked/status")" = 1 ]; then awk -f "$steps/python-crash.awk" <"$asked/printed"; fi
}

# says_wrong OUTPUT: whether the last line starts with a word of refusal that the output lacks.
says_wrong() {
    local edge='[[:space:][:punct:]]' word
    word=$(grep -a '[^[:space:]]' "$asked/printed" | tail -n 1 |
        grep -aEio "^[[:space:]]*(WA|wrong|incorrect|partially)($edge|$)" | tr -cd a-zA-Z)
    [ -n "$word" ] && ! grep -aEiq "(^|$edge)$word($edge|$)" <"$1"
}

# accepts_answer FOLDER: for a record. An empty answer tells nothing, and passes.
accepts_answer() {
    grep -q '[^[:space:]]' -- "$1/$answer" || return 0
    run_checker "$1" "$1/$answer"
    checker_accepted
}

describe_checker_exit() {
    local status
    status=$(<"$asked/status")
    case $kattis$status in
        *TLE) echo 'stopped after 60 seconds' ;;
        7) echo 'exit status 7, and points are not judged' ;;
        *) echo "exit status $status$(name_signal "$status")" ;;
    esac
}

# run_checker FOLDER OUTPUT: for a record. It gets copies, because one that is called wrongly may write to them.
run_checker() {
    local copies=("$asked/case/${input##*/}" "$asked/output" "$asked/case/${answer##*/}") stdin=/dev/null more
    rm -rf "$asked"
    mkdir -p "$asked/case" "$asked/feedback"
    cp -- "$1/$input" "$1/$answer" "$asked/case"
    cp -- "$2" "$asked/output"
    if [ -n "$kattis" ]; then
        IFS=$'\036' read -r -a more <<<"$flags"
        copies=("${copies[0]}" "${copies[2]}" "$asked/feedback/" ${more[@]+"${more[@]}"}) stdin=$asked/output
    fi
    # It writes to a file of at most 256 MiB: a child that it leaves would keep a pipe open.
    {
        echo "ulimit -S -f 262144; exec >$(quote "$asked/printed") 2>&1"
        echo 'export PYTHONDONTWRITEBYTECODE=1 PYTHON_COLORS=0'
        shell_command "$(<"$built_checker/command") \"\$@\"" bash "${copies[@]}"
    } >"$asked/start"
    run_within "$asked" "$asked/start" "$stdin" 1 60
    grep -ahs . "$asked/printed" "$asked"/feedback/judge{message,error}.txt | save_ends "$asked/said"
}

show_message() {
    [ ! -s "$asked/said" ] || show_ends checker "$asked/said"
}

# Prints a line break and the checker's last line, if it has one. A Rust panic is shown whole, but for its advice.
last_words() {
    echo
    show_message | awk '/^checker: note: run with .RUST_BACKTRACE/ { next }
        { words = (in_panic ? words : "") $0 "\n" }
        /thread .* panicked at / { in_panic = 1 }
        END { printf "%s", words }' | indent ''
}

# The reason for the last FAIL, where there is no room for details.
reason_in_short() {
    echo "$(head -n 1 "$scratch/why")$(last_words)"
}
