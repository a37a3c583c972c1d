# Reads what a checker printed. If Python crashed, prints the place and the error in one line.
# A traceback with `raise`, `assert` or `AssertionError` in it is no crash: those refuse on purpose.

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
    next
}

/(^|[^A-Za-z0-9_])(raise|assert|AssertionError)([^A-Za-z0-9_]|$)/ { on_purpose = 1 }

/^[^ ]/ && error == "" { error = substr($0, 1, 200) }

END { if (error != "" && !on_purpose) print place ", " error }
