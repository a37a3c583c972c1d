# Builds the Rust programs of check.sh when they are first needed, and runs them.

# source_sum FOLDER: of the tools' source, in scripts/ or in a copy of it.
# The kind of machine counts too, because a Mac may share target/ with a container.
source_sum() {
    { echo "$MACHTYPE" && cat "$1"/compare/*.rs "$1"/reader/{Cargo.*,src/*}; } | cksum
}

# Each version of their source is compiled once, and kept under target/ with the binary's checksum.
kept_tools=$target/tools
tools_version=$(source_sum "$root/scripts")
tools_version=${tools_version// /-}

# prepare_tool NAME: fails if there is no such tool to run. A run tries to build it at most once.
# A kept one gets its checksum compared once; later calls see only whether it is gone, is empty or has no run bit.
# It leaves in $scratch the mark NAME.whole, or else NAME.log from the build, and NAME if that worked.
prepare_tool() {
    local kept=$kept_tools/$1-$tools_version
    if [ -e "$scratch/$1.log" ]; then
        [ -e "$scratch/$1" ]
    elif [[ -e $scratch/$1.whole && -s $kept && -x $kept ]]; then
        return 0
    elif is_whole "$kept"; then
        : 2>/dev/null >"$scratch/$1.whole"
        return 0 # without the mark, it is only checked again
    else
        run_compiler build_tool "$1" >"$scratch/$1.log"
    fi
}

# show_build_log NAME: after prepare_tool has failed.
show_build_log() {
    cat "$scratch/$1.log" >&2
}

# is_whole BINARY: a damaged one may exit with 0, as an empty file does, and from the comparison that means AC.
is_whole() {
    [[ -x $1 && -s $1.cksum && $(cksum <"$1") = "$(<"$1.cksum")" ]]
} 2>/dev/null

# build_tool NAME: makes $scratch/NAME, and keeps a copy if it can.
# It compiles a copy of the source, which cannot change meanwhile, and takes the version from there.
build_tool() {
    local folder=$scratch/$1-source sum
    if ! { copy_source "$folder" && compile_tool "$1" "$folder" "$scratch/$1" && [ -s "$scratch/$1" ]; }; then
        rm -rf "$folder" "${scratch:?}/$1"
        return 1
    fi
    sum=$(source_sum "$folder")
    rm -rf "$folder"
    keep_tool "$scratch/$1" "$kept_tools/$1-${sum// /-}"
}

# copy_source FOLDER: `cp -R` would copy a read-only folder as one that cannot be removed.
copy_source() {
    mkdir -p "$1/compare" "$1/reader/src" &&
        cp "$root"/scripts/compare/*.rs "$1/compare" &&
        cp "$root"/scripts/reader/Cargo.* "$1/reader" &&
        cp "$root"/scripts/reader/src/* "$1/reader/src"
}

# compile_tool NAME SOURCE_FOLDER BINARY
compile_tool() {
    if [ "$1" = comparison ]; then
        "${RUSTC:-rustc}" -O --edition 2021 -o "$3" "$2/compare/main.rs"
    else
        # RUSTC may be a judge's compiler, too old for the parsers.
        env -u RUSTC cargo build --quiet --locked --manifest-path "$2/reader/Cargo.toml" \
            --target-dir "$2/build" || return
        # Cargo's settings choose its folder. `find` would replace a {} in "$3", so that goes in a variable.
        binary=$3 find "$2/build" -name reader -type f -exec sh -c 'mv "$1" "$binary"' sh {} \;
    fi
}

# keep_tool BINARY KEPT: does not fail, because the run has its own binary.
keep_tool() {
    local new=$kept_tools/${scratch##*/} # a move within one folder shows no run half a file
    if mkdir -p "$kept_tools" && cp "$1" "$new" && mv -f "$new" "$2"; then cksum <"$1" >"$2.cksum"; fi
    rm -f "$new"
    return 0
}

# run_tool NAME ARGUMENT...: after prepare_tool. Passes on its standard error, but not the shell's remark on a signal.
run_tool() {
    local binary=$scratch/$1
    if [ ! -e "$binary" ]; then binary=$kept_tools/$1-$tools_version; fi
    { RUST_BACKTRACE=0 "$binary" "${@:2}" 2>&3; } 3>&2 2>/dev/null
}

# run_comparison ARGUMENT...: as compare/main.rs says, by the record's rule if there is a record.
# Status 5 means that it was not built, so nothing ran.
run_comparison() {
    if ! prepare_tool comparison; then
        echo 'the comparison needs rustc, which did not build it' >&2
        show_build_log comparison
        return 5
    fi
    EXACT=$exact BLANKS=${blanks-} ANY_CASE=${any_case-} ABSOLUTE=${absolute-} RELATIVE=${relative-} \
        run_tool comparison "$@"
}
