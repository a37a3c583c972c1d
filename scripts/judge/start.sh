# How a program starts, and what it leaves: for the judged run and for its rerun.

program=$scratch/program # the folder for its build
run=$scratch/run         # the folder for what a run leaves
ulimit -S -c 0           # a crash writes no core file

# prepare_run INPUT: for a record. Fails if a write does.
prepare_run() {
    rm -rf "$run"
    mkdir -p "$run/folder" || return  # a clean one to start in
    cp -- "$1" "$run/input" || return # a copy, because a program can write to its standard input
    if [ -n "$input_file" ]; then cp -- "$1" "$run/folder/$input_file"; fi
}

# set_up_process FOLDER: for the shell that starts a program. The stack is 256 MiB, or as much as the system allows.
set_up_process() {
    export OUTPUT_PATH=$1/written
    ulimit -S -s 262144 2>/dev/null || ulimit -S -s hard
}

# start_command SOURCE SCRIPT: prints the line of shell that starts the program, which for Python is SCRIPT.
start_command() {
    if [ "$mode" = command ]; then
        shell_command "$command"
    else
        echo "cd $(quote "$run/folder") && exec $(start_words "$1" "$program/submit" "$2")"
    fi
}

# shell_command COMMAND ARGUMENT...: prints a start line for a command of the user's. It keeps the caller's
# OUTPUT_PATH, because it may read that file back.
shell_command() {
    quote exec env LC_ALL="$caller_locale" ${OUTPUT_PATH:+"OUTPUT_PATH=$OUTPUT_PATH"} "$BASH" -c "$@"
}

# output_to_judge: for a record. If the program wrote its answer to a file, standard output was for debugging.
output_to_judge() {
    if [[ -n $output_file && -f $run/folder/$output_file ]]; then
        echo "$run/folder/$output_file"
    elif [ -s "$run/written" ]; then
        echo "$run/written"
    else
        echo "$run/out"
    fi
}

# For a record: names the plain files in the program's folder, other than its input and its answer.
# A zero byte ends each name.
list_left_files() {
    local folder=$run/folder file
    for file in "$folder"/* "$folder"/.*; do
        if [[ ! -f $file || -L $file ]]; then continue; fi
        if [[ $file -ef $folder/$input_file || $file -ef $folder/$output_file ]]; then continue; fi
        printf '%s\0' "${file##*/}"
    done
}
