#!/usr/bin/env bash
# check.sh gives no verdict where a package's own judge may give another.
. "$(dirname "$0")/package-helpers.sh"

# has_doubt PATTERN: only the answer's own tokens are judged.
has_doubt() {
    compares '1 A' '1 a' ' 1\nA' '^  FAIL ' "not judged: .*$1.*--checker" '^ +answer$' '^ +1 A$' '^ +1 a$' '!WA|note:'
}

kattis 'validation: custom\nvalidator_flags: float_tolerance 0.5 float_tolerance x'
has_doubt 'own checker'
put "$input" '1.1 A'
fails "${on_set[@]}" -- '^  FAIL '
still_in_doubt=('^rule: --exact or the tolerance .*; any other output is not judged' '^  FAIL ')
fails "${on_set[@]}" --exact -- "${still_in_doubt[@]}"
put set/p/tolerance 0.01
fails "${on_set[@]}" --data set/p -- "${still_in_doubt[@]}"
put set/p/tolerance 0.2
passes "${on_set[@]}" --data set/p
fails "${on_set[@]}" --checker 'exit 43; :' -- '^rule: --checker decides; time' '^  WA '
for folder in output_validator output_validators; do
    kattis "# with $folder/"
    put set/p/$folder/run 'touch ran'
    has_doubt 'own checker'
    assert [ ! -e ran ]
done
put set/p/problem.yaml 'validation: default'
compares A b a
kattis 'validator_flags: float_tolerance 0.5'
put set/p/data/secret/g/testdata.yaml 'output_validator_flags: odd'
has_doubt '"odd" is unknown .*g/testdata.yaml'
put "$input" '1.1 A'
fails "${on_set[@]}" -- '^  FAIL '
for checker in std::uncmp own; do
    polygon $checker
    has_doubt 'own checker'
done

put other.py 'print(2)'
put long.py 'print("1 " * 6000000)'
put crash.py 1/0
put slow.py 'import time; time.sleep(99)'
fails --data set sum other.py long.py crash.py slow.py -- 'FAIL other' 'FAIL long' 'RE  crash' 'TLE slow' '!WA'
assert prints_lines 1 'not judged: .*own checker.*--checker'

# refuses_alone PATTERN: with the cases beside it still run.
refuses_alone() {
    for file in set/p/data/sample/2.in set/q/1.{in,out}; do put "$file" 1; done
    fails "${on_set[@]}" -- "FAIL .*$1" '^1 passed, 1 failed$'
}
for kind in 'validation: custom interactive' 'type:\n- scoring\n- multi-pass' 'type: [submit-answer]'; do
    kattis "$kind"
    refuses_alone 'problems cannot be judged here .*problem.yaml'
done
polygon std::wcmp '<interactor/>'
refuses_alone 'interactive problems cannot'
polygon std::wcmp '<judging run-count="2"/>'
refuses_alone 'run-count .* cannot be judged'
for io in input-file=\"{../a,/a,..}\" 'output-file="a/b"'; do
    polygon std::wcmp "<judging $io/>"
    is_refused "${io/=/ } cannot"
done
for file in g/1.yaml test_group.yaml; do
    kattis "# args in $file"
    for sample in set/p/data/sample/1.{in,ans}; do put "$sample" 1; done
    put set/p/data/secret/$file 'args: []'
    passes "${on_set[@]}"
    put set/p/data/secret/$file 'args: [--fast]'
    is_refused "args .* cannot be judged here .*$file"
done
kattis '# NAME.files/'
put "${input%in}files/words.txt" a
is_refused 'cannot be judged here .*g/1.files'

kattis '# a grader'
put set/p/include/cpp/.gitkeep ''
put a.py 'print(1)'
passes --data set sum a.py
put set/p/include/cpp/grader.cpp ''
fails --data set sum a.py a.py -- 'FAIL .*--command .*set/p/include' '^0 passed, 1 failed$'
fails --data set fake -- 'set/p/include'
passes "${on_set[@]}"
finish
