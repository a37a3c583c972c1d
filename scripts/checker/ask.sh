# Asks a checker for the verdict on an output.

asked=$run/checker # the folder for what its last run leaves

# ask_checker FOLDER OUTPUT: for a record. Prints as judge_run does.
ask_checker() {
    local accepted=0 refused='^[1248]$' status message
    [ -z "$kattis" ] || accepted=42 refused='^43$'
    run_checker "$1" "$2"
    status=$(<"$asked/status") message=$(show_message)
    if [[ $kattis$status = 0 && -n $message ]] && says_wrong "$2"; then
        verdict FAIL "the checker '$checker' exits with 0, but its words say WA: make it exit with 1"
    elif checker_accepted; then
        verdict AC
        if [[ -e $asked/feedback/score.txt || -e $asked/feedback/score_multiplier.txt ]]; then
            add_hint score "AC ignores the score that the checker gave" note
        fi
    elif [[ ! $status =~ $refused ]]; then
        verdict FAIL "the checker '$checker' gave no verdict ($accepted is AC): $(describe_checker_exit)"
    elif [ -n "$kattis" ] || accepts_answer "$1"; then # a Kattis answer need not be a right output
        verdict WA "$(show_text output "$2")"$'\n'"the checker refused it with status $status"
    else
        verdict FAIL "the checker '$checker' does not accept even the stored answer: $(describe_checker_exit)"
        message=$(show_message)
    fi
    [ -z "$message" ] || echo "$message" >&2
}

checker_accepted() {
    [[ $kattis$(<"$asked/status") =~ ^(0|true42)$ ]]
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
        echo "ulimit -S -f 262144; export PYTHONDONTWRITEBYTECODE=1; exec >$(quote "$asked/printed") 2>&1"
        shell_command "$(<"$built_checker/command") \"\$@\"" bash "${copies[@]}"
    } >"$asked/start"
    run_within "$asked" "$asked/start" "$stdin" 1 60
    grep -ahs . "$asked/printed" "$asked"/feedback/judge{message,error}.txt | save_ends "$asked/said"
}

show_message() {
    [ ! -s "$asked/said" ] || show_ends checker "$asked/said"
}

# Prints a line break and the checker's last line, if it has one.
last_words() {
    echo
    show_message | tail -n 1 | indent ''
}

# The reason for the last FAIL, where there is no room for details.
reason_in_short() {
    echo "$(head -n 1 "$scratch/why")$(last_words)"
}
