"""The one way in which a repair ends early."""

from v2r.specs.errors import V2RError, named
from v2r.specs.repairs import Cause


class Stop(Exception):
    """`can_resume` says that the model is not to blame, so the next run goes on from here."""

    def __init__(self, cause: Cause, reason: str, *, can_resume: bool = False) -> None:
        super().__init__(reason)
        self.cause: Cause = cause
        self.reason = reason
        self.can_resume = can_resume


def stop_for(error: Exception) -> Stop:
    """Whatever goes wrong in one repair, the others and the run go on."""
    if isinstance(error, Stop):
        return error
    if isinstance(error, V2RError | OSError):
        return Stop("environment", str(error), can_resume=True)
    return Stop("tool", f"v2r failed, which is a bug in v2r: {named(error)}.", can_resume=True)
