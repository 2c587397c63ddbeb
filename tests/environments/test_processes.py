import os
import signal
import subprocess
import sys

import pytest

from tests.driving import eventually
from v2r.environments.process import children as processes
from v2r.specs.errors import V2RError

INTERRUPTED = """
import sys, threading
from pathlib import Path
from v2r.environments.process import children as processes

folder = Path(sys.argv[1])
command = ["sh", "-c", "(echo up; sleep 600) > pipe & wait"]
with processes.reaping():
    worker = threading.Thread(
        target=processes.run, args=[command], kwargs={"cwd": folder, "log": folder / "log"}
    )
    worker.start()
    worker.join()
"""


def test_each_command_gets_its_own_part_of_a_shared_log(tmp_path):
    log = tmp_path / "logs/all.log"
    processes.run(["echo", "first"], cwd=tmp_path, log=log)
    result = processes.run(["sh", "-c", r"printf '\033[31mred' >&2; exit 3"], cwd=tmp_path, log=log)
    assert (result.ok, result.returncode, result.output) == (False, 3, "red")
    assert log.read_text().startswith("$ echo first\nfirst\n")


def test_a_command_that_hangs_is_stopped_with_its_children(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with os.fdopen(os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)) as pipe:
        command = ["sh", "-c", "sleep 600 > pipe & wait"]
        result = processes.run(command, cwd=tmp_path, log=tmp_path / "log", timeout=0.5)
        os.set_blocking(pipe.fileno(), True)
        assert pipe.read() == ""  # A pipe ends only when its last writer is gone.
    assert result.timed_out and "v2r stopped this command" in result.output


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_ends_the_children_of_every_thread(tmp_path, number):
    os.mkfifo(tmp_path / "pipe")
    parent = subprocess.Popen([sys.executable, "-c", INTERRUPTED, tmp_path])
    with (tmp_path / "pipe").open() as pipe:
        assert pipe.readline() == "up\n"
        parent.send_signal(number)
        assert pipe.read() == ""
    assert parent.wait() != 0


def test_a_signal_that_another_thread_gets_wakes_the_main_one():
    code = """
import signal, threading
from v2r.environments.process import children

def send():
    signal.pthread_kill(threading.get_ident(), signal.SIGTERM)

with children.reaping():
    threading.Timer(0.2, send).start()
    threading.Event().wait()
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=60)
    assert "KeyboardInterrupt" in done.stderr


def test_a_missing_program_is_named(tmp_path):
    with pytest.raises(V2RError, match="Cannot start no-such-program"):
        processes.run(["no-such-program"], cwd=tmp_path, log=tmp_path / "log")


KILLED = """
import sys
from pathlib import Path
from v2r.environments.process import children as processes, logs

folder = Path(sys.argv[1])
leaking = r"printf 'key: open-'; sleep 0.1; printf '\\033[1msesame\\nagain: open-ses'; sleep 600"
with logs.masking(lambda: lambda text: text.replace("open-sesame", "***")):
    processes.run(["sh", "-c", leaking], cwd=folder, log=folder / "log", shown=["open-sesame"])
"""


def test_a_log_never_holds_a_secret_even_after_a_kill(tmp_path):
    log = tmp_path / "log"
    with subprocess.Popen([sys.executable, "-c", KILLED, tmp_path]) as parent:
        eventually(lambda: log.exists() and "key:" in log.read_text())
        parent.kill()
    assert log.read_text() == "$ ***\nkey: ***\n"


def test_a_process_that_escapes_with_the_output_open_holds_nothing_up(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    escaping = "import os; print('hi', flush=True); os.setsid(); os.close(9); open('pipe').read()"
    command = ["sh", "-c", f'{{ "$0" -c "{escaping}" 9>&1 >&2 & }} | cat', sys.executable]
    assert processes.run(command, cwd=tmp_path, log=tmp_path / "log").output == "hi\n"
    (tmp_path / "pipe").write_text("")
