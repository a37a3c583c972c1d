#!/usr/bin/env bash
# check.sh judges the very bytes that a program prints.
. "$(dirname "$0")/sandbox.sh"

begin 'a dd that takes all of a pipe, and keeps one byte' hello hello
put bin/dd '#!/bin/sh\nhead -c 1; cat >/dev/null'
PATH=$PWD/bin:$PATH passes --command cat fake -- '^  AC '

begin 'an empty output' '' ''
passes --exact --command cat fake
fails --exact --command 'printf "\0"' fake -- '^  WA '

# A zero byte, \001, a line break, a space, a tab, a backslash, %, \177, a Cyrillic letter and its first byte.
begin 'each start, alone, twice, and before more text'
for start in '\x00' '\x01' '\x0a' '\x20' '\x09' '\x5c' '\x25' '\x7f' '\xd1\x8f' '\xd1'; do
    hex=${start//\\x/}
    add_case "$hex-alone" "$start" "$start"
    add_case "$hex-twice" "$start$start" "$start$start"
    add_case "$hex-text" "${start}text\n" "${start}text\n"
done
for locale in C C.UTF-8; do
    LC_ALL=$locale passes --exact --command cat fake -- '^30 passed, 0 failed$'
done

name="an output that lacks its answer's first byte"
fails --exact --command 'tail -c +2' fake
assert prints_lines 30 '^  WA '
finish
