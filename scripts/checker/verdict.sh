# Gives the verdict on a run. Answers that are not equal byte for byte go to the program of main.rs.

# judge_run FOLDER ANSWER OUTPUT_LIMIT PLACE: prints the verdict, and on standard error what went wrong.
# It prints nothing if the verdict is for --checker to give.
judge_run() {
    local status
    if ! read -r status <"$run/status"; then
        verdict FAIL 'cannot copy the input'
    elif [ "$status" = TLE ]; then
        verdict TLE 'stopped at the time limit'
    elif [[ $2 = *.err && $status = [02] ]]; then
        judge_refusal "$1/$2" "$status"
    elif [ "$status" != 0 ]; then
        verdict RE "$(describe_exit "$status")"
    elif [ -z "$checker" ] && cmp -s -- "$1/$2" "$run/out"; then
        verdict AC
    elif [ "$(wc -c <"$run/out")" -ge "$3" ]; then
        verdict WA "the output is far too long: $3 bytes or more"
    elif [ -z "$checker" ]; then
        run_comparison compare "$1" "$4" "$1/$2" "$run/out" >&2
        case $? in
            0) verdict AC ;;
            1) verdict WA ;;
            3)
                verdict WA
                add_hint real "real numbers nearly agree; if the statement allows an error, store it, as in:\
 echo 1e-6 > $(quote "$1/tolerance")" ;;
            *) verdict FAIL "cannot compare: that needs rustc, and 'cargo clean' has the comparison built again" ;;
        esac
    fi
} </dev/null

# verdict WORD [REASON]
verdict() {
    echo "$1"
    [ $# = 1 ] || echo "$2" >&2
}

# describe_exit STATUS
describe_exit() {
    echo "exit status $1, $(($(wc -c <"$run/out"))) bytes of output$(name_signal "$1")"
}

name_signal() {
    if (($1 > 128 && $1 < 160)); then echo ": signal $(kill -l "$1")"; fi
}

# judge_refusal EXPECTED STATUS: bad input must get status 2, no output and one error line with that text.
judge_refusal() {
    local text line
    text=$(awk '{ sub(/^\357\273\277/, ""); sub(/[ \t\r]+$/, ""); print }' <"$1")
    line=$(cat "$run/err" 2>/dev/null)
    if [ -z "$text" ]; then
        verdict WA "$1 is empty"
    elif [[ $2 = 2 && ! -s $run/out && $line = error:* && $line = *"$text"* && $line != *$'\n'* ]]; then
        verdict AC
    else
        verdict WA "expected exit status 2, no output and one 'error:' line with: $text"$'\n'"$(describe_exit "$2")"
    fi
}

# answers_agree FOLDER ANSWER PLACE: reports a second answer of the same name that differs.
answers_agree() {
    local other
    [[ $2 != *.err ]] || return 0
    for other in "$1/${2%.*}".{out,ans}; do
        if [[ ! -e $other || $other = "$1/$2" ]] || cmp -s -- "$1/$2" "$other"; then continue; fi
        run_comparison compare "$1" "$3" "$1/$2" "$other" >/dev/null 2>&1
        case $? in
            0) ;;
            1 | 3) fail "$1/$2 and $other disagree: remove the wrong one" ;;
            *) fail "$1/$2 and $other differ, and the comparison needs rustc" ;;
        esac || return
    done
}

# explain_rules FOLDER: prints the rules for the places on standard input, and their settings on descriptor 3.
# Reports a bad `tolerance` file.
explain_rules() {
    local places
    IFS=$'\n' read -r -d '' -a places
    [[ -n ${places-} || -e $1/tolerance || -L $1/tolerance ]] || return 0
    if ! build_comparison >/dev/null 2>&1; then
        echo "note: without rustc, no tolerance and no package's rule, flags or time limit is applied in $1"
    elif run_comparison explain "$1" "${places[@]-}" >&3 2>"$scratch/said"; then
        cat "$scratch/said"
    else
        fail "$(<"$scratch/said")"
    fi
}

# run_comparison ARGUMENT...: as main.rs says. Returns 2 if it cannot be built.
run_comparison() {
    build_comparison || return 2
    EXACT=$exact CHECKER=$checker TIME_LIMIT=$time_limit LIMIT_GIVEN=$limit_given "$scratch/comparison" "$@"
}

# Each version of the source is compiled once, and kept under target/.
build_comparison() {
    local binary=$scratch/comparison kept
    [ ! -f "$binary" ] || return 0
    kept=$target/compare/$(cat "$root"/scripts/checker/*.rs | cksum | tr ' ' -)
    cp "$kept" "$binary" 2>/dev/null && return
    "${RUSTC:-rustc}" -O --edition 2021 -o "$binary" "$root/scripts/checker/main.rs" || return
    { mkdir -p "${kept%/*}" && cp "$binary" "$kept.$$" && mv "$kept.$$" "$kept"; } 2>/dev/null # never half a file
    return 0
}
