# Stops a program that must not go on, for rerun.sh.

# Standard input has the program's process number, and ends when each copy_stream has. Fails if it stops the program.
guard_program() {
    local pid status
    trap '' INT # a program may go on after Ctrl-C
    read -r pid || return
    trap 'abandon_run "$pid"' HUP TERM
    watch_program "$pid"
    status=$?
    trap - HUP INT TERM
    cat
    return $status
}

# watch_program PID: until it ends, this script does, or its files grow by 256 MiB. `ulimit -f` would crash .NET.
watch_program() {
    local limit=$(($(kib_used) + 262144))
    while kill -0 "$1" 2>/dev/null; do
        if script_is_gone; then
            abandon_run "$1"
        elif [[ $(kib_used) -gt $limit ]]; then
            stop_with_children "$1"
            echo 'stopped: the program wrote over 256 MiB to its files' >&2
            return 1
        fi
        { sleep 0.1; } 2>/dev/null # the shell's remark on a signal could meet a closed pipe, and end this guard
    done
    return 0
}

# Its state is Z if it has ended, and its parent has not yet asked for its status.
script_is_gone() {
    ! kill -0 $$ || [[ $(ps -o stat= -p $$) = Z* ]]
} 2>/dev/null

# abandon_run PID: also removes the scratch folder. The script may have ended without removing it, if the program was
# still writing there or a second signal came.
abandon_run() {
    trap '' HUP TERM
    stop_with_children "$1"
    clean_up
    exit 1
}

kib_used() {
    du -sk "$run" 2>/dev/null | awk '{ print $1; exit }'
}

# stop_with_children PID: it keeps the terminal, and so has no process group of its own.
stop_with_children() {
    local children child
    kill -STOP "$1" 2>/dev/null || return # so that it starts no child that the list would miss
    children=$(ps -A -o ppid= -o pid= | awk -v parent="$1" '$1 == parent { print $2 }')
    kill -KILL "$1" 2>/dev/null
    for child in $children; do stop_with_children "$child"; done
}
