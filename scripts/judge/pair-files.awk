# Reads the sizes of a problem's files from `wc -c`, and then their paths. Prints the records of records.sh.
#   size[FILE]      only of a file that can be read
#   exists[FILE]    of every file
#   used[FILE]      it is an answer of a pair
#   paired[SERIES]  a file of that series is in a pair
# A parameter after a wide gap is a local variable.

function stem(file) { return substr(file, 1, match(file, /[.][^.\/]*$/) - 1) }

function extension(file) { return substr(file, length(stem(file)) + 1) }

function is_invalid(file) { return file ~ /^invalid\// }

# The answer that a file needs if it is an input, or "". NAME.in comes before the other two forms.
function answer_to(file) {
    if (is_invalid(file)) return file ~ /[.]in$/ ? stem(file) ".err" : ""
    if (file ~ /[.]in$/) return (stem(file) ".ans") in exists ? stem(file) ".ans" : stem(file) ".out"
    if (file ~ /[.]dat$/) return (stem(file) ".in") in exists ? "" : stem(file) ".ans"
    if (file ~ /[.](out|ans|a)$/) return ""
    return (file ".in") in exists ? "" : file ".a"
}

# Whether its name says that it is the answer to a NAME.in.
function is_answer(file) {
    if (is_invalid(file)) return file ~ /[.]err$/
    return file ~ /[.](out|ans)$/
}

function is_readme(file) { return tolower(file) ~ /(^|\/)readme([.][^\/]*)?$/ }

# What the names of one series have in common, as 01 and 02 do, or a.dat and b.dat.
function series(file) {
    sub(/[^\/]*[.]dat$/, ".dat", file)
    gsub(/[0-9]+/, "0", file)
    return file
}

function broken(file, why) { print "kind=broken", "input=" file, "why=" why }

function report_pair(file, answer,    why) {
    used[answer] = 1
    if (answer !~ /[.]err$/) used[stem(answer) ".out"] = used[stem(answer) ".ans"] = 1 # a second answer
    paired[series(file)] = paired[series(answer)] = 1
    if (!(file in size && answer in size)) why = "or its " extension(answer) " file cannot be read"
    print "kind=pair", "input=" file, "answer=" answer, "input_size=" size[file], "answer_size=" size[answer],
        "why=" why
}

# A file in no pair. Names such as 02 and 02.dat are half a case only beside a whole one of their series.
function report_single(file, answer,    in_series) {
    in_series = series(file) in paired
    if (answer ~ /[.]out$/) broken(file, "has no .out or .ans file")
    else if (answer ~ /[.]err$/) broken(file, "has no .err file")
    else if (answer != "" && in_series) broken(file, "has no " extension(answer) " file")
    else if (is_answer(file)) broken(file, "has no .in file")
    else if (file ~ /[.]a$/ && in_series) broken(file, "has no input file")
    else if (file != "tolerance" && !is_readme(file)) print "kind=other", "input=" file
}

{ gsub(OFS, "?") } # or a name could add a field

# SIZE ./PATH
/^ *[0-9]+ / {
    size[substr($0, index($0, "./") + 2)] = $1
    next
}

# ./PATH
NF {
    files[++count] = substr($0, 3)
    exists[files[count]] = 1
}

END {
    for (k = 1; k <= count; k++) {
        answer = answer_to(files[k])
        if (answer in exists) report_pair(files[k], answer)
    }
    for (k = 1; k <= count; k++) {
        answer = answer_to(files[k])
        if (!(answer in exists) && !used[files[k]]) report_single(files[k], answer)
    }
}
