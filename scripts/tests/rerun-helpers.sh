# What the tests of a rerun's files and signals are written with.
. "$(dirname "$0")/package-helpers.sh"

answer_path="'output.txt'" # in Python

# writes CODE: a.py fails its case. It is then edited to run that code, where `path` is $answer_path.
writes() {
    name="$answer_path: $1"
    rm -f log errors # no test may see those of the last
    put a.py "import os, sys, time\npath = $answer_path\nopen(path, 'w').write('6')\n"
    fails --data set sum a.py -- 'got +6$'
    typed=$(advised_command)
    put a.py "import os, sys, time\npath = $answer_path\n$1"
}

# types LINE: with RERUN for the rerun command. A line that hangs is stopped, and fails.
types() {
    in_own_group bash -c "{ sleep 100; kill -KILL 0; } >/dev/null 2>&1 & RERUN() { $typed; }; $1
        status=\$?; trap '' TERM; kill 0; exit \$status"
}
