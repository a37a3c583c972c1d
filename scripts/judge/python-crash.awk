# Reads what a checker printed. If Python crashed, prints the place and the error in one line.
# Its last error is no crash if it comes on purpose: from `assert`, `sys.exit`, or `raise`.
# With `sure` set, no traceback is a crash that has one of those anywhere, even a NameError on an `assert` line.

function has_word(text, words) { return text ~ ("(^|[^A-Za-z0-9_])(" words ")([^A-Za-z0-9_]|$)") }

# The class in a line such as `json.JSONDecodeError: text`.
function class_of(line) {
    sub(/[^A-Za-z0-9_.<>].*/, "", line)
    sub(/.*[^A-Za-z0-9_]/, "", line)
    return line
}

# A `raise` line can itself have a slip, as in `raise Exception(mesage)`.
function is_on_purpose(class, source,    slip) {
    slip = "^(Name|UnboundLocal|Attribute|Type|Index|Key|ZeroDivision)Error$"
    if (class == "AssertionError" || class == "SystemExit") return 1
    if (!has_word(source, "raise")) return 0
    return class !~ slip || has_word(source, class)
}

/Traceback \(most recent call last\):/ {
    in_traceback = 1
    error = ""
    next
}

!in_traceback { next }

# Such a line has only a path, where those words mean nothing.
/^  File "/ {
    place = $0
    sub(/^  File "(.*\/)?/, "", place)
    sub(/", line/, " line", place)
    sub(/, in [^ ]*$/, "", place)
    source = ""
    next
}

has_word($0, "raise|assert|AssertionError|SystemExit") { may_refuse = 1 }

/^ / && error == "" { source = source $0 }

/^[^ ]/ && error == "" { error = substr($0, 1, 200) }

END {
    if (error == "" || is_on_purpose(class_of(error), source)) exit
    if (sure && may_refuse) exit
    print place ", " error
}
