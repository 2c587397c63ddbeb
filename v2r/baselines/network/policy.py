"""Which requests may leave the browser."""

import re
from collections.abc import Iterable
from enum import Enum
from fnmatch import fnmatchcase
from urllib.parse import unquote, urlsplit

from v2r.baselines.network.writes import looks_like_write
from v2r.environments.serving.static_server import APP_HOST, APP_ORIGIN
from v2r.specs.spec import Network

_READING = ("GET", "HEAD")
_LOGOUT = re.compile(r"(log|sign)[-_]?(out|off)(?![a-z])|(log|sign)[-_]?(out|off)(?-i:[A-Z])", re.I)


class Fate(Enum):
    SEND = "send"
    STUB = "stub"
    BLOCK = "block"


class Reach(Enum):
    """Which reads may go to an allowed host. The app's dev server is kept offline, and is none."""

    ALLOWED = "all"
    NAMED = "those that network.reads names"
    NONE = "none"


def backend_pairs(network: Network) -> list[tuple[str, str]]:
    """The start of a URL that the app asks for, and what replaces it. The longest comes first."""
    pairs = (
        ((APP_ORIGIN + start if start.startswith("/") else start).rstrip("/"), other.rstrip("/"))
        for start, other in network.backends.items()
    )
    return sorted(pairs, key=lambda pair: -len(pair[0]))


def moved(url: str, pairs: Iterable[tuple[str, str]]) -> str | None:
    """By the first pair that fits whole segments: /api takes /api/users, but not /apiary."""
    for start, other in pairs:
        if url.startswith(start) and url[len(start) :][:1] in "/?":
            return other + url.removeprefix(start)
    return None


def fate(
    network: Network,
    method: str,
    url: str,
    *,
    sends_writes: bool = False,
    after_action: bool = False,
    reach: Reach = Reach.ALLOWED,
) -> Fate:
    elsewhere = moved(url, backend_pairs(network))
    is_allowed = elsewhere or lists_host(network.allow, url)
    is_outside = urlsplit(elsewhere or url).netloc != APP_HOST
    if is_outside and (lists_host(network.deny, elsewhere or url) or not is_allowed):
        return Fate.BLOCK
    if lists_request(network.never, method, url) or (is_outside and reach is Reach.NONE):
        return Fate.STUB
    if sends_writes or lists_request(network.reads, method, url):
        return Fate.SEND
    if is_outside and reach is Reach.NAMED:
        return Fate.STUB
    may_write = _LOGOUT.search(_path_and_query(url)) or (after_action and looks_like_write(url))
    return Fate.SEND if method in _READING and not may_write else Fate.STUB


def lists_host(globs: list[str], url: str) -> bool:
    address = urlsplit(url)
    names = (address.hostname or "", address.netloc.lower())
    return any(fnmatchcase(name, glob.lower()) for glob in globs for name in names)


def lists_request(rules: list[str], method: str, url: str) -> bool:
    path, whole = unquote(urlsplit(url).path), _path_and_query(url)
    return any(
        verb in ("*", method) and fnmatchcase(whole if "?" in glob else path, glob)
        for verb, glob in map(str.split, rules)
    )


def _path_and_query(url: str) -> str:
    address = urlsplit(url)
    return unquote(f"{address.path}?{address.query}")
