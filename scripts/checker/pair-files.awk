# awk -f packages.awk -f pair-files.awk
# Reads the sizes of a problem's files from `wc -c`, and then their paths. Prints lines of these fields:
#   pair INPUT ANSWER INPUT_SIZE ANSWER_SIZE PLACE KATTIS DISPLAY_OUT
#   broken MESSAGE
#   other FILE      no part of a case or a package, and no README
# In a package, PLACE is the answer's full path. The last two are 1 or 0: whether the package is from
# Kattis, and whether a .out is only for display.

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

function broken(file, why) { print "broken", ENVIRON["folder"] "/" file " " why }

function report_pair(file, answer,    kattis) {
    kattis = marker[file] && !is_polygon(file)
    used[answer] = 1
    if (answer !~ /[.]err$/) used[stem(answer) ".out"] = used[stem(answer) ".ans"] = 1 # a second answer
    paired[series(file)] = paired[series(answer)] = 1
    has_cases[marker[file]] = 1
    if (is_beside_data(file) && ENVIRON["archive"]) print "other", file # in testdata/ it is the user's own case
    else if (!(file in size && answer in size)) broken(file, "or its " extension(answer) " file cannot be read")
    else if (is_jury_test(file) && !has_answers[marker[file]] && !ENVIRON["has_checker"]) unanswered[marker[file]] = 1
    else print "pair", file, answer, size[file], size[answer], (marker[file] ? ENVIRON["full_folder"] "/" answer : ""),
        kattis, kattis && is_jury_test(file)
}

function report_single(file, answer) {
    if (is_polygon(file) && (is_jury_test(file) || !has_cases[marker[file]])) unanswered[marker[file]] = 1
    else if (answer && (file ~ /[.]in$/ || series(file) in paired)) broken(file, "has no " extension(answer) " file")
    else if (file ~ (file ~ /^invalid\// ? "[.]err$" : "[.](out|ans)$")) broken(file, "has no .in file")
    else if (file ~ /[.]a$/ && series(file) in paired) broken(file, "has no input file")
    else if (!marker[file] && file != "tolerance" && tolower(file) !~ /(^|\/)readme([.][^\/]*)?$/) print "other", file
}

/^ *[0-9]+ / {
    size[substr($0, index($0, "./") + 2)] = $1
    next
}

NF {
    file = substr($0, 3)
    find_package(file)
    if (marker[file] && !(marker[file] in odd_kind)) read_kind(marker[file])
    if (odd_kind[marker[file]]) next
    files[++count] = file
    exists[file] = 1
}

END {
    for (k = 1; k <= count; k++) {
        file = files[k]
        answers[k] = answer_to(file)
        if (!is_jury_test(file)) continue
        has_jury_tests[marker[file]] = 1
        if (answers[k] in size && size[answers[k]] > 0) has_answers[marker[file]] = 1
    }
    for (k = 1; k <= count; k++)
        if (answers[k] in exists && !is_part(files[k])) report_pair(files[k], answers[k])
    for (k = 1; k <= count; k++) {
        file = files[k]
        if (answers[k] in exists || used[file]) continue
        if (file ~ /\/tolerance$/) print "other", file # it counts only at the top
        else if (!is_part(file) && !is_beside_data(file)) report_single(file, answers[k])
    }
    for (file in odd_kind)
        if (odd_kind[file]) print "broken", odd_kind[file] " problems cannot be judged here (" file ")"
    for (file in unanswered)
        print "broken", "the package of " file " lacks the answers: get the full package, or give --checker"
}
