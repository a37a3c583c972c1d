#!/usr/bin/env bash
# A package's settings are parsed, and one that cannot be read gets a FAIL.
. "$(dirname "$0")/package-helpers.sh"

kattis 'constants:\n  time_limit: 7\n  validator_flags: case_sensitive\nlimits:\n  time_limit: 3'
compares A b a
assert prints 'time limit 3 s'
kattis 'constants: {time_limit: 7, type: interactive}\nname: |\n  validation: custom'
compares A b a
assert prints 'time limit 2 s, not from'
for text in 'time_limit: 3\n---' '---\n---\ntime_limit: 3\n--- # no more'; do # an empty document does not count
    kattis "$text"
    passes "${on_set[@]}" -- 'time limit 3 s'
done
polygon std::yesno '<!-- <time-limit>7000</time-limit> <checker name="std::fcmp.cpp"/> <interactor/> -->
    <time-limit>3000</time-limit><test about="std::sort killer"/>'
compares A b a
assert prints 'time limit 3 s'

# save FILE ENCODING TEXT: with Python's escapes.
save() {
    python3 -c 'import sys; open(sys.argv[1], "wb").write(eval(sys.argv[3]).encode(sys.argv[2]))' \
        "$1" "$2" "'$3'"
}
kattis '# in any encoding, with any line end'
put "$input" 1.05
for encoding in utf-8 utf-8-sig latin-1 utf-16 utf-16-le utf-16-be; do
    for end in '\n' '\r\n' '\r'; do
        name="$encoding with $end"
        save set/p/problem.yaml $encoding \
            "validator_flags: float_tolerance 0.1${end}name: Caf\\xe9 # x${end}limits:$end  time_limit: 3$end"
        passes "${on_set[@]}" -- '^rule: tokens, in either .* absolute error 1e-1, relative error 1e-1; time limit 3 s'
    done
done
put "$input" 1
save set/p/.timelimit utf-16 '4\r\n'
for short in 'latin-1/name: Caf\xe9\n' 'cp1251/name: \u0421\u0443\u043c\u043c\u0430\n' \
    "utf-16/name: $(printf '\\u8a9e%.0s' {1..11})"; do # the decoder must not loop on them
    save set/p/problem.yaml "${short%/*}" "${short#*/}"
    expect 0 bash -c 'ulimit -t 20; "$@"' - bash scripts/check.sh "${on_set[@]}" -- 'time limit 4 s'
done
save set/p/problem.yaml utf-32 'name: a'
is_refused 'not in UTF-8 or UTF-16 .*problem.yaml'
put set/p/problem.yaml 'name: a\0\ntime_limit: 3'
is_refused 'zero byte.*problem.yaml'
polygon 'in any encoding'
for encoding in utf-8-sig latin-1 utf-16; do
    save set/p/problem.xml $encoding \
        '<?xml version="1.0"?>\r<!DOCTYPE p>\r<p n="\xe9"><checker name="std::rcmp4.cpp"/></p>'
    passes "${on_set[@]}" -- 'error 1e-4'
done

kattis 'name: a\n\nlimits: b: c'
is_refused 'line 3 .*set/p/problem.yaml'
kattis 'name: a'
put set/p/data/testdata.yaml 'a: 1\nb: {{c}} d'
is_refused 'line 2 .*data/testdata.yaml'
for text in validator_flags:case_sensitive 'limits:\n  time_limit:3'; do
    kattis "$text"
    is_refused 'needs a space .*problem.yaml'
done
for text in 'validator_flags = float_tolerance 0.1' '- time_limit: 3' 3 '[]' 'limits: 3' 'limits:\n- time_limit: 3' \
    'limits:\n  time_limit = 3' 'time_limit: 3\n---\nname: a'; do
    kattis "$text"
    is_refused 'not one map.*set/p/problem.yaml'
done
for file in testdata.yaml secret/test_group.yaml secret/g/1.yaml; do
    kattis ''
    put set/p/data/$file 'output_validator_flags = case_sensitive'
    is_refused "not one map.*$file"
done

