# Shows what went wrong, in few enough lines to fit a screen.

# show_case WORK INPUT SOURCE RERUN: for the run that judge_case left in WORK, with its verdict.
show_case() {
    local rerun
    rerun="$4 < $(quote "$2")"
    [ ! -e "$1/written" ] || rerun="(export OUTPUT_PATH=/dev/stdout; $rerun)"
    {
        show_input "$2"
        sed 1d "$1/verdict"
        [ ! -s "$1/err" ] || show_errors "$1/err"
    } | indent "$1" "$3"
    echo "      rerun: $rerun"
}

# show_input FILE: all of it if it is 12 short lines or fewer, and otherwise its size.
show_input() {
    head -c 1000 <"$1" | tr '\0' '?' | awk -v bytes="$(wc -c <"$1")" -v breaks="$(wc -l <"$1")" '
        { text = text "\n  " $0; long += length($0) > 80 }
        END {
            if (NR == 0) print "input: empty"
            else if (NR <= 12 && !long) print "input" text
            else printf "input: %.0f bytes, %.0f line breaks\n", bytes, breaks
        }'
}

# show_errors FILE: the first five lines and the last five, from what save_ends kept.
show_errors() {
    local total=$(($(<"$1-lines") + 1 - $(tail -c 1 "$1" | wc -l))) # the last line may have no break
    tr '\0' '?' <"$1" | awk -v left_out=$((total - 10)) '
        { lines[NR] = length($0) > 240 ? substr($0, 1, 100) " ... " substr($0, length($0) - 134) : $0 }
        END {
            for (k = 1; k <= NR; k++) {
                if (k <= 5 || k > NR - 5) print "stderr: " lines[k]
                if (k == 5 && left_out > 0) printf "stderr: ... %.0f more line%s ...\n", left_out, (left_out > 1 ? "s" : "")
            }
        }'
}

# show_compiler WORK SOURCE: the start of the message on standard input, without the warnings in it.
show_compiler() {
    awk '/warning:/ { hidden = 1 } /error|undefined/ { hidden = 0 }
        !hidden && ++shown <= 15 { print substr($0, 1, 240) }' | indent "$1" "$2"
}

# indent WORK SOURCE: drops what a terminal cannot show, and names that file in place of the copy that ran.
indent() {
    local line
    tr -d '\r' | tr '\000-\010\013-\037\177' '[?*]' | iconv -c -f UTF-8 -t UTF-8 | while IFS= read -r line; do
        line=${line//"$1"\/program\/submit.[rp][sy]/"$2"}
        printf '      %s\n' "$line"
    done
}
