# Building blocks for each crate's bench.awk. bench.sh sets `scale`, the multiple of the cells.

# The side of a square with `scale` times the cells of one of side `base`.
function side(base) { return int(base * sqrt(scale)) }

# Park and Miller's generator, so that every awk gives the same input. In (0, 1).
function random() {
    if (!state) state = 179
    state = state * 16807 % 2147483647
    return state / 2147483647
}

# An n x n grid in which about `share` of the cells are `mark`.
function grid(n, mark, share,    y, x) {
    for (y = 0; y < n; y++) {
        for (x = 0; x < n; x++) printf "%s", (random() < share ? mark : ".")
        print ""
    }
}

# An n x n matrix of numbers between -10^9 and 10^9.
function matrix(n,    y, x) {
    for (y = 0; y < n; y++)
        for (x = 1; x <= n; x++) printf "%d%s", (2 * random() - 1) * 1e9, (x < n ? " " : "\n")
}
