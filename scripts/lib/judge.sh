# shellcheck shell=bash
# Gives the verdict on one case.
# shellcheck source=scripts/lib/run.sh
. "${BASH_SOURCE[0]%/*}/run.sh"

# judge_case WORK INPUT EXPECTED SECONDS EXACT TOLERANCE COMMAND...
# Prints the verdict and the time on one line, and then what went wrong. WORK is a scratch folder.
judge_case() {
    local work=$1 input=$2 expected=$3 limit=$4 exact=$5 tolerance=$6
    local output_limit=$(($(wc -c <"$expected") * 2 + 1000000)) verdict=WA status size why=''
    shift 6
    [ "$tolerance" = 0 ] || output_limit=$((output_limit * 10)) # `1` may come as 1.000000000000
    if ! run_case "$work" "$input" "$limit" "$output_limit" "$@"; then
        printf 'TLE >%s\nstopped at the time limit\n' "$limit"
        return
    fi
    status=$(<"$work/status") size=$(($(wc -c <"$work/out")))
    if [[ $expected = *.err && ($status = 0 || $status = 2) ]]; then
        why=$(compare_refusal "$expected" "$work/err" "$status" "$size") && verdict=AC
    elif [ "$status" != 0 ]; then
        verdict=RE why="exit status $status, $size bytes of output"
    elif [ "$size" -ge "$output_limit" ]; then
        why="the output is far too long: $output_limit bytes or more"
    else
        why=$(compare_answer "$expected" "$work/out" "$exact" "$tolerance") && verdict=AC
    fi
    echo "$verdict $(tail -n 1 "$work/time")"
    [ "$verdict" = AC ] && return
    echo "$why"
    awk 'NR <= 10 { print "stderr: " substr($0, 1, 200) }' <"$work/err"
}

# compare_answer EXPECTED ACTUAL EXACT TOLERANCE: fails, and prints the difference, if they differ.
compare_answer() {
    cmp -s -- "$1" "$2" && return
    awk -v exact="$3" -v tolerance="$4" -f "${BASH_SOURCE[0]%/*}/compare.awk" <(for_awk "$1") <(for_awk "$2") &&
        cmp -s <(tr -cd '\000\001' <"$1") <(tr -cd '\000\001' <"$2") # awk saw these two as one
}

# for_awk FILE: not every awk reads a NUL, and none sees whether the last line has its line break.
for_awk() {
    tr '\000' '\001' <"$1" && echo
}

# compare_refusal EXPECTED STDERR STATUS OUTPUT_SIZE
# Fails, and says why, unless it is status 2, no output and one error line with the expected text.
compare_refusal() {
    local text line
    text=$(awk '{ sub(/^\357\273\277/, ""); sub(/[ \t\r]+$/, ""); print }' <"$1") line=$(<"$2")
    [ -n "$text" ] || { echo "$1 is empty"; return 1; }
    [[ $3 = 2 && $4 = 0 && $line = error:* && $line = *"$text"* && $line != *$'\n'* ]] && return
    echo "expected exit status 2, no output and one 'error:' line with: $text"
    echo "exit status $3, $4 bytes of output"
    return 1
}
