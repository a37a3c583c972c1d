#!/usr/bin/env bash
# test.sh and the stress library pass a right problem of the user's own, and report a wrong one.
. "$(dirname "$0")/sandbox.sh"

begin 'only the seven need exact bytes, a bundle and a stress test' '1 ' 1
rm scripts/tests/*-test.sh
touch scripts/tests/empty-test.sh
chmod a-x scripts/*.sh
echo 'const _: &str = include_str!("../Cargo.toml");' >>$main
expect 0 bash scripts/test.sh ./fake -- '^cargo test +0 passed$' '^1 passed' '!Compiling| AC |-test.sh'
expect 2 bash scripts/test.sh ghost
add_crate knight
cp $main knight/src
cp $cases/* testdata/knight
expect 1 bash scripts/test.sh -- '^check.sh +2 passed$' '^cargo test +FAILED' 'WA .* knight/one' \
    'knight: the build failed' 'empty-test.sh +FAILED$' '^2 passed, 6 failed$'

begin 'the totals in a report that a failed test quotes are not counted' 1 1
rm scripts/tests/*-test.sh
put scripts/tests/quotes-test.sh 'echo "test result: FAILED. 10 passed; 20 failed;"
echo "30 passed, 40 failed"
echo "5 passed, 2 failed"
exit 1'
expect 1 bash scripts/test.sh -- 'quotes-test.sh +FAILED$' '^    30 passed, 40 failed$' '^6 passed, 2 failed$'

begin 'the inputs, and the report on each kind of failure'
echo stress.workspace = true >>fake/Cargo.toml
mkdir fake/tests
cat >fake/tests/naive.rs <<'END'
use stress::*;
const FAKE: Program = Program(env!("CARGO_BIN_EXE_my_fake"));
#[test] fn inputs() {
    assert!(beside(0, 2, 2, 3).chain(beside(1, 0, 2, 3)).eq([(1, 2), (0, 1), (0, 0), (1, 1)]));
    assert_eq!(sizes(4)[5], (1, 4));
    assert_eq!(snake(5), ["###.#", "#.#.#", "#.#.#", "#.#.#", "#.###"]);
    assert_eq!(spaced(&matrix(2, 2, &mut Random(1))), "1817669548 -386632935136\n-878545228 -514277514387237750\n");
    assert_eq!(tiny_grids('#').collect::<std::collections::HashSet<_>>().len(), 74_954);
    assert_eq!(random_grids('#').map(|grid| lines(&grid).matches('#').count()).sum::<usize>(), 124_039);
}
#[test] fn one_read() { let text = "8\n".repeat(500_000); FAKE.check_silent(&text, &text); }
#[test] fn errors() { assert_eq!(FAKE.judge("$ echo a >&2", ""), "a\n"); }
#[test] fn wrong_blank() { FAKE.check("7 \n", "7\n"); }
#[test] fn wrong_number() { FAKE.check("1.0\n", "1\n"); }
#[test] fn wrong_large() { FAKE.check("$ exit 3", &"9\n".repeat(50_000)); }
#[test] fn wrong_noise() { FAKE.check_silent("$ echo debug >&2", ""); }
#[test] fn wrong_call() { check_call(&"1".repeat(60_000), "5\n", || "5 \n".into()); }
#[test] fn wrong_panic() { check_call("", "", || panic!()); }
#[test] fn wrong_hang() { FAKE.judge("$ exec sleep 60 >&- 2>&-", ""); }
END
expect 101 cargo test -p my_fake -- ' 3 passed; 7 failed' 'got +7·$' 'got +5·$' '^1{200}' 'see .*wrong_large.in' \
    'crashed .exit status: 3' 'standard error: debug$' 'function crashed' 'after 10 seconds' '^--- input$' \
    '^. exec sleep 60' '!^test wrong.* ok$'

begin 'check_template notices each broken promise' '12 34\n' '1234\n'
echo stress.workspace = true >>fake/Cargo.toml
put fake/tests/naive.rs 'use stress::*;
    #[test] fn kept() { check_template(Program("../faulty"), "../testdata/fake/one", Leftovers::Warning) }'
echo 'fn solve() { proconio::input! { a: u8, b: u8 } println!("{}{}", a, b) }' | cat - scripts/template.rs >a.rs
bundle a.rs >whole.rs
while IFS=@ read -r change report; do
    sed "$change" whole.rs | rustc -A warnings -C debug-assertions=off -o faulty -
    expect $((${#change} ? 101 : 0)) cargo test --release -p my_fake -- "$report"
done <<'END'
@kept ... ok
s/consume(3)/consume(0)/@crashed
s/warning: /note: /@leftovers:
s/eprintln!("warning/println!(); &/@leftovers:
s/the case");/& panic!()/@leftovers:
s/exit(2)/exit(1)/@a failed write
s/"error: /&index /@a failed write
s/"error: /&\\t/@a failed write
s/not UTF-8 text/odd/@is odd
s/{:.200}/{}/@damaged: .*9{200}
s/u8, b: u8 }/i128, b: i128 } if a != 12 { return }/@damaged:
s/b: u8 }/& if a != 12 { eprintln!() }/@damaged:
s/b: u8 }/& if a != 12 { println!(); panic!() }/@damaged:
s/^    solve/if !matches!(stdin().lock().fill_buf(), Ok([_,_,32,51,52,..] | [255,254])) { return println!() } &/@66 of
END
expect 101 cargo test -p my_fake -- 'no file and line'
finish
