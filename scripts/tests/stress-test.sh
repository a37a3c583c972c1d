#!/usr/bin/env bash
# The stress library and test.sh report a mistake in a problem of the user's own.
# shellcheck source=scripts/tests/sandbox.sh
. "$(dirname "$0")/sandbox.sh"

add_problem sum scripts/tests/fake_solution.rs
echo 'stress.workspace = true' >>sum/Cargo.toml
mkdir sum/tests
cat >sum/tests/naive.rs <<'END'
const SUM: stress::Program = stress::Program(env!("CARGO_BIN_EXE_sum"));
#[test]
fn repeats_its_input() {
    for k in 0..9 { SUM.check(&format!("{k}\n"), &format!("{k}\n")); }
}
END
add_case testdata/sum/sample '1\n' '1\n'
rm scripts/tests/*-test.sh
chmod a-x scripts/*.sh

# A plain `main` passes: nothing asks for the contest template.
expect_status 0 bash scripts/test.sh
expect_lines '^cargo test .* 1 passed$' '^5 passed, 0 failed$'
expect_no_line 'Compiling| AC '

# A failed step is shown in full, and the others still run. A step that runs no tests fails.
sed 's/_ => print/"7\\n" => println!("8"), &/' scripts/tests/fake_solution.rs >sum/src/main.rs
: >scripts/tests/empty-test.sh
expect_status 1 bash scripts/test.sh
expect_lines '--- input$' '^    7$' 'empty-test.sh +FAILED$' '^3 passed, 3 failed$'
finish
