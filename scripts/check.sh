#!/usr/bin/env bash
# Usage: scripts/check.sh [OPTION...] [PROBLEM...]
#
# Builds the problems (all by default) in release mode and runs their cases from testdata/.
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
caller_locale=${LC_ALL-}
# shellcheck source=scripts/lib/common.sh
. "$(dirname "$(readlink -f "$0" 2>/dev/null || echo "$0")")/lib/common.sh" || exit 2
. "$root/scripts/lib/cargo.sh"
. "$root/scripts/bundler/assemble.sh"
. "$root/scripts/checker/cases.sh"
. "$root/scripts/checker/verdict.sh"

exact='' bundled='' bare='' command='' data='' limit=2 named=()
while [ $# -gt 0 ]; do
    case $1 in
        -h | --help) show_help; exit ;;
        --exact) exact=1 ;;
        --bundled) bundled=1 ;;
        --bare) bundled=1 bare=--bare ;;
        --command) [[ -n ${2-} && -z $command ]] || die "give --command once, with a command"; command=$2; shift ;;
        --data)
            [ -d "${2-}" ] || die "--data needs a folder, not '${2-}'"
            [ -z "$data" ] || echo "note: $data is not run: only the last --data counts"
            data=$2; shift ;;
        --time-limit) limit=${2-}; [ $# -gt 1 ] && shift ;;
        -*) die "unknown option $1; see --help" ;;
        *) named+=("$1") ;;
    esac
    shift
