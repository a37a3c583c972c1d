# shellcheck shell=bash
# Finds the cases in a problem's folder.

# find_cases FOLDER: prints a line for each thing at any depth, hidden files and READMEs aside.
#   out NAME, ans NAME, err NAME   a case: NAME.in, and NAME with that extension
#   broken MESSAGE                 half a case, or something that cannot be read
#   other FILE                     a file that belongs to no case
find_cases() {
    local files file stem extension
    [ -d "$1" ] || return 0
    files=$(cd -- "$1" && find -L . -name '.?*' -prune -o ! -type d -print) ||
        echo "broken cannot read all of $1"
    sort <<<"$files" | while IFS= read -r file; do
        file=${file#./}
        stem=$1/${file%.*} extension=out
        [[ -e $stem.ans && ! -e $stem.out ]] && extension=ans
        [[ $file = invalid/* ]] && extension=err
        case ${file##*/} in
            *.in)
                if [ ! -e "$stem.$extension" ]; then
                    echo "broken $1/$file has no .$extension file"
                elif [[ -f $stem.in && -r $stem.in && -f $stem.$extension && -r $stem.$extension ]]; then
                    echo "$extension ${file%.in}"
                else
                    echo "broken cannot read $1/$file or its .$extension file"
                fi
                ;;
            *."$extension") [ -f "$stem.in" ] || echo "broken $1/$file has no .in file" ;;
            '' | [Rr][Ee][Aa][Dd][Mm][Ee] | [Rr][Ee][Aa][Dd][Mm][Ee].*) ;;
            *) [ "$file" = tolerance ] || echo "other $file" ;;
        esac
    done
}

# read_tolerance FOLDER: prints the number in its file `tolerance`, or 0 if there is no such file.
# Fails unless the file holds one positive number.
read_tolerance() {
    [[ -e $1/tolerance || -L $1/tolerance ]] || { echo 0; return; }
    awk '{ sub(/^\357\273\277/, ""); sub(/\r$/, ""); words += NF; if (NF) word = $1 }
        END {
            if (words != 1 || word !~ /^[+]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][-+]?[0-9]+)?$/) exit 1
            if (word + 0 <= 0 || word + 0 > 1e308) exit 1
            print word
        }' <"$1/tolerance"
}
