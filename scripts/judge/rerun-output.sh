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

# show_files STOPPED: what the program left, once it has ended. The answer is whole, unless STOPPED is 1.
show_files() {
    local name answer_file
    list_left_files | while IFS= read -r -d '' name; do
        print_label "the program's file ${name//[[:cntrl:]]/?}"
        show_start "$run/folder/$name" >&2
    done

    answer_file=$(output_to_judge)
    if [ ! -f "$answer_file" ]; then return; fi
    if [ "$answer_file" = "$run/written" ]; then name=OUTPUT_PATH; else name=$output_file; fi
    print_label "the answer file, $name, which is judged in place of standard output"
    if [ -n "$1" ]; then show_start "$answer_file"; else cat "$answer_file"; fi
}

# print_label TEXT: on a line of its own, also after output that did not end its line.
print_label() {
    printf '\n--- %s ---\n' "$1" >&2
}

# show_start FILE: there is room for a sanitizer's report.
show_start() {
    local size
    size=$(wc -c <"$1") || return
    print_start "$1"
    if [[ $(print_start "$1" | wc -c) -lt $size ]]; then print_label "cut here; the file has $((size)) bytes"; fi
}

# print_start FILE
print_start() {
    head -n 100 "$1" 2>/dev/null | head -c 16384 # the first `head` may complain that the second has ended
}
