#!/usr/bin/env bash
# check.sh builds the reader of packages, and names the step that fails.
. "$(dirname "$0")/package-helpers.sh"

kattis '# the reader crashes'
passes "${on_set[@]}"
put set/p/problem.yaml "$(printf -- '- %.0s' {1..200000})a"
is_refused 'the reader crashed .* in set'
assert prints '!download'

kattis '# the last field of a name counts for the reader, as for bash'
expect 0 "$CARGO_TARGET_DIR"/tools/reader-*[0-9] set '' -- 'package=set/p/problem.yaml' \
    <<<$'kind=other\037input=p/data/secret/g/1.in\037kind=pair'

kattis '# RUSTC is broken'
export CARGO_TARGET_DIR=$PWD/empty
put "$input" '1 '
RUSTC=false fails "${on_set[@]}" -- '^  FAIL ' 'needs rustc' '!download'

name='with the parsers in the cache, no network is needed'
rm empty/tools/reader-*
CARGO_HTTP_PROXY=none://unusable CARGO_NET_RETRY=0 CARGO_BUILD_TARGET=$(rustc -vV | sed -n 's/^host: //p') \
    passes "${on_set[@]}"

kattis '# the reader is built once, and only for a package'
put bin/cargo "#!/bin/sh\n[ -e broken ] && echo 'error: no network' >&2 && exit 101; '$(command -v cargo)' \"\$@\""
put set/q/1.in 1
put set/q/1.out 1
touch broken
export CARGO_TARGET_DIR=$PWD/empty PATH=$PWD/bin:$PATH
fails "${on_set[@]}" -- '^error: no network$' 'FAIL cannot build the reader .* in set' 'AC .* q/1$' \
    '^1 passed, 1 failed$'
fails --command cat sum --data set/p/data -- 'no network' '^0 passed, 1 failed$'
touch problem.yaml
passes "${on_set[@]}" --data set/q
rm problem.yaml broken
RUSTC=false passes "${on_set[@]}" -- '^2 passed' # the comparison is built, and the reader does not use RUSTC
touch broken
passes "${on_set[@]}"
echo // >>scripts/reader/src/yaml.rs
fails "${on_set[@]}" -- 'no network'
finish
