# Builds the Rust programs of check.sh when they are first needed, and runs them.

# Each version of their source is compiled once, and kept under target/.
kept_tools=$target/tools
tools_version=$(cat "$root"/scripts/compare/*.rs "$root"/scripts/reader/{Cargo.*,src/*} | cksum)
tools_version=${tools_version// /-}

# build_tool NAME: unless it is there. If target/ is read-only, it stays in $scratch.
build_tool() {
    local kept=$kept_tools/$1-$tools_version new=$scratch/$1-new # with a move, no run sees half a file
    if [[ -x $kept || -x $scratch/$1 ]]; then return 0; fi
    run_compiler compile_tool "$1" "$new" >&2 || return
    { mkdir -p "$kept_tools" && mv "$new" "$kept"; } 2>/dev/null || mv "$new" "$scratch/$1"
}

# compile_tool NAME BINARY
compile_tool() {
    if [ "$1" = comparison ]; then
        "${RUSTC:-rustc}" -O --edition 2021 -o "$2" "$root/scripts/compare/main.rs"
    else
        # RUSTC may be a judge's compiler, too old for the parsers.
        env -u RUSTC cargo build --quiet --locked --manifest-path "$root/scripts/reader/Cargo.toml" \
            --target-dir "$scratch/build" || return
        find "$scratch/build" -name reader -type f -exec mv {} "$2" \; # cargo's settings choose its folder
    fi
}

# run_tool NAME ARGUMENT...: its standard error is passed on, but not the shell's remark on a signal.
run_tool() {
    local binary=$kept_tools/$1-$tools_version
    if [ ! -x "$binary" ]; then binary=$scratch/$1; fi
    { RUST_BACKTRACE=0 "$binary" "${@:2}" 2>&3; } 3>&2 2>/dev/null
}

# run_comparison ARGUMENT...: as compare/main.rs says, by the record's rule if there is a record.
run_comparison() {
    if ! build_tool comparison; then
        echo 'the comparison needs rustc, which did not build it' >&2
        return 1
    fi
    EXACT=$exact BLANKS=${blanks-} ANY_CASE=${any_case-} ABSOLUTE=${absolute-} RELATIVE=${relative-} \
        run_tool comparison "$@"
}
