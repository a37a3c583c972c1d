# Shows what went wrong and what to try, in few enough lines to fit a screen.

# show_case PROBLEM SOURCE INPUT: for the last run. Standard input has the reason for its verdict.
show_case() {
    {
        show_text input "$3"
        cat
        [ ! -s "$run/err" ] || show_ends stderr "$run/err"
    } | indent "$2"
    echo "      rerun: $(rerun_command "$@")"
}

# show_text LABEL FILE: up to 12 short lines, or else its size.
show_text() {
    printf %s "$1"
    head -c 1000 <"$2" | tr '\0' '?' | awk -v bytes="$(wc -c <"$2")" -v breaks="$(wc -l <"$2")" '
        { text = text "\n  " $0 }
        length($0) > 80 { long = 1 }
        END {
            if (NR == 0) print ": empty"
            else if (NR <= 12 && !long) print text
            else printf ": %.0f bytes, %.0f line breaks\n", bytes, breaks
        }'
}

# show_ends LABEL FILE: the first five lines and the last five, from what save_ends kept.
show_ends() {
    local total=$(($(<"$2-lines") + 1 - $(tail -c 1 "$2" | wc -l))) # the last line may have no break
    tr '\0' '?' <"$2" | awk -v label="$1: " -v left_out=$((total - 10)) '
        { lines[NR] = length($0) > 240 ? substr($0, 1, 100) " ... " substr($0, length($0) - 134) : $0 }
        END {
            for (k = 1; k <= NR; k++) {
                if (k <= 5 || k > NR - 5) print label lines[k]
                if (k == 5 && left_out > 0)
                    printf label "... %.0f more line%s ...\n", left_out, (left_out > 1 ? "s" : "")
            }
        }'
}

# show_compiler SOURCE: the start of the message on standard input, without the warnings in it.
show_compiler() {
    awk '/warning:/ { hidden = 1 }
        /error|undefined/ { hidden = 0 }
        !hidden && ++shown <= 15 { print substr($0, 1, 240) }' | indent "$1"
}

# indent SOURCE: drops what a terminal cannot show, and names that file in place of the copy that ran.
indent() {
    local line letter=$'[\302-\337][\200-\277]|[\340-\357][\200-\277]{2}|[\360-\364][\200-\277]{3}' # in UTF-8
    tr -d '\r' | tr '\000-\010\013-\037\177' '?' | sed -E "s/($letter)|"$'[\200-\377]/\\1/g' |
        while IFS= read -r line; do
            line=${line//"$program"\/submit.[rp][sy]/"$1"}
            line=${line//"$built_checker"\/submit.rs/"${checker-}"}
            printf '      %s\n' "$line"
        done
}

# hint_at_source SOURCE: for a run that failed.
hint_at_source() {
    local inactive='/^ *# *if(ndef ONLINE_JUDGE|def [^O])/,/# *e(ndif|lse)/d; /^[[:space:]]*(\/\/|#[^d])/d'
    if [[ $mode != command && ! -s $run/out && -z $input_file$output_file ]] &&
        sed -E "$inactive" <"$1" | grep -Eiq "[[:alnum:]][.](txt|in|out|dat)[\"']"; then
        add_hint files "$1 printed nothing and names a file; use standard input and output here"
    fi
}

# hint_at_input FILE: for a run that failed.
hint_at_input() {
    local start
    IFS= read -r -n 3 start <"$1"
    if [ "$start" = $'\357\273\277' ]; then
        add_hint mark "$1 starts with a byte-order mark, which programs take for input; save it as UTF-8 without BOM"
    fi
    if grep -q $'\r$' <"$1"; then
        add_hint crlf "$1 has CRLF line ends, and programs take the CR for input; save it with LF"
    fi
}

# hint_at_crash CRASH: from describe_crash. The one hint gets a line for each place and kind of error,
# so that a crash on one pupil's nonsense does not hide the checker's own mistake.
hint_at_crash() {
    local line
    line=$(echo "checker: $1" | indent '')
    add_hint crash 'the checker crashed, which counts as WA; if an output is right, mend the checker'
    if ! grep -qF -e "${1%%:*}" "$scratch/crash.hint"; then echo "$line" >>"$scratch/crash.hint"; fi
}

# advise_bare ARGUMENT...: how to judge only what a judge could send, if the problems can be bundled.
advise_bare() {
    local name
    for name in "${problems[@]}"; do
        build_bundle "$root/$name/src/main.rs" "$program" bare 2>/dev/null || return
    done
    echo "; to judge only those: bash $(quote "${top}scripts/check.sh" --bare "$@")"
}
