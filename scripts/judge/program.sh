# Builds the program to judge, in each mode.

program=$scratch/program # its folder; the file `start` there is the line of shell that starts it

# build_program PROBLEM SOURCE: reports a failure.
build_program() {
    rm -rf "$program"
    mkdir "$program"
    start_command "$2" >"$program/start" || stop_for_disk "the program's command"
    case $mode in
        crate) build_crate "$root/$1" "$program/submit" || fail "$1: the build failed" ;;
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

# start_command SOURCE: prints the line of shell that starts the program.
start_command() {
    if [ "$mode" = command ]; then
        shell_command "$command"
    else
        echo "cd $(quote "$run/folder") && exec $(start_words "$1" "$program/submit" "$program/submit.py")"
    fi
}

# rerun_command PROBLEM SOURCE INPUT: for a record. A debug build, with the judge's stack and a copy of the input.
rerun_command() {
    local binary=${scratch%/*}/$1-debug workspace=$top source setup start
    source=$(as_path "$2")
    setup="ulimit -S -s $(raise_stack && ulimit -s)"
    if [ "$mode" != command ]; then setup+='; export LC_ALL=C'; fi # as it was judged
    if [ -e "$run/written" ]; then setup+='; export OUTPUT_PATH=/dev/stdout'; fi
    if [ "$mode" != command ] && uses_named_files; then # it needs a folder, and so full paths
        if [[ $source != /* ]]; then source=$PWD/$source; fi
        workspace=$root/
        setup+='; cd "$(mktemp -d)" || exit'
        if [ -n "$input_file" ]; then setup+="; $(quote cp -- "$binary.in" "$input_file")"; fi
        if [ -n "$output_file" ]; then setup+="; $(quote ln -s -- /dev/stdout "$output_file")"; fi
    elif [[ $binary = "$PWD"/* ]]; then
        binary=.${binary#"$PWD"} # a shorter path to read
    fi
    case $mode in
        command) start=$command ;;
        crate)
            start=$(quote cargo run -q --manifest-path "$workspace$1/Cargo.toml" --bin "$(binary_name "$root/$1")") ;;
        *) start=$(debug_command "$source" "$binary" "${workspace}scripts") ;;
    esac
    echo "$(quote cp -f "$3" "$binary.in") && ($setup; $start) < $(quote "$binary.in")"
}
