# Builds and starts a source file in Rust, C++, C or Python.

languages='.rs, .cpp, .cc, .cxx, .c or .py'

# language_of FILE: fails for a file of another kind.
language_of() {
    case $1 in
        *.[rR][sS]) echo rust ;;
        *.[cC][pP][pP] | *.[cC][cC] | *.[cC][xX][xX]) echo c++ ;;
        *.[cC]) echo c ;;
        *.[pP][yY]) echo python ;;
        *) return 1 ;;
    esac
}

# tool_for FILE: prints its compiler or interpreter as shell words, so CXX may hold flags too.
tool_for() {
    local tool
    case $(language_of "$1") in
        rust) tool=${RUSTC:-rustc} ;;
        c++) tool=${CXX:-c++} ;;
        c) tool=${CC:-cc} ;;
        python) tool=${PYTHON:-python3} ;;
    esac
    [[ $tool = */* && -f $tool ]] && tool=$(quote "$(cd "${tool%/*}/" && pwd)/${tool##*/}")
    echo "$tool"
}

# compile_command FILE BINARY FLAG: for C and C++.
compile_command() {
    local language standard=''
    language=$(language_of "$1")
    [[ $language = c || ${CXX-} = *-std=* ]] || standard=' -std=gnu++17'
    echo "$(tool_for "$1")$standard $3 -x $language $(quote "$1" -o "$2") -lm"
}

# build_source FILE FOLDER: prints the command that starts it in that folder, away from other files.
# If there is none, fails and prints why: one line, and then the compiler's message.
build_source() {
    local language tool start
    language=$(language_of "$1") || { echo "is not $languages"; return 1; }
    [ -f "$1" ] || { echo "cannot be read"; return 1; }
    tool=$(tool_for "$1")
    eval "command -v $tool" >/dev/null || { echo "needs $tool, which is not installed"; return 1; }
    start="cd $(quote "$2") && exec"
    case $language in
        rust) build_bundle "$1" "$2" bare ;;
        python) cp "$1" "$2/submit.py" && (eval "$start $tool -m py_compile submit.py") ;;
        *) eval "$(compile_command "$1" "$2/submit" -O2)" ;;
    esac >"$2.log" 2>&1 || { echo "does not compile" | cat - "$2.log"; return 1; }
    if [ "$language" = python ]; then echo "$start $tool submit.py"; else echo "$start ./submit"; fi
}

# debug_command FILE BINARY BUNDLER...: prints the command that builds it for debugging and runs it.
debug_command() {
    case $(language_of "$1") in
        rust) echo "$(quote "${@:3}" "$1") | $(tool_for "$1") $(quote --edition "${EDITION:-2021}" - -o "$2") && $(quote "$2")" ;;
        python) echo "$(tool_for "$1") $(quote "$1")" ;;
        *) echo "$(compile_command "$1" "$2" -g) && $(quote "$2")" ;;
    esac
}
