"""A small process that cleans up after this one, however it ends: `kill -9` runs no handler."""

import os
import subprocess
import tempfile
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

# Its input closes when we are gone. The last line names the process groups that were running.
_SCRIPT = """
while read -r line; do groups=$line; done
for group in $groups; do kill -s KILL -- "-$group"; done
rm -rf -- "$1"
"""
_lock = threading.Lock()


def watch(groups: Iterable[int]) -> None:
    """Have these process groups, and no others, killed when this process ends."""
    with _lock:
        guard, _ = _guard()
        assert guard.stdin
        os.write(guard.stdin.fileno(), f"{' '.join(map(str, groups))}\n".encode())


def scratch_folder() -> tempfile.TemporaryDirectory[str]:
    """A temporary folder that does not outlive this process."""
    with _lock:
        _, parent = _guard()
    parent.mkdir(0o700, exist_ok=True)  # The system may sweep it away from an idle worker.
    return tempfile.TemporaryDirectory(dir=parent, prefix="", ignore_cleanup_errors=True)


@contextmanager
def large_scratch_folder() -> Iterator[str]:
    """It takes seconds to remove, so the caller does not wait for that."""
    folder = scratch_folder()
    try:
        yield folder.name
    finally:
        threading.Thread(target=folder.cleanup).start()


@cache
def _guard() -> tuple[subprocess.Popen[bytes], Path]:
    parent = Path(tempfile.mkdtemp(prefix="v2r-"))
    guard = subprocess.Popen(
        ["/bin/sh", "-c", _SCRIPT, "v2r-guard", parent],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        cwd="/",
        env={"PATH": os.defpath},
        start_new_session=True,
    )
    return guard, parent
