# The input for scripts/bench.sh.
BEGIN { n = side(1000); print n, n; grid(n, "#", 0.6) }
