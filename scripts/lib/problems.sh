# Knows the problems by name: the crates at the top level, and the folders in $cases.

cases=$root/testdata
plain_name='^[^./][^/]*$' # not hidden, and no path

is_crate() {
    [[ $1 =~ $plain_name && -f $root/$1/Cargo.toml ]]
}

has_cases() {
    [[ $1 =~ $plain_name && -d $cases/$1 ]]
}

# With no crate the pattern stays as it is, so a line that starts with * is left out.
list_crates() {
    (cd "$root" && printf '%s\n' */Cargo.toml) | sed -n '/^[^*]/s|/.*||p'
}

# Of the names on standard input, our seven. They are held to more than a problem of the user's own.
only_ours() {
    grep -Ex 'bomberman|swap-rows|swap-cols|chessboard|knight|city-plan|dead-ends'
}

# name_in WORD: prints `knight` for `knight/`, and for a path such as ./knight to that folder at the top.
name_in() {
    local name=${1%/}
    if [[ ! $name =~ $plain_name ]]; then
        name=$(cd -- "$1" 2>/dev/null && basename "$PWD")
        if [[ -z $name || ! $1 -ef $root/$name ]]; then name=$1; fi
    fi
    printf '%s\n' "$name"
}

# crate_name WORD: prints the crate that it stands for.
crate_name() {
    local name
    name=$(name_in "$1")
    is_crate "$name" && echo "$name"
}

# choose_crates [WORD...]: prints their names, or all. Exits if one is no crate.
choose_crates() {
    local word name known
    if [ $# = 0 ]; then list_crates; fi
    for word; do
        if crate_name "$word"; then continue; fi
        name=$(name_in "$word")
        if has_cases "$name"; then die "$name has no crate; name a file, as in: scripts/check.sh $name my.py"; fi
        known=$(list_crates && find -L "$cases"/* -prune -type d -exec basename {} \; 2>/dev/null)
        die "unknown problem '$word'; there are: $(sort -u <<<"$known" | paste -s -d ' ' -)"
    done
}
