#!/usr/bin/env bash
# Usage: scripts/check.sh [OPTION...] [PROBLEM...]
#        scripts/check.sh [OPTION...] PROBLEM FILE...
#
# Builds the problems (all by default) in release mode and runs their cases from testdata/.
# With files in Rust, C++, C or Python, judges those instead, and skips lenient/ and invalid/.
#   --exact               compare bytes; by default CR, a byte-order mark, trailing blanks
#                         and trailing empty lines do not count
#   --bundled             run what bundle.sh prints, built with $RUSTC and $EDITION
#   --bare                the same with bundle.sh --bare; skips lenient/ and invalid/
#   --command COMMAND     run that shell command and build no crate; skips them too
#   --data DIR            take the cases from DIR/<problem>/, for the problems that DIR has;
#                         with one problem named, DIR may be its own folder
#   --time-limit SECONDS  for each case (default 2)
# Exit status: 0 if all passed, 1 if anything failed, 2 on wrong usage.
[ -n "${BASH_VERSION-}" ] || exec bash "$0" "$@"
. "$(dirname "$(readlink -f "$0" 2>/dev/null || echo "$0")")/lib/common.sh" || exit 2
. "$root/scripts/lib/cargo.sh"
. "$root/scripts/bundler/assemble.sh"
. "$root/scripts/checker/cases.sh"
. "$root/scripts/checker/sources.sh"
. "$root/scripts/checker/verdict.sh"
. "$root/scripts/checker/report.sh"
. "$root/scripts/checker/details.sh"

here=$root/ # how messages spell the top folder
[ "$root" -ef . ] && here=''
sendable_only="bash $(quote "${here}scripts/check.sh" --bare "$@")"
exact='' bundled='' bare='' command='' data='' limit=2 words=() named=() files=()
while [ $# -gt 0 ]; do
    case $1 in
        --exact) exact=1 ;;
        --bundled) bundled=1 ;;
        --bare) bundled=1 bare=1 ;;
        --command) [[ -n ${2-} && -z $command ]] || die "give --command once, with a command"; command=$2; shift ;;
        --data)
            [ -d "${2-}" ] || die "--data needs a folder, not '${2-}'"
            [ -z "$data" ] || echo "note: $data is not run: only the last --data counts"
            data=$2; shift ;;
        --time-limit) limit=${2-}; shift ;;
        -*) die "unknown option $1; see --help" ;;
        *) words+=("$1") ;;
    esac
    shift
