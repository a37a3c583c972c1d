# Finds a problem's checker, and builds it.

built_checker=$scratch/checker # its folder; the file `command` there runs it

# own_checkers PROBLEM: prints the checker that it keeps, or else a line for each source of one.
own_checkers() {
    local stem=$top$1/checker file
    if [ -n "$checker_option" ] || ! may_keep_checker "$1"; then
        return
    elif exists "$stem" && [ ! -d "$stem" ]; then
        echo "$stem"
    else
        for file in "$stem".*; do
            # Not checker.old.py, and not checker.h.
            if [[ ${file%.*} = "$stem" && -n $(language_of "$file") ]]; then echo "$file"; fi
        done
    fi
}

# may_keep_checker PROBLEM: whether the folder of that name at the top is the problem's own.
# With no crate it could be an unpacked archive, and nothing among the cases may run unasked.
may_keep_checker() {
    local folder
    if is_crate "$1"; then return 0; fi
    for folder in "$root/testdata" "$root/testdata/$1" "$cases" "$cases/$1"; do
        if is_inside "$root/$1" "$folder"; then return 1; fi
    done
    [[ -d $root/testdata/$1 || -d $cases/$1 ]]
}

# is_inside FOLDER TOP: or is TOP itself, by any link.
is_inside() {
    local folder=$1
    until [ "$folder" -ef "$2" ]; do
        if [[ ! -d $folder || $folder -ef / ]]; then return 1; fi
        folder=$folder/..
    done
}

# build_checker CHECKER: from --checker or own_checkers. Reports a failure.
build_checker() {
    local file=$1 # a path that cannot pass for an option or a command in PATH
    if [[ $1 != /* ]]; then file=./$1; fi
    rm -rf "$built_checker"
    mkdir "$built_checker"
    if [ -n "$checker_option" ] && ! exists "$1"; then
        save_checker_command "$1" # a shell command
    elif [[ -z $checker_option && $1 = *$'\n'* ]]; then
        fail "${1//$'\n'/ and } are sources of a checker: keep one"
    elif [ -d "$1" ]; then
        fail "$1 is a folder; name the checker's source in it"
    elif [ ! -e "$1" ]; then
        fail "$1 is a link that leads nowhere"
    elif is_source "$1"; then
        build_file "$1" "$built_checker" "$(header_flags "${file%/*}")" || return
        save_checker_command "$(start_words "$1" "$built_checker/submit" "$file")" # Python runs beside its modules
    elif [ ! -x "$1" ]; then
        fail "$1 has no run bit; give it one, as in: chmod +x $(quote "$(as_path "$1")")"
    else
        if has_shebang "$1" && starts_with_crlf "$1"; then
            add_hint shebang "$1 has CRLF line ends, and the CR becomes part of its #! line; save it with LF"
        fi
        save_checker_command "$(quote "$file")"
    fi
}

save_checker_command() {
    printf '%s\n' "$1" >"$built_checker/command" || stop_for_disk "the checker's command"
}

# is_source FILE: whether it has a source's ending, and cannot start by itself. CRLF breaks a #! line.
is_source() {
    if [ -z "$(language_of "$1")" ]; then return 1; fi
    if [ -x "$1" ] && has_shebang "$1" && ! starts_with_crlf "$1"; then return 1; fi
    return 0
}

# has_shebang FILE: Rust's #![ is none.
has_shebang() {
    head -c 3 <"$1" | grep -aq '^#![/ ]'
}

starts_with_crlf() {
    head -n 1 <"$1" | grep -aq $'\r$'
}

# header_flags FOLDER: prints the flags that find a header there or in files/ there.
# "NAME" comes before a system header. <NAME> comes after, or a binary named `random` would hide <random>.
header_flags() {
    local links=$built_checker/files # GCC drops an -iquote whose folder is an -idirafter too
    mkdir "$links"
    if [ -d "$1/files" ]; then
        ln -s "$(cd "$1/files" && pwd)"/* "$links" 2>/dev/null || links=$1/files # some disks have no links
    fi
    quote -iquote"$1/files" -idirafter"$1" -idirafter"$links"
}
