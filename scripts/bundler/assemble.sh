# Makes a bundle: a solution and what it needs of the stand-in, in one file.

bundler=$root/scripts/bundler
. "$root/scripts/bundler/explain.sh"

# print_bundle SOLUTION RETRY WITHOUT: RETRY is for rewrite.awk, and WITHOUT for select-parts.awk.
print_bundle() {
    local name crates=''
    for name in itertools proconio; do
        if grep -qw $name "$1"; then crates+=${crates:+, }$name; fi
    done
    if [ -z "$crates" ] || grep -Eq '^ *(mod stand_in_crates|macro_rules! stand_in_)' "$1"; then
        awk '{ print }' <"$1" # it needs no crate, or is a bundle already
        return
    fi
    awk -v crates="$crates" -v retry="$2" -f "$bundler/tokens.awk" -f "$bundler/rewrite.awk" <"$1"
    echo 'mod stand_in_crates {'
    for name in ${crates/,/}; do
        echo "pub mod $name {"
        awk -v without="$3" -f "$bundler/select-parts.awk" - "$root/scripts/stand-in/$name.rs" <"$1"
        echo '}'
    done
    echo '}'
}

# build_bundle SOURCE FOLDER DROP_TEMPLATE: writes FOLDER/submit.rs, and compiles it as a judge does into FOLDER/submit.
build_bundle() {
    local needed
    if [ -n "$3" ]; then
        awk -f "$bundler/drop-template.awk" "$root/scripts/template.rs" -
    else
        cat
    fi <"$1" >"$2/solution" || return
    compile_bundle "$1" "$2" >&2 || return 1
    # The compiler lists each file that it read as "FILE:", the bundle first.
    needed=$(sed -n '/^#/d; s/\\ / /g; s/:$//p' "$2/submit.d" | sed 1d | paste -s -d ' ' -)
    if [ -n "$needed" ]; then
        echo "error: a bundle is one file, but $1 needs $needed; paste that in" >&2
        return 1
    fi
}

# build_and_explain SOURCE FOLDER DROP_TEMPLATE: build_bundle, for a caller that shows all of its messages.
build_and_explain() {
    local messages status
    messages=$(build_bundle "$@" 2>&1)
    status=$?
    if [ -n "$messages" ]; then
        printf '%s\n' "$messages"
        note_stand_in_lines "$2" "$messages"
    fi >&2
    return $status
}

# compile_bundle SOURCE FOLDER: from its copy, FOLDER/solution. Prints the compiler's messages.
compile_bundle() {
    local solution=$2/solution retry clashes='' messages status
    for retry in '' 1 1; do # as it is, then as rewrite.awk retries, then without the methods that clash there
        print_bundle "$solution" "$retry" "$clashes" >"$2/submit.rs" || return
        messages=$(run_compiler "${RUSTC:-rustc}" -O --edition "${EDITION:-2021}" --emit link,dep-info \
            --out-dir "$2" "$2/submit.rs")
        status=$?
        if [ $status = 0 ]; then break; fi
        # Where a trait of the source has a method of the same name, the stand-in gives way.
        clashes+=$(sed -n 's/.*multiple .\([a-z_]*\). found.*/ \1/p' <<<"$messages" | tr -d '\n')
    done
    if [ -n "$messages" ]; then # the compiler must not advise a path that only a bundle has
        printf '%s\n' "$messages" |
            sed -E 's/(^|[^$[:alnum:]_])(crate|self)::(stand_in_crates::)?(proconio|itertools)/\1\4/g'
    fi
    if [ $status != 0 ]; then
        hint_at_missing_file "$1" "$messages"
        hint_at_stand_in "$solution" "$messages"
    fi
    return $status
}
