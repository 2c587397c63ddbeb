"""Which requests may leave the browser."""

import re
from enum import Enum
from fnmatch import fnmatchcase
from urllib.parse import unquote, urlsplit

from v2r.environments.static_server import APP_HOST
from v2r.specs.spec import Network

_READING = ("GET", "HEAD")
_LOGOUT = re.compile(r"(log|sign)[-_]?(out|off)(?![a-z])|(log|sign)[-_]?(out|off)(?-i:[A-Z])", re.I)


class Fate(Enum):
    SEND = "send"
    STUB = "stub"
    BLOCK = "block"


def fate(network: Network, method: str, url: str) -> Fate:
    address = urlsplit(url)
    names = (address.hostname or "", address.netloc.lower())

    def lists_host(globs: list[str]) -> bool:
        return any(fnmatchcase(name, glob.lower()) for glob in globs for name in names)

    if address.netloc != APP_HOST and (lists_host(network.deny) or not lists_host(network.allow)):
        return Fate.BLOCK
    path = unquote(address.path)
    whole = f"{path}?{unquote(address.query)}"

    def lists_request(rules: list[str]) -> bool:
        return any(
            verb in ("*", method) and fnmatchcase(whole if "?" in glob else path, glob)
            for verb, glob in map(str.split, rules)
        )

    if lists_request(network.never):
        return Fate.STUB
    if lists_request(network.reads):
        return Fate.SEND
    return Fate.SEND if method in _READING and not _LOGOUT.search(whole) else Fate.STUB
