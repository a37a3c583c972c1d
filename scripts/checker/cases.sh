# Finds the cases in a problem's folder.

separator=$'\037' # between the fields of a line, because a file's name may hold any blank

# find_cases FOLDER: prints the lines of pair-files.awk for its files at any depth, hidden ones aside.
find_cases() {
    local files
    [ -d "$1" ] || return 0
    files=$(cd -- "$1" && find -L . -name '.?*' -prune -o ! -type d -print) ||
        echo "broken${separator}cannot read all of $1"
    sort <<<"$files" | folder=$1 awk -v OFS="$separator" -f "${BASH_SOURCE[0]%/*}/pair-files.awk"
}

judge_could_send() {
    [[ $1 != lenient/* && $1 != invalid/* ]]
}

# sort_key FOLDER INPUT ANSWER: what a judge could send comes first, and then the smaller case.
# Fails if a file cannot be read.
sort_key() {
    local group=0 input answer
    [[ -f $1/$2 && -f $1/$3 ]] && input=$(wc -c <"$1/$2") && answer=$(wc -c <"$1/$3") || return
    judge_could_send "$2" || group=1
    printf '%d %015d\n' $group $((input + answer))
}

# read_tolerance FOLDER: prints the number in its file `tolerance`, or 0 if there is no such file.
# Fails unless the file holds one number above 0 and below 1.
read_tolerance() {
    [[ -e $1/tolerance || -L $1/tolerance ]] || { echo 0; return; }
    awk '{ sub(/^\357\273\277/, ""); sub(/\r$/, ""); words += NF; if (NF) word = $1 }
        END {
            if (words != 1 || word !~ /^[+]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][-+]?[0-9]+)?$/) exit 1
            if (word + 0 <= 0 || word + 0 >= 1) exit 1
            print word
        }' <"$1/tolerance"
}
