# Names a write that failed, as on a full disk. No verdict may rest on a file that was cut.

size_limit=$(ulimit -f) # on a file, in KiB
trap '' XFSZ            # a write past that limit then fails as on a full disk, and kills nothing

# describe_failed_write WHAT
describe_failed_write() {
    echo "cannot write $1 in ${scratch%/*}: free some disk space, or raise 'ulimit -f'"
}

# blame_disk WHAT: gives a case its FAIL. Makes room for that first.
blame_disk() {
    rm -rf "${run:?}"/{input,folder,out,written}
    verdict FAIL "$(describe_failed_write "$1")"
}

# stop_for_disk WHAT: ends the run, because there is no room even for a small file.
stop_for_disk() {
    fail "$(describe_failed_write "$1")"
    report_totals
    exit 1
}

# has_file_at_limit PATH...: whether a write there met the size limit.
# A full disk needs no such test, because the program's status cannot be saved then.
has_file_at_limit() {
    if [ "$size_limit" = unlimited ]; then return 1; fi
    [ -n "$(find "$@" -type f -size +$((size_limit * 1024 - 1))c 2>/dev/null)" ]
}
