#!/usr/bin/env bash
# The stand-in behaves as the real proconio and itertools do.
. "$(dirname "$0")/sandbox.sh"

begin proconio
cp scripts/tests/uses_proconio.rs $main
cat >>fake/Cargo.toml <<'END'
proconio = { workspace = true, features = ["derive"] }
# What `derive` needs, in versions that rustc 1.70 can build.
proc-macro2 = "=1.0.95"
quote = "=1.0.40"
unicode-ident = "=1.0.18"
END
add_case scalars 'scalars -5 9 2.5\n\nя true 1 aя AB 0' "(-4, 2.5, 'я', true, 0, ['a', 'я'], [65, 66], -1)\n"
add_case arrays 'arrays 2\n1 2 3\n4 5 6\n2 7 8\n0\n1 9\n1 2 a bc\n' \
    "([[4, 5, 6], [1, 2, 3]], [], [6, 7], [[], [9]], [[['a'], ['b', 'c']]])\n"
add_case tuples 'tuples 2 0\n1 2 -3\n2 3 4\nab 5 6 c 1 7 end 8\n' \
    "(-1, [(0, 1, -3), (1, 2, 4)], (['a', 'b'], [5, 6], ('c', [7]), \"end\"), (8,))\n"
add_case no-tokens 'tokens \r\n\t\n' '[]\n'
add_case odd-blanks 'tokens a\vbb\fc\xc2\xa0dd\xe2\x80\x83e\re\x01\x1fe\n' '[1, 2, 1, 2, 1, 4]\n'
add_case long-tokens "tokens $(printf '%031d %032d %033d\t%064d %040d\001%040d' 0 0 0 0 0 0)" '[31, 32, 33, 64, 81]\n'
add_case invalid/cut-off 'arrays 2 1 2' 'end of input'
add_case invalid/no-number 'scalars five' '`five`'
add_case invalid/wrong-type 'scalars 1 256' '`u8`: ParseIntError { kind: PosOverflow }'
add_case invalid/usize1-zero 'tuples 1 0 0 1 1' Usize1
add_case invalid/not-utf8 'tokens\na\xff' UTF-8
add_case second-thread 'thread a bb\nccc\n' '[1, 2, 3]\n'
add_case fastout-end end 'first\n1,\nend 2\n'
add_case fastout-return return 'first\n1,\n1\n'
add_case fastout-panic panic 'first\n1,\n'
add_case modules 'library 8' '(7, ("\\" mod a {}", "\\" mod b {} \\\\"))\n'
passes --exact -- '^16 passed'
for edition in 2015 2021; do EDITION=$edition passes --exact --bundled; done

begin 'itertools, whose real crate gives the answer' '' ''
cp scripts/tests/uses_itertools.rs $main
echo itertools.workspace = true >>fake/Cargo.toml
assert eval "cargo run -q --release >$cases/one.out"
EDITION=2015 passes --exact --bundled
RUSTC=rustc passes --exact --bundled # with -O

begin 'tuples of twelve make fewer than 1000 functions, or else -O may crash'
put a.rs 'use itertools::*; fn main() { (0..13).tuple_combinations::<(_,_,_,_,_,_,_,_,_,_,_,_)>().for_each(drop) }'
expect 0 eval 'bundle a.rs | rustc --emit llvm-ir -o a.ll - && grep -c ^define a.ll' -- '^.{1,3}$'
finish
