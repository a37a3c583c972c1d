# Reads the arguments of check.sh into these settings, which never change afterwards.

mode=crate       # what is judged: crate, bundle, file or command
problems=()      # the named ones, or else all that can be run
files=()
command=''
drop_template='' # from a bundle
sendable_only='' # skip lenient/ and invalid/
exact=''
time_limit=2
data=''          # the folder after --data
cases=''         # that folder, or testdata
lone_folder=''   # it holds one problem's cases, and no folder for each problem
layout=cases     # the report has a line for each of the: cases, problems or files
top=$root/       # how messages spell the top folder

read_arguments() {
    local words=()
    while [ $# != 0 ]; do
        case $1 in
            --exact) exact=1 ;;
            --bundled) set_mode bundle ;;
            --bare)
                set_mode bundle
                drop_template=1 sendable_only=1 ;;
            --command)
                [[ -n ${2-} && -z $command ]] || die "give --command once, with a command"
                set_mode command
                command=$2 sendable_only=1
                shift ;;
            --data)
                [ -d "${2-}" ] || die "--data needs a folder, not '${2-}'"
                [ -z "$data" ] || echo "note: $data is not run: only the last --data counts"
                data=$2
                shift ;;
            --time-limit)
                time_limit=${2-}
                shift ;;
            --)
                words+=("${@:2}")
                break ;;
            *)
                [[ $1 != -* || -e $1 ]] || die "unknown option $1; see --help"
                words+=("$1") ;;
        esac
        shift
    done
    [[ $time_limit =~ ^[0-9]*\.?[0-9]+$ && $time_limit =~ [1-9] ]] ||
        die "--time-limit needs seconds above 0, not '$time_limit'"
    if [ "$root" -ef . ]; then top=''; fi
    cases=${data:-${top}testdata}
    cases=${cases%/}
    read_words ${words[@]+"${words[@]}"}
    readonly mode problems files command drop_template sendable_only exact time_limit data cases lone_folder layout top
}

set_mode() {
    [[ "$mode" = crate || $mode = "$1" ]] || die "judge only one of: bundles, files or a command"
    mode=$1
}

# read_words WORD...: the arguments that are no options.
read_words() {
    local word names
    for word; do
        if [ "$mode" != command ] && is_file "$word"; then set_mode file; fi
    done
    if [ "$mode" = command ]; then
        [ $# = 1 ] || die "--command needs one problem"
        names=$(any_problem "$1")
    elif [ "$mode" = file ]; then
        read_files "$@"
        names=$(any_problem "${problems[0]}")
    elif [ $# != 0 ]; then
        names=$(choose_crates "$@")
    else
        layout=problems
        names=$(crates_to_run)
    fi || exit
    IFS=$'\n' read -r -d '' -a problems <<<"$names"
    if [[ ${#problems[@]} = 1 && ! -d $cases/$names && -z $(crates_to_run) ]]; then lone_folder=1; fi
}

# read_files WORD...: the first word that can be a problem is the problem, and all others are files.
read_files() {
    local file
    while is_file "${1-}" && [[ -z $data || $1 = *[./]* ]]; do # with --data, any plain word can
        files+=("$1")
        shift
    done
    problems=("${1-}")
    files+=("${@:2}")
    [[ $# != 0 && ${#files[@]} != 0 ]] || die "name one problem, and then the files"
    drop_template=1 sendable_only=1
    [ ${#files[@]} = 1 ] || layout=files
    for file in "${files[@]}"; do
        [[ -e $file || -L $file ]] || die "no such file: $file"
        [[ $layout = files || -n $(language_of "$file") ]] || die "'$file' $(obstacle_to "$file")"
        if [ -f "$file/Cargo.toml" ] && ! is_file "$file"; then die "files need one problem, but $file is a second"; fi
    done
}

# is_file WORD: a problem comes before a file of the same name.
is_file() {
    if crate_name "$1" >/dev/null || has_cases "$1"; then return 1; fi
    [[ -e $1 || -L $1 || -n $(language_of "$1") ]]
}

# any_problem WORD: prints its name. A command or a file needs no crate.
any_problem() {
    if has_cases "$1" || [[ -n $data && $1 =~ $plain_name ]]; then echo "$1"; else choose_crates "$1"; fi
}

# Prints every crate, or with --data those that have a folder there.
crates_to_run() {
    list_crates | while IFS= read -r name; do
        if [ -z "$data" ] || has_cases "$name"; then echo "$name"; fi
    done
}
