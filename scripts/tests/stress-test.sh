#!/usr/bin/env bash
# test.sh and the stress library pass a right problem of the user's own, and report a wrong one.
. "$(dirname "$0")/sandbox.sh"
rm scripts/tests/*-test.sh
: >scripts/tests/empty-test.sh
chmod a-x scripts/*.sh

# It need not have exact bytes, a bundle, the template or a stress test. One of our names is held to more.
{ cat scripts/tests/fake_solution.rs; echo 'const _: &str = include_str!("../Cargo.toml");'; } >own.rs
add_problem sum own.rs adder
add_case testdata/sum/sample '1 \n' '1'
expect 0 bash scripts/test.sh ./sum -- '^cargo test  * 0 passed$' '^1 passed, 0 failed$' '!Compiling| AC |-test.sh'
expect 2 bash scripts/test.sh ghost
add_problem knight own.rs
add_case testdata/knight/sample '1 \n' '1'
expect 1 bash scripts/test.sh -- '^check.sh  * 2 passed$' '^cargo test  *FAILED' 'WA .* knight/sample' \
    'knight: the build failed' 'empty-test.sh +FAILED$' '^2 passed, 6 failed$'

# The inputs, and how each kind of failure is reported. verdicts-test.sh has the rules of `judge`.
echo 'stress.workspace = true' >>sum/Cargo.toml
mkdir sum/tests
cat >sum/tests/naive.rs <<'END'
use stress::*;
const FAKE: Program = Program(env!("CARGO_BIN_EXE_adder"));
#[test] fn inputs() {
    assert_eq!(beside(0, 2, 2, 3).chain(beside(1, 0, 2, 3)).collect::<Vec<_>>(), [(1, 2), (0, 1), (0, 0), (1, 1)]);
    assert_eq!((sizes(4)[5], &snake(5)[..]), ((1, 4), &["###.#", "#.#.#", "#.#.#", "#.#.#", "#.###"].map(String::from)[..]));
    assert_eq!(spaced(&matrix(2, 2, &mut Random(1))), "1817669548 -386632935136\n-878545228 -514277514387237750\n");
    assert_eq!(tiny_grids('#').collect::<std::collections::HashSet<_>>().len(), 74_954);
    assert_eq!(random_grids('#').map(|grid| lines(&grid).matches('#').count()).sum::<usize>(), 124_039);
}
#[test] fn one_read() { FAKE.check_silent(&"8\n".repeat(500_000), &"8\n".repeat(500_000)); }
#[test] fn errors() { assert_eq!(FAKE.judge("$ echo a >&2", ""), "a\n"); }
#[test] fn wrong_blank() { FAKE.check("7 \n", "7\n"); }
#[test] fn wrong_number() { FAKE.check("1.0\n", "1\n"); }
#[test] fn wrong_large() { FAKE.check("$ exit 3", &"9\n".repeat(50_000)); }
#[test] fn wrong_noise() { FAKE.check_silent("$ echo debug >&2", ""); }
#[test] fn wrong_call() { check_call(&"1".repeat(60_000), "5\n", || "5 \n".into()); }
#[test] fn wrong_panic() { check_call("", "", || panic!()); }
#[test] fn wrong_hang() { FAKE.judge("$ exec sleep 60 >&- 2>&-", ""); }
END
expect 101 cargo test --package adder -- ' 3 passed; 7 failed' 'got +7·$' 'got +5·$' '^1{200}' 'large: see .*wrong_large.in' \
    'crashed \(exit status: 3\)' 'standard error: debug$' 'function crashed' 'stopped after 10 seconds' '^--- input$' \
    '^. exec sleep 60' '!^test wrong.* ok$'

# check_template notices each promise that is broken. A row is a change to the template, and the report.
echo '#[test] fn kept() { stress::check_template(stress::Program("../faulty"), "../sample", stress::Leftovers::Warning) }' >sum/tests/naive.rs
add_case sample '12 34\n' '1234\n'
echo 'fn solve() { proconio::input! { a: u8, b: u8 } println!("{}{}", a, b) }' | cat - scripts/template.rs >whole.rs
bundle whole.rs >bundled.rs
while IFS=@ read -r change report; do
    sed "$change" bundled.rs | rustc -A warnings -C debug-assertions=off -o faulty -
    expect $((${#change} ? 101 : 0)) cargo test --release --package adder -- "$report"
done <<'END'
@kept ... ok
s/consume(3)/consume(0)/@crashed
s/warning: /note: /@leftovers:
s/eprintln!("warning/println!(); &/@leftovers:
s/follows the case");/& panic!()/@leftovers:
s/exit(2)/exit(1)/@a failed write
s/"error: /&index /@a failed write
s/"error: /&\\t/@a failed write
s/is not UTF-8 text/is odd/@is odd
s/{:.200}/{}/@damaged: .*9{200}
s/ a: u8, b: u8 }/ a: i128, b: i128 } if a != 12 { return }/@damaged:
s/ a: u8, b: u8 }/& if a != 12 { eprintln!() }/@damaged:
s/ a: u8, b: u8 }/& if a != 12 { println!(); panic!() }/@damaged:
s/^    solve();/if !matches!(stdin().lock().fill_buf(), Ok([_, _, 32, 51, 52, ..] | [255, 254])) { return println!() } &/@refused 66 of
END
expect 101 cargo test --package adder -- 'no file and line'
finish
