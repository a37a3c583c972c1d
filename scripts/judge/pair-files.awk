# Reads the sizes of a problem's files from `wc -c`, and then their paths. Prints the records of cases.sh.

function stem(file) { return substr(file, 1, match(file, /[.][^.\/]*$/) - 1) }

function extension(file) { return substr(file, length(stem(file)) + 1) }

# The answer that a file needs if it is an input, or "". NAME.in comes before the other two forms.
function answer_to(file) {
    if (file ~ /^invalid\//) return file ~ /[.]in$/ ? stem(file) ".err" : ""
    if (file ~ /[.]in$/) return stem(file) ((stem(file) ".ans") in exists ? ".ans" : ".out")
    if (file ~ /[.]dat$/) return (stem(file) ".in") in exists ? "" : stem(file) ".ans"
    return file ~ /[.](out|ans|a)$/ || (file ".in") in exists ? "" : file ".a"
}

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

function report_single(file, answer) {
    if (answer && (file ~ /[.]in$/ || series(file) in paired))
        broken(file, "has no " extension(answer) (answer ~ /[.]out$/ ? " or .ans" : "") " file")
    else if (file ~ (file ~ /^invalid\// ? "[.]err$" : "[.](out|ans)$")) broken(file, "has no .in file")
    else if (file ~ /[.]a$/ && series(file) in paired) broken(file, "has no input file")
    else if (file != "tolerance" && tolower(file) !~ /(^|\/)readme([.][^\/]*)?$/) print "kind=other", "input=" file
}

{ gsub(OFS, "?") } # or a name could add a field

/^ *[0-9]+ / {
    size[substr($0, index($0, "./") + 2)] = $1
    next
}

NF {
    files[++count] = substr($0, 3)
    exists[files[count]] = 1
}

END {
    for (k = 1; k <= count; k++)
        if (answer_to(files[k]) in exists) report_pair(files[k], answer_to(files[k]))
    for (k = 1; k <= count; k++)
        if (!(answer_to(files[k]) in exists || used[files[k]])) report_single(files[k], answer_to(files[k]))
}
