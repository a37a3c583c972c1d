# Writes the command after `rerun:`, which calls rerun.sh.

# rerun_command PROBLEM SOURCE INPUT: for a record.
rerun_command() {
    local words
    if [ "$mode" = command ]; then
        words="command $(in_single_quotes "$command")"
    elif [ "$mode" = crate ]; then
        words=$(quote crate "$1")
    elif [ -n "$drop_template" ]; then
        words=$(quote file "$(as_path "$2")")
    else
        words=$(quote bundle "$(as_path "$2")")
    fi
    echo "$(quote bash "${top}scripts/judge/rerun.sh") $words $(quote "$3")$(rerun_settings "$2")"
}

# rerun_settings SOURCE: for a record. Prints those that this run has and that matter to it, each after a blank.
rerun_settings() {
    case $mode/$(language_of "$1") in
        command/*) print_setting OUTPUT_PATH "${OUTPUT_PATH-}" ;;
        */c++) print_setting CXX "${CXX-}" ;;
        */c) print_setting CC "${CC-}" ;;
        */python) print_setting PYTHON "$(tool_for "$1")" ;; # another terminal may have another python3
        */rust)
            print_setting RUSTC "${RUSTC-}"
            if [ "$mode" != crate ]; then print_setting EDITION "${EDITION-}"; fi ;;
    esac
    if [ "$mode" != command ]; then
        print_setting input_file "$input_file"
        print_setting output_file "$output_file"
    fi
    print_setting CARGO_TARGET_DIR "${CARGO_TARGET_DIR:+${CARGO_TARGET_DIR#"$PWD"/}}"
}

# print_setting NAME VALUE
print_setting() {
    if [ -n "$2" ]; then printf ' %s=%s' "$1" "$(quote "$2")"; fi
}

# in_single_quotes TEXT: for a command, this is shorter and plainer than `quote`.
in_single_quotes() {
    local escaped
    escaped=$(printf '%s\n' "$1" | sed "s/'/'\\\\''/g")
    echo "'$escaped'"
}
