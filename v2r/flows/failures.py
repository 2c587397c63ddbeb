"""Turns whatever stopped a run into a cause and a cure."""

import traceback
from contextlib import suppress

from v2r.environments.paths import state_home
from v2r.specs.errors import V2RError


def explained(error: Exception) -> V2RError:
    if isinstance(error, V2RError):
        return error
    if isinstance(error, OSError):
        return V2RError(str(error), "Check the path, its permissions and the free disk space.")
    log = state_home() / "crash.log"
    with suppress(OSError), log.open("a", encoding="utf-8") as file:
        traceback.print_exception(error, file=file)
    return V2RError(f"v2r crashed: {error!r}", f"This is a bug. Report it with {log}.")
