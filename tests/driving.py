"""Runs v2r as a user does: the installed command, on a repository of its own."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from types import SimpleNamespace

from tests.environments import repositories
from v2r.environments.serving.servers import serving
from v2r.flows.demo import EXAMPLE

V2R = Path(sys.executable).with_name("v2r")


def write(folder, files):
    repositories.write(folder, files)
    return folder


def commit(folder, files):
    repositories.commit(folder, files)
    return folder


def example(folder, files=None):
    """The bundled example as a repository, with `files` written over it."""
    shutil.copytree(EXAMPLE, folder)
    return commit(folder, files or {})


def tiny(folder, files=None):
    """An app of two pages as a repository, with `files` written over it."""
    shutil.copytree(Path(__file__).with_name("apps") / "tiny", folder)
    return commit(folder, files or {})


def eventually(condition, seconds=60):
    """The first true value of `condition`."""
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.2)
    return found


@contextmanager
def receiver(status=204):
    """A webhook on loopback: its URL, and the events that it gets."""
    events = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            events.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(status)
            self.end_headers()

    with serving(Handler) as url:
        yield url, events


def running():
    """Each live process with its parent."""
    parents = {}
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, parent = stat.read_bytes().rpartition(b")")[2].split()[:2]
            if state != b"Z":
                parents[int(stat.parent.name)] = int(parent)
    return parents


def descendants(pid):
    found, parents = [pid], running()
    for parent in found:
        found += [child for child in parents if parents[child] == parent]
    return found[1:]


class User:
    def __init__(self, home, command=V2R, prefect="off"):
        """Prefect takes longer to start than most runs here take, so only some tests have it."""
        self.command = command
        self.environment = os.environ | {"V2R_HOME": str(home), "V2R_PREFECT": prefect}
        self.environment.pop("PREFECT_API_URL", None)

    def run(self, *arguments, cwd=None, **variables):
        result = subprocess.run(
            [self.command, *arguments],
            env=self.environment | variables,
            cwd=cwd,
            capture_output=True,
            text=True,
            timeout=1200,
        )
        assert "Traceback" not in result.stderr, result.stderr
        return result

    @contextmanager
    def serving(self, *arguments):
        """The output of a command that runs until Ctrl-C."""
        options = {"env": self.environment, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen([self.command, *arguments], **options) as process:
            try:
                yield process.stdout
            finally:
                process.send_signal(signal.SIGINT)
        assert process.returncode == 0

    def interrupted(self, *arguments, at):
        """Press Ctrl-C when the progress says `at`."""
        options = {"env": self.environment, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen([self.command, *arguments], **options) as process:
            assert any(at in line for line in process.stderr)
            children = descendants(process.pid)
            process.send_signal(signal.SIGINT)
            said = process.stderr.read()
        assert children or sys.platform != "linux"
        for _ in range(100):
            if not (survivors := sorted(running().keys() & children)):
                break
            time.sleep(0.1)
        return SimpleNamespace(status=process.returncode, said=said, survivors=survivors)

    def json(self, *arguments, status=0, cwd=None):
        result = self.run(*arguments, "--json", cwd=cwd)
        assert result.returncode == status, result.stdout + result.stderr
        return json.loads(result.stdout)

    def refusal(self, *arguments, **variables):
        """The message, which must give a cause and then a cure."""
        result = self.run(*arguments, **variables)
        assert (result.returncode, result.stdout) == (2, ""), result.stderr
        message = result.stderr[result.stderr.index("error: ") :]
        assert len(message.splitlines()) > 1
        assert "crashed" not in message
        return message
