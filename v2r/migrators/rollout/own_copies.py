"""Gives React a copy of its own of each file that the two builds have with different content."""

import hashlib
import posixpath
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

# A built stylesheet is edited in place, so that every other byte of it stays.
_ADDRESS = re.compile(r"""(?i)((?:url\(|@import|image-set\()\s*["']?)([^"'()?#]+\.\w+)""")


@dataclass(frozen=True)
class OwnCopies:
    clashes: list[str]
    names: dict[str, str]
    """The path that React asks for -> that of its copy. It also has the stylesheets that do ask."""
    files: dict[str, bytes | Path]


def own_copies(
    vue: Mapping[str, Path], react: Mapping[str, Path], public_path: str, settled: Collection[str]
) -> OwnCopies:
    """`vue` and `react` are the built files. The `settled` ones are replaced for both apps."""
    clashes = [
        path
        for path in sorted(vue.keys() & react.keys())
        if not path.endswith(".html") and path not in settled
        if vue[path].read_bytes() != react[path].read_bytes()
    ]
    if not clashes:
        return OwnCopies([], {}, {})
    sheets = {
        path: file.read_text("utf-8", "surrogateescape")
        for path, file in react.items()
        if path.endswith(".css")
    }
    asks = {
        path: {_target(found[2], path, public_path) for found in _ADDRESS.finditer(css)}
        for path, css in sheets.items()
    }
    copied = set(clashes)
    # A stylesheet that changes needs a new name too: Vue may use it, and browsers may have kept it.
    while asking := {path for path in asks if asks[path] & copied} - copied:
        copied |= asking
    tag = hashlib.sha256(b"".join(react[path].read_bytes() for path in sorted(copied))).hexdigest()
    names = {path: f".react-{tag[:8]}".join(posixpath.splitext(path)) for path in sorted(copied)}
    files: dict[str, bytes | Path] = {
        name: _redirected(sheets[path], path, names, public_path) if path in sheets else react[path]
        for path, name in names.items()
    }
    return OwnCopies(clashes, names, files)


def _target(address: str, stylesheet: str, public_path: str) -> str:
    """The built file that an address in a stylesheet names. `public_path` may have an origin."""
    for start in (public_path, urlsplit(public_path).path):
        if address.startswith(start):
            return unquote(address.removeprefix(start))
    return posixpath.normpath(posixpath.join(posixpath.dirname(stylesheet), unquote(address)))


def _redirected(css: str, path: str, names: Mapping[str, str], public_path: str) -> bytes:
    def own(found: re.Match[str]) -> str:
        if not (name := names.get(_target(found[2], path, public_path))):
            return found[0]
        folder, slash, _ = found[2].rpartition("/")
        return found[1] + folder + slash + quote(posixpath.basename(name))

    return _ADDRESS.sub(own, css).encode(errors="surrogateescape")
