# Leaves the files of Kattis and Polygon packages to the crate in scripts/reader/.

# read_packages FOLDER RECORDS: prints the records of that file, as the packages would have them.
read_packages() {
    local folder starts
    folder=$(cd -- "$1" && pwd)
    # How the records of each package start.
    starts=$(sed -n -E 's@^kind=other(.input=(.*/)?)problem[.](yaml|xml)$@\1@p' "$2")
    if (cd "$folder" && { is_in_package "$PWD" || { cd -P . && is_in_package "$PWD"; }; }); then starts=input=; fi
    if [ -z "$starts" ]; then
        cat "$2"
    elif run_reader "$folder" <"$2" >"$2-read" 2>"$scratch/said"; then
        cat "$2-read"
    else
        cat "$scratch/said" >&2
        print_broken "cannot build the reader of the package in $(quote "$1"): it needs cargo 1.70, and a download"
        grep -avF -e "$starts" "$2"
    fi
}

# is_in_package FOLDER: whether it or one above has a marker. Those above the workspace do not count for its folders.
is_in_package() {
    [[ -e $1/problem.yaml || -e $1/problem.xml ]] || { [[ $1 = /* && ! $1 -ef $root ]] && is_in_package "${1%/*}"; }
}

run_reader() {
    build_tool comparison && build_tool reader || return
    ARCHIVE=$data CHECKER=$checker_option COMMAND=$command LIMIT=$limit_given "$scratch/reader" "$1"
}

# describe_rule FOLDER: for a record from a package.
describe_rule() {
    local text=$rule${doubt:+; any other output is not judged} limit="$time_limit s, not from the package"
    if [[ -n $exact || -e $1/tolerance ]]; then text="--exact or the tolerance file, and not the package's"; fi
    [ -z "$checker" ] || text='--checker decides'
    [ -z "$seconds" ] || limit="$seconds s"
    echo "rule: $text; time limit $limit ($package)"
}
