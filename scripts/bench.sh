#!/usr/bin/env bash
# Usage: scripts/bench.sh [PROBLEM...]
#
# Prints each problem's time and peak memory at a contest's size and at ten times the cells.
# The inputs come from <problem>/bench.awk. Memory needs GNU or BSD time as /usr/bin/time.
[ -n "${BASH_VERSION-}" ] || exec bash "$0" "$@"
. "$(dirname "$(readlink -f "$0" 2>/dev/null || echo "$0")")/lib/common.sh" || exit 2
. "$root/scripts/lib/cargo.sh"

problems=$(choose_crates "$@") || exit

# batch_seconds PROGRAM INPUT RUNS
batch_seconds() {
    local run TIMEFORMAT=%3R
    time for ((run = 0; run < $3; run++)); do "$1" <"$2" >/dev/null 2>&1; done
} 2>&1

# peak_mib PROGRAM INPUT
peak_mib() {
    if /usr/bin/time -f %M true 2>/dev/null; then
        { /usr/bin/time -f %M "$1" <"$2" >/dev/null; } 2>&1 | awk '{ kib = $1 } END { printf "%.1f", kib / 1024 }'
    elif /usr/bin/time -l true 2>/dev/null; then
        { /usr/bin/time -l "$1" <"$2" >/dev/null; } 2>&1 | awk '/maximum resident/ { printf "%.1f", $1 / 1048576 }'
    else
        echo n/a
    fi
}

row() {
    printf '%-12s %8s %7s %10s %9s %11s\n' "$@"
}

row problem ms MiB 'x10 ms' 'x10 MiB' 'time ratio'
while IFS= read -r problem; do
    if [ ! -f "$root/$problem/bench.awk" ]; then
        echo "$problem: skipped, it has no bench.awk"
        continue
    fi
    program=$scratch/$problem.bin
    build_crate "$root/$problem" "$program" release || exit 1
    for scale in 1 10; do
        awk -v scale=$scale -f "$root/scripts/generate.awk" -f "$root/$problem/bench.awk" \
            </dev/null >"$scratch/$scale.in" || exit 1
        "$program" <"$scratch/$scale.in" >/dev/null || die "$problem failed on its generated input"
    done
    # The two sizes take turns, so that a busy moment hits both. The best of five batches counts.
    read -r small large ratio < <(
        for _ in 1 2 3 4 5; do
            echo "$(batch_seconds "$program" "$scratch/1.in" 30) $(batch_seconds "$program" "$scratch/10.in" 3)"
        done | awk 'NR == 1 || $1 < a { a = $1 } NR == 1 || $2 < b { b = $2 }
            END { printf "%.1f %.1f %.1f\n", a / 30 * 1000, b / 3 * 1000, b / a * 10 }'
    )
    tenfold=(- - -) # for a problem of one size
    if ! cmp -s "$scratch/1.in" "$scratch/10.in"; then
        tenfold=("$large" "$(peak_mib "$program" "$scratch/10.in")" "$ratio")
    fi
    row "$problem" "$small" "$(peak_mib "$program" "$scratch/1.in")" "${tenfold[@]}"
done <<<"$problems"
