# Builds the program to judge, in each mode.
. "$steps/languages.sh"

program=$scratch/program # the shell file `start` in it starts the program

# build_program PROBLEM SOURCE: reports a failure.
build_program() {
    rm -rf "$program"
    mkdir "$program"
    case $mode in
        crate) build_crate "$root/$1" "$program/submit" || fail "$1: the build failed" ;;
        bundle) build_bundle "$2" "$program" "$drop_template" || fail "$1: the build failed" ;;
        file) build_file "$2" "$program" ;;
    esac && start_command "$2" >"$program/start"
}

# build_file FILE FOLDER [C_FLAGS]
build_file() {
    local obstacle
    obstacle=$(obstacle_to "$1")
    if [ -n "$obstacle" ]; then
        fail "$1 $obstacle"
    elif ! compile_file "${1/#-/./-}" "$2" "${3-}" >"$scratch/messages" 2>&1; then
        fail "$1 does not compile"
        [[ $form = table && $2 = "$program" ]] || show_compiler "$1" <"$scratch/messages"
        return 1
    fi
}

# start_command SOURCE
start_command() {
    if [ "$mode" = command ]; then
        shell_command "$command"
    else
        echo "cd $(quote "$run/folder") && exec $(start_words "$1" "$program/submit"{,.py})"
    fi
}

# rerun_command PROBLEM SOURCE INPUT: for a record. A debug build, with the judge's stack and a copy of the input.
rerun_command() {
    local binary=${scratch%/*}/$1-debug source=${2/#-/./-} top=$top setup start
    setup="ulimit -S -s $(raise_stack && ulimit -s)"
    [ ! -e "$run/written" ] || setup+='; export OUTPUT_PATH=/dev/stdout'
    if [[ $mode != command && -n $input_file$output_file ]]; then # it needs a folder, and so full paths
        [[ $source = /* ]] || source=$PWD/$source
        top=$root/
        setup+='; cd "$(mktemp -d)" || exit'
        setup+="${input_file:+; $(quote cp -- "$binary.in" "$input_file")}"
        setup+="${output_file:+; $(quote ln -s -- /dev/stdout "$output_file")}"
    else
        binary=${binary/#"$PWD"\//./}
    fi
    case $mode in
        command) start=$command ;;
        crate) start=$(quote cargo run -q --manifest-path "$top$1/Cargo.toml" --bin "$(binary_name "$root/$1")") ;;
        *) start=$(debug_command "$source" "$binary") ;;
    esac
    echo "$(quote cp -f "$3" "$binary.in") && ($setup; $start) < $(quote "$binary.in")"
}
