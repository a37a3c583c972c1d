# Counts the verdicts and prints them. No other file touches these variables.

passed=0 failed=0 skipped=0           # in the whole run
sendable_passed=0 unsendable_failed=0 # of those, by whether a judge could send the case
failed_before=0                       # when this problem started
right=0 wrong=0                       # the cases of this program
slowest=0.000                         # the time of its slowest AC
first_verdict=AC first_case=''        # of its first failure
first_fault=''                        # the first line of the first FAIL that is no verdict on a program
scrolled_away=''                      # a first failure, once a passing case is listed after it

# report_line VERDICT TEXT
report_line() {
    local colour=31 # red
    if [ "$1" = AC ]; then colour=32; fi # green
    if [[ -t 1 && -z ${NO_COLOR-} ]]; then
        printf '  \033[%dm%-3s\033[0m %s\n' $colour "$1" "$2"
    else
        printf '  %-3s %s\n' "$1" "$2"
    fi
}

# fail TEXT: reports a failure that is no verdict on a program, and fails.
fail() {
    failed=$((failed + 1))
    if [ -z "$first_fault" ]; then first_fault="FAIL ${1%%$'\n'*}"; fi
    report_line FAIL "$1"
    return 1
}

count_skipped() {
    skipped=$((skipped + 1))
}

# note_not_run FOLDER: counts the lines of standard input, if there are any, and names the first five.
note_not_run() {
    folder=$1 awk 'NR == 1 { names = $0 }
        NR > 1 && NR <= 5 { names = names ", " $0 }
        NR > 5 { more = " and " (NR - 5) " more" }
        END { if (NR) print "note: " NR " not run in " ENVIRON["folder"] ": " names more }'
}

start_problem() {
    failed_before=$failed
    if [ "$form" != summary ]; then echo "$1"; fi
}

problem_is_clean() {
    [ $failed = "$failed_before" ]
}

start_program() {
    right=0 wrong=0 slowest=0.000 first_verdict=AC first_case=''
}

# report_case VERDICT SECONDS PROBLEM NAME
report_case() {
    if [ "$1" = AC ]; then
        passed=$((passed + 1))
        right=$((right + 1))
        if judge_could_send "$4"; then sendable_passed=$((sendable_passed + 1)); fi
        if [ "${2/./}" -gt "${slowest/./}" ]; then slowest=$2; fi # with no point, they are milliseconds
        if [ "$form" = list ]; then report_line AC "${2}s $4"; fi
        if [ $wrong != 0 ]; then scrolled_away="$first_verdict $3/$first_case"; else scrolled_away=$first_fault; fi
    else
        failed=$((failed + 1))
        wrong=$((wrong + 1))
        if ! judge_could_send "$4"; then unsendable_failed=$((unsendable_failed + 1)); fi
        if [ $wrong = 1 ]; then first_verdict=$1 first_case=$4; fi
        if [ "$form" != table ]; then report_line "$1" "${2}s $3/$4"; fi
    fi
}

has_room_for_details() {
    [[ $form != table && $wrong -le 3 ]]
}

# end_program PROBLEM SOURCE: its one line, if the form has such.
end_program() {
    local letters width line
    if [ "$form" = table ]; then
        # printf counts bytes, so the column grows by each byte that continues a UTF-8 letter.
        letters=${2//[$'\200'-$'\277']/}
        width=$((32 + ${#2} - ${#letters}))
        printf -v line '%-*s %3d/%d' $width "$2" "$right" $((right + wrong))
        report_line "$first_verdict" "$line${first_case:+  $first_case}"
    elif [ "$form" = summary ] && problem_is_clean; then
        report_line AC "$(printf '%-12s %3d passed, slowest %ss' "$1" "$right" "$slowest")"
    fi
}

# report_totals ARGUMENT...: those of this run. Fails if anything did.
report_totals() {
    print_hints
    if [ $skipped != 0 ]; then
        echo "note: skipped $skipped in lenient/ and invalid/, which a judge would not send"
    fi
    if [[ $failed != 0 && $failed = "$unsendable_failed" && $sendable_passed != 0 ]]; then
        echo "note: all cases that a judge could send have passed$(advise_bare "$@")"
    fi
    if [[ $form = list && ${#problems[@]} = 1 && -n $scrolled_away ]]; then
        echo "first failure: $scrolled_away"
    fi
    print_totals $passed $failed
}
