#!/usr/bin/env bash
# test.sh and the stress library pass a right problem of the user's own, and report a wrong one.
# shellcheck source=scripts/tests/sandbox.sh
. "$(dirname "$0")/sandbox.sh"
rm scripts/tests/*-test.sh
: >scripts/tests/empty-test.sh
chmod a-x scripts/*.sh

# It need not have exact bytes, a bundle, the template or a stress test. One of our names is held to more.
{ cat scripts/tests/fake_solution.rs; echo 'const _: &str = include_str!("../Cargo.toml");'; } >own.rs
add_problem sum own.rs adder
add_case testdata/sum/sample '1 \n' '1'
expect_status 0 bash scripts/test.sh ./sum
expect_lines '^cargo test  * 0 passed$' '^1 passed, 0 failed$' '!Compiling| AC |-test.sh'
expect_status 2 bash scripts/test.sh ghost
add_problem knight own.rs
add_case testdata/knight/sample '1 \n' '1'
expect_status 1 bash scripts/test.sh
expect_lines '^check.sh  * 2 passed$' '^cargo test  *FAILED' 'WA .* knight/sample' 'knight: the build failed' \
    'empty-test.sh +FAILED$' '^2 passed, 6 failed$'

# The inputs, and how each kind of failure is reported. verdicts-test.sh has the rules of `judge`.
echo 'stress.workspace = true' >>sum/Cargo.toml
mkdir sum/tests
cat >sum/tests/naive.rs <<'END'
use stress::*;
const FAKE: Program = Program(env!("CARGO_BIN_EXE_adder"));
#[test] fn corner() { assert_eq!(beside(0, 2, 2, 3).collect::<Vec<_>>(), [(1, 2), (0, 1)]); }
#[test] fn one_read() { FAKE.check_silent(&"8\n".repeat(500_000), &"8\n".repeat(500_000)); }
#[test] fn errors() { assert_eq!(FAKE.judge("$ echo a >&2", ""), "a\n"); }
#[test] fn wrong_blank() { FAKE.check("7 \n", "7\n"); }
#[test] fn wrong_number() { FAKE.check("1.0\n", "1\n"); }
#[test] fn wrong_large() { FAKE.check("$ exit 3", &"9\n".repeat(50_000)); }
#[test] fn wrong_noise() { FAKE.check_silent("$ echo debug >&2", ""); }
#[test] fn wrong_call() { check_call("", "5\n", || "5 \n".into()); }
#[test] fn wrong_panic() { check_call("", "", || panic!()); }
#[test] fn wrong_hang() { FAKE.judge("$ exec sleep 60", ""); }
END
expect_status 101 cargo test --package adder
expect_lines ' 3 passed; 7 failed' 'got +7·$' 'got +5·$' 'large: see .*wrong_large.in' 'crashed \(exit status: 3\)' \
    'standard error: debug$' 'function crashed' 'stopped after 10 seconds' '^--- input$' '^. exec sleep 60$' '!^test wrong.* ok$'
finish
