# Brings a program's output to the user, for rerun.sh.

most_lines=100 most_bytes=16384 # at each end of a long file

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
        print_label "the program's file ${name//[[:cntrl:]]/?}" >&2
        print_ends "$run/folder/$name" >&2
    done

    answer_file=$(output_to_judge)
    if [ ! -f "$answer_file" ]; then return; fi
    if [ "$answer_file" = "$run/written" ]; then name=OUTPUT_PATH; else name=$output_file; fi
    print_label "the answer file, $name, which is judged in place of standard output" >&2
    if [ -n "$1" ]; then print_ends "$answer_file"; else cat "$answer_file"; fi
}

# print_label TEXT: on a line of its own, also after output that did not end its line.
print_label() {
    printf '\n--- %s ---\n' "$1"
}

# print_ends FILE: its start and its end; each has room for a sanitizer's report.
# The label goes with them, so that a log does not join the two.
print_ends() {
    local size rest cut
    size=$(wc -c <"$1") || return
    rest=$((size - $(print_start "$1" | wc -c)))
    cut=$((rest - $(print_end "$1" $rest | wc -c)))
    print_start "$1"
    if [ $cut -gt 0 ]; then print_label "cut here: $cut of $((size)) bytes are not shown"; fi
    print_end "$1" $rest
}

# print_start FILE: the bytes are cut first, because BSD's `head -n` loads a whole line.
print_start() {
    head -c $most_bytes "$1" 2>/dev/null | head -n $most_lines # the first `head` may complain that the second has ended
}

# print_end FILE REST: from no more than its last REST bytes.
print_end() {
    tail -c $(($2 < most_bytes ? $2 : most_bytes)) "$1" | tail -n $most_lines
}
