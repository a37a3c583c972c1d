# folder=FOLDER awk -f pair-files.awk
# Reads the paths of a problem's files, pairs inputs with answers, and prints lines of these fields:
#   case INPUT ANSWER
#   broken MESSAGE      half a case
#   other FILE          a file that belongs to no case, and is no README
#   note MESSAGE

function stem(file) { return substr(file, 1, match(file, /[.][^.\/]*$/) - 1) }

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

# The Polygon package that holds a file, as the start of its path, or "".
function package_of(file,    package) {
    for (package in packages) if (index("/" file, package) == 1) return package
    return ""
}

# Says what a file with no answer is. `inside` is its path in a package, if it has one.
function report_single(file, inside,    path, answer) {
    path = ENVIRON["folder"] "/" file
    answer = answer_to(file)
    if (inside ~ /^[^\/]*tests\/[0-9]+$/) unanswered[package_of(file)]
    else if (answer != "" && (file ~ /[.]in$/ || series(file) in known))
        print "broken", path " has no " substr(answer, length(stem(answer)) + 1) " file"
    else if (file ~ (file ~ /^invalid\// ? "[.]err$" : "[.](out|ans)$")) print "broken", path " has no .in file"
    else if (file ~ /[.]a$/ && series(file) in known) print "broken", path " has no input file"
    else if (file != "tolerance" && tolower(file) !~ /(^|\/)readme([.][^\/]*)?$/) print "other", file
}

function report_case(file, answer) {
    print "case", file, answer
    used[answer] = answered[package_of(file)] = known[series(file)] = known[series(answer)] = 1
    if (answer !~ /[.]err$/) used[stem(answer) ".out"] = used[stem(answer) ".ans"] = 1 # a second answer
}

NF { exists[files[++count] = substr($0, 3)] }
/\/problem[.]xml$/ { packages[substr($0, 2, length($0) - length(".problem.xml"))] }

END {
    for (k = 1; k <= count; k++) {
        if (package = package_of(files[k])) inside[k] = substr(files[k], length(package))
        if (inside[k] ~ /^(statements|statement-sections|files)\//) continue
        if (answer_to(files[k]) in exists) report_case(files[k], answer_to(files[k]))
        else single[k]
    }
    for (k = 1; k <= count; k++) if (k in single && !(files[k] in used)) report_single(files[k], inside[k])
    for (package in packages) {
        path = ENVIRON["folder"] package
        if (package in unanswered || !(package in answered))
            print "broken", "the package " path " lacks the answers to its tests: run its doall.sh, or get the full package"
        print "note", "the checker of " path " is not run, so a problem with several right answers cannot be judged"
    }
}
