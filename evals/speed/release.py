"""The released v2r, built from this repository's history, as the baseline of a benchmark."""

import os
import sys
import tarfile
from pathlib import Path

from evals.speed.measuring import cost

COMMIT = "129eeb1"


def install_release(repository: Path, folder: Path) -> Path:
    """With the packages that it pinned. Gives the folder of its `v2r` and `python`."""
    archive, source, environment = folder / "source.tar", folder / "source", folder / "venv"
    folder.mkdir()
    cost("git", "archive", "--output", archive, COMMIT, cwd=repository)
    with tarfile.open(archive) as opened:
        opened.extractall(source, filter="data")
    uv = os.environ.get("UV", "uv")
    cost(uv, "venv", "--python", sys.executable, environment)
    pins = ("--constraints", source / "constraints.txt")
    cost(uv, "pip", "install", "--compile-bytecode", "--python", environment, source, *pins)
    return environment / "bin"
