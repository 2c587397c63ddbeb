"""Runs v2r as a user does: the installed command, on a repository of its own."""

import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler
from pathlib import Path

from tests.environments import repositories
from v2r.environments.servers import serving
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


class User:
    def __init__(self, home, command=V2R):
        self.command = command
        self.environment = os.environ | {"V2R_HOME": str(home)}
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
