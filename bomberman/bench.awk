# The input for scripts/bench.sh.
BEGIN { n = side(200); print n, n, 999999997; grid(n, "O", 0.15) }
