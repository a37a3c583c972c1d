#!/usr/bin/env bash
# Tests bundle.sh, and that the stand-in behaves as the real proconio and itertools do.
set -u
# shellcheck source=scripts/tests/sandbox.sh
. "$(dirname "$0")/sandbox.sh"

add_problem probe scripts/tests/probe.rs itertools proconio
cases=testdata/probe
add_case $cases/scalars 'scalars -5 9 2.5\n\nя true 1 aя AB' "(-4, 2.5, 'я', true, 0, ['a', 'я'], [65, 66])\n"
add_case $cases/arrays 'arrays 2\n1 2 3\n4 5 6\n2 7 8\n0\n1 9\n1 2 a bc\n' \
    "([[4, 5, 6], [1, 2, 3]], [], [6, 7], [[], [9]], [[['a'], ['b', 'c']]])\n|6, 7\n"
add_case $cases/tuples 'tuples 2 0\n1 2 -3\n2 3 4\nab 5 6 c 1 7 end 8\n' \
    "(-1, [(0, 1, -3), (1, 2, 4)], (['a', 'b'], [5, 6], ('c', [7]), \"end\"), (8,))\n"
add_case $cases/no-tokens 'tokens \r\n\t\n' '\n'
# Vertical tab, form feed, no-break space and em space separate; other control characters do not.
add_case $cases/blanks 'tokens a\vbb\fc\0302\0240dd\0342\0200\0203e\re\0001\0037e\n' '1 2 1 2 1 4\n'
add_case $cases/long-tokens "tokens $(printf '%031d %032d %033d\t%064d %040d\\0001%040d' 0 0 0 0 0 0)" '31 32 33 64 81\n'
add_case $cases/invalid/cut-off 'arrays 2 1 2' 'end of input'
add_case $cases/invalid/no-number 'scalars five' "\`five\`"
add_case $cases/invalid/wrong-type 'scalars 1 256' "\`u8\`: ParseIntError { kind: PosOverflow }"
add_case $cases/invalid/usize1-zero 'tuples 1 0 0 1 1' 'Usize1'
add_case $cases/invalid/not-utf8 'tokens\na\0377' 'UTF-8'
expect 0 scripts/check.sh --exact
shows '^11 passed'
for edition in 2015 2021; do
    expect 0 env EDITION=$edition scripts/check.sh --exact --bundled
    shows '^11 passed'
done

# The solution comes first and unchanged, followed by only the stand-ins that it names.
mine="$scratch/my file.rs"
printf 'use proconio::input;\nfn main() { input! { n: u8 } println!("{}", n + 1); } // я' >"$mine"
scripts/bundle.sh "$mine" >submit.rs
holds "the solution is first" [ "$(head -n 2 submit.rs)" = "$(cat "$mine")" ]
expect 1 grep -q 'mod itertools' submit.rs
expect 0 rustc -O -D warnings submit.rs
expect 0 ./submit <<<41
shows '^42$'

# What the stand-in lacks is refused here, not on the judge.
echo 'use itertools::Itertools; fn main() { (0..3).permutations(2); }' >"$mine"
expect 1 scripts/bundle.sh "$mine"
shows '^error.*permutations' 'extend scripts/stand-in/'
holds "a failure prints no bundle" [ -z "$(scripts/bundle.sh "$mine" 2>/dev/null)" ]
expect 2 scripts/bundle.sh ghost
shows 'unknown problem'
expect 2 scripts/bundle.sh ghost.rs
shows 'no such file'
finish
