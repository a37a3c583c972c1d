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
expect_lines '^cargo test  * 0 passed$' '^1 passed, 0 failed$'
expect_no_line 'Compiling| AC |-test.sh'
expect_status 2 bash scripts/test.sh ghost
add_problem knight own.rs
add_case testdata/knight/sample '1 \n' '1'
expect_status 1 bash scripts/test.sh
expect_lines '^check.sh  * 2 passed$' '^cargo test  *FAILED' 'WA .* knight/sample' 'knight: the build failed' \
    'empty-test.sh +FAILED$' '^2 passed, 6 failed$'

# What `judge` accepts, and how each kind of failure is reported.
echo 'stress.workspace = true' >>sum/Cargo.toml
mkdir sum/tests
cat >sum/tests/naive.rs <<'END'
const FAKE: stress::Program = stress::Program(env!("CARGO_BIN_EXE_adder"));
#[test] fn loose() { FAKE.judge("1 2 \r\n\n", "1 2"); }
#[test] fn close() { FAKE.judge("0.5000001\n", "0.5\n"); }
#[test] fn deep() { FAKE.judge("recurse", "200000\n"); }
#[test] fn corner() { assert_eq!(stress::beside(0, 2, 2, 3).collect::<Vec<_>>(), [(1, 2), (0, 1)]); }
#[test] fn wrong_far() { FAKE.judge("0.6 1\n", "0.5 1\n"); }
#[test] fn wrong_blank() { FAKE.check("7 \n", "7\n"); }
#[test] fn wrong_number() { FAKE.check("0.5000001\n", "0.5\n"); }
#[test] fn wrong_large() { FAKE.judge(&"8 \n".repeat(99_999), &"8\n".repeat(100_000)); }
#[test] fn wrong_padded() { FAKE.judge("padded", "padded\n"); }
#[test] fn wrong_crash() { FAKE.judge("right, then fail", "right\n"); }
#[test] fn wrong_large_crash() { FAKE.check("panic", &"9\n".repeat(100_000)); }
#[test] fn wrong_noise() { FAKE.check_silent("debug", ""); }
#[test] fn wrong_call() { stress::check_call("", "", || panic!()); }
#[test] fn wrong_hang() { FAKE.judge("sleep", ""); }
END
printf '\357\273\2771e-6\r\n' >testdata/sum/tolerance
expect_status 101 cargo test --package adder
expect_lines ' 4 passed; 10 failed' 'got +0.6·1$' 'got +7·$' '^line 100000$' 'large: see .*wrong_large.in' \
    'crashed \(exit status: 3\)' 'crashed \(exit status: 101\)' 'standard error: debug 1$' 'function crashed' \
    'stopped after 10 seconds' '^--- input$' '^sleep$'
expect_no_line '^test wrong.* ok$'
echo 1e6 >testdata/sum/tolerance
expect_status 101 cargo test --package adder loose
expect_lines 'tolerance holds no positive number below 1'
rm testdata/sum/tolerance
expect_status 101 cargo test --package adder -- --skip hang
expect_lines 'close ... FAILED' 'loose ... ok' 'far too long'
finish
