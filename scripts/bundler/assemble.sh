# Makes a bundle: a solution and what it needs of the stand-in, in one file.

# print_bundle SOLUTION RETRY WITHOUT: RETRY is for rewrite.awk, and WITHOUT for select-parts.awk.
print_bundle() {
    local lib=${BASH_SOURCE[0]%/*} name crates=''
    for name in itertools proconio; do
        grep -qw $name "$1" && crates+=${crates:+, }$name
    done
    if [ -z "$crates" ] || grep -Eq '^ *(mod stand_in_crates|macro_rules! stand_in_)' "$1"; then
        awk 1 <"$1" # it needs no crate, or is a bundle already
        return
    fi
    awk -v crates="$crates" -v retry="$2" -f "$lib/tokens.awk" -f "$lib/rewrite.awk" <"$1"
    echo 'mod stand_in_crates {'
    for name in ${crates/,/}; do
        echo "pub mod $name {"
        awk -v without="$3" -f "$lib/select-parts.awk" - "$lib/../stand-in/$name.rs" <"$1"
        echo '}'
    done
    echo '}'
}

# build_bundle SOURCE FOLDER BARE: writes FOLDER/submit.rs, and compiles it as a judge does into
# FOLDER/submit. Unless BARE is empty, the contest template is left out.
build_bundle() {
    local lib=${BASH_SOURCE[0]%/*} solution=$2/solution needed retry clashes='' compiled=''
    local compile=("${RUSTC:-rustc}" -O --edition "${EDITION:-2021}" --emit 'link,dep-info' --out-dir "$2" "$2/submit.rs")
    if [ -n "$3" ]; then awk -f "$lib/drop-template.awk" "$lib/../template.rs" - <"$1"; else cat <"$1"; fi >"$solution" || return
    for retry in '' 1 1; do
        print_bundle "$solution" "$retry" "$clashes" >"$2/submit.rs"
        "${compile[@]}" >"$2/messages" 2>&1 && compiled=1 && break
        # Where a trait of the source has a method of the same name, the stand-in gives way.
        clashes+=$(sed -n 's/.*multiple .\([a-z_]*\). found.*/ \1/p' "$2/messages" | tr -d '\n')
    done
    cat "$2/messages" >&2
    [ -n "$compiled" ] || {
        echo "error: the bundle of $1 does not compile. Fix the error above. If it names another file, paste" \
            "that in. If it is about proconio, #[fastout] or itertools, use std there or extend scripts/stand-in/" \
            "(see scripts/README.md)." >&2
        return 1
    }
    # The compiler lists each file that it read as "FILE:", the bundle first.
    needed=$(sed -n '/^#/d; s/\\ / /g; s/:$//p' "$2/submit.d" | sed 1d | paste -s -d ' ' -)
    [ -z "$needed" ] || { echo "error: a bundle is one file, but $1 needs $needed; paste that in" >&2; return 1; }
}
