# Finds the cases to run, and reports the files that are not run.

# find_cases FOLDER: prints a record for each case and each other file, at any depth, hidden ones aside.
find_cases() {
    (
        cd -- "$1" 2>/dev/null || exit
        visible=(-L . -name '.?*' -prune -o)
        paths=$(find "${visible[@]}" ! -type d -print) || print_broken "cannot read all of $(quote "$1")"
        {
            find "${visible[@]}" -type f -exec wc -c {} + 2>/dev/null
            printf '%s\n' "$paths" | sort
        } | awk -v OFS="$separator" -f "$steps/pair-files.awk" >"$scratch/pairs" && exit
        print_broken "$(describe_failed_write 'the list of cases')"
        exit 1
    ) || return
    read_packages "$1" "$scratch/pairs"
}

judge_could_send() {
    [[ $1 != lenient/* && $1 != invalid/* ]]
}

# select_cases PROBLEM FOLDER: lists the cases to run in $scratch/selected, and builds their checker.
# Reports the other files. Fails if nothing can run.
select_cases() {
    local own_checker list
    own_checker=$(own_checkers "$1")
    if [[ -n $exact || (-z $checker_option && -z $own_checker) ]]; then check_tolerance "$2" || return; fi
    for list in selected others rules; do : >"$scratch/$list"; done
    find_cases "$2" | cat >"$scratch/found" || stop_for_disk 'the list of cases' # only a write makes `cat` fail
    each_record select_case "$2" "$own_checker" <"$scratch/found"
    if [[ -n $checker_option && -s $scratch/selected ]]; then
        build_checker "$checker_option" || return
    elif [ -n "$own_checker" ] && grep -aqF "${separator}checker=" "$scratch/selected"; then # a case needs it
        build_checker "$own_checker" || return
    fi
    if [ -s "$scratch/rules" ]; then sort -u "$scratch/rules"; fi
    if [ -s "$scratch/others" ]; then note_not_run "$2" <"$scratch/others"; fi
    if [ ! -s "$scratch/selected" ]; then
        if problem_is_clean; then fail "$2 has no cases to run: no NAME.in with NAME.out or NAME.ans"; fi
        return 1
    fi
    sort -o "$scratch/selected" "$scratch/selected" || stop_for_disk 'the list of cases'
}

# select_case FOLDER OWN_CHECKER: for a record. Reports it, or adds to the lists of select_cases.
select_case() {
    if [ "$kind" = other ]; then
        echo "$input" >>"$scratch/others"
    elif [ -n "$why" ]; then
        fail "${input:+$1/$input }$why"
    elif [ -n "$sendable_only" ] && ! judge_could_send "$input"; then
        count_skipped
    elif [[ -n $2 && -z $package && -z $exact ]]; then
        echo "rule: $2 decides" >>"$scratch/rules"
        add_selected "$record${separator}checker=$2"
    else
        if [ -n "$package" ]; then
            describe_rule "$1" >>"$scratch/rules"
        elif [ -n "$2" ]; then
            echo "note: --exact leaves out ${2//$'\n'/ and }" >>"$scratch/rules"
        fi
        if answers_agree "$1"; then add_selected "$record"; fi
    fi
    return 0
}

# add_selected FIELDS: for a record. What a judge could send comes first, and then the smaller case.
add_selected() {
    local group=1
    if judge_could_send "$input"; then group=0; fi
    printf 'order=%d%015d%s%s\n' $group $((input_size + answer_size)) "$separator" "$1" >>"$scratch/selected" ||
        stop_for_disk 'the list of cases'
}

# answers_agree FOLDER: for a record. Reports a second answer of the same name that differs, where that is a fault.
answers_agree() {
    local first=$1/$answer other report
    if [[ -n $checker || -n $display_out || $answer = *.err ]]; then return 0; fi
    for other in "${first%.*}".{out,ans}; do
        if [[ ! -e $other || $other = "$first" ]] || cmp -s -- "$first" "$other"; then continue; fi
        report=$(run_comparison "$1" "$first" "$other" 2>&1)
        case $? in
            0) continue ;;
            3 | 4) fail "$first and $other disagree: remove the wrong one" ;;
            *) fail "$first and $other differ; cannot compare: $report" ;;
        esac
        return 1
    done
}

# check_tolerance FOLDER: reports a bad `tolerance` file. The comparison reads it, even for two empty answers.
check_tolerance() {
    local said
    if exists "$1/tolerance" && prepare_tool comparison; then
        said=$(run_comparison "$1" /dev/null /dev/null 2>&1) || fail "$said"
    fi
}

# Reports what lies beside the problems' folders.
report_strays() {
    local entry name
    : >"$scratch/strays"
    for entry in "$cases"/*; do
        name=${entry##*/}
        if [[ ! -e $entry || $name = README* ]] || is_crate "$name"; then
            continue
        elif [[ -d $entry && $form != summary ]]; then
            continue # another problem's, which only a run of all mentions
        elif [[ -d $entry && -z $data ]]; then
            echo "note: $entry/ has no crate, so its cases need a file: $(quote "${top}scripts/check.sh" "$name") FILE"
        elif [ -d "$entry" ] && find_cases "$entry" | grep -qv '^kind=other'; then
            fail "$entry/ has no crate"
        else
            echo "$name" >>"$scratch/strays"
        fi
    done
    note_not_run "$cases" <"$scratch/strays"
    if [ ${#problems[@]} = 0 ]; then fail "$cases has no folder named after a problem"; fi
}
