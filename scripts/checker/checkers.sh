# Finds a problem's checker, and builds it.

built_checker=$scratch/checker # the file `command` in it runs the checker

# own_checkers PROBLEM: prints its crate's checker, or else each source of one.
own_checkers() {
    local stem=$top$1/checker file
    if [ -n "$checker_option$exact" ] || ! is_crate "$1"; then
        return
    elif [[ ! -d $stem && (-e $stem || -L $stem) ]]; then
        echo "$stem"
    else
        for file in "$stem".*; do
            if [[ ${file%.*} = "$stem" && -n $(language_of "$file") ]]; then echo "$file"; fi
        done
    fi
}

is_source() {
    [[ -f $1 && -n $(language_of "$1") ]]
}

# build_checker CHECKER: reports a failure.
build_checker() {
    local checker=$1 file=$1 start=$1 headers
    [[ $1 = /* ]] || file=./$1
    mkdir -p "$built_checker"
    if [ -n "$checker_option" ] && ! is_source "$1"; then
        : # a shell command
    elif [[ $1 = *$'\n'* ]]; then
        fail "${1//$'\n'/ and } are sources of a checker: keep one" || return
    elif [[ -z $(language_of "$1") || -x $1 && $(head -c 3 "$file") = '#!'[/\ ] ]]; then # not Rust's #![
        [ -x "$1" ] || fail "$1 has no run bit; give it one, as in: chmod +x $(quote "$1")" || return
        start=$(quote "$file")
    else
        # With -I, a binary named `random` would hide <random>.
        headers=$(quote -iquote"${file%/*}/files" -idirafter"${file%/*}"{,/files})
        build_file "$1" "$built_checker" "$headers" || return
        start=$(start_words "$1" "$built_checker/submit" "$file") # Python runs beside its modules
    fi
    echo "$start" >"$built_checker/command"
}
