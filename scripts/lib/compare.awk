# awk -v exact=FLAG -v tolerance=NUMBER -f compare.awk EXPECTED ACTUAL
# Exits with 0 if the two agree. If not, shows the first three lines that differ and counts all.
# Each file comes with one line break added, which shows whether it ended in one.

# Fills `lines`, each with its "\n" if it has one, and returns their count.
function load(file, lines,    count, line) {
    while ((getline line < file) > 0) {
        if (!exact && !count) sub(/^\357\273\277/, "", line)
        if (!exact) sub(/[ \t\r]+$/, "", line)
        lines[++count] = line "\n"
    }
    if (exact) sub(/\n$/, "", lines[count])
    while (count && lines[count] == (exact ? "" : "\n")) delete lines[count--]
    return count
}

function abs(x) { return x < 0 ? -x : x }

function is_number(token) {
    return token ~ /^[-+]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][-+]?[0-9]+)?$/ && abs(token + 0) <= 1e308
}

# 4e-16 is for rounding, so that an error of exactly the tolerance passes.
function same_token(want, got) {
    if ((want "") == (got "")) return 1
    if (!is_number(want) || !is_number(got)) return 0
    return abs(want - got) <= (tolerance + 4e-16) * (abs(want + 0) > 1 ? abs(want + 0) : 1)
}

# If the lines differ, `columns` gets a place in each before which they agree.
function same_line(want, got, columns,    wants, gots, count, k) {
    columns["want"] = columns["got"] = 1
    if ((want "") == (got "")) return 1
    if (tolerance + 0 == 0) return 0
    count = split(want, wants, /[ \t\r\n]/)
    split(got, gots, /[ \t\r\n]/)
    for (k = 1; k <= count && same_token(wants[k], gots[k]); k++) {
        columns["want"] += length(wants[k])
        columns["got"] += length(gots[k])
        if (substr(want, columns["want"]++, 1) != substr(got, columns["got"]++, 1)) return 0
    }
    return count && k > count
}

# The part of a line around a column, with its whitespace made visible.
function visible(line, column,    text, from, k, c) {
    if (!sub(/\n$/, "", line)) line = line "<end>"
    from = column > 40 ? column - 20 : 1
    for (k = from; k < from + 60 && k <= length(line); k++) {
        c = substr(line, k, 1)
        text = text (c in shown ? shown[c] : "\\0")
    }
    return (from > 1 ? "..." : "") text (k <= length(line) ? "..." : "")
}

function show(number, want, got, columns,    a, b) {
    a = columns["want"]
    for (b = columns["got"]; a <= length(want) && substr(want, a, 1) == substr(got, b, 1); b++) a++
    printf "line %d\n  expected %s\n  got      %s\n", number, visible(want, a), visible(got, b)
}

BEGIN {
    for (k = 2; k < 256; k++) shown[sprintf("%c", k)] = sprintf(k > 32 && k < 127 ? "%c" : "\\x%02x", k)
    shown[" "] = "·"
    shown["\t"] = "\\t"
    shown["\r"] = "\\r"
    expected_count = load(ARGV[1], expected)
    actual_count = load(ARGV[2], actual)
    for (k = 1; k <= expected_count || k <= actual_count; k++)
        if (!same_line(expected[k], actual[k], where) && ++different <= 3) show(k, expected[k], actual[k], where)
    if (different) printf "%d %s in all\n", different, (different == 1 ? "line differs" : "lines differ")
    exit different > 0
}
