# Reads check.sh's arguments into these settings, which never change afterwards.

mode=crate       # what is judged: crate, bundle, file or command
problems=()      # the named ones, or else all that can be run
files=()
command=''
drop_template='' # from a bundle
sendable_only='' # skip lenient/ and invalid/
exact=''
checker_option=''
time_limit=2
limit_given=''   # so it comes before a package's
data=''          # the folder after --data
cases=''         # that folder, or testdata
lone_folder=''   # it holds one problem's cases, and no folder for each problem
form=list        # of the report: a list of cases, a summary of problems or a table of files
top=$root/       # how messages spell the top folder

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
                exists "$2" || check_checker_command "$2"
                checker_option=$2
                shift ;;
            --data)
                [ -d "${2-}" ] || die "--data needs a folder, not '${2-}'"
                [ -z "$data" ] || echo "note: $data is not run: only the last --data counts"
                data=${2/#-/./-}
                shift ;;
            --time-limit)
                time_limit=${2-} limit_given=1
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
    if [[ -n $checker_option && (-n $exact || $form = summary || ${#problems[@]} != 1) ]]; then
        die "--checker needs one problem, and no --exact"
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
    local names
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
    IFS=$'\n' read -r -d '' -a problems <<<"$names"
    if [[ ${#problems[@]} = 1 && ! -d $cases/$names && -z $(crates_to_run) ]]; then lone_folder=1; fi
}

# read_files WORD...: the first word that can be a problem is the problem, and all others must be files.
read_files() {
    local word
    while has_file "${1-}" && [[ -z $data || $1 = *[./]* ]]; do # with --data, any plain word can
        files+=("$1")
        shift
    done
    [ $# = 0 ] || problems=("$(any_problem "$1")") || exit
    for word in "${@:2}"; do
        if has_file "$word" || [[ -e $word && ! $word/.. -ef $root ]]; then # it may have a problem's name
            files+=("$word")
        else
            problems+=("$(any_problem "$word")") || exit
        fi
    done
    [ ${#files[@]} != 0 ] || choose_crates "$1" # it refuses that word
    [ ${#files[@]} = 1 ] || form=table
    for word in "${files[@]}"; do
        [[ -e $word || -L $word ]] || die "no such file: $word"
        [[ ${#problems[@]} = 1 && $mode = crate ]] ||
            die "'$word' is no problem; a file needs one problem, and no --bundled or --bare"
        [[ $form = table || -n $(language_of "$word") ]] || die "'$word' $(obstacle_to "$word")"
    done
}

# has_file WORD...: whether one of them is a file. A problem comes before a file of the same name.
has_file() {
    local word
    for word; do
        if crate_name "$word" >/dev/null || has_cases "$word"; then continue; fi
        if [[ -e $word || -L $word || -n $(language_of "$word") ]]; then return; fi
    done
    return 1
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
