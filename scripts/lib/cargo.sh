# Builds a crate from the source that is on disk.

# json_field KEY: prints the string under KEY in each line of standard input that has one.
# A backslash in it becomes a slash, for a path on Windows.
json_field() {
    sed -n -E 's/.*"'"$1"'":"(([^"\\]|\\.)*)".*/\1/p' | sed 's|\\\\|/|g; s|\\"|"|g'
}

# binary_name CRATE: prints the name of the binary made from src/main.rs, or else the folder's name.
binary_name() {
    local entry # one object of cargo's metadata; awk gives each its own line
    while IFS= read -r entry; do
        if [ "$(echo "$entry" | json_field src_path)" -ef "$1/src/main.rs" ]; then
            echo "$entry" | json_field name
            return
        fi
    done < <(cargo metadata --no-deps --format-version 1 --manifest-path "$1/Cargo.toml" 2>/dev/null |
        awk '{ gsub(/[{]"/, "\n\""); print }' | grep -F '"kind":["bin"]' | grep -F "${1##*/}")
    echo "${1##*/}"
}

# checksums COPY BINARY: of the binary's copy, and of the sources that cargo lists in a .d file.
# Fails if one cannot be read.
checksums() {
    local listed
    # shellcheck disable=SC2162 # the list writes a space as "\ "
    read -a listed <"${2%.exe}.d" || return
    [ ${#listed[@]} -gt 1 ] || return # the first is the binary
    cksum <"$1" && cksum "${listed[@]:1}"
} 2>/dev/null

# local_packages: prints the packages on this disk that cargo's messages on standard input name.
local_packages() {
    json_field package_id | awk '/path\+file/ && !seen[$1]++ { print $1 }'
}

# clean_packages CRATE BINARY MESSAGES PROFILE: removes what cargo built from the packages on this disk.
clean_packages() {
    local clean=(cargo clean --quiet --manifest-path "$1/Cargo.toml") package platform
    # `cargo clean` ignores a configured build.target, but the binary's path shows it.
    platform=$(basename "${2%/*/*}")
    if "${RUSTC:-rustc}" --print target-list | grep -Fx -e "$platform" >/dev/null; then
        clean+=(--target "$platform")
    fi
    for package in $(echo "$3" | local_packages); do clean+=(--package "$package"); done
    if [ "$4" = release ]; then "${clean[@]}" --release || return; fi
    "${clean[@]}" # the debug build, which `cargo test` would take for fresh too
}

# build_crate CRATE COPY PROFILE: builds that folder's binary as `release` or `dev`, and copies it to COPY, where
# another run cannot change it. Cargo trusts file times, so what it calls fresh must have the
# checksums of an earlier build. If not, it is built again.
build_crate() {
    local build=(cargo build --quiet --profile "$3" --message-format=json-render-diagnostics)
    local before after sums messages binary reused copy_error
    build+=(--manifest-path "$1/Cargo.toml" --bin "$(binary_name "$1")")
    before=$(find "$1/src" -name '*.rs' -exec cksum {} + 2>&1) # a file may change while cargo runs
    messages=$("${build[@]}") || return
    for _ in 1 2 3 4 5; do # another run may clean or build in between
        binary=$(echo "$messages" | json_field executable)
        [ -n "$binary" ] || return
        if copy_error=$(cp "$binary" "$2" 2>&1); then
            if after=$(checksums "$2" "$binary"); then sums=$before$after; else sums=''; fi
            reused=$(echo "$messages" | grep -F '"fresh":true' | local_packages)
            if [ -z "$reused" ]; then
                echo "$sums" >"$binary.cksum"
                return 0
            fi
            if [[ -n $sums && -f $binary.cksum && $sums = "$(<"$binary.cksum")" ]]; then return; fi
            clean_packages "$1" "$binary" "$messages" "$3"
        fi
        if ! messages=$("${build[@]}" 2>/dev/null); then # its warnings were shown, so only errors are
            messages=$("${build[@]}") || return
        fi
    done
    if [ -n "$copy_error" ]; then
        echo "error: $copy_error" >&2
    else
        echo "error: cannot be sure that $binary is from today's source; run 'cargo clean' and try again" >&2
    fi
    return 1
}
