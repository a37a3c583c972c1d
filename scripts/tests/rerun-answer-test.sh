#!/usr/bin/env bash
# The rerun command shows what the program wrote to its answer file, and harms no file that its output goes to.
. "$(dirname "$0")/package-helpers.sh"

# writes CODE: a.py fails its case. It is then edited to run that code, where `path` is its answer file.
writes() {
    name="$answer_path: $1"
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

put "$scratch/on-socket.py" 'import socket, subprocess, sys
ours, its = socket.socketpair()
job = subprocess.Popen(["bash", "-c", sys.argv[1]], stdout=its, stderr=its)
its.close()
print(ours.makefile().read())
sys.exit(job.wait())'

for answer_path in "os.environ['OUTPUT_PATH']" "'output.txt'"; do
    polygon std::wcmp '<judging output-file="output.txt"/>'

    for file in path "'/dev/stdout'" "'/dev/stderr'"; do
        writes "print('debug', flush=True); print('warning', file=sys.stderr); print(6, file=open($file, 'w'))"
        put log 'earlier\n'
        put errors 'earlier\n'
        expect 0 types 'RERUN >>log 2>>errors'
        assert [ "$(sort log errors | xargs)" = '6 debug earlier earlier warning' ]
        assert grep -qx warning errors
        expect 0 types 'RERUN >log 2>&1'
        assert [ "$(sort log | xargs)" = '6 debug warning' ]
        assert [ "$(grep -v 6 log | xargs)" = 'debug warning' ]
        expect 0 python3 "$scratch/on-socket.py" "$typed" -- '^debug$' '^warning$' '^6$'
    done

    writes 'print(6, file=open(path, "w"), flush=True); os.abort()'
    expect 134 types RERUN -- '^6$' '^exit status 134: signal ABRT$'
    assert prints_lines 2 .

    # It is a plain file that is not there at first, as in the judged run.
    writes 'f = open(path, "x+"); f.write("7"); f.seek(0); f.write("6"); f.seek(0); print("read", f.read())'
    expect 0 types 'RERUN >log; cat log' -- 'read 6'
    writes 'open("new", "w").write("6"); os.replace("new", path)'
    expect 0 types RERUN -- '^6$'

    # The program goes on only when its first line has been shown.
    first_line="print(1, file=open(path, 'w'))\nwhile not os.path.getsize('$PWD/log'): time.sleep(0.1)"
    writes "$first_line\nprint(2, file=open(path, 'a'))"
    expect 0 types 'RERUN >log && xargs <log' -- '^1 2$'
    writes "$first_line\nprint(3, file=open(path, 'w'))"
    expect 0 types 'RERUN >log && xargs <log' -- '^1 3$'

    for pause in 0 0.01; do
        writes "while True: print(6, file=open(path, 'a')); time.sleep($pause)"
        expect 0 types 'RERUN | head -n 2' -- '^6$' '!signal'
    done
done

writes 'f = open(path, "w"); f.writelines(f"{k}\\n" for k in range(10**6))'
expect 0 types 'RERUN >log && seq -f %.0f 0 999999 | cmp - log'

# The loop has an end, in case the guard fails. Nobody reads the output until the program has been stopped.
writes "f = open(path, 'w')\nfor _ in range(2000): f.write('6' * 2**20); time.sleep(0.005)\nsys.exit('ended')"
expect 0 types 'RERUN 2>errors | until [ -s errors ]; do sleep 0.1; done; cat errors' -- '^stopped: .*256 MiB' '!ended'

name="a command's children are stopped too"
put loop.sh 'echo 6 >>"$OUTPUT_PATH"; while [ -e go ]; do echo 6 >>"$OUTPUT_PATH"; sleep 0.01; done'
add_case one '2 3' 5
fails fake --command 'sh loop.sh; true'
typed=$(advised_command)
touch go
expect 0 types '{ RERUN | head -n 1; } 2>&1 | cat' -- '^6$' '!loop.sh'

writes 'print(os.isatty(1), os.isatty(2), os.tcgetpgrp(1) == os.getpgrp())'
expect 0 python3 -c 'import pty, sys; pty.spawn(["bash", "-c", sys.argv[1]])' "$typed" -- '^True True True' </dev/null

writes 'f = open(path, "w"); f.write("6\\n"); os.kill(0, 2); time.sleep(100)' # Ctrl-C
in_own_group bash -c "$typed" >log 2>&1
output=$(<log)
assert prints '^6$'
assert prints '^KeyboardInterrupt'
assert [ -z "$(find "$CARGO_TARGET_DIR" -name 'scratch.*')" ]
finish
