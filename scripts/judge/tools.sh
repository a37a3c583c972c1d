# Builds and runs the Rust programs of check.sh.

# build_tool NAME: makes $scratch/NAME. Each version of the source is compiled once, and kept under target/.
build_tool() {
    local binary=$scratch/$1 kept
    [ ! -f "$binary" ] || return 0
    kept=$target/tools/$1-$(cat "$root"/scripts/{compare/*.rs,reader/{Cargo.*,src/*}} | cksum | tr ' ' -)
    cp "$kept" "$binary" 2>/dev/null && return
    if [ "$1" = comparison ]; then
        "${RUSTC:-rustc}" -O --edition 2021 -o "$binary" "$root/scripts/compare/main.rs"
    else # RUSTC may be a judge's compiler, too old for the parsers
        env -u RUSTC cargo build --quiet --locked --manifest-path "$root/scripts/reader/Cargo.toml" \
            --target-dir "$scratch/build" && find "$scratch/build" -name reader -type f -exec mv {} "$binary" \;
    fi || return
    { mkdir -p "${kept%/*}" && cp "$binary" "$kept.$$" && mv "$kept.$$" "$kept"; } 2>/dev/null # never half a file
    return 0
}

# run_comparison ARGUMENT...: as main.rs says. Returns 2 if it cannot be built.
run_comparison() {
    build_tool comparison || return 2
    EXACT=$exact BLANKS=${blanks-} ANY_CASE=${any_case-} ABSOLUTE=${absolute-} RELATIVE=${relative-} \
        "$scratch/comparison" "$@"
}
