# shellcheck shell=bash
# Finds the cases in a problem's folder.

# find_cases FOLDER: prints a line for each thing at any depth, hidden files and READMEs aside.
#   EXTENSION FILE   a case: its input file, after the extension of its answer (out, ans, a or err)
#   broken MESSAGE   half a case, or something that cannot be read
#   other FILE       a file that belongs to no case
find_cases() {
    local files file
    [ -d "$1" ] || return 0
    files=$(cd -- "$1" && find -L . -name '.?*' -prune -o ! -type d -print) ||
        echo "broken cannot read all of $1"
    sort <<<"$files" | while IFS= read -r file; do classify_file "$1" "${file#./}"; done
}

# classify_file FOLDER FILE: prints its line. An answer has none, because its input speaks for it.
classify_file() {
    local path=$1/$2 stem=$1/${2%.*} answer=''
    case $2 in
        invalid/*.in) answer=$stem.err ;;
        invalid/*.err) [ -f "$stem.in" ] || echo "broken $path has no .in file"; return ;;
        invalid/*) ;;
        *.in) if [[ -e $stem.ans && ! -e $stem.out ]]; then answer=$stem.ans; else answer=$stem.out; fi ;;
        *.out | *.ans)
            [ -f "$stem.in" ] || is_ejudge "$stem" || is_polygon "$stem" || echo "broken $path has no .in file"
            return
            ;;
        *.dat) is_ejudge "$stem" && answer=$stem.ans ;;
        *.a) is_polygon "$stem" && return ;;
        *) is_polygon "$path" && answer=$path.a ;;
    esac
    if [ -z "$answer" ]; then
        [[ $2 =~ ^(tolerance)?$|(^|/)[Rr][Ee][Aa][Dd][Mm][Ee](\.[^/]*)?$ ]] || echo "other $2"
    elif [ ! -e "$answer" ]; then
        echo "broken $path has no .${answer##*.} file"
    elif [[ -f $path && -r $path && -f $answer && -r $answer ]]; then
        echo "${answer##*.} $2"
    else
        echo "broken cannot read $path or its .${answer##*.} file"
    fi
}

# is_ejudge NAME, is_polygon NAME: whether that case has such files. A NAME.in comes before either.
is_ejudge() {
    [[ -e $1.dat && -e $1.ans && ! -e $1.in ]]
}

is_polygon() {
    [[ -f $1 && -e $1.a && ! -e $1.in && ! $1 =~ \.(in|out|ans|dat|a)$ ]]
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
