# Counts the verdicts and prints them.

passed=0 failed=0 skipped=0 sendable_passed=0 unsendable_failed=0 green='' red='' plain=''
[ -t 1 ] && [ -z "${NO_COLOR-}" ] && green=$'\033[32m' red=$'\033[31m' plain=$'\033[0m'

# report_line VERDICT TEXT
report_line() {
    local colour=$red
    [ "$1" = AC ] && colour=$green
    printf '  %s%-3s%s %s\n' "$colour" "$1" "$plain" "$2"
}

# fail TEXT: a failure that is no verdict on a program.
fail() {
    failed=$((failed + 1))
    report_line FAIL "$1"
}

# note_not_run FOLDER: counts and names the lines of standard input, if there are any.
note_not_run() {
    folder=$1 awk '{ names = names (NR > 1 ? ", " : "") $0 }
        END { if (NR) printf "note: %d not run in %s: %s\n", NR, ENVIRON["folder"], names }'
}

# start_report STYLE: for one program, which gets a line for all `cases`, for its `failures`, or only `one`.
start_report() {
    report_style=$1 right=0 wrong=0 slowest=0.000 first_verdict=AC first_case=''
}

# report_case VERDICT SECONDS PROBLEM NAME: succeeds if the case's details should follow.
report_case() {
    if [ "$1" = AC ]; then
        passed=$((passed + 1)) right=$((right + 1))
        judge_could_send "$4" && sendable_passed=$((sendable_passed + 1))
        [ "${2/./}" -le "${slowest/./}" ] || slowest=$2
        [ "$report_style" != cases ] || report_line AC "${2}s $4"
        return 1
    fi
    failed=$((failed + 1)) wrong=$((wrong + 1))
    judge_could_send "$4" || unsendable_failed=$((unsendable_failed + 1))
    [ $wrong != 1 ] || first_verdict=$1 first_case=$4
    [ "$report_style" != one ] && report_line "$1" "${2}s $3/$4" && [ $wrong -le 3 ]
}

# report_problem NAME: one line for a problem with no failure.
report_problem() {
    report_line AC "$(printf '%-12s %3d passed, slowest %ss' "$1" "$right" "$slowest")"
}

# report_file NAME: one line, with the first case that failed.
report_file() {
    local letters=${1//[$'\200'-$'\277']/} line # printf counts bytes, and a letter may have several
    printf -v line '%-*s %3d/%d' $((32 + ${#1} - ${#letters})) "$1" "$right" $((right + wrong))
    report_line "$first_verdict" "$line${first_case:+  $first_case}"
}

# report_totals COMMAND: that command judges only what a judge could send. Fails if anything did.
report_totals() {
    [ $skipped = 0 ] || echo "note: skipped $skipped in lenient/ and invalid/, which a judge would not send"
    [[ $failed = 0 || $failed != "$unsendable_failed" || $sendable_passed = 0 ]] ||
        echo "note: all cases that a judge could send have passed; to judge only those: $1"
    echo "$passed passed, $failed failed"
    [ $failed = 0 ]
}
