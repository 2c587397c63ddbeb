"""Tells two installations of v2r apart, also between releases."""

import hashlib
from functools import cache
from pathlib import Path

from v2r.environments.serving.dists import files_under

_PACKAGE = Path(__file__).parents[1]


@cache
def release() -> str:
    from importlib.metadata import version  # It is slow to import.

    return version("v2r")


@cache
def edition() -> str:
    """A hash of v2r's own files."""
    return content_hash(_PACKAGE)


def content_hash(folder: Path) -> str:
    hashed = hashlib.sha256()
    for file in files_under(folder):
        if "__pycache__" not in file.parts:
            hashed.update(bytes(file.relative_to(folder)) + b"\0")
            hashed.update(hashlib.sha256(file.read_bytes()).digest())
    return hashed.hexdigest()[:16]
