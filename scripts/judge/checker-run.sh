# Runs a checker, and reads what it left.

asked=$run/checker # the folder for what its last run left: all of its output in `printed`, and the ends in `said`

# run_checker FOLDER OUTPUT: for a record. If a write fails, it fails and leaves nothing.
run_checker() {
    rm -rf "$asked"
    if run_on_copies "$1" "$2" 2>/dev/null; then return 0; fi
    rm -rf "$asked"
    return 1
}

# Whether the last run_checker left its results.
checker_ran() {
    [ -d "$asked" ]
}

# run_on_copies FOLDER OUTPUT: for a record. A checker that is called wrongly may write to its files.
run_on_copies() {
    local input_copy=$asked/case/${input##*/} answer_copy=$asked/case/${answer##*/} arguments fields stdin
    mkdir -p "$asked/case" "$asked/feedback" || return
    cp -- "$1/$input" "$1/$answer" "$asked/case" || return
    cp -- "$2" "$asked/output" || return
    if [ -n "$kattis" ]; then
        split_fields $'\036' "$flags"
        arguments=("$input_copy" "$answer_copy" "$asked/feedback/" ${fields[@]+"${fields[@]}"})
        stdin=$asked/output
    else
        arguments=("$input_copy" "$asked/output" "$answer_copy")
        stdin=/dev/null
    fi
    # It writes to a file of at most 256 MiB, and not to a pipe, which a child that it leaves would keep open.
    {
        echo 'ulimit -S -f 262144' &&
            echo 'export PYTHONDONTWRITEBYTECODE=1 PYTHON_COLORS=0' &&
            printf 'exec >%q 2>&1\n' "$asked/printed" &&
            shell_command "$(<"$built_checker/command") \"\$@\"" bash "${arguments[@]}" # `bash` is its $0
    } >"$asked/start" || return
    # Nothing comes through the pipe, so 1 byte is room enough.
    run_within "$asked" "$asked/start" "$stdin" 1 60 || return
    if has_file_at_limit "$asked/printed" "$asked/feedback"; then return 1; fi
    grep -ahs . "$asked/printed" "$asked"/feedback/judge{message,error}.txt | save_ends "$asked/said"
    [ -e "$asked/said" ]
}

# checker_accepted: for a record.
checker_accepted() {
    local status
    status=$(<"$asked/status")
    if [ -n "$kattis" ]; then [ "$status" = 42 ]; else [ "$status" = 0 ]; fi
}

# checker_refused: for a record.
checker_refused() {
    local status
    status=$(<"$asked/status")
    if [ -n "$kattis" ]; then [ "$status" = 43 ]; else [[ $status = [1248] ]]; fi
}

describe_checker_exit() {
    local status
    status=$(<"$asked/status")
    if [ "$status" = TLE ]; then
        echo 'stopped after 60 seconds'
    elif [[ $status = 7 && -z $kattis ]]; then
        echo 'exit status 7, and points are not judged'
    else
        describe_exit "$status"
    fi
}

# describe_crash [SURE]: prints the place and the error, if the checker is in Python and crashed.
# With SURE, it prints nothing if the checker may have meant to refuse.
describe_crash() {
    if [ "$(<"$asked/status")" = 1 ]; then awk -v sure="${1-}" -f "$steps/python-crash.awk" <"$asked/printed"; fi
}

show_message() {
    if [ -s "$asked/said" ]; then show_ends checker "$asked/said"; fi
}

# Prints a line break and the checker's last line, if it has one. A Rust panic is shown whole, but for its advice.
last_words() {
    echo
    show_message | awk '
        /^checker: note: run with .RUST_BACKTRACE/ { next }
        !in_panic { words = "" }
        { words = words $0 "\n" }
        /thread .* panicked at / { in_panic = 1 }
        END { printf "%s", words }' | indent '' "$checker"
}
