"""One v2r at a time for each app. The system frees a lock when its holder dies."""

import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime

from filelock import FileLock, Timeout

from v2r.environments.files import write_whole
from v2r.environments.paths import state_home
from v2r.specs.errors import V2RError


class BusyError(V2RError):
    """Another v2r holds the lock."""


@contextmanager
def holding(name: str, activity: str) -> Iterator[None]:
    """Whoever comes second is told that another v2r is `activity`, and which one."""
    lock = FileLock(state_home() / "locks" / f"{name}.lock", blocking=False)
    holder = state_home() / "locks" / f"{name}.holder"
    try:
        lock.acquire()
    except Timeout as error:
        who = ""
        with suppress(FileNotFoundError):
            who = f": {holder.read_text(encoding='utf-8')}"
        raise BusyError(
            f"Another v2r is {activity}{who}.", "Wait for it to end, or stop it."
        ) from error
    try:
        since = f"{datetime.now(UTC):%Y-%m-%d %H:%M} UTC"
        write_whole(holder, f"process {os.getpid()} on {socket.gethostname()}, since {since}")
        yield
    finally:
        holder.unlink(missing_ok=True)
        lock.release()
