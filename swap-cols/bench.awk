# The input for scripts/bench.sh.
BEGIN { n = side(1000); print n, n; matrix(n); print 0, n - 1 }
