#!/usr/bin/env bash
# The stand-in behaves as the real proconio and itertools do.
. "$(dirname "$0")/sandbox.sh"

add_problem reader scripts/tests/uses_proconio.rs
cat >>reader/Cargo.toml <<'END'
proconio = { workspace = true, features = ["derive"] }
# What `derive` needs, in versions that rustc 1.70 can build.
proc-macro2 = "=1.0.95"
quote = "=1.0.40"
unicode-ident = "=1.0.18"
END
cases=testdata/reader
add_case $cases/scalars 'scalars -5 9 2.5\n\nя true 1 aя AB 0' "(-4, 2.5, 'я', true, 0, ['a', 'я'], [65, 66], -1)\n"
add_case $cases/arrays 'arrays 2\n1 2 3\n4 5 6\n2 7 8\n0\n1 9\n1 2 a bc\n' \
    "([[4, 5, 6], [1, 2, 3]], [], [6, 7], [[], [9]], [[['a'], ['b', 'c']]])\n"
add_case $cases/tuples 'tuples 2 0\n1 2 -3\n2 3 4\nab 5 6 c 1 7 end 8\n' \
    "(-1, [(0, 1, -3), (1, 2, 4)], (['a', 'b'], [5, 6], ('c', [7]), \"end\"), (8,))\n"
add_case $cases/no-tokens 'tokens \r\n\t\n' '[]\n'
# Vertical tab, form feed, no-break space and em space separate; other control characters do not.
add_case $cases/blanks 'tokens a\vbb\fc\0302\0240dd\0342\0200\0203e\re\0001\0037e\n' '[1, 2, 1, 2, 1, 4]\n'
add_case $cases/long-tokens "tokens $(printf '%031d %032d %033d\t%064d %040d\\0001%040d' 0 0 0 0 0 0)" '[31, 32, 33, 64, 81]\n'
add_case $cases/invalid/cut-off 'arrays 2 1 2' 'end of input'
add_case $cases/invalid/no-number 'scalars five' "\`five\`"
add_case $cases/invalid/wrong-type 'scalars 1 256' "\`u8\`: ParseIntError { kind: PosOverflow }"
add_case $cases/invalid/usize1-zero 'tuples 1 0 0 1 1' 'Usize1'
add_case $cases/invalid/not-utf8 'tokens\na\0377' 'UTF-8'
add_case $cases/second-thread 'thread a bb\nccc\n' '[1, 2, 3]\n'
add_case $cases/fastout-end end 'first\n1,\nend 2\n'
add_case $cases/fastout-return return 'first\n1,\n1\n'
add_case $cases/fastout-panic panic 'first\n1,\n'
add_case $cases/modules 'library 8' '(7, ("\\" mod a {}", "\\" mod b {} \\\\"))\n'
expect 0 check --exact reader -- '^16 passed'

# Here the real crate gives the expected output.
add_problem adapters scripts/tests/uses_itertools.rs
echo 'itertools.workspace = true' >>adapters/Cargo.toml
: >testdata/adapters/all.in
cargo run --quiet --release --package adapters >testdata/adapters/all.out
assert "the real itertools ran to the end" grep -q '^Some(.0, 1, 2, .* 14, ' testdata/adapters/all.out

for edition in 2015 2021; do
    expect 0 env EDITION=$edition bash scripts/check.sh --exact --bundled -- '^17 passed'
done
finish
