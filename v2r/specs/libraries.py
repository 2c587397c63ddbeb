"""What becomes of a Vue library."""

from typing import Literal

from pydantic import BaseModel

Way = Literal["kit", "translation", "bridge"]
"""From the first that v2r tries to the last."""


class LibraryOutcome(BaseModel, frozen=True):
    name: str
    way: Way | Literal["package"]
    """A `package` needs no Vue, and is installed as it is."""
    version: str | None = None
    licence: str | None = None
    why: str | None = None
    """A sentence on why it does not go an earlier way, or on what of it does not."""

    def __str__(self) -> str:
        return f"{self.name}: {self.way}" + (f". {self.why}" if self.why else "")
