# Runs a program or a checker, within a judge's limits.

# run_within FOLDER START INPUT OUTPUT_LIMIT SECONDS: runs the shell file START. Leaves in FOLDER the files
# `status` (a number or TLE) and `time`, or fails. It leaves `out` and `err` too, if it can write them whole.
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
    [[ -s $1/status && -s $1/time ]]
} 2>/dev/null

# run_as_group FOLDER START INPUT OUTPUT_LIMIT SECONDS: is killed when the time is up.
run_as_group() {
    local group=${BASHPID:-$(exec sh -c 'echo $PPID')} # bash 3.2 has no $BASHPID
    export RUST_BACKTRACE=0                            # a backtrace would bury the panic's message
    # The watchdog is no job of the main shell, which so has no "Killed" to report.
    { sleep "$5"; kill -KILL -- "-$group"; } &
    set_up_process "$1"
    # Standard output goes into the first pipe, and descriptor 3 into the second.
    { run_timed "$1" "$2" "$3" | save_start "$1/out" "$4"; } 3>&1 | save_ends "$1/err"
}

# run_timed FOLDER START INPUT: leaves `time` and `status`. The program's standard error goes to descriptor 3.
run_timed() {
    local TIMEFORMAT=%3R
    trap - XFSZ # as on a judge, a write past the size limit kills the program
    # The shell's standard error gets the time, but not its remark on a signal.
    # shellcheck source=/dev/null
    { time { (. "$2") <"$3" 2>&3 3>&-; } 2>/dev/null; } 2>"$1/time"
    echo $? >"$1/status"
}

# save_start FILE BYTES: ends a pipeline. Saves up to BYTES + 1 bytes and drops the rest, so a flood fills no disk.
# If the write fails, it leaves only FILE-size: the bytes that came, less a few that copy_start lost.
save_start() {
    local saved rest
    if copy_start "$2" >"$1" && ! has_file_at_limit "$1"; then exec cat >/dev/null; fi # some `head`s tell of no failure
    saved=$(wc -c <"$1")
    rm -f "$1"
    rest=$(wc -c)
    echo $((saved + rest)) >"$1-size"
}

# copy_start BYTES: copies one byte at once, and then up to so many more. `head` loses its buffer at the time limit,
# so only that byte shows that a stopped program gave output. It comes from `read`, because some `dd`s lose bytes.
copy_start() {
    local byte
    if IFS= read -r -d '' -n 1 byte; then
        # A variable cannot hold a zero byte, so that one leaves it empty.
        if [ -z "$byte" ]; then printf '\0'; else printf %s "$byte"; fi || return
    fi
    head -c "$1"
}

# output_size FILE: in bytes, also if save_start could not save it.
output_size() {
    if [ -e "$1" ]; then wc -c <"$1"; else cat "$1-size"; fi
} 2>/dev/null

# save_ends FILE: ends a pipeline. If a write fails, it leaves no FILE, and still takes all of the stream.
save_ends() {
    set -o pipefail
    if write_ends "$1"; then return 0; fi
    rm -f "$1"
    cat >/dev/null
}

# write_ends FILE: saves the start and the end of a stream. Counts its lines into FILE-lines, unless it is empty.
# The start comes from `read`, because some `head`s take more of a pipe than they print.
write_ends() {
    local start
    : >"$1" || return
    if ! IFS= read -r -d '' -n 8192 start && [ -z "$start" ]; then return 0; fi
    printf %s "$start" >"$1" || return
    # `wc` gets all of the stream, and `tail` gets the rest of it through descriptor 3.
    { { printf %s "$start"; tee /dev/fd/3; } | wc -l >"$1-lines"; } 3>&1 | tail -c 65536 >>"$1"
}
