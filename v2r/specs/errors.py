"""The one error that users see, and how any other is told without what it holds."""

import traceback
from pathlib import Path


class V2RError(Exception):
    """v2r could not run. `cause` says why and `cure` what to do about it."""

    def __init__(self, cause: str, cure: str = "") -> None:
        super().__init__(cause, cure)
        self.cause = cause
        self.cure = cure

    def __str__(self) -> str:
        return f"{self.cause}\n{self.cure}".strip()


def named(error: BaseException) -> str:
    """Its type and place. The message and the repr of an error can hold a whole file."""
    if isinstance(error, BaseExceptionGroup):
        return ", ".join(map(named, error.exceptions))
    if isinstance(error, V2RError) or (isinstance(error, OSError) and error.strerror):
        return str(error)
    last = traceback.extract_tb(error.__traceback__)[-1:]
    return type(error).__name__ + "".join(f" at {Path(e.filename).name}:{e.lineno}" for e in last)


def stack_of(error: BaseException) -> str:
    """Its traceback and those of its causes, without their messages."""
    chain = [error]
    for each in chain:
        inner = each.exceptions if isinstance(each, BaseExceptionGroup) else ()
        causes = (*inner, each.__cause__ or each.__context__)
        chain += [cause for cause in causes if cause and cause not in chain]
    return "\n".join(
        "".join([*traceback.format_tb(each.__traceback__), type(each).__name__, "\n"])
        for each in reversed(chain)
    )
