# Splits a Rust source, so that comments and strings are not taken for code.
#   token[1..count]  a word or a sign; of a string or a /// comment, its start
#   after[0..count]  the rest up to the next token: blanks, comments and the inside of a string
#   partner[k]       for an opening bracket, the place of its closing one
# While it reads, `comments` counts the open /* */, and `string_end` matches the end of an open string.

# The length of the next piece of `text`: in a comment or a string, up to where that may end.
function piece_length(text) {
    if (comments) match(text, /\/\*|\*\//)
    else if (string_end) match(text, string_end)
    else match(text, any_piece)
    return RSTART ? RSTART + RLENGTH - 1 : length(text)
}

# Looks at little more of the line than it needs, so that a long line takes linear time.
function piece_at(at,    window, size) {
    for (window = 256; ; window *= 2) {
        size = piece_length(substr($0, at, window))
        if (size <= window / 2) return substr($0, at, size)
    }
}

# A piece in a comment or a string. RSTART is still from piece_length: whether the piece reaches a possible end.
function add_inner(piece) {
    after[count] = after[count] piece
    if (!RSTART) return
    if (string_end) string_end = ""
    else if (piece ~ /\/\*$/) comments++
    else comments--
}

function add_outer(piece) {
    if (piece ~ /^([ \t\r]|\/\*$|\/\/($|[^\/]|\/\/))/) after[count] = after[count] piece
    else token[++count] = piece
    if (piece ~ /^\/\*/) comments = 1
    else if (piece == "\"") string_end = "^([^\"\\\\]|\\\\.)*\""
    else if (match(piece, /r#*"$/) && piece ~ /^[bcr]/) string_end = "\"" substr(piece, RSTART + 1, RLENGTH - 2)
    else if (piece ~ /^[[({]$/) opened[++depth] = count
    else if (piece ~ /^[])}]$/) partner[opened[depth--]] = count
}

BEGIN {
    count = 0
    start = "/[*]([*][^*/]|[*]$)?|[bc]?r#*\""    # of a comment, or of a raw string, which ends with as many #
    character = "'(\\\\.[^']*|[^ -~]+|[^\\\\])'" # an escape, the bytes of a UTF-8 letter, or one byte
    numbers = "[0-9][0-9, ]*"                    # many at once, so that a long table is quick
    word = "(r#|[$])?([A-Za-z0-9_]|[^\t\r -~])+"
    any_piece = "^(" start "|[ \t\r]+|//.*|" character "|" numbers "|" word "|::|.)"
}

NR == 1 && sub(/^\357\273\277/, "") { after[0] = "\357\273\277" } # a byte-order mark is no part of a word

{
    for (at = 1; ; at += length(piece)) {
        piece = piece_at(at)
        if (piece == "") break
        if (comments || string_end) add_inner(piece)
        else add_outer(piece)
    }
    after[count] = after[count] "\n"
}
