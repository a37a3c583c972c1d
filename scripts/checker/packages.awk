# For pair-files.awk: what a file is in a Kattis or Polygon package.
#   marker[FILE]  the full path of its package's problem.yaml or problem.xml
#   inside[FILE]  its path in the package

function is_readable(path,    found, line) {
    found = (getline line < path) >= 0
    close(path)
    return found
}

# The nearest package counts. One above the problem's folder does so only for its folder of tests.
function find_package(file,    path, folder) {
    folder = path = ENVIRON["full_folder"] "/" file
    while (sub(/[^\/]+\/?$/, "", folder)) {
        if (is_readable(folder "problem.yaml")) marker[file] = folder "problem.yaml"
        else if (is_readable(folder "problem.xml")) marker[file] = folder "problem.xml"
        else continue
        inside[file] = substr(path, length(folder) + 1)
        if (length(inside[file]) > length(file) && inside[file] !~ /^(data|[^\/]*tests)\//) marker[file] = ""
        return
    }
}

# Notes whether that marker's problem is more than one run on one input, in odd_kind[MARKER].
function read_kind(path,    line, in_type) {
    odd_kind[path] = ""
    while ((getline line < path) > 0) {
        if (line ~ /<interactor/) odd_kind[path] = "interactive"
        sub(/#.*/, "", line)
        if (line ~ /:/) in_type = line ~ /^[^a-z]*(type|validation)[^a-z]*:/
        if (in_type && match(line, /interactive|multi-pass|submit-answer/))
            odd_kind[path] = substr(line, RSTART, RLENGTH)
    }
    close(path)
}

function is_polygon(file) { return marker[file] ~ /xml$/ }

function is_jury_test(file) {
    return marker[file] && inside[file] ~ (is_polygon(file) ? "^[^/]*tests/[0-9]+$" : "^data/(sample|secret)/")
}

# A Kattis package with tests in data/ has none elsewhere.
function is_beside_data(file) { return has_jury_tests[marker[file]] && !is_polygon(file) && !is_jury_test(file) }

# The package's own folders, where pairs may look like cases.
function is_part(file) {
    if (is_polygon(file)) return inside[file] ~ /^(statements|statement-sections|files|solutions)\//
    return is_beside_data(file) && inside[file] ~ /^(attachments|submissions|generators)\/|valid(ator|_)|statement/
}
