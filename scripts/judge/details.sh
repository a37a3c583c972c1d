# Shows what went wrong, in few enough lines to fit a screen.

# show_case PROBLEM SOURCE INPUT: for a record, and its last run. Standard input has the reason for the verdict.
show_case() {
    local rerun
    {
        show_text input "$3"
        cat
        if [ -s "$run/err" ]; then show_ends stderr "$run/err"; fi
    } | indent "$2" "$checker"
    rerun=$(rerun_command "$@") # on its own line, so that Ctrl-C here prints nothing
    echo "      rerun: $rerun"
}

# show_text LABEL FILE: all of it if it is short, and otherwise its size.
show_text() {
    if [ ! -e "$2" ]; then
        echo "$1: not saved"
    elif [ ! -s "$2" ]; then
        echo "$1: empty"
    elif is_short "$2"; then
        echo "$1"
        # Without rustc, the text is shown as it is.
        { run_comparison --reveal "$2" 2>/dev/null || tr '\0' '?' <"$2"; } | awk '{ print "  " $0 }'
    else
        echo "$1: $(wc -c <"$2" | tr -d ' ') bytes, $(wc -l <"$2" | tr -d ' ') line breaks"
    fi
}

# is_short FILE: whether it has at most 12 lines of 80 letters. A byte that continues a UTF-8 letter does not count.
is_short() {
    if [[ $(wc -c <"$1") -gt 4000 ]]; then return 1; fi
    tr -d '\200-\277' <"$1" | tr '\0' '?' | awk 'NR > 12 || length($0) > 80 { exit 1 }'
}

# show_ends LABEL FILE: the first five lines and the last five, from what save_ends kept.
show_ends() {
    local total
    total=$(<"$2-lines")
    if [[ $(tail -c 1 "$2" | wc -l) -eq 0 ]]; then total=$((total + 1)); fi # the last line has no break
    tr '\0' '?' <"$2" | awk -v label="$1: " -v left_out=$((total - 10)) -v more=$'[\200-\277]' '
        { lines[NR] = letters = $0 }
        { gsub(more, "", letters) } # the bytes that continue a UTF-8 letter
        length(letters) > 240 { lines[NR] = substr($0, 1, 100) " ... " substr($0, length($0) - 134) }
        END {
            for (k = 1; k <= NR; k++) {
                if (k <= 5 || k > NR - 5) print label lines[k]
                if (k == 5 && left_out > 0)
                    printf label "... %.0f more line%s ...\n", left_out, (left_out > 1 ? "s" : "")
            }
        }'
}

# show_compiler SOURCE FOLDER MESSAGES: of its build in that folder.
show_compiler() {
    local shown
    shown=$(printf '%s\n' "$3" | around_first_error "$1")
    printf '%s\n' "$shown" | indent "$1" "$1"
    note_stand_in_lines "$2" "$shown"
}

# around_first_error SOURCE: of the message on standard input, 25 lines on each side of that error, or else all lines.
# The word counts only where a compiler puts it, because a path or a quoted line of the source may hold it too.
around_first_error() {
    local error='^([^ "]+|[^ "][^"]*:[0-9]+): (fatal )?error: ' # after a tool's name, or a place in a file
    if [ "$(language_of "$1")" = rust ]; then error='^error([[]E[0-9]+])?: '; fi
    awk -v error="$error" '
        function leave_out(count) { if (count > 0) print "... " count " more line" (count > 1 ? "s" : "") " ..." }
        !error_at && $0 ~ error && !/: (warning|note): / { error_at = NR }
        { lines[NR] = substr($0, 1, 240) }
        END {
            first = 1
            last = NR
            if (error_at > 25) first = error_at - 25
            if (error_at && error_at + 25 < NR) last = error_at + 25
            leave_out(first - 1)
            for (k = first; k <= last; k++) print lines[k]
            leave_out(NR - last)
        }'
}

# indent PROGRAM_SOURCE CHECKER_SOURCE: also names those files in place of the copies that ran.
indent() {
    local line
    make_printable | while IFS= read -r line; do
        line=${line//"$program"\/submit.rs/"$1"}
        line=${line//"$program"\/submit.py/"$1"}
        line=${line//"$built_checker"\/submit.rs/"$2"}
        printf '      %s\n' "$line"
    done
}

# Shows a control character as `?`. Drops CR, and each byte above ASCII that is no part of a UTF-8 letter.
make_printable() {
    local more=$'[\200-\277]' stray=$'[\200-\377]'
    local two_bytes=$'[\302-\337]'$more three_bytes=$'[\340-\357]'$more$more four_bytes=$'[\360-\364]'$more$more$more
    tr -d '\r' | tr '\000-\010\013-\037\177' '?' | sed -E "s/($two_bytes|$three_bytes|$four_bytes)|$stray/\\1/g"
}