gap='\xc2\xa0' # a no-break space
for text in "limits:\n$gap${gap}time_limit: 3" "limits:\n ${gap}time_limit: 3" "limits:\n  time_limit:${gap}3" \
    "limits: {time_limit:${gap}3}" "time_limit$gap: 3" "name: a\nvalidator_flags:${gap}case_sensitive\n"; do
    kattis "$text"
    is_refused 'no-break spaces .*set/p/problem.yaml'
done
for text in 'limits:\n'{'\xa0','\xe3\x80\x80','\xe2\x80\x8b'}'time_limit: 3' 'limits: {time_limit:3}'; do
    kattis "$text"
    is_refused 'stray character .*time_limit.*problem.yaml'
done
for text in '' '\xef\xbb\xbf\r\n' '# a = b' --- '~' '{}' 'limits:' '---\nname: a\n...\n' "name: a$gap:${gap}b # $gap" \
    "name: |\n  ${gap}a: b\n  $gap" 'автор: Аня' '\xe0\xe2: 1' 'source url: http://a' \
    'name: {"a: b": 1, pt-BR: "«a»"}'; do
    kattis "$text"
    passes "${on_set[@]}" -- '^rule: tokens'
done

for file in problem.yaml data/secret/testdata.yaml; do
    kattis "# $file is read once: a second reading would find a list"
    for copy in set/p/data/secret/{2,3}.{in,ans}; do put "$copy" 1; done
    put list '- a'
    rm -f set/p/$file
    mkfifo set/p/$file
    # shellcheck disable=SC2094 # the reader has the pipe open by then
    { mv list set/p/$file; echo 'name: a'; } >set/p/$file &
    passes "${on_set[@]}" -- '^3 passed'
    kill $! 2>/dev/null
    assert [ ! -e list ]
done

polygon own '\n\n<a></b>'
is_refused 'line 3: .*set/p/problem.xml'
put set/p/problem.xml '<a>\n<b/>\n'
is_refused 'line 2: .*set/p/problem.xml'

for entry in .timelimit/{3s,'1,5',0,-1,inf,'1 5'} 'domjudge-problem.ini/timelimit=3s' \
    'problem.yaml/limits: {time_limit: 3s}'; do
    kattis '# a bad limit'
    put "set/p/${entry%/*}" "${entry#*/}"
    value=${entry#*/}
    [[ $value != *3s* ]] || value=3s
    is_refused "\"$value\".*--time-limit.*/${entry%/*}"
    passes "${on_set[@]}" --time-limit 9
done
polygon std::wcmp '<time-limit>1s</time-limit>'
is_refused '"1s".*problem.xml'
passes "${on_set[@]}" --time-limit 9
for value in 0,001 -1 nan ''; do
    kattis "validator_flags: float_tolerance $value"
    is_refused "not \"$value\" .*problem.yaml" --time-limit 9
done
for flags in 'float_tolerance {{eps}}' '[float_tolerance, {{eps}}]' '[near, "{{eps}}"]' '{{eps}}'; do
    kattis 'constants: {eps: 1e-6}'
    put set/p/data/secret/test_group.yaml "output_validator_args: $flags"
    is_refused '"[{]{2}eps}}".*secret/test_group.yaml'
    is_refused '"[{]{2}eps}}"' --checker false
done

# passes_on YAML FLAGS: the checker gets them.
passes_on() {
    put set/p/data/testdata.yaml "$1"
    fails "${on_set[@]}" --checker ./judge -- '^  WA '
    assert grep -qFx "      checker: <-a><n=1,2>$2" <<<"$output"
}
kattis 'validator_flags: "-a n=1,2"'
put judge 'printf "<%s>" "${@:4}"; exit 43'
passes_on 'output_validator_flags: {name: v, flags: near 3}' '<near><3>'
passes_on 'output_validator_flags:\n  name: v' ''
passes_on 'output_validator_flags: + a,b' '<+><a,b>'
passes_on 'output_validator_args: [+, "a,b", "#", "", 0.10, 1e-6, 5, true]' '<+><a,b><#><><0.10><1e-6><5><true>'
passes_on 'output_validator_args:\n- b c\n- "d:e"\n- $(touch ran)\n- "*"' '<b c><d:e><$(touch ran)><*>'
put set/p/data/testdata.yaml 'output_validator_args: ["a\\x1fdoubt=b"]'
is_refused 'needs a plain value'
finish
