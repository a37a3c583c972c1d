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

# rerun_command PROBLEM SOURCE INPUT: for a record. Its files go in target/, or else in a folder of its own,
# because other users share TMPDIR.
rerun_command() {
    local folder=${scratch%/*}
    if [ "$folder" -ef "$target" ]; then
        if [[ $folder/ = "$PWD"/* ]] && ! reruns_elsewhere; then folder=.${folder#"$PWD"}; fi # a shorter path to read
        rerun_with_folder "$@" "$(quote "$folder")"
    else
        in_private_folder "$(rerun_with_folder "$@" '"$rerun_dir"')"
    fi
}

# in_private_folder COMMAND: prints it with the steps that make $rerun_dir and remove it, for any POSIX shell.
# Without a template, a Mac's mktemp ignores TMPDIR. zsh and dash run no EXIT trap when a signal ends them.
# Without `set +m`, that trap keeps Ctrl-C from the program in ksh.
in_private_folder() {
    local make='rerun_dir=$(mktemp -d "${TMPDIR:-/tmp}/solutions.XXXXXX") || exit'
    local remove="trap 'rm -rf \"\$rerun_dir\"' EXIT HUP INT TERM"
    echo "(set +m; $make; $remove; $1)"
}

# reruns_elsewhere: for a record. Whether the program needs a folder to start in, and so full paths.
reruns_elsewhere() {
    [ "$mode" != command ] && uses_named_files
}

# rerun_with_folder PROBLEM SOURCE INPUT FOLDER: a debug build, with the judge's stack and a copy of the input.
# FOLDER is a shell word.
rerun_with_folder() {
    local workspace=$top binary source setup start
    binary=$4/$(quote "$1-debug")
    source=$(as_path "$2")
    setup="ulimit -S -s $(raise_stack && ulimit -s)"
    if [ "$mode" != command ]; then setup+='; export LC_ALL=C'; fi # as it was judged
    if [ -e "$run/written" ]; then setup+='; export OUTPUT_PATH=/dev/stdout'; fi
    if reruns_elsewhere; then
        if [[ $source != /* ]]; then source=$PWD/$source; fi
        workspace=$root/
        setup+="; start_dir=\$(mktemp -d $4/start.XXXXXX) && cd \"\$start_dir\" || exit"
        if [ -n "$input_file" ]; then setup+="; cp -- $binary.in $(quote "$input_file")"; fi
        if [ -n "$output_file" ]; then setup+="; $(quote ln -s -- /dev/stdout "$output_file")"; fi
    fi
    case $mode in
        command) start=$command ;;
        crate)
            start=$(quote cargo run -q --manifest-path "$workspace$1/Cargo.toml" --bin "$(binary_name "$root/$1")") ;;
        *) start=$(debug_command "$source" "$4" "$binary" "${workspace}scripts") ;;
    esac
    echo "$(quote cp -f "$3") $binary.in && ($setup; $start) < $binary.in"
}
