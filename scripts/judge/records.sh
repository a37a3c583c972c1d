# A record describes one case, or one other file, in a line of NAME=VALUE fields. The last field of a name counts.
# A function "for a record" is called through with_record, and reads the fields as variables. It sets none of them.

separator=$'\037' # between fields, because a file's name may hold any blank

# with_record RECORD FUNCTION ARGUMENT...: calls the function. A flag is 1 or empty.
with_record() {
    local record=$1 # the whole line
    local fields

    # Written by pair-files.awk:
    local kind=''        # `pair` for a case, `broken` for a fault to report, or `other`; the reader may change it
    local why=''         # the fault, if there is one; print_broken and the reader write it too
    local input=''       # the file's path in the problem's folder
    local answer=''      # that of its answer, or of its .err file
    local input_size=''  # in bytes
    local answer_size='' # in bytes

    # Written by the reader, for a case in a package:
    local package=''     # the path of its marker: problem.yaml or problem.xml
    local seconds=''     # its time limit, unless --time-limit comes first
    local doubt=''       # why an output that differs from the answer may still be right
    local blanks=''      # which blanks count: `tokens`, `line_tokens`, `lines` or `bytes`
    local any_case=''    # a flag: letter case does not count
    local absolute=''    # the absolute error that a number may have
    local relative=''    # the relative error that a number may have
    local kattis=''      # a flag: a checker is called as Kattis does
    local flags=''       # for a Kattis checker, with the byte \036 after each
    local display_out='' # a flag: a .out beside the answer is only for display
    local input_file=''  # the name of a file that the program may read in place of standard input
    local output_file='' # the name of a file that it may write in place of standard output

    # Written by select_case:
    # shellcheck disable=SC2034 # only `sort` reads it
    local order=''                # a number to sort the cases by
    local checker=$checker_option # what judges the output; the field is there only for a problem's own checker

    split_fields "$separator" "$record"
    local "${fields[@]}"
    "${@:2}" </dev/null
}

# split_fields SEPARATOR TEXT: sets the caller's array `fields`.
# Before bash 5.1, `read` from a here-string needs a temporary file, and so gives nothing on a full disk.
split_fields() {
    local IFS=$1
    set -o noglob
    # shellcheck disable=SC2206 # this is the split
    fields=($2)
    set +o noglob
}

# each_record FUNCTION ARGUMENT...: calls it with each record of standard input, until it fails.
each_record() {
    local line
    while IFS= read -r line; do
        with_record "$line" "$@" || return
    done
}

# print_broken WHY: a record for a fault that belongs to no one file.
print_broken() {
    echo "kind=broken${separator}why=$1"
}

# For a record: whether its package names a file for the input or the output.
uses_named_files() {
    [[ -n $input_file || -n $output_file ]]
}
