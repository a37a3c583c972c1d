# Asks the command after --checker for the verdict on a run.

# ask_checker INPUT ANSWER KATTIS FLAGS: prints as judge_run does.
ask_checker() {
    local input=$run/case/${1##*/} answer=$run/case/${2##*/} accepted=0 refused='^[1248]$' flags status why
    mkdir "$run/case" "$run/feedback"
    cp -- "$1" "$2" "$run/case" # a checker that is called wrongly may write to them
    if [ "$3" = 1 ]; then
        accepted=42 refused='^43$'
        IFS=$separator read -r -a flags <<<"$4"
        run_checker "$input" "$answer" "$run/feedback/" ${flags[@]+"${flags[@]}"} <"$run/out"
    else
        run_checker "$input" "$run/out" "$answer"
    fi
    status=$(<"$run/status")
    if [ "$status" = $accepted ]; then
        verdict AC
    elif [[ $status =~ $refused ]] && ! grep -qs "python.*: can't open file" "$run/said"; then # that is status 2
        verdict WA "$(show_text output "$run/out")"$'\n'"the checker refused it with status $status"
    else
        why="the checker '$checker' gave no verdict ($accepted is AC): exit status $status$(name_signal "$status")"
        verdict FAIL "$why"
        add_hint checker "$why" # a table has no details
    fi
    [ ! -s "$run/said" ] || show_ends checker "$run/said" >&2
} </dev/null

# run_checker ARGUMENT...: leaves the file `status`, and perhaps `said`.
run_checker() {
    {
        raise_stack
        ulimit -t 60
        env LC_ALL="$caller_locale" "$BASH" -c "$checker \"\$@\"" bash "$@" 2>&1
        echo $? >"$run/status"
        cat "$run/feedback/judgemessage.txt"
    } 2>/dev/null | save_ends "$run/said"
}
