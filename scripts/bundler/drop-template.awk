# awk -f drop-template.awk TEMPLATE SOURCE
# Prints the source with a plain `main` in place of the contest template.
# A `main` with any other code in it stays, because that code may be part of the answer.

# A line without what comments and formatting can change, such as the order of imports.
function code(line) {
    sub(/\/\/.*/, "", line)
    gsub(/[ \t\r,]/, "", line)
    return line ~ /^usestd::io::[{][A-Za-z]*[}];$/ ? "" : line
}

# Prints the `main` that has just ended, or its replacement.
function print_main() {
    if (main == template) {
        print "fn main() { solve(); }"
        gap = held # later code keeps its line numbers
        gsub(/[^\n]/, "", gap)
        gap = substr(gap, 2)
    } else {
        if (main ~ /set_hook|is_terminal/)
            print "warning: `main` differs from scripts/template.rs, so it stays as it is" | "cat >&2"
        printf "%s", held
    }
    held = main = ""
}

# `held` has the lines of a `main` and its /// comment, and `main` has their code. `gap` has empty lines.
NR == FNR { template = template code($0); next }
main == "" && /^\/\/\// { held = held $0 "\n"; next }
main == "" && code($0) != "fnmain(){" { print gap held $0; gap = held = ""; next }
{ held = held $0 "\n"; main = main code($0) }
/^}/ { print_main() }
END { printf "%s", held }
