# Builds the Rust programs of check.sh when they are first needed, and runs them.

# build_tool NAME: makes $scratch/NAME. Each version of the source is compiled once, and kept under target/.
build_tool() {
    local binary=$scratch/$1 version kept
    if [ -f "$binary" ]; then return 0; fi
    version=$(cat "$root"/scripts/compare/*.rs "$root"/scripts/reader/{Cargo.*,src/*} | cksum | tr ' ' -)
    kept=$target/tools/$1-$version
    if [[ $kept != /* ]]; then kept=$PWD/$kept; fi
    if [ -x "$kept" ]; then
        ln -s "$kept" "$binary" # a copy could be cut, and an empty file runs as a script that succeeds
        return
    fi
    compile_tool "$1" "$binary" || return
    # With a copy and a move, no other run sees half a file. If target/ is read-only, nothing is kept.
    { mkdir -p "${kept%/*}" && cp "$binary" "$kept.$$" && mv "$kept.$$" "$kept"; } 2>/dev/null || rm -f "$kept.$$"
    return 0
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

# run_comparison ARGUMENT...: as compare/main.rs says, by the record's rule if there is a record.
# Returns 2 if it cannot be built.
run_comparison() {
    build_tool comparison || return 2
    EXACT=$exact BLANKS=${blanks-} ANY_CASE=${any_case-} ABSOLUTE=${absolute-} RELATIVE=${relative-} \
        "$scratch/comparison" "$@"
}

# reveal_invisible FILE: prints it with each invisible character as its bytes. Without rustc, it prints it as it is.
reveal_invisible() {
    if is_plain_text "$1" || ! run_comparison --reveal "$1" 2>/dev/null; then tr '\0' '?' <"$1"; fi
}

# find_invisible FILE: prints the first invisible character and its line, if there is one.
find_invisible() {
    if ! is_plain_text "$1"; then run_comparison --find "$1" 2>/dev/null; fi
}

# is_plain_text FILE: it has only printable ASCII, so nothing need be built to show it.
is_plain_text() {
    ! grep -aq '[^ -~]' <"$1"
}

# run_reader FOLDER MARKER_ABOVE: as reader/src/main.rs says.
run_reader() {
    ARCHIVE=$data CHECKER=$checker_option COMMAND=$command LIMIT=$limit_given "$scratch/reader" "$@"
}
