# How each language is compiled for judging.

# language_of FILE: prints nothing for a file of another kind.
language_of() {
    case $1 in
        *.[rR][sS]) echo rust ;;
        *.[cC][pP][pP] | *.[cC][cC] | *.[cC][xX][xX]) echo c++ ;;
        *.[cC]) echo c ;;
        *.[pP][yY]) echo python ;;
    esac
}

# obstacle_to FILE: prints why it cannot be judged, if there is a reason.
obstacle_to() {
    if [ -d "$1" ]; then
        echo "is a folder; to judge its files, write $(quote "${1%/}")/*"
    elif [ -z "$(language_of "$1")" ]; then
        echo 'is not .rs, .cpp, .cc, .cxx, .c or .py; judge it with --command'
    elif [ ! -f "$1" ]; then
        echo 'cannot be read'
    elif ! eval "command -v $(tool_for "$1")" >/dev/null; then
        echo "needs $(tool_for "$1"), which is not installed"
    fi
}

# tool_for FILE: prints its compiler or interpreter as shell words, so CXX may hold flags too.
tool_for() {
    case $(language_of "$1") in
        rust) shell_words "${RUSTC:-rustc}" ;;
        c++) with_standard "${CXX:-c++}" gnu++17 ;;
        c) with_standard "${CC:-cc}" gnu17 ;;
        python) if [ -s "$scratch/python" ]; then cat "$scratch/python"; else find_python | tee "$scratch/python"; fi ;;
    esac
}

# shell_words TOOL: a path may have blanks, and must work from another folder.
shell_words() {
    if [[ $1 = */* && -f $1 ]]; then
        quote "$(cd "${1%/*}/" && pwd)/${1##*/}"
    else
        echo "$1"
    fi
}

# with_standard TOOL STANDARD: unless the tool names one of its own.
with_standard() {
    if [[ $1 = *-std=* ]]; then shell_words "$1"; else echo "$(shell_words "$1") -std=$2"; fi
}

# Under pyenv, python3 is a slow script that chooses an interpreter by the folder. So ask for it here.
find_python() {
    local folder='([^ ]|\\ )*/' # a blank in it is quoted, so this is no wrapper such as `env python3`
    local plain="^($folder)?(python|pypy)[0-9.]*( -.*)?\$" tool options path
    tool=$(shell_words "${PYTHON:-python3}")
    if [[ $tool =~ $plain ]]; then
        options=${BASH_REMATCH[4]}
        eval "$tool -c 'import sys; print(sys.executable)'" >"$scratch/python-path" # a child could keep a pipe open
        path=$(<"$scratch/python-path")
        if [ -x "$path" ]; then tool=$(quote "$path")$options; fi
    fi
    echo "$tool"
} 2>/dev/null

# c_command FILE BINARY FLAGS: for C and C++.
c_command() {
    echo "$(tool_for "$1") -DONLINE_JUDGE $3 -x $(language_of "$1") $(quote "$1" -o "$2") -lm"
}

# compile_file FILE FOLDER FLAGS: makes FOLDER/submit, or for Python a copy that cannot import a classmate's file.
compile_file() {
    local syntax='import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")'
    case $(language_of "$1") in
        rust) build_bundle "$1" "$2" bare ;;
        python) run_compiler eval "$(tool_for "$1") $(quote -c "$syntax" "$1")" && cp "$1" "$2/submit.py" ;;
        *)
            if run_compiler eval "$(c_command "$1" "$2/submit" "-O2 $3")"; then return 0; fi
            hint_at_standard "$@" >/dev/null 2>&1
            return 1 ;;
    esac
}

# start_words SOURCE BINARY SCRIPT: prints the words that run the script if the source is Python, or else the binary.
start_words() {
    if [ "$(language_of "$1")" = python ]; then echo "$(tool_for "$1") $(quote "$3")"; else quote "$2"; fi
}

# hint_at_standard FILE FOLDER FLAGS: if it builds in another standard of C or C++.
hint_at_standard() {
    local tool standard variable=CXX others='gnu++20 gnu++14 gnu++23'
    if [ "$(language_of "$1")" = c ]; then variable=CC others='gnu2x gnu89'; fi
    tool=$(tool_for "$1")
    for standard in $others; do
        if eval "$(c_command "$1" "$2/submit" "$3 -std=$standard")"; then
            add_hint standard "$1 does not compile as ${tool##*-std=}; type this before the command:\
 $variable='${tool%% -std=*} -std=$standard'"
            return
        fi
    done
}
