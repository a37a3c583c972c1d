# Builds a program with run-time checks, for rerun.sh.

# build_with_checks SOURCE SCRIPT: makes $program/submit, or for Python the copy SCRIPT.
build_with_checks() {
    case $mode/$(language_of "$1") in
        command/*) ;;
        crate/*) build_crate "$root/$1" "$program/submit" dev ;;
        bundle/*) build_debug_bundle "$1" '' ;;
        */rust) build_debug_bundle "$1" bare ;;
        */python) cp "$1" "$2" ;;
        *) build_with_sanitizers "$1" ;;
    esac
}

# build_debug_bundle SOURCE DROP_TEMPLATE: its messages and panics name the source.
# The judged build is shown only if it fails, because the debug build repeats its warnings.
build_debug_bundle() {
    local name=${1##*/} folder=$scratch/bundle messages
    if ! messages=$(build_and_explain "$1" "$program" "$2" 2>&1); then
        messages=${messages//"$program"\/submit.rs/"$1"}
        printf '%s\n' "$messages" >&2
        print_hints >&2
        return 1
    fi
    mkdir "$folder" && cp "$program/submit.rs" "$folder/$name" || return
    "${RUSTC:-rustc}" --edition "${EDITION:-2021}" --crate-name submit --remap-path-prefix "$folder=${1%"$name"}" \
        -o "$program/submit" "$folder/$name"
}

# build_with_sanitizers SOURCE: for C and C++.
build_with_sanitizers() {
    # GCC sees a variable with no value only if it optimises, and with sanitizers it warns of right code.
    # Ubuntu sets _FORTIFY_SOURCE, and then warns of each unchecked `scanf`.
    if ! compile_c "$1" '-O2 -Wreturn-type -Wuninitialized -Wformat -Wmain -U_FORTIFY_SOURCE'; then
        # The judged build: an error stops it too, but not a warning that only we ask for.
        compile_c "$1" -O2 2>/dev/null || return
    fi
    # Optimising would remove faults that the sanitizers find, such as a second `free`.
    # But some compilers have no sanitizers, and some programs link only when optimised.
    if ! compile_c "$1" '-w -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS'; then
        compile_c "$1" '-w -O2 -D_GLIBCXX_ASSERTIONS' || return
        echo 'note: built again with -O2 and no sanitizers, so this run may miss a fault or its line' >&2
    fi
    export ASAN_OPTIONS=detect_leaks=0:handle_abort=1 UBSAN_OPTIONS=print_stacktrace=1 # each lists the calls
}

# compile_c SOURCE FLAGS
compile_c() {
    eval "$(c_command "$1" "$program/submit" "$2")"
}
