# shellcheck shell=bash disable=SC2034,SC2154 # $scratch comes from common.sh; check.sh reads $verdict
# Runs one case and gives its verdict. Sourced by check.sh, after common.sh.

groups=''
trap 'stop_groups; rm -rf "$scratch"' EXIT

stop_groups() {
    # shellcheck disable=SC2086 # a list of process groups
    [ -z "$groups" ] || { kill -KILL -- $groups; wait; } 2>/dev/null
    groups=''
}

# keep BYTES FILE: saves the start of a stream and drops the rest, so a flood fills no disk.
keep() {
    head -c "$1" >"$2"
    cat >/dev/null
}

# run_limited PROGRAM INPUT SECONDS BYTES: leaves out and err in $scratch.
# Sets $seconds and $status, which is empty if time ran out.
run_limited() {
    local job TIMEFORMAT=%3R
    status='' seconds=''
    : >"$scratch/status"
    set -m # each job gets a process group, so that its children are stopped with it
    (
        {
            {
                { time "$1" <"$2" 2>&3; } 2>"$scratch/time"
                echo $? >"$scratch/status"
            } | keep "$4" "$scratch/out"
        } 3>&1 | keep 65536 "$scratch/err"
    ) </dev/null &
    job=$! groups=-$!
    { sleep "$3"; : >"$scratch/status"; kill -KILL -- "-$job"; } </dev/null >/dev/null &
    groups="$groups -$!"
    set +m
    wait "$job"
    stop_groups
    read -r status <"$scratch/status" && seconds=$(tail -n 1 "$scratch/time")
} 2>/dev/null

# normalise FILE: drops what a judge ignores.
normalise() {
    tr '\000' '\001' <"$1" | awk '
        NR == 1 { sub(/^\357\273\277/, "") }
        { sub(/[ \t\r]+$/, "") }
        $0 == "" { empty++; next }
        { for (; empty; empty--) print ""; print }'
}

# show_difference EXPECTED ACTUAL: the first lines that differ. <end> marks where a file stops.
show_difference() {
    { cat "$1"; echo '<end>'; } >"$scratch/left"
    { cat "$2"; echo '<end>'; } | left=$scratch/left awk -f "$root/scripts/diff.awk"
}

# compare_answer EXPECTED EXACT
compare_answer() {
    local want=$1 got=$scratch/out
    cmp -s "$want" "$got" && return
    if [ -z "$2" ]; then
        want=$scratch/want got=$scratch/got
        normalise "$1" >"$want" && normalise "$scratch/out" >"$got" && cmp -s "$want" "$got" && return
    fi
    show_difference "$want" "$got"
    return 1
}

# compare_refusal EXPECTED: status 2, no output and one error line that holds the expected text.
compare_refusal() {
    local text line
    text=$(normalise "$1") line=$(cat "$scratch/err")
    [ -n "$text" ] || { echo "$1 is empty"; return 1; }
    [[ $status = 2 && ! -s $scratch/out && $line = error:* && $line = *"$text"* && $line != *$'\n'* ]] && return
    echo "expected exit status 2, no output and one 'error:' line with: $text"
    show_ending
    return 1
}

show_ending() {
    echo "exit status $status, $(($(wc -c <"$scratch/out"))) bytes of output"
    awk 'NR <= 10 { print "stderr: " substr($0, 1, 200) }' "$scratch/err"
}

# judge PROGRAM INPUT EXPECTED SECONDS EXACT: sets $verdict and $seconds; $scratch/why explains.
judge() {
    local room=$(($(wc -c <"$3") * 2 + 1000000))
    run_limited "$1" "$2" "$4" "$room"
    verdict=WA
    if [ -z "$status" ]; then
        verdict=TLE seconds=">$4"
        echo "stopped at the time limit"
    elif [[ $3 = *.err && ($status = 0 || $status = 2) ]]; then
        compare_refusal "$3" && verdict=AC
    elif [ "$status" != 0 ]; then
        verdict=RE
        show_ending
    elif [ $(($(wc -c <"$scratch/out"))) -ge "$room" ]; then
        echo "the output is far too long: $room bytes or more"
    else
        compare_answer "$3" "$5" && verdict=AC
    fi >"$scratch/why"
}
