# Finds a problem's checker, and builds it.

built_checker=$scratch/checker # its folder; the file `command` there runs it

# own_checkers PROBLEM: prints the checker that its crate keeps, or else a line for each source of one.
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

# build_checker CHECKER: from --checker or own_checkers. Reports a failure.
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
        # With -I, a binary there named `random` would hide <random>.
        headers=$(quote -iquote"${file%/*}/files" -idirafter"${file%/*}"{,/files})
        build_file "$1" "$built_checker" "$headers" || return
        start=$(quote "$built_checker/submit")
        [ "$(language_of "$1")" != python ] || start="$(tool_for "$1") $(quote "$file")" # beside its modules
    fi
    echo "$start" >"$built_checker/command"
}
