# awk -v without=NAMES -f select-parts.awk SOURCE MODULE
# Prints a module of the stand-in, indented, without the parts that the source does not name
# and those in `without`.
# A part starts with "// part: NAME..." and ends at an empty line, the next part or the end of its block.

NR == FNR {
    split($0, words, /[^A-Za-z0-9_]+/)
    for (k in words) named[words[k]] = 1
    next
}
$1 == "//" && $2 == "part:" {
    depth = match($0, /[^ ]/)
    dropping = 1
    for (k = 3; k <= NF; k++) if ($k in named && !index(" " without " ", " " $k " ")) dropping = 0
    next
}
dropping && match($0, /[^ ]/) >= depth { next }
{ dropping = 0 }
NF { print "    " $0 }
!NF && previous { print "" } # one empty line where there were several
{ previous = NF }
