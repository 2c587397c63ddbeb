"""Runs v2r as a user does: the installed command, on a repository of its own."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.environments import repositories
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
