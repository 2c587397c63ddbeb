"""What a call does to files, commands, the network and MCP servers, whichever tool makes it."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from v2r.migrators.agent.workspace import BothApps
from v2r.specs.repairs import Edits

_HOST = re.compile(r"""(?:\b(?:https?|wss?|ftp):|["'`(])//(?:[^\s/@"'`]*@)?([\w.-]+|\[[\w:]+])""")
_RELATIVE_PATH = re.compile(r"""["'`(](\.\.?/[^"'`)?\s]+)""")
_NAMESPACES = {"www.w3.org"}


@dataclass(frozen=True)
class Effect:
    kind: Literal["read", "write", "command", "network", "mcp"]
    target: str
    text: str | None = field(default=None, compare=False)
    """What a write would put there, where that is known."""

    def __str__(self) -> str:
        return f"{self.kind} {self.target}"


def hosts_in(text: str) -> set[str]:
    return {host.lower() for host in _HOST.findall(text)} - _NAMESPACES


def effects_of(edits: Edits, app: BothApps) -> Iterator[Effect]:
    """Code reads the files that it imports, and reaches the hosts that it names."""
    for path, text in edits.items():
        yield Effect("write", path, text)
        before = f"{app.text(path)}\n{app.text(app.origin(path))}"
        for host in sorted(hosts_in(text or "") - hosts_in(before)):
            yield Effect("network", host)
        imported = {*_RELATIVE_PATH.findall(text or "")} - {*_RELATIVE_PATH.findall(before)}
        for name in sorted(imported):
            yield Effect("read", posixpath.join(posixpath.dirname(path), name))
