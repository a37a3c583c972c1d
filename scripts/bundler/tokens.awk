# Splits a Rust source, so that comments and strings are not taken for code.
#   token[1..count]  a word or a sign; of a string or a /// comment, its start
#   after[0..count]  the rest up to the next token: blanks, comments and the inside of a string
#   partner[k]       for an opening bracket, the place of its closing one

# The length of the comment or string that `text` is in the middle of, or of its next piece.
function inner_length(text) {
    if (!match(text, comments ? "/[*]|[*]/" : string_end)) return length(text)
    if (comments) comments += substr(text, RSTART, 1) == "/" ? 1 : -1
    string_end = ""
    return RSTART + RLENGTH - 1
}

# The length of the token, the blanks or the start of a comment that `text` begins with.
function outer_length(text,    r) {
    if (match(text, /^\/\*(\*[^*\/]|\*$)?/)) comments = 1
    else if (match(text, /^"/)) string_end = "^([^\"\\\\]|\\\\.)*\""
    else if (match(text, /^[bc]?r#*"/)) { # a raw string ends with as many # as it starts with
        r = index(text, "r")
        string_end = "\"" substr(text, r + 1, RLENGTH - r - 1)
    } else match(text, "^(" blanks "|//.*|" character "|" numbers "|" word "|::|.)")
    return RLENGTH
}

BEGIN {
    count = 0
    blanks = "[ \t\r]+"
    character = "'(\\\\.[^']*|[^ -~]+|[^\\\\])'" # an escape, the bytes of a UTF-8 letter, or one byte
    numbers = "[0-9][0-9, ]*"                    # many at once, so that a long table is quick
    word = "(r#|[$])?([A-Za-z0-9_]|[^\t\r -~])+"
}

NR == 1 && sub(/^\357\273\277/, "") { after[0] = "\357\273\277" } # a byte-order mark is no part of a word

{
    for (text = $0; text != ""; text = substr(text, length(piece) + 1)) {
        inside = comments || string_end != ""
        piece = substr(text, 1, inside ? inner_length(text) : outer_length(text))
        if (inside || piece ~ /^([ \t\r]|\/\*$|\/\/($|[^\/]|\/\/))/) after[count] = after[count] piece
        else token[++count] = piece
        if (!inside && piece ~ /^[[({]$/) opened[++depth] = count
        if (!inside && piece ~ /^[])}]$/) partner[opened[depth--]] = count
    }
    after[count] = after[count] "\n"
}
