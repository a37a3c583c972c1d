# Shows the first three lines where standard input differs from the file named by $left.
# Each is cut down to the part around the difference, with its whitespace made visible.

function visible(line, from,    text, k, c) {
    text = from > 1 ? "..." : ""
    for (k = from; k < from + 60 && k <= length(line); k++) {
        c = substr(line, k, 1)
        text = text (c in shown ? shown[c] : "\\0")
    }
    return text (k <= length(line) ? "..." : "")
}

BEGIN {
    for (k = 1; k < 256; k++) shown[sprintf("%c", k)] = sprintf(k > 32 && k < 127 ? "%c" : "\\x%02x", k)
    shown[" "] = "·"
    shown["\t"] = "\\t"
    shown["\r"] = "\\r"
    for (number = 1; count < 3; number++) {
        want = got = ""
        if ((getline want < ENVIRON["left"]) + (getline got) <= 0) break
        if ((want "") == (got "")) continue
        for (k = 1; substr(want, k, 1) == substr(got, k, 1); k++) continue
        from = k > 40 ? k - 20 : 1
        printf "line %d\n  expected %s\n  got      %s\n", number, visible(want, from), visible(got, from)
        count++
    }
}
