# Gives a hint about files to a program that never answered. One silent case says little, so it waits for the last.
# No other file touches these variables.

answered=''     # a case passed, or was not silent
left_files=''   # the names that its silent cases left, one a line
judged_file=''  # the output file of a package where it left some
streams_only='' # a silent case was outside any package with named files

start_file_hint() {
    answered='' left_files='' judged_file='' streams_only=''
}

# collect_file_facts VERDICT: for a record, and its last run.
collect_file_facts() {
    local names
    if [[ -n $answered || $1 = AC ]] || ! was_silent; then
        answered=1
        return
    fi
    names=$(list_left_files | tr '\n\0' '?\n')
    if [ -n "$names" ]; then
        left_files+=$names$'\n'
        judged_file=${output_file:-$judged_file}
    fi
    if ! uses_named_files; then streams_only=1; fi
}

# For a record: whether its last run had no output and no answer file. If saving failed, that is not known.
was_silent() {
    [[ -f $run/out && ! -s $run/out && $(output_to_judge) = "$run/out" ]]
}

# end_file_hint SOURCE: each program gets a line of its own.
end_file_hint() {
    local fact advice='if its input or answer goes through a file, use standard input and output instead'
    if [[ $mode = command || -n $answered ]]; then return; fi
    if [ -n "$left_files" ]; then
        fact="wrote $(name_left_files)"
    elif [ -n "$streams_only" ] && names_a_file "$1"; then
        fact='names a file'
    else
        return
    fi
    if [ -n "$judged_file" ]; then advice+="; only $judged_file or standard output is judged"; fi
    echo "hint: $1 gave no answer on any case, and $fact; $advice" >>"$scratch/files.hint"
}

# The first three, on one line.
name_left_files() {
    printf %s "$left_files" | sort -u | make_printable | awk 'NR == 1 { names = $0 }
        NR == 2 || NR == 3 { names = names ", " $0 }
        END { print names (NR > 3 ? " and " (NR - 3) " more" : "") }'
}

# names_a_file SOURCE: as in "input.txt", in code that a judge would run.
names_a_file() {
    local only_at_home='/^ *# *if(ndef ONLINE_JUDGE|def [^O])/,/# *e(ndif|lse)/' # such as #ifdef LOCAL
    local comment='/^[[:space:]]*(\/\/|#[^d])/'                                  # #define is none
    sed -E -e "$only_at_home d" -e "$comment d" <"$1" | grep -Eiq "[[:alnum:]][.](txt|in|out|dat)[\"']"
}
