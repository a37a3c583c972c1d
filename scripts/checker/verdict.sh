# Gives the verdict on one case.
. "${BASH_SOURCE[0]%/*}/run.sh"

# judge_case WORK INPUT EXPECTED SECONDS EXACT TOLERANCE COMMAND
# Prints the verdict and the time on one line, and then what went wrong. WORK is a scratch folder.
judge_case() {
    local work=$1 input=$2 expected=$3 limit=$4 exact=$5 tolerance=$6 output=$1/out
    local output_limit=$(($(wc -c <"$expected") * 2 + 1000000)) verdict=WA by_status=(AC WA FAIL) status size why=''
    [ "$tolerance" = 0 ] || output_limit=$((output_limit * 10)) # `1` may come as 1.000000000000
    if ! run_case "$work" "$input" "$limit" "$output_limit" "$7"; then
        rm -f "$work/err" # its end was not saved
        printf 'TLE >%s\nstopped at the time limit\n' "$limit"
        return
    fi
    [ ! -s "$work/written" ] || output=$work/written # standard output is then for debugging
    status=$(<"$work/status") size=$(($(wc -c <"$output")))
    if [[ $expected = *.err && ($status = 0 || $status = 2) ]]; then
        why=$(compare_refusal "$expected" "$work/err" "$status" "$size") && verdict=AC
    elif [ "$status" != 0 ]; then
        verdict=RE why="exit status $status, $size bytes of output"
        ((status <= 128 || status >= 160)) || why+=": signal $(kill -l "$status")"
    elif [ "$size" -ge "$output_limit" ]; then
        why="the output is far too long: $output_limit bytes or more"
    else
        why=$(compare_answer "$work" "$expected" "$output" "$exact" "$tolerance")
        verdict=${by_status[$?]}
    fi
    printf '%s %s\n%s\n' "$verdict" "$(tail -n 1 "$work/time")" "$why"
}

# compare_answer WORK EXPECTED ACTUAL EXACT TOLERANCE
# Returns 0 if they agree. Prints why and returns 1 if they differ, or 2 if it cannot tell.
compare_answer() {
    local report
    cmp -s -- "$2" "$3" && return
    report=$(build_compare "$1/compare" 2>&1) && report=$("$1/compare" "${@:2}" 2>&1)
    [ "$report" = same ] && return
    [[ $report = line* ]] && echo "$report" && return 1
    echo "cannot compare: scripts/checker/compare.rs gave no report. It needs rustc; 'cargo clean' has it built again."
    echo "$report"
    return 2
}

# build_compare PATH: puts the program of compare.rs there. Each version of it is compiled once.
build_compare() {
    local source=${BASH_SOURCE[0]%/*}/compare.rs kept
    [ -f "$1" ] && return
    kept=${CARGO_TARGET_DIR:-${source%/*}/../../target}/compare/$(cksum <"$source" | tr ' ' -)
    cp "$kept" "$1" 2>/dev/null && return
    "${RUSTC:-rustc}" -O --edition 2021 -o "$1" "$source" || return
    mkdir -p "${kept%/*}" && cp "$1" "$kept.$$" && mv "$kept.$$" "$kept" # no other run sees half a file
    return 0
}

# compare_answer_files WORK EXPECTED EXACT TOLERANCE
# Fails, and says why, unless any other answer of the same name agrees with EXPECTED.
compare_answer_files() {
    local other why
    for other in "${2%.*}".{out,ans}; do
        [[ $2 != *.err && $other != "$2" && -e $other ]] || continue
        why=$(compare_answer "$1" "$2" "$other" "$3" "$4") && continue
        [[ $why = line* ]] && why='disagree: remove the wrong one'
        echo "$2 and $other $why"
        return 1
    done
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
