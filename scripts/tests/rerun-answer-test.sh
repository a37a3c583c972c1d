#!/usr/bin/env bash
# The rerun command shows what the program wrote to its answer file, and harms no file that its output goes to.
. "$(dirname "$0")/rerun-helpers.sh"

label='^--- the answer file, .* in place of standard output ---$'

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
        assert [ "$(grep -hv -e "$label" log errors | sort | xargs)" = '6 debug earlier earlier warning' ]
        assert grep -qx warning errors
        expect 0 types 'RERUN >log 2>&1'
        assert [ "$(grep -v -e "$label" log | sort | xargs)" = '6 debug warning' ]
        assert [ "$(grep -v -e 6 -e "$label" log | xargs)" = 'debug warning' ]
        expect 0 python3 "$scratch/on-socket.py" "$typed" -- '^debug$' '^warning$' '^6$'
    done

    writes 'print(6, file=open(path, "w"), flush=True); os.abort()'
    expect 134 types RERUN -- '^6$' '^exit status 134: signal ABRT$' "$label"
    assert prints_lines 3 .

    # It is a plain file that is not there at first, as in the judged run.
    writes 'f = open(path, "x+"); f.write("7"); f.seek(0); f.write("6"); f.seek(0); print("read", f.read())'
    expect 0 types 'RERUN >log; cat log' -- 'read 6'
    writes 'open("new", "w").write("6"); os.replace("new", path)'
    expect 0 types RERUN -- '^6$'

    writes 'for k in "123": open(path, "w").write(k); time.sleep(0.3)'
    expect 0 types 'RERUN >log' -- "$label"
    assert [ "$(<log)" = 3 ]

    # The label parts the answer from standard output.
    writes 'print(7, end=""); open(path, "w").write("5")'
    expect 0 types RERUN -- "$label"
    assert [ "$(grep -v -e "$label" <<<"$output" | tr '\n' /)" = 7/5/ ]
    writes 'print(5); print(file=open(path, "w"))'
    expect 0 types RERUN -- '^5$' "$label"
done

writes 'f = open(path, "w"); f.writelines(f"{k}\\n" for k in range(10**6))'
expect 0 types 'RERUN >log && seq -f %.0f 0 999999 | cmp - log'

# An empty file is judged if a package names it, but not as OUTPUT_PATH.
writes 'print(5); open(path, "w")'
expect 0 types RERUN -- '^5$' '^--- the answer file, output.txt, '
writes 'print(5); open(os.environ["OUTPUT_PATH"], "w")'
expect 0 types RERUN -- '^5$' '!---'
writes 'open(os.environ["OUTPUT_PATH"], "w").write("5")'
expect 0 types RERUN -- '^5$' '^--- the answer file, OUTPUT_PATH, '

# The program goes on only when its first lines have been shown.
writes "print(1, flush=True); print(2, file=sys.stderr)
while not (os.path.getsize('$PWD/log') and os.path.getsize('$PWD/errors')): time.sleep(0.1)"
expect 0 types 'RERUN >log 2>errors'

writes 'print(os.isatty(1), os.isatty(2), os.tcgetpgrp(1) == os.getpgrp())'
expect 0 python3 -c 'import pty, sys; pty.spawn(["bash", "-c", sys.argv[1]])' "$typed" -- '^True True True' </dev/null
finish
