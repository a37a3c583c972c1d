# shellcheck shell=bash
# Builds a crate from the source that is on disk.

# json_field KEY: prints the string under KEY in each line of standard input that has one.
json_field() {
    sed -n -E 's/.*"'"$1"'":"(([^"\\]|\\.)*)".*/\1/p' | sed 's|\\\\|/|g; s|\\"|"|g'
}

# binary_name CRATE: prints the name of the binary made from src/main.rs, or else the folder's name.
binary_name() {
    local target
    while IFS= read -r target; do
        [ "$(json_field src_path <<<"$target")" -ef "$1/src/main.rs" ] && json_field name <<<"$target" && return
    done < <(cargo metadata --no-deps --format-version 1 --manifest-path "$1/Cargo.toml" 2>/dev/null |
        awk '{ gsub(/[{]"/, "\n\""); print }' | grep -F '"kind":["bin"]' | grep -F "${1##*/}")
    echo "${1##*/}"
}

# checksums BINARY: of it and of its sources, which cargo lists in a .d file beside it.
checksums() {
    local files
    # shellcheck disable=SC2162 # the list writes a space as "\ "
    read -a files <"${1%.exe}.d"
    cksum "$1" "${files[@]:1}" 2>&1
}

# build_crate CRATE: builds that folder's binary in release mode, and prints its path.
# Cargo trusts file times, so what it calls fresh is built again unless the checksums agree.
build_crate() {
    local options=(--quiet --manifest-path "$1/Cargo.toml") build messages binary package
    build=(cargo build "${options[@]}" --release --bin "$(binary_name "$1")" --message-format=json-render-diagnostics)
    messages=$("${build[@]}") || return
    binary=$(json_field executable <<<"$messages")
    [ -f "$binary" ] || return
    if ! checksums "$binary" | cmp -s - "$binary.cksum"; then
        for package in $(grep -F '"fresh":true' <<<"$messages" | json_field package_id | awk '/path\+file/ { print $1 }'); do
            cargo clean "${options[@]}" --release --package "$package" || return
            cargo clean "${options[@]}" --package "$package" || return # the rerun command's build
        done
        "${build[@]}" >/dev/null 2>&1 || "${build[@]}" >/dev/null || return # warnings only once
        checksums "$binary" >"$binary.cksum"
    fi
    echo "$binary"
}
