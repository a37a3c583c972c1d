#!/usr/bin/env bash
# What ends a rerun early: a signal, an output that nobody reads, or too large a file.
# `expect` reads until no process holds the output open, and each program ends by itself in case nothing stops it.
. "$(dirname "$0")/rerun-helpers.sh"

has_no_folder() {
    [ -z "$(find "$CARGO_TARGET_DIR" -name 'scratch.*')" ]
}

# Prints how the command ended. Until its output has ended too, a dead script keeps its process number.
put "$scratch/start.py" 'import subprocess, sys
job = subprocess.Popen(["bash", "-c", "export RERUN_PID=$$; exec " + sys.argv[1]], stdout=subprocess.PIPE,
                       stderr=subprocess.STDOUT, start_new_session=True)
if sys.argv[2] == "at-once": job.wait()
print(job.stdout.read().decode(), "status", job.wait())'

start() {
    in_own_group python3 "$scratch/start.py" "$typed" "${1-late}"
}

flood="f = open(path, 'w')\nfor _ in range(2000): f.write('6' * 2**20); time.sleep(0.005)\nsys.exit('ended')"

for answer_path in "os.environ['OUTPUT_PATH']" "'output.txt'"; do
    polygon std::wcmp '<judging output-file="output.txt"/>'

    # Ctrl-C. The program writes its answer afterwards.
    writes 'f = open(path, "w"); f.write("6\\n"); os.kill(0, 2); time.sleep(20)'
    expect 0 start -- ^KeyboardInterrupt 'status 130$' '!cut here|signal'
    assert prints_lines 1 '^6$'
    assert has_no_folder

    writes 'print(*range(10**6), sep="\\n", file=open(path, "w"), flush=True); os.kill(0, 2); time.sleep(20)'
    expect 0 start -- '^--- cut here: 6887900 of 6888890 bytes' 'status 130$'
    assert [ "$(grep -Eo '^[0-9]+$|cut here' <<<"$output")" = "$(seq 0 99; echo cut here; seq 999900 999999)" ]

    # The label is in the log too, so that the start and the end are not read as one answer.
    writes "$flood"
    expect 137 types 'RERUN >log' -- '^stopped: .*256 MiB' '!ended'
    assert [ "$(awk '{ print /^--- cut here/ ? "cut" : length($0) }' log | xargs)" = '16384 cut 16384' ]
done

# The program goes on after Ctrl-C. The pause lets the guard start.
writes "import signal; signal.signal(signal.SIGINT, signal.SIG_IGN); time.sleep(1); os.kill(0, 2)\n$flood"
expect 0 start -- '^stopped: .*256 MiB' '!ended' 'status 130$'
assert has_no_folder

# The pause lets the log's pipe be set up, as it is long before a person presses the keys.
writes 'print(6, file=open("debug", "w"), flush=True); time.sleep(1); os.kill(0, 2); time.sleep(20)'
in_own_group bash -c "$typed" >log 2>&1
output=$(<log)
assert [ "$(grep -Eo '^KeyboardInterrupt|file debug|^6$' log | xargs)" = 'KeyboardInterrupt file debug 6' ]

# The program goes on after a signal, and keeps making files. It has a child and a grandchild.
stubborn='import signal, subprocess
for number in signal.SIGHUP, signal.SIGTERM: signal.signal(number, signal.SIG_IGN)
subprocess.Popen("(sleep 20; echo grandchild went on); echo child went on", shell=True)
script, end = int(os.environ["RERUN_PID"]), time.time() + 20
SEND
while time.time() < end:
    try: open(str(time.time_ns() % 997), "w").close()
    except OSError: pass
print("program went on")'
for signal in 1 9 15; do
    writes "${stubborn/SEND/os.kill(script, $signal)}"
    for waiting in at-once late; do
        expect 0 start $waiting -- "^ status -$signal\$"
        assert prints_lines 1 .
        assert has_no_folder
    done
done

# As `timeout` does: to the script, and then to its group.
for signal in 1 15; do
    writes "${stubborn/SEND/time.sleep(1); os.kill(script, $signal); os.kill(0, $signal)}"
    expect 0 start -- "^ status -$signal\$"
    assert prints_lines 1 .
    assert has_no_folder
done

name="a command's children are stopped too"
put loop.sh 'kill ${RERUN_PID-} 2>/dev/null && sleep 20; echo went on'
add_case one '2 3' 5
fails fake --command 'sh loop.sh; true'
typed=$(advised_command)
expect 0 start -- 'status -15$' '!went on'

name='SIGPIPE gets no remark'
fails fake --command 'seq 1000000'
typed=$(advised_command)
expect 0 types '{ RERUN; echo "status $?" >&2; } | head -n 1' -- '^1$' '^status 141$'
assert prints_lines 2 .

writes 'print(*range(10**6), sep="\\n", file=open(path, "w")); sys.exit(7)'
expect 0 types '{ RERUN; echo "status $?" >&2; } | head -n 1' -- '^0$' '^status 7$'
assert prints_lines 3 .
expect 0 types '{ until [ -e closed ]; do sleep 0.1; done; RERUN 2>&1; echo "status $?" >&2; } |
    { exec <&-; touch closed; }' -- '^status 7$'
assert has_no_folder
finish
