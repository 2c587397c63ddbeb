"""The router's path patterns, such as `/books/:id(\\d+)?`."""

import re
from functools import cache

_PARAMETER = re.compile(r"([/.]?)(?:(?::\w+)?\(((?:\\.|[^\\()])+)\)|:\w+)([?*+]?)|\*")
_NO_SUCH_PAGE = "no-such-page"
_MADE_UP_VALUES = ("1", "11", "101", "2025", "maple", "00000000-0000-4000-8000-000000000101")


def join(parent: str | None, path: str) -> str:
    """A child's full pattern, with no slash at its end."""
    full = path if parent is None or path.startswith("/") else f"{parent}/{path}"
    return re.sub(r"/+", "/", full).rstrip("/") or "/"


def matches(pattern: str, path: str) -> bool:
    return any(map(_compiled(pattern).fullmatch, (path.rstrip("/"), path)))


def expression(pattern: str) -> str:
    """What `matches` uses, in the syntax that Python and JavaScript share."""
    return _compiled(pattern).pattern


def plain_path(pattern: str) -> str | None:
    """A path for the pattern that needs no real value: none is asked for, or any will do."""

    def fill(found: re.Match[str]) -> str:
        if found[0] == "*" or (found[2] == ".*" and found.start() == 0):
            return (found[1] or "") + _NO_SUCH_PAGE
        return "" if found[3] in ("?", "*") else "\0"

    path = _PARAMETER.sub(fill, pattern)
    return None if "\0" in path else "/" + path.lstrip("/")


def made_up_path(pattern: str) -> str | None:
    """A path for the pattern with a made-up value for each parameter, if one fits."""

    def fill(found: re.Match[str]) -> str:
        if found[3] in ("?", "*"):
            return ""
        own = found[2] or ""
        tried = (*_MADE_UP_VALUES, *re.findall(r"[\w-]+", own))
        fitting = (e for e in tried if _compiled(found[0]).fullmatch((found[1] or "") + e))
        return (found[1] or "") + next(fitting, "\0")

    path = _PARAMETER.sub(fill, pattern)
    return path if "\0" not in path and matches(pattern, path) else None


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    pattern = pattern.rstrip("/")
    parts, position = [], 0
    for found in _PARAMETER.finditer(pattern):
        parts += [re.escape(pattern[position : found.start()]), _parameter(found)]
        position = found.end()
    try:
        return re.compile("".join(parts) + re.escape(pattern[position:]), re.IGNORECASE)
    except re.error:
        return re.compile("(?!)")


def _parameter(found: re.Match[str]) -> str:
    if found[0] == "*":
        return ".*"
    value = found[2] or f"[^{found[1] or '/'}]+"
    one = f"(?:{re.escape(found[1])}(?:{value}))"
    # The slash at a path's end is dropped before matching, so `/:rest(.*)` must do without it.
    return one + ("?" if found[2] == ".*" and found.start() == 0 else found[3])
