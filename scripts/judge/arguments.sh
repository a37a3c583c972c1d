# Reads the arguments of check.sh into these settings, which never change afterwards.

mode=crate        # what is judged: crate, bundle, file or command
problems=()       # the named ones, or else all that can be run
files=()          # the ones to judge
command=''        # the text after --command
drop_template=''  # from a bundle
sendable_only=''  # skip lenient/ and invalid/
exact=''          # compare bytes
checker_option='' # the text after --checker
time_limit=2      # in seconds
limit_given=''    # --time-limit was given, so it comes before a package's limit
data=''           # the folder after --data
cases=''          # that folder, or testdata
lone_folder=''    # it holds one problem's cases, and no folder for each problem
form=list         # of the report: a list of cases, a summary of problems or a table of files
top=$root/        # how messages spell the top folder

read_arguments() {
    local words=()
    while [ $# != 0 ]; do
        case $1 in
            --exact) exact=1 ;;
            --bundled) mode=bundle ;;
            --bare) mode=bundle drop_template=1 sendable_only=1 ;;
            --command)
                [[ -n ${2-} && -z $command ]] || die "give --command once, with a command"
                command=$2
                shift ;;
            --checker)
                [[ -n ${2-} && -z $checker_option ]] || die "give --checker once, with a file or a command"
                if ! exists "$2"; then check_checker_command "$2"; fi
                checker_option=$2
                shift ;;
            --data)
                [ -d "${2-}" ] || die "--data needs a folder, not '${2-}'"
                if [ -n "$data" ]; then echo "note: $data is not run: only the last --data counts"; fi
                data=$(as_path "$2")
                shift ;;
            --time-limit)
                time_limit=${2-} limit_given=1
                shift ;;
            --)
                words+=("${@:2}")
                break ;;
            *)
                if [[ $1 = -* && ! -e $1 ]]; then die "unknown option $1; see --help"; fi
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
    if [ -n "$checker_option" ]; then
        [[ ${#problems[@]} = 1 && $form != summary && -z $exact ]] || die "--checker needs one problem, and no --exact"
    fi
}

# check_checker_command TEXT: exits if it is a mistyped source, or no shell command.
check_checker_command() {
    if [[ $1 != *[[:space:]]* && -n $(language_of "$1") ]] && ! command -v -- "$1" >/dev/null; then
        die "no such file: $1"
    fi
    "$BASH" -nc "$1" || die "give --checker once, with a file or a command"
}

# read_words WORD...: the arguments that are no options.
read_words() {
    local names fields
    if [ -n "$command" ]; then
        [[ $# = 1 && $mode = crate ]] || die "--command needs one problem, and no --bundled or --bare"
        mode=command sendable_only=1
        names=$(any_problem "$1") || exit
    elif has_file "$@"; then
        read_files "$@"
        mode=file drop_template=1 sendable_only=1
        names=${problems[0]}
    elif [ $# != 0 ]; then
        names=$(choose_crates "$@") || exit
    else
        form=summary
        names=$(crates_to_run)
    fi
    split_fields $'\n' "$names"
    problems=(${fields[@]+"${fields[@]}"})
    # --data has no folder for this problem or for any other.
    if [[ ${#problems[@]} = 1 && ! -d $cases/$names && -z $(crates_to_run) ]]; then lone_folder=1; fi
}

# read_files WORD...: the first word that can be a problem is the problem, and all others must be files.
read_files() {
    local word name
    while is_file "${1-}"; do
        name=$(name_in "$1")
        if has_cases "$name"; then break; fi                 # it is a problem's folder, such as mul/
        if [[ -n $data && $name != *[./]* ]]; then break; fi # with --data, any plain word can be the problem
        files+=("$1")
        shift
    done
    if [ $# != 0 ]; then
        name=$(any_problem "$1") || exit
        problems=("$name")
    fi
    for word in "${@:2}"; do
        if is_file "$word"; then
            files+=("$word")
        elif [[ -e $word && ! $word/.. -ef $root ]]; then # it has a problem's name, but is not that folder at the top
            files+=("$word")
        else
            name=$(any_problem "$word") || exit
            problems+=("$name")
        fi
    done
    if [ ${#files[@]} = 0 ]; then choose_crates "$1"; fi # the only file became the problem; this refuses it
    if [ ${#files[@]} != 1 ]; then form=table; fi
    for word in "${files[@]}"; do
        exists "$word" || die "no such file: $word"
        [[ ${#problems[@]} = 1 && $mode = crate ]] ||
            die "'$word' is no problem; a file needs one problem, and no --bundled or --bare"
        if [[ $form != table && -z $(language_of "$word") ]]; then die "'$word' $(obstacle_to "$word")"; fi
    done
}

# has_file WORD...: whether one of them is a file.
has_file() {
    local word
    for word; do
        if is_file "$word"; then return 0; fi
    done
    return 1
}

# is_file WORD: or is meant as one, by its ending. A problem comes before a file of the same name.
is_file() {
    if crate_name "$1" >/dev/null || has_cases "$1"; then return 1; fi
    exists "$1" || [ -n "$(language_of "$1")" ]
}

# any_problem WORD: prints its name. A command or a file needs no crate.
any_problem() {
    local name
    name=$(name_in "$1")
    if has_cases "$name"; then
        echo "$name"
    elif [[ -n $data && $name =~ $plain_name ]]; then
        echo "$name"
    else
        choose_crates "$1"
    fi
}

# Prints every crate, or with --data those that have a folder there.
crates_to_run() {
    list_crates | while IFS= read -r name; do
        if [ -z "$data" ] || has_cases "$name"; then echo "$name"; fi
    done
}
