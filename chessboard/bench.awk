# The input for scripts/bench.sh.
BEGIN { n = side(1000); print n, n }