done
[[ $limit =~ ^[0-9]*\.?[0-9]+$ && $limit =~ [1-9] ]] || die "--time-limit needs seconds above 0, not '$limit'"
[[ -z $command || (-z $bundled && ${#named[@]} = 1) ]] || die "--command needs one problem, and no --bundled or --bare"

here=$root/ # how messages spell the top folder
[ "$root" -ef . ] && here=''
cases=${data:-${here}testdata} cases=${cases%/}
passed=0 failed=0 skipped=0 green='' red='' plain=''
[ -t 1 ] && [ -z "${NO_COLOR-}" ] && green=$'\033[32m' red=$'\033[31m' plain=$'\033[0m'

# fail LABEL TEXT
fail() {
    failed=$((failed + 1))
    printf '  %s%-3s%s %s\n' "$red" "$1" "$plain" "$2"
}

# note_not_run FOLDER: counts and names the lines of standard input, if there are any.
note_not_run() {
    folder=$1 awk '{ names = names (NR > 1 ? ", " : "") $0 }
        END { if (NR) printf "note: %d not run in %s: %s\n", NR, ENVIRON["folder"], names }'
}

# report_strays FOLDER: what lies beside the problems' folders. In a run of all, cases there fail.
report_strays() {
    local entry name
    for entry in "$1"/*; do
        name=${entry##*/}
        [[ -e $entry && $name != README* ]] || continue
        [ -d "$entry" ] && { [ "$name" = "${named[0]-}" ] || is_problem "$name"; } && continue
        if [[ -d $entry && ${#named[@]} = 0 ]] && { [ -z "$data" ] || find_cases "$entry" | grep -qv '^other '; }; then
            fail FAIL "$entry/ has no crate"
        else
            echo "$name" >&3
        fi
    done 3>"$scratch/strays"
    note_not_run "$1" <"$scratch/strays"
}

# rerun_command PROBLEM: a debug build of what was run.
rerun_command() {
    local debug=${TMPDIR:-/tmp}/$1-debug
    if [ -n "$command" ]; then
        printf '(%s)' "$command"
    elif [ -n "$bundled" ]; then
        printf 'bash %q %s%q | ' "${here}scripts/bundle.sh" "${bare:+$bare }" "$1"
        printf '%q --edition %q - -o %q && %q' "${RUSTC:-rustc}" "${EDITION:-2021}" "$debug" "$debug"
    else
        printf 'cargo run -q --manifest-path %q --bin %q' "$here$1/Cargo.toml" "$(binary_name "$root/$1")"
    fi
}

# check_problem PROBLEM FOLDER
check_problem() {
    local problem=$1 folder=$2 failed_before=$failed selected=() line tolerance program
    [ ${#named[@]} = 0 ] || echo "$problem"
    find_cases "$folder" >"$scratch/found"
    sed -n 's/^other //p' "$scratch/found" | note_not_run "$folder"
    while IFS= read -r line; do
        case $line in
            other\ *) ;;
            broken\ *) fail FAIL "${line#* }" ;;
            err\ * | ???\ lenient/* | a\ lenient/*)
                if [ -n "$command$bare" ]; then skipped=$((skipped + 1)); else selected+=("$line"); fi ;;
            *) selected+=("$line") ;;
        esac
    done <"$scratch/found"
    if [ ${#selected[@]} = 0 ]; then
        [ $failed != $failed_before ] || fail FAIL "$folder has no cases to run: no NAME.in with NAME.out or NAME.ans"
        return
    fi
    tolerance=$(read_tolerance "$folder") || { fail FAIL "$folder/tolerance holds no positive number below 1, such as 1e-6"; return; }

    rm -f "$scratch/submit"
    program=("$scratch/submit")
    if [ -n "$command" ]; then
        program=(env LC_ALL="$caller_locale" "$BASH" -c "$command")
    elif [ -n "$bundled" ]; then
        build_bundle "$root/$problem/src/main.rs" "$scratch" "$bare"
    else
        build_crate "$root/$problem" "$scratch/submit"
    fi || { fail FAIL "$problem: the build failed"; return; }

    local slowest=0.000 name input expected why verdict seconds
    for line in "${selected[@]}"; do
        name=${line#* } input=$folder/${line#* }
        [ "${line%% *}" = a ] || name=${name%.*} # Polygon's input has no extension
        expected=$folder/$name.${line%% *}
        why=$(compare_answer_files "$scratch" "$expected" "$exact" "$tolerance") || { fail FAIL "$why"; continue; }
        judge_case "$scratch" "$input" "$expected" "$limit" "$exact" "$tolerance" "${program[@]}" >"$scratch/verdict"
        read -r verdict seconds <"$scratch/verdict"
        if [ "$verdict" = AC ]; then
            passed=$((passed + 1))
            [ "${seconds/./}" -le "${slowest/./}" ] || slowest=$seconds
            [ ${#named[@]} = 0 ] || echo "  ${green}AC$plain  ${seconds}s $name"
        else
            fail "$verdict" "${seconds}s $problem/$name"
            printf 'rerun: %s < %q\n' "$(rerun_command "$problem")" "$input" >>"$scratch/verdict"
            sed '1d; s/^/      /' "$scratch/verdict"
        fi
    done
    [[ ${#named[@]} != 0 || $failed != "$failed_before" ]] ||
        printf '  %sAC%s  %-12s %3d passed, slowest %ss\n' "$green" "$plain" "$problem" ${#selected[@]} "$slowest"
}

# Prints every problem, or with --data those that have a folder there.
problems_present() {
    list_problems | while IFS= read -r name; do
        [[ -n $data && ! -d $cases/$name ]] || echo "$name"
    done
}

for ((k = 0; k < ${#named[@]}; k++)); do
    # --command needs no crate, so a folder of cases is problem enough.
    [[ -n $command && ${named[k]} =~ ^[^./][^/]*$ && (-n $data || -d $cases/${named[k]}) ]] && continue
    named[k]=$(problem_name "${named[k]}") || exit
done

if [ ${#named[@]} = 0 ]; then
    report_strays "$cases"
    [ -n "$(problems_present)" ] || fail FAIL "$cases has no folder named after a problem"
    while IFS= read -r name; do check_problem "$name" "$cases/$name" </dev/null; done < <(problems_present)
elif [[ -n $data && ${#named[@]} = 1 && ! -d $cases/${named[0]} && -z $(problems_present) ]]; then
    check_problem "${named[0]}" "$cases" # the folder holds this problem's own cases
else
    report_strays "$cases"
    for name in "${named[@]}"; do check_problem "$name" "$cases/$name"; done
fi
[ $skipped = 0 ] || echo "note: skipped $skipped in lenient/ and invalid/, which a judge would not send"
echo "$passed passed, $failed failed"
exit $((failed > 0))
