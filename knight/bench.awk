# The input for scripts/bench.sh.
BEGIN { print "e4" }
