# Runs a program or a checker, within a judge's limits.

run=$scratch/run # the folder for what a run leaves

# run_case INPUT OUTPUT_LIMIT SECONDS: for a record. Leaves the files of run_within,
# and also `written` if the program made the file that OUTPUT_PATH names.
run_case() {
    rm -rf "$run"
    mkdir -p "$run/folder" # a clean one to start in
    echo 0 >"$run/time"
    cp -- "$1" "$run/input" || return # a copy, because a program can write to its standard input
    if [ -n "$input_file" ]; then cp -- "$1" "$run/folder/$input_file" || return; fi
    run_within "$run" "$program/start" "$run/input" "$2" "$3"
    # If the program wrote its answer to a file, standard output was for debugging.
    if [[ -n $output_file && -f $run/folder/$output_file ]]; then
        ln -sf "folder/$output_file" "$run/out"
    elif [ -s "$run/written" ]; then
        ln -sf written "$run/out"
    fi
} 2>/dev/null

# run_within FOLDER START INPUT OUTPUT_LIMIT SECONDS: runs the shell file START. Leaves in FOLDER the files
# `status` (a number or TLE), `time`, `out` and perhaps `err`.
run_within() {
    local job
    set -m # the job gets a process group, so that all that it starts can be stopped with it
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

# run_as_group FOLDER START INPUT OUTPUT_LIMIT SECONDS: is killed when the time is up.
run_as_group() {
    local group=${BASHPID:-$(exec sh -c 'echo $PPID')} # bash 3.2 has no $BASHPID
    export OUTPUT_PATH=$1/written RUST_BACKTRACE=0     # a backtrace would bury the panic's message
    # The watchdog is no job of the main shell, which so has no "Killed" to report.
    { sleep "$5"; kill -KILL -- "-$group"; } &
    raise_stack
    # Standard output goes into the first pipe, and descriptor 3 into the second.
    { run_timed "$1" "$2" "$3" | save_start "$1/out" "$4"; } 3>&1 | save_ends "$1/err"
}

# run_timed FOLDER START INPUT: leaves `time` and `status`. The program's standard error goes to descriptor 3.
run_timed() {
    local TIMEFORMAT=%3R
    # The shell's standard error gets the time, but not its remark on a signal.
    # shellcheck source=/dev/null
    { time { (. "$2") <"$3" 2>&3 3>&-; } 2>/dev/null; } 2>"$1/time"
    echo $? >"$1/status"
}

# save_start FILE BYTES: ends a pipeline. Saves the start of a stream and drops the rest, so a flood fills no disk.
save_start() {
    head -c "$2" >"$1"
    exec cat >/dev/null
}

# save_ends FILE: unless a stream is empty, saves its start and its end, and counts its lines into FILE-lines.
# The start comes from `read`, because some `head`s take more of a pipe than they print.
save_ends() {
    local start
    if ! IFS= read -r -d '' -n 8192 start && [ -z "$start" ]; then return 0; fi
    printf %s "$start" >"$1"
    # `wc` gets all of the stream, and `tail` gets the rest of it through descriptor 3.
    { { printf %s "$start"; tee /dev/fd/3; } | wc -l >"$1-lines"; } 3>&1 | tail -c 65536 >>"$1"
}

# shell_command COMMAND ARGUMENT...: prints a start line for a command of the user's. It keeps the caller's
# OUTPUT_PATH, because it may read that file back.
shell_command() {
    quote exec env LC_ALL="$caller_locale" ${OUTPUT_PATH:+"OUTPUT_PATH=$OUTPUT_PATH"} "$BASH" -c "$@"
}

# To 256 MiB, or else as far as the system allows.
raise_stack() {
    ulimit -S -s 262144 2>/dev/null || ulimit -S -s hard
}
