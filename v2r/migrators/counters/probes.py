"""The places in a source file whose running is counted."""

import re
from dataclasses import dataclass, field
from itertools import count

RAN = "Math.v2rRan"
"""Counters assign their number to it. Templates may name `Math`, and Node and workers have it."""
EACH = "Math.v2rEach"
"""Takes a number and a `v-for` list, and gives the list back."""
GETTER = "getters."
"""Precedes the key of a store's getter, whose name is often a common word."""


@dataclass(frozen=True)
class Probe:
    number: int
    file: str
    line: int
    kind: str
    text: str
    """The first line of its source."""
    names: tuple[str, ...] = ()
    """Of the outermost function around it, after those of the objects that hold that."""
    words: frozenset[str] = frozenset()
    """The names in its code, which is what it may call. A tag begins with `<`."""
    keys: frozenset[str] = frozenset()
    """Those by which a store can be called: its strings, constants and getters."""
    code: int = 0
    """A hash of its tokens, without those of the probes inside it."""
    name: str = ""
    """Of a function."""


@dataclass
class Counted:
    """A file with counters in it."""

    file: str
    numbers: "count[int]"
    text: str = ""
    probes: list[Probe] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)
    """What has no counters, with file and line."""

    def leave_out(self, line: int, what: str) -> None:
        self.gaps.append(f"{self.file}:{line} {what}")


def first_line(text: str) -> str:
    return re.split(r"[\r\n]", text.strip(), maxsplit=1)[0].rstrip()
