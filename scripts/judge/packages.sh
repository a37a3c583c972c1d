# Leaves the files of Kattis and Polygon packages to the crate in scripts/reader/.
# A package's marker is its problem.yaml or problem.xml.

# read_packages FOLDER RECORDS_FILE: prints the records of that file, as the packages would have them.
read_packages() {
    local folder above prefixes records fault
    folder=$(path_to_read "$1")
    above=$(marker_above "$folder")
    prefixes=$(package_prefixes "$above" "$2")
    if [ -z "$prefixes" ]; then
        cat "$2"
        return
    elif ! prepare_tool reader; then
        show_build_log reader
        fault='cannot build the reader (it needs cargo 1.70, and a download)'
    elif records=$(ARCHIVE=$data CHECKER=$checker_option COMMAND=$command LIMIT=$limit_given \
        run_tool reader "$folder" "$above" <"$2"); then
        if [ -n "$records" ]; then printf '%s\n' "$records"; fi
        return
    else
        fault="the reader crashed with status $?"
    fi
    print_broken "$fault, for the package in $(quote "$1")"
    grep -avF -e "$prefixes" "$2" # the cases outside the packages can still run
}

# path_to_read FOLDER: prints its full path. A link may lead out of a package, or into one.
# So links are followed only if that finds a marker above, and the path as it is named does not.
path_to_read() {
    local named real
    named=$(cd -- "$1" && pwd)
    real=$(cd -P -- "$1" && pwd)
    if [[ -z $(marker_above "$named") && -n $(marker_above "$real") ]]; then echo "$real"; else echo "$named"; fi
}

# marker_above FOLDER: prints the marker of a package, if this is one of its own format's folders of tests.
marker_above() {
    local kattis_tests='(.*)/data(/(sample|secret)(/.*)?)?$' xml=${1%/*}/problem.xml
    if [[ $1 =~ $kattis_tests && -e ${BASH_REMATCH[1]}/problem.yaml ]]; then
        echo "${BASH_REMATCH[1]}/problem.yaml"
    elif [[ $1 =~ /(pre)?tests$ && -e $xml ]]; then
        echo "$xml"
    elif grep -qsF "<testset name=\"${1##*/}\"" "$xml"; then
        echo "$xml"
    fi
}

# package_prefixes MARKER_ABOVE RECORDS_FILE: prints, for each package, how the `input` field of its files starts.
package_prefixes() {
    local field=${separator}input=
    if [ -n "$1" ]; then
        echo "$field" # every file is in that package
    else
        sed -n -E "s@^kind=other$field(.*/)?problem[.](yaml|xml)\$@$field\\1@p" "$2"
    fi
}

# describe_rule FOLDER: for a record from a package.
describe_rule() {
    local text letters='the same' limit="$time_limit s, not from the package"
    case $blanks in
        line_tokens) text='the tokens of each line' ;;
        bytes) text='tokens and every blank' ;;
        *) text=$blanks ;;
    esac
    if [ -n "$any_case" ]; then letters=either; fi
    text+=", in $letters letter case${absolute:+, absolute error $absolute}${relative:+, relative error $relative}"
    if [[ -n $exact || -e $1/tolerance ]]; then text="--exact or the tolerance file, and not the package's"; fi
    if [ -n "$doubt" ]; then text+='; any other output is not judged'; fi
    if [ -n "$checker" ]; then text='--checker decides'; fi
    if [ -n "$seconds" ]; then limit="$seconds s"; fi
    echo "rule: $text; time limit $limit ($package)"
}
