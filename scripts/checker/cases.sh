# Finds the cases to run, and reports the files that are not run.

separator=$'\037' # between fields, because a file's name may hold any blank

# find_cases FOLDER: prints the lines of pair-files.awk for its files at any depth, hidden ones aside.
find_cases() (
    local visible=(-L . -name '.?*' -prune -o) paths
    cd -- "$1" 2>/dev/null || return
    paths=$(find "${visible[@]}" ! -type d -print) || echo "broken${separator}cannot read all of $1"
    {
        find "${visible[@]}" -type f -exec wc -c {} + 2>/dev/null
        sort <<<"$paths"
    } | folder=$1 full_folder=$(pwd -P) archive=$data has_checker=$checker \
        awk -v OFS="$separator" -f "$root/scripts/checker/packages.awk" -f "$root/scripts/checker/pair-files.awk"
)

judge_could_send() {
    [[ $1 != lenient/* && $1 != invalid/* ]]
}

# select_cases FOLDER: lists the cases to run on descriptor 3, and reports the rest. Fails if there is none.
select_cases() {
    local input answer input_size answer_size place kattis display_out settings message output_limit group count=0
    find_cases "$1" >"$scratch/found"
    explain_rules "$1" < <(found pair | cut -d "$separator" -f 5) 3>"$scratch/settings" || return
    found other | note_not_run "$1"
    while IFS= read -r message; do
        fail "$message"
    done < <(found broken)
    while IFS=$separator read -r input answer input_size answer_size place kattis display_out; do
        settings=''
        [ -z "$place" ] || IFS= read -r settings <&4
        group=0 # what a judge could send comes first, and then the smaller case
        judge_could_send "$input" || group=1
        output_limit=$((answer_size * 2 + 1000000))
        if [ -n "$checker" ]; then
            output_limit=$((output_limit + 100000000)) # the answer may be empty
        elif [[ -n $place || -e $1/tolerance ]]; then
            output_limit=$((output_limit * 10)) # `1` may come as 1.000000000000
        fi
        if [[ $group = 1 && -n $sendable_only ]]; then
            count_skipped
        elif [[ $display_out = 1 || -n $checker ]] || answers_agree "$1" "$answer" "$place"; then
            printf '%d%015d\037%s\037%s\037%s\037%s\037%s\037%s\n' \
                $group $((input_size + answer_size)) "$input" "$answer" $output_limit "$place" "$kattis" "$settings" >&3
            count=$((count + 1))
        fi
    done < <(found pair) 4<"$scratch/settings"
    if [ $count = 0 ] && problem_is_clean; then
        fail "$1 has no cases to run: no NAME.in with NAME.out or NAME.ans"
    fi
    [ $count != 0 ]
}

# found KIND: the other fields of the lines of that kind.
found() {
    sed -n "s/^$1$separator//p" "$scratch/found"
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
        elif [[ $form = summary && -d $entry ]] && find_cases "$entry" | grep -qv '^other'; then
            fail "$entry/ has no crate"
        else
            echo "$name" >&3
        fi
    done 3>"$scratch/strays"
    note_not_run "$cases" <"$scratch/strays"
    [ ${#problems[@]} != 0 ] || fail "$cases has no folder named after a problem"
}
