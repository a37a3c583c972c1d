# Asks a checker for the verdict on an output, once it has been seen to work.

asked=$run/checker # the folder for what its last run leaves

# try_checker FOLDER: on the cases that standard input lists. Reports one that accepts anything, or never ends.
try_checker() {
    local fault=''
    each_record try_on_case "$1"
    [ -z "$fault" ] || fail "$fault"
}

# try_on_case FOLDER: for a record. Sets `fault`, and fails when the trial is over.
try_on_case() {
    local altered=$scratch/altered output verdict complaint=''
    [[ -n $checker && $answer != *.err ]] || return 0
    tr 0-9a-zA-Z 1-90b-zaB-ZA <"$1/$answer" >"$altered" # nonsense that a checker can still read
    echo nonsense >"$scratch/word"
    for output in "$altered" /dev/null "$scratch/word"; do
        if [ "$output" = "$altered" ] && cmp -s -- "$1/$answer" "$altered"; then continue; fi
        ask_checker "$1" "$output" >"$scratch/verdict" 2>"$scratch/why"
        read -r verdict <"$scratch/verdict"
        if [ "$(<"$asked/status")" = TLE ]; then
            fault=$(reason_in_short)
            return 1
        elif [ "$verdict" = AC ]; then
            [ "$output" != "$altered" ] || complaint=$(last_words)
            fault="the checker '$checker' refuses nothing: check its exit status for a wrong output,\
 the order of its arguments and the quotes around it$(last_words)"
        elif [ "$verdict" = WA ]; then
            # If it printed something else for nonsense than for the answer, it may refuse only what makes it crash.
            [[ -n $kattis || -z $complaint || $complaint = "$(last_words)" ]] || return 0
            fault=''
            return 1
        fi
    done
}

# ask_checker FOLDER OUTPUT: for a record. Prints as judge_run does.
ask_checker() {
    local accepted=0 refused='^[1248]$' status message
    [ -z "$kattis" ] || accepted=42 refused='^43$'
    run_checker "$1" "$2"
    status=$(<"$asked/status") message=$(show_message)
    if [ "$status" = $accepted ]; then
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

# accepts_answer FOLDER: for a record. An empty answer tells nothing, and passes.
accepts_answer() {
    grep -q '[^[:space:]]' -- "$1/$answer" || return 0
    run_checker "$1" "$1/$answer"
    [ "$(<"$asked/status")" = 0 ]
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
        shell_command "$checker \"\$@\"" bash "${copies[@]}"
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
