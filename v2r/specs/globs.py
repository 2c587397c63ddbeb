"""Globs over routes and paths: `*` stays inside a segment and `**` crosses them."""

import re
from collections.abc import Iterable
from functools import cache

_WILDCARDS = {"**/": "(?:.*/)?", "/**": "(?:/.*)?", "**": ".*", "*": "[^/]*"}
_WILDCARD = re.compile(r"(\*\*/|/\*\*$|\*\*|\*)")


@cache
def _compiled(glob: str) -> re.Pattern[str]:
    parts = _WILDCARD.split(glob.removeprefix("./").rstrip("/"))
    return re.compile("".join(_WILDCARDS.get(part) or re.escape(part) for part in parts))


def matches_any(globs: Iterable[str], path: str) -> bool:
    """`/orders/**` matches `/orders` as well as everything below it."""
    return any(_compiled(glob).fullmatch(path.rstrip("/")) for glob in globs)
