#!/usr/bin/env bash
# The tests' patterns give the same result in every checkout and in every run, and they can fail.
. "$(dirname "$0")/sandbox.sh"

# shows TEXT STATUS COMMAND...: the command's status, if that text is the last output.
shows() {
    local output=$1
    "${@:3}" 2>/dev/null
    assert [ "${*:3}: $?" = "${*:3}: $2" ]
}

name="mktemp's letters are hidden, and the words around them are not"
for folder in target/scratch.WAvIUi temp/solutions.xyzzWA; do
    shows "FAIL $folder/one" 0 prints '!WA'
    shows "FAIL $folder/one" 1 prints WA
    shows "WA $folder/one" 1 prints '!WA'
    shows "$folder/WA" 0 prints WA
    shows "WA"$'\n'"$folder" 0 prints_lines 1 WA
    shows "WA"$'\n'"$folder" 1 prints_lines 2 WA
done

name='a pattern that is not valid fails'
shows a 1 prints '!(b'

begin "the checkout's path is hidden, in quotes too"
put 'WA [x]/scripts/tests/path-test.sh' '. "$(dirname "$0")/sandbox.sh"
expect 0 echo "$sandbox" "$(quote "$sandbox")" -- "!WA" workspace
finish'
cp -R scripts 'WA [x]'
expect 0 env -u CARGO_TARGET_DIR bash 'WA [x]/scripts/tests/path-test.sh' -- '^3 passed, 0 failed$'

finish
