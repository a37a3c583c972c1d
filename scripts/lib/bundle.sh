# shellcheck shell=bash
# Makes a bundle: a solution and what it needs of the stand-in, in one file.

# build_bundle SOURCE FOLDER BARE: writes FOLDER/submit.rs, and compiles it as a judge does into
# FOLDER/submit. Unless BARE is empty, the contest template is left out.
build_bundle() {
    local lib=${BASH_SOURCE[0]%/*} solution=$2/solution module name needed
    if [ -n "$3" ]; then awk -f "$lib/bare.awk" "$lib/../template.rs" - <"$1"; else cat <"$1"; fi >"$solution" || return
    {
        awk -f "$lib/fastout.awk" <"$solution"
        for module in "$lib"/../stand-in/*.rs; do
            name=$(basename "$module" .rs)
            grep -qw "$name" "$solution" || continue
            printf '\nmod %s {\n' "$name"
            awk -f "$lib/parts.awk" - "$module" <"$solution"
            echo '}'
        done
    } >"$2/submit.rs"

    if ! "${RUSTC:-rustc}" -O --edition "${EDITION:-2021}" --emit link,dep-info --out-dir "$2" "$2/submit.rs" >&2; then
        echo "error: the bundle of $1 does not compile. Fix the error above. If it names another file, paste" \
            "that in. If it is about proconio, #[fastout] or itertools, use std there or extend scripts/stand-in/" \
            "(see scripts/README.md)." >&2
        return 1
    fi
    # The compiler lists each file that it read as "FILE:", the bundle first.
    needed=$(sed -n '/^#/d; s/\\ / /g; s/:$//p' "$2/submit.d" | sed 1d | paste -s -d ' ' -)
    [ -z "$needed" ] || { echo "error: a bundle is one file, but $1 needs $needed; paste that in" >&2; return 1; }
}
