"""What an app records of the v2r that wrote its runtime, so that a later one can update it."""

import hashlib

from pydantic import BaseModel

STAMP = "v2r/version.json"


class Stamp(BaseModel, frozen=True):
    version: str
    files: dict[str, str]
    """The hash of each file as v2r wrote it, by its path in the app."""
    originals: dict[str, str] = {}
    """The text of those that an update merged with the team's edits, which git never had."""

    def text(self) -> str:
        return self.model_dump_json(indent=2, exclude_defaults=True) + "\n"


def hash_of(content: bytes) -> str:
    """Whichever line ends a checkout gave it."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16]
