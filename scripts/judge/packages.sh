# Leaves Kattis and Polygon packages to scripts/reader/.

# read_packages FOLDER RECORDS_FILE: prints them as the packages would have them.
read_packages() {
    local folder real above starts why
    folder=$(cd -- "$1" && pwd) real=$(cd -P -- "$1" && pwd) # a link may lead out of a package, or into one
    above=$(marker_above "$folder") || { above=$(marker_above "$real") && folder=$real; }
    # How the records of each package start.
    starts=$(sed -n -E 's@^kind=other(.input=(.*/)?)problem[.](yaml|xml)$@\1@p' "$2")
    [ -z "$above" ] || starts=input=
    if [ -z "$starts" ]; then
        cat "$2"
        return
    elif ! build_tool comparison; then
        why="cannot build the comparison with ${RUSTC:-rustc}"
    elif ! build_tool reader; then
        why='cannot build the reader (it needs cargo 1.70, and a download)'
    else
        ARCHIVE=$data CHECKER=$checker_option COMMAND=$command LIMIT=$limit_given \
            "$scratch/reader" "$folder" "$above" <"$2" >"$2-read" && cat "$2-read" && return
        why="the reader crashed with status $?"
    fi
    print_broken "$why, for the package in $(quote "$1")"
    grep -avF -e "$starts" "$2"
}

# marker_above FOLDER: prints a package's marker, if that is a folder of its tests.
marker_above() {
    local kattis='(.*)/data(/(sample|secret)(/.*)?)?$' xml=${1%/*}/problem.xml
    if [[ $1 =~ $kattis && -e ${BASH_REMATCH[1]}/problem.yaml ]]; then
        echo "${BASH_REMATCH[1]}/problem.yaml"
    else
        [[ $1 =~ /(pre)?tests$ && -e $xml ]] || grep -qsF "<testset name=\"${1##*/}\"" "$xml" && echo "$xml"
    fi
}

# describe_rule FOLDER: for a record from a package.
describe_rule() {
    local text=$blanks letters='the same' limit="$time_limit s, not from the package"
    [ "$blanks" != line_tokens ] || text='the tokens of each line'
    [ "$blanks" != bytes ] || text='tokens and every blank'
    [ -z "$any_case" ] || letters=either
    text+=", in $letters letter case${absolute:+, absolute error $absolute}${relative:+, relative error $relative}"
    if [[ -n $exact || -e $1/tolerance ]]; then text="--exact or the tolerance file, and not the package's"; fi
    [ -z "$doubt" ] || text+='; any other output is not judged'
    [ -z "$checker" ] || text='--checker decides'
    [ -z "$seconds" ] || limit="$seconds s"
    echo "rule: $text; time limit $limit ($package)"
}
