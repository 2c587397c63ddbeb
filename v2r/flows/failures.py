"""Turns whatever stopped a run into a cause and a cure."""

import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from v2r.environments.paths import cache_home, state_home
from v2r.specs.errors import V2RError, named, stack_of

_NEARLY_FULL = 20_000_000


class _DiskFullError(V2RError):
    """An error may be explained more than once on its way up."""


def explained(error: Exception) -> V2RError:
    # Git, npm, SQLite and the browser each have their own way to fail on a full disk.
    if (full := _on_a_full_disk()) and not isinstance(error, _DiskFullError):
        cause = error.cause if isinstance(error, V2RError) else named(error)
        return _DiskFullError(
            f"{cause}\nThe disk that holds {full} is full.",
            "Free some space, for instance with `v2r clean`, and run the same command again.",
        )
    if isinstance(error, V2RError):
        return error
    if isinstance(error, OSError):
        cure = "Check the path, its permissions and the free disk space."
        return V2RError(str(error) or type(error).__name__, cure)
    log = state_home() / "crash.log"
    with suppress(OSError), log.open("a", encoding="utf-8") as file:
        print(stack_of(error), file=file)
    return V2RError(f"v2r crashed: {named(error)}.", f"This is a bug. Report it with {log}.")


def _on_a_full_disk() -> Path | None:
    for place in (state_home, cache_home, tempfile.gettempdir):
        with suppress(V2RError, OSError):
            if shutil.disk_usage(place()).free < _NEARLY_FULL:
                return Path(place())
    return None
