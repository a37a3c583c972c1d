# The input for scripts/bench.sh.
BEGIN { grid(side(1000), "#", 0.6) }
