# Runs a program or a checker, within a judge's limits.

run=$scratch/run # the folder for what a run leaves

# run_case INPUT OUTPUT_LIMIT SECONDS: for a record. A file made at OUTPUT_PATH stays as `written`.
run_case() {
    rm -rf "$run"
    mkdir -p "$run/folder" # a clean one to start in
    echo 0 >"$run/time"
    cp -- "$1" "$run/input" || return # a copy, because a program can write to its standard input
    [ -z "$input_file" ] || cp -- "$1" "$run/folder/$input_file" || return
    run_within "$run" "$program/start" "$run/input" "$2" "$3"
    [ ! -s "$run/written" ] || ln -sf written "$run/out" # standard output is then for debugging
    [ ! -f "$run/folder/$output_file" ] || ln -sf "folder/$output_file" "$run/out"
} 2>/dev/null

# run_within FOLDER START INPUT OUTPUT_LIMIT SECONDS: runs the shell file START. Leaves in FOLDER the files
# `status` (a number or TLE), `time`, `out` and perhaps `err`.
run_within() {
    local job
    set -m # in a process group, all that the job starts can be stopped with it
    run_as_group "$@" </dev/null >/dev/null &
    job=$!
    set +m
    if ! wait "$job"; then
        echo TLE >"$1/status"
        echo ">$5" >"$1/time"
        rm -f "$1/err" # its end was not saved
    fi
    kill -KILL -- "-$job"
} 2>/dev/null

run_as_group() {
    local group=${BASHPID:-$(exec sh -c 'echo $PPID')} TIMEFORMAT=%3R # bash 3.2 has no $BASHPID
    export OUTPUT_PATH=$1/written RUST_BACKTRACE=0 # a backtrace would bury the panic's message
    # The watchdog is no job of the main shell, which so has no "Killed" to report.
    { sleep "$5"; kill -KILL -- "-$group"; } &
    raise_stack
    {
        {
            # shellcheck source=/dev/null
            { time { (. "$2") <"$3" 2>&3 3>&-; } 2>/dev/null; } 2>"$1/time"
            echo $? >"$1/status"
        } | {
            head -c "$4" >"$1/out"
            exec cat >/dev/null # a flood fills no disk
        }
    } 3>&1 | save_ends "$1/err"
}

# shell_command COMMAND ARGUMENT...: prints a start line for a command of the user's. It keeps the caller's
# OUTPUT_PATH, because it may read that file back.
shell_command() {
    quote exec env LC_ALL="$caller_locale" ${OUTPUT_PATH:+"OUTPUT_PATH=$OUTPUT_PATH"} "$BASH" -c "$@"
}

raise_stack() {
    ulimit -S -s 262144 2>/dev/null || ulimit -S -s hard
}

# save_ends FILE: unless a stream is empty, saves its start and its end, and counts its lines into FILE-lines.
# The start comes from `read`, because some `head`s take more of a pipe than they print.
save_ends() {
    local start
    IFS= read -r -d '' -n 8192 start || [ -n "$start" ] || return 0
    printf %s "$start" >"$1"
    { { printf %s "$start"; tee /dev/fd/3; } | wc -l >"$1-lines"; } 3>&1 | tail -c 65536 >>"$1"
}
