"""The gates and the sandbox, as the flow hands them to a repair."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

from v2r.specs.answers import Reply
from v2r.specs.repairs import Evidence
from v2r.specs.translation import Diagnostic

ReactFiles = Mapping[str, bytes]
"""The whole React app, by path in it."""


@dataclass(frozen=True)
class Ran:
    output: str
    ok: bool
    changed: Mapping[str, bytes | None] = field(default_factory=dict)
    """What the command did to its copy of the React app. None is a deleted file."""


class Checks(Protocol):
    """For one task."""

    def examine(self, files: ReactFiles) -> Evidence:
        """Every gate, and the browser on the task's page."""

    def unseen(self, files: ReactFiles) -> list[str]:
        """The code that `files` change or remove, and that never ran in the browser."""

    def merge(self, files: ReactFiles, subject: str, body: str) -> Evidence:
        """Commit, if the task's page passes and no other page is the worse for it."""

    def obstacles(self, source: str) -> list[str]:
        """A source's shape, and then the reasons. Empty if the compiler did not translate it."""

    def compare_css(self, files: ReactFiles) -> list[Diagnostic] | None:
        """None if `files` do not build, or the Vue build left no record."""

    def made_up_answers(self) -> dict[str, Reply]:
        """Those of the task's page, by request."""

    def run(self, command: str, files: ReactFiles, seconds: float) -> Ran:
        """A shell line, in the sandbox, on a copy."""

    def serve(self, urls: list[str], files: ReactFiles, seconds: float) -> Ran:
        """What the dev server answers to `urls`, in the sandbox, on a copy."""
