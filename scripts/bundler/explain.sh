# Says what the compiler cannot know about a bundle that it has read.

# hint_at_missing_file SOURCE MESSAGES: before rustc 1.100, error 2 is a missing file, and 3 a folder on Windows.
hint_at_missing_file() {
    if grep -Eq "^error(\[E0583\]|: couldn't find file |: couldn't read .*\(os error [23]\))" <<<"$2"; then
        add_hint paste "a bundle is one file, but $1 names another; paste that in"
    fi
}

# hint_at_stand_in SOLUTION MESSAGES: if something that the real crates may have is missing, and no import would help.
hint_at_stand_in() {
    local missing='proconio|itertools|read_value|derive_readable|attribute .fastout'
    # A quoted line with `input! { from source, ...` or `name: with reader`. Any other refusal by a macro is a typo.
    local real_input='^ *[0-9]+ +[|](([^/]*! *[{([])? *from +[^ :]|[^/]*: *with +[^ ,;}])'
    if grep -q '^error: .*unclosed delimiter' <<<"$2"; then return; fi # an older rustc then misses the whole stand-in
    if grep -q '^[^/]*itertools' "$1"; then
        missing+='|E0599|E0277|cannot find (macro|function)'
    elif ! grep -q '^[^/]*proconio' "$1"; then
        return
    fi
    if grep -Eq "$real_input" <<<"$2"; then missing+='|no rules expected'; fi
    if grep -Eq "^error.*($missing)" <<<"$2" && ! grep -Eq '^ *[0-9]+ \+ +use crate::' <<<"$2"; then
        add_hint stand-in "the stand-in covers only part of proconio and itertools; see the list in scripts/README.md"
    fi
}

# note_stand_in_lines FOLDER MESSAGES: prints a note if they show a line past the solution that was bundled there.
note_stand_in_lines() {
    local last
    if [ ! -f "$1/solution" ]; then return 0; fi
    last=$(awk 'END { print NR }' <"$1/solution")
    # A message may also quote another file, such as one of std.
    printf '%s\n' "$2" | awk -v last="$last" '
        { line = 0 }
        /^(error|warning|help)/ { in_other_file = 0 }
        /^ *(-->|:::) / {
            in_other_file = $0 !~ /submit[.]rs:[0-9]+:[0-9]+$/
            count = split($0, place, ":")
            line = place[count - 1] + 0
        }
        /^ *[0-9]+ +[|+~-]/ { line = $1 + 0 }
        line > last && !in_other_file { found = 1 }
        END {
            if (found) print "note: lines after line " last " are not yours: they are the stand-in for the crates"
        }'
}
