# Runs one case within a judge's limits.

# run_case WORK INPUT SECONDS OUTPUT_LIMIT COMMAND
# The command is a line of shell. Fails if time ran out. Leaves the files out, err, err-lines, status
# and time in the folder WORK, and `written` if the program made the file that OUTPUT_PATH names.
run_case() {
    local job finished
    rm -f "$1/written"
    set -m # the job gets a process group, so that all that it starts can be stopped with it
    run_as_group "$@" </dev/null >/dev/null &
    job=$!
    set +m
    wait "$job"
    finished=$?
    kill -KILL -- "-$job"
    return "$finished"
} 2>/dev/null

run_as_group() {
    local work=$1 input=$2 seconds=$3 output_limit=$4 group TIMEFORMAT=%3R
    export OUTPUT_PATH=$work/written RUST_BACKTRACE=0 # a backtrace would bury the panic's message
    group=$(exec sh -c 'echo $PPID') # bash 3.2 has no $BASHPID
    # The watchdog is no job of the main shell, which so has no "Killed" to report.
    { sleep "$seconds"; kill -KILL -- "-$group"; } &
    ulimit -S -s 262144 || ulimit -S -s hard
    {
        {
            { time { (eval "$5") <"$input" 2>&3 3>&-; }; } 2>"$work/time"
            echo $? >"$work/status"
        } | save_start "$output_limit" >"$work/out"
    } 3>&1 | save_ends "$work/err"
}

# save_start BYTES: passes on the start of a stream and drops the rest, so a flood fills no disk.
save_start() {
    head -c "$1"
    cat >/dev/null
}

# save_ends FILE: saves the start and the end of a stream, and counts all its lines into FILE-lines.
save_ends() {
    { tee /dev/fd/3 | wc -l >"$1-lines"; } 3>&1 | { head -c 65536; tail -c 65536; } >"$1"
}
