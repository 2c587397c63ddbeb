"""Runs v2r and git as a user would."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

_IDENTITY = ("-c", "user.name=v2r", "-c", "user.email=v2r@example.com")


def v2r(scratch: Path, *arguments: str) -> Any:
    command = [str(Path(sys.executable).with_name("v2r")), *arguments, "--json"]
    env = os.environ | {"V2R_HOME": str(scratch / "home")}
    done = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
    if done.returncode > 1:
        raise RuntimeError(done.stderr)
    return json.loads(done.stdout)


def git(app: Path, *arguments: str) -> None:
    subprocess.run(["git", *_IDENTITY, *arguments], cwd=app, check=True)


def commit(app: Path) -> None:
    git(app, "add", "--all")
    git(app, "commit", "--quiet", "--allow-empty", "--message=Change the app")
