#!/usr/bin/env bash
# check.sh knows which files belong to a package, and counts each other case that it does not run.
. "$(dirname "$0")/package-helpers.sh"

# add_pairs STEM...: cases that `cat` passes.
add_pairs() {
    local stem
    for stem; do
        put "$stem.in" 1
        put "$stem.ans" 1
    done
}

kattis "# the format's own folders hold no cases"
add_pairs set/p/{attachments,generators,submissions/a,{,problem_}statement,output_validator,static_validator}/1 \
    set/p/{input,input_format,answer,output}_validators/v/1 \
    set/p/data/{invalid_{input,answer,output}{,s},valid_output}/1
for file in data/{invalid_input/2.in,secret/g/1.out} submissions/a.out; do put "set/p/$file" x; done
for folder in set set/p/data; do passes --command cat sum --data $folder -- '^1 passed' '!note:'; done

for stem in mine from_statement valid_1 my_validator/1 statement_tests/1 submissions2/1 mine/statement/1 \
    data/valid_mine/1 x/data/secret/1; do
    kattis "# with the pair $stem"
    add_pairs "set/p/$stem"
    passes "${on_set[@]}" -- "^note: 1 not run in set: p/$stem.in$" '^1 passed'
    cp -R set/p/* $cases
    passes --command cat fake -- '^2 passed' # here it is a stored case
    rm "set/p/$stem.ans"
    passes "${on_set[@]}" -- "^note: 1 not run in set: p/$stem.in$"
done

kattis '# a case lacks its answer'
put set/p/data/secret/2.in 1
fails "${on_set[@]}" -- 'FAIL .*/2.in has no .out or .ans file' '^1 passed, 1 failed$'

# gets VERDICT MARKER TEXT FOLDER...: there, with that marker above. Only a package's rule gives AC.
gets() {
    for folder in "${@:4}"; do
        begin "$2 above $folder"
        put "$2" "$3"
        put "$folder/01" '1  2'
        put "$folder/01.a" '1 2'
        expect "$([ "$1" = AC ]; echo $?)" check --command cat sum --data "$folder" -- "^  $1 "
    done
}
gets AC problem.yaml '' data data/sample data/secret/g
gets WA problem.yaml '' contests/sum contests tests tests/sum data/sum data/secrets mydata/secret x/data/secret
xml='<problem><testset name="final"/><checker name="std::wcmp.cpp"/></problem>'
gets AC problem.xml "$xml" tests pretests final
gets WA problem.xml "$xml" contests/sum contests tests/sum data data/secret

polygon std::wcmp
put set/p/problem.yaml 'a stray one'
passes "${on_set[@]}" --data set/p/tests -- '^rule: .*problem.xml'
finish
