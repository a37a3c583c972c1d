# Brings a program's output to the user, for rerun.sh.

# Puts a pipe before each stream that is a file or a socket. The judged run has pipes, so a program may open
# /dev/stdout there; here that would erase the file, or fail.
shield_streams() {
    if [[ -f /dev/fd/1 || -S /dev/fd/1 ]]; then
        if [ /dev/fd/1 -ef /dev/fd/2 ]; then exec > >(copy_stream) 2>&1; else exec > >(copy_stream); fi
    fi
    if [[ -f /dev/fd/2 || -S /dev/fd/2 ]]; then exec 2> >(copy_stream >&2); fi
}

# It outlasts Ctrl-C, to pass on the traceback.
copy_stream() {
    trap '' INT
    cat
}

# Standard input has the program's process number, and ends when each copy_stream has.
follow_program() {
    local pid
    trap : INT # a program may write its answer file after Ctrl-C
    read -r pid || return
    stop_if_endless "$pid" &
    show_answer "$pid" || : >"$run/unread"
    wait
    cat
}

# show_answer PID: prints the answer file as it grows, and from its start if it is rewritten. Fails if nobody reads it.
show_answer() {
    local running=1 shown=0 checksum file size
    while [ -n "$running" ]; do
        sleep 0.1
        if ! kill -0 "$1" 2>/dev/null; then running=''; fi
        file=$(output_to_judge)
        if [ ! -s "$file" ]; then continue; fi
        size=$(($(wc -c <"$file")))
        if [[ $shown != 0 && $(head -c $shown "$file" | cksum) != "$checksum" ]]; then shown=0; fi
        checksum=$(head -c $size "$file" | cksum)
        head -c $size "$file" | tail -c +$((shown + 1)) || return
        shown=$size
    done
}

# stop_if_endless PID: when nobody reads its answer, or its files grow by 256 MiB. `ulimit -f` would crash .NET.
stop_if_endless() {
    local limit=$(($(kib_used) + 262144))
    while kill -0 "$1" 2>/dev/null; do
        if [ -e "$run/unread" ]; then
            stop_with_children "$1"
            return
        elif [[ $(kib_used) -gt $limit ]]; then
            stop_with_children "$1"
            echo 'stopped: the program wrote over 256 MiB to its files' >&2
            return
        fi
        sleep 0.1
    done
}

kib_used() {
    du -sk "$run" 2>/dev/null | awk '{ print $1; exit }'
}

# stop_with_children PID: it keeps the terminal, and so has no process group of its own.
stop_with_children() {
    local children child
    children=$(ps -A -o ppid= -o pid= | awk -v parent="$1" '$1 == parent { print $2 }')
    kill -KILL "$1" 2>/dev/null
    for child in $children; do stop_with_children "$child"; done
}
