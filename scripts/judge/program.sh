# Builds the program to judge, in each mode.

# build_program PROBLEM SOURCE: also saves the line that starts it, as $program/start. Reports a failure.
build_program() {
    rm -rf "$program"
    mkdir "$program"
    start_command "$2" "$program/submit.py" >"$program/start" || stop_for_disk "the program's command"
    case $mode in
        crate) build_crate "$root/$1" "$program/submit" release || fail "$1: the build failed" ;;
        bundle) build_and_explain "$2" "$program" "$drop_template" || fail "$1: the build failed" ;;
        file) build_file "$2" "$program" ;;
    esac
}

# build_file FILE FOLDER [C_FLAGS]: a program or a checker. Reports a failure.
build_file() {
    local obstacle messages
    obstacle=$(obstacle_to "$1")
    if [ -n "$obstacle" ]; then
        fail "$1 $obstacle"
    elif ! messages=$(compile_file "$(as_path "$1")" "$2" "${3-}" 2>&1); then
        fail "$1 does not compile"
        # In a table a program has only its one line.
        if [[ $form != table || $2 = "$built_checker" ]]; then show_compiler "$1" "$2" "$messages"; fi
        return 1
    fi
}
