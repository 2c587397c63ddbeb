"""The one way in which a repair ends early."""

from v2r.specs.repairs import Cause


class Stop(Exception):
    """`can_resume` says that the model is not to blame, so the next run goes on from here."""

    def __init__(self, cause: Cause, reason: str, *, can_resume: bool = False) -> None:
        super().__init__(reason)
        self.cause: Cause = cause
        self.reason = reason
        self.can_resume = can_resume