done
[[ $limit =~ ^[0-9]*\.?[0-9]+$ && $limit =~ [1-9] ]] || die "--time-limit needs seconds above 0, not '$limit'"
[[ -z $command || (-z $bundled && ${#words[@]} = 1) ]] || die "--command needs one problem, and no --bundled or --bare"
cases=${data:-${here}testdata} cases=${cases%/}

# report_strays FOLDER: what lies beside the problems' folders. In a run of all, cases there fail.
report_strays() {
    local entry name
    for entry in "$1"/*; do
        name=${entry##*/}
        [[ -e $entry && $name != README* ]] || continue
        { [ "$name" = "${named[0]-}" ] || is_problem "$name"; } && continue
        if [[ -d $entry && ${#named[@]} = 0 ]] && { [ -z "$data" ] || find_cases "$entry" | grep -qv '^other'; }; then
            fail "$entry/ has no crate"
        else
            echo "$name" >&3
        fi
    done 3>"$scratch/strays"
    note_not_run "$1" <"$scratch/strays"
}

# select_cases FOLDER TOLERANCE: lists those to run in $scratch/selected, and reports the rest.
select_cases() {
    local kind first second key why
    find_cases "$1" >"$scratch/found"
    sed -n "s/^other$separator//p" "$scratch/found" | note_not_run "$1"
    while IFS=$separator read -r kind first second; do
        why=''
        if [ "$kind" = note ]; then
            echo "note: $first"
        elif [ "$kind" = broken ]; then
            why=$first
        elif ! key=$(sort_key "$1" "$first" "$second"); then
            why="cannot read $1/$first or its .${second##*.} file"
        elif [[ -n $command$bare ]] && ! judge_could_send "$first"; then
            skipped=$((skipped + 1))
        elif why=$(compare_answer_files "$scratch" "$1/$second" "$exact" "$2"); then
            echo "$key$separator$first$separator$second" >&3
        fi
        [ -z "$why" ] || fail "$why"
    done < <(grep -av '^other' "$scratch/found") 3>"$scratch/selected"
}

# build_program PROBLEM SOURCE: prints the shell command that starts it, or else fails and prints why.
build_program() {
    local folder=$scratch/program
    rm -rf "$folder"
    mkdir "$folder"
    if [ -n "$command" ]; then # it keeps the caller's OUTPUT_PATH, because it may read that file back
        quote exec env LC_ALL="$caller_locale" ${OUTPUT_PATH:+"OUTPUT_PATH=$OUTPUT_PATH"} "$BASH" -c "$command"
    elif [ ${#files[@]} != 0 ]; then
        build_source "$2" "$folder"
    else
        if [ -n "$bundled" ]; then build_bundle "$2" "$folder" "$bare"; else build_crate "$root/$1" "$folder/submit"; fi &&
            quote exec "$folder/submit"
    fi
} </dev/null

# rerun_command PROBLEM SOURCE: a debug build of what was run.
rerun_command() {
    if [ -n "$command" ]; then
        echo "($command)"
    elif [ -n "$bundled$bare" ]; then
        debug_command "$2" "${scratch%/*}/$1-debug" bash "${here}scripts/bundle.sh" ${bare:+--bare}
    else
        quote cargo run -q --manifest-path "$here$1/Cargo.toml" --bin "$(binary_name "$root/$1")"
    fi
}

# judge_program PROBLEM SOURCE FOLDER TOLERANCE COMMAND: on the selected cases, the smallest first.
judge_program() {
    local input answer verdict seconds
    while IFS=$separator read -r _ input answer; do
        judge_case "$scratch" "$3/$input" "$3/$answer" "$limit" "$exact" "$4" "$5" >"$scratch/verdict" </dev/null
        read -r verdict seconds <"$scratch/verdict"
        report_case "$verdict" "$seconds" "$1" "${answer%.*}" || continue
        show_case "$scratch" "$3/$input" "$2" "$(rerun_command "$1" "$2")" </dev/null
    done < <(sort "$scratch/selected")
}

# check_problem PROBLEM FOLDER
check_problem() {
    local tolerance source built style=cases failed_before=$failed
    [ ${#named[@]} != 0 ] || style=failures
    [ ${#files[@]} -le 1 ] || style=one
    [ $style = failures ] || echo "$1"
    tolerance=$(read_tolerance "$2") || { fail "$2/tolerance holds no positive number below 1, such as 1e-6"; return; }
    select_cases "$2" "$tolerance"
    [[ -s $scratch/selected || $failed != "$failed_before" ]] || fail "$2 has no cases to run: no NAME.in with NAME.out or NAME.ans"
    [ -s "$scratch/selected" ] || return
    for source in "${files[@]-$here$1/src/main.rs}"; do
        if built=$(build_program "$1" "$source"); then
            start_report $style
            judge_program "$1" "$source" "$2" "$tolerance" "$built"
            [ $style != one ] || report_file "$source"
            [[ $style != failures || $failed != "$failed_before" ]] || report_problem "$1"
        elif [ ${#files[@]} = 0 ]; then
            fail "$1: the build failed"
        else
            fail "$source ${built%%$'\n'*}"
            [ $style = one ] || sed 1d <<<"$built" | show_compiler "$scratch" "$source"
        fi
    done
}

# Prints every problem, or with --data those that have a folder there.
problems_present() {
    list_problems | while IFS= read -r name; do
        [[ -n $data && ! -d $cases/$name ]] || echo "$name"
    done
}

# has_cases NAME: whether it can name a problem with no crate, which serves a command or files.
has_cases() {
    [[ $1 =~ ^[^./][^/]*$ && (-n $data || -d $cases/$1) ]]
}

# is_file WORD: a problem comes before a file of the same name. With --data, any first plain name is one.
is_file() {
    [[ -z $command && (-e $1 || -L $1 || -n $(language_of "$1")) ]] || return
    (problem_name "$1") >/dev/null 2>&1 && return 1
    ! has_cases "$1" || [[ ! -d $cases/$1 && (${#named[@]} != 0 || $1 = *.*) ]]
}

for word in ${words[@]+"${words[@]}"}; do
    if is_file "$word"; then files+=("$word"); else named+=("$word"); fi
done
for ((k = 0; k < ${#named[@]}; k++)); do
    [[ -n $command || ${#files[@]} != 0 ]] && has_cases "${named[k]}" && continue
    named[k]=$(problem_name "${named[k]}") || exit
done
for file in ${files[@]+"${files[@]}"}; do
    [[ -e $file || -L $file ]] || die "no such file: $file"
    [[ ${#named[@]} = 1 && -z $bundled ]] || die "'$file' is no problem; a file needs one problem, and no --bundled or --bare"
    [[ ${#files[@]} != 1 || -n $(language_of "$file") ]] || die "'$file' is not $languages; judge it with --command"
    bare=1
done

if [ ${#named[@]} = 0 ]; then
    report_strays "$cases"
    [ -n "$(problems_present)" ] || fail "$cases has no folder named after a problem"
    while IFS= read -r name; do check_problem "$name" "$cases/$name" </dev/null; done < <(problems_present)
elif [[ ${#named[@]} = 1 && ! -d $cases/${named[0]} && -z $(problems_present) ]]; then
    check_problem "${named[0]}" "$cases" # the folder holds this problem's own cases
else
    report_strays "$cases"
    for name in "${named[@]}"; do check_problem "$name" "$cases/$name"; done
fi
report_totals "$sendable_only"
