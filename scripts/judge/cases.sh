# Finds the cases to run, and reports the files that are not run.

separator=$'\037' # between fields, because a file's name may hold any blank

# each_record FUNCTION ARGUMENT...: calls it with each record of standard input, until it fails.
each_record() {
    local line
    while IFS= read -r line; do
        with_record "$line" "$@" || return
    done
}

# with_record RECORD FUNCTION ARGUMENT...: a record is a line of NAME=VALUE fields. The call has them as variables.
with_record() {
    local record=$1 fields
    local kind='' input='' why='' # a pair, a broken file and why, or any other file
    local order answer='' input_size='' answer_size='' checker=$checker_option
    # From a package: its marker, why a difference proves nothing, and its time limit.
    local package='' doubt='' seconds=''
    local blanks='' any_case='' absolute='' relative='' # how it compares
    local kattis='' flags='' display_out='' # whether a .out is only for display
    local input_file='' output_file=''
    IFS=$separator read -r -a fields <<<"$record"
    local "${fields[@]}"
    "${@:2}" </dev/null
}

# find_cases FOLDER: prints a record for each case and each other file, at any depth, hidden ones aside.
find_cases() {
    (
        cd -- "$1" 2>/dev/null || exit
        visible=(-L . -name '.?*' -prune -o)
        paths=$(find "${visible[@]}" ! -type d -print) || print_broken "cannot read all of $(quote "$1")"
        {
            find "${visible[@]}" -type f -exec wc -c {} + 2>/dev/null
            sort <<<"$paths"
        } | awk -v OFS="$separator" -f "$steps/pair-files.awk" >"$scratch/pairs"
    ) && read_packages "$1" "$scratch/pairs"
}

print_broken() {
    echo "kind=broken${separator}why=$1"
}

judge_could_send() {
    [[ $1 != lenient/* && $1 != invalid/* ]]
}

# select_cases PROBLEM FOLDER: lists those to run in $scratch/selected, or fails. Reports the rest.
select_cases() {
    local own_checker used_checker='' list
    own_checker=$(own_checkers "$1")
    [ -n "$checker_option$own_checker" ] || check_tolerance "$2" || return
    for list in selected others rules; do : >"$scratch/$list"; done
    find_cases "$2" >"$scratch/found"
    each_record select_case "$2" "$own_checker" <"$scratch/found"
    [ -z "$used_checker" ] || build_checker "$used_checker" || return
    sort -u "$scratch/rules"
    note_not_run "$2" <"$scratch/others"
    if [ -s "$scratch/selected" ]; then
        sort -o "$scratch/selected" "$scratch/selected"
    else
        problem_is_clean && fail "$2 has no cases to run: no NAME.in with NAME.out or NAME.ans"
    fi
}

# select_case FOLDER OWN_CHECKER: for a record. Sets `used_checker`.
select_case() {
    local group=0 # what a judge could send comes first, and then the smaller case
    judge_could_send "$input" || group=1
    if [ "$kind" = other ]; then
        echo "$input" >>"$scratch/others"
    elif [ -n "$why" ]; then
        fail "${input:+$1/$input }$why"
    elif [[ $group = 1 && -n $sendable_only ]]; then
        count_skipped
    else
        if [ -n "$package" ]; then
            describe_rule "$1" >>"$scratch/rules"
        elif [ -n "$2" ]; then
            checker=$2
            fields+=("checker=$2")
            echo "rule: $2 decides" >>"$scratch/rules"
        fi
        used_checker=${checker:-$used_checker}
        if [[ $display_out = true || -n $checker ]] || answers_agree "$1"; then
            printf -v order 'order=%d%015d' $group $((input_size + answer_size))
            { printf "%s$separator" "$order" "${fields[@]}" && echo; } >>"$scratch/selected"
        fi
    fi
    return 0
}

# answers_agree FOLDER: for a record. Reports a second answer of the same name that differs.
answers_agree() {
    local first=$1/$answer other
    [[ $answer != *.err ]] || return 0
    for other in "${first%.*}".{out,ans}; do
        if [[ ! -e $other || $other = "$first" ]] || cmp -s -- "$first" "$other"; then continue; fi
        run_comparison "$1" "$first" "$other" >/dev/null 2>&1
        case $? in
            0) ;;
            1 | 3) fail "$first and $other disagree: remove the wrong one" ;;
            *) fail "$first and $other differ, and the comparison needs rustc" ;;
        esac || return
    done
}

# check_tolerance FOLDER: reports a bad `tolerance` file.
check_tolerance() {
    local said
    if [[ -e $1/tolerance || -L $1/tolerance ]] && build_tool comparison 2>/dev/null; then
        said=$(run_comparison "$1" /dev/null /dev/null) || fail "$said"
    fi
}

# Reports what lies beside the problems' folders.
report_strays() {
    local entry name
    for entry in "$cases"/*; do
        name=${entry##*/}
        if [[ ! -e $entry || $name = README* || $name = "${problems[0]-}" ]] || is_crate "$name"; then
            continue
        elif [[ $form = summary && -d $entry && -z $data ]]; then
            echo "note: $entry/ has no crate, so its cases need a file: $(quote "${top}scripts/check.sh" "$name") FILE"
        elif [[ $form = summary && -d $entry ]] && find_cases "$entry" | grep -qv '^kind=other'; then
            fail "$entry/ has no crate"
        else
            echo "$name" >&3
        fi
    done 3>"$scratch/strays"
    note_not_run "$cases" <"$scratch/strays"
    [ ${#problems[@]} != 0 ] || fail "$cases has no folder named after a problem"
}
