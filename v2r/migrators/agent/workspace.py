"""The files that a repair sees. Its edits lie over them in memory until they are merged."""

import difflib
import hashlib
import os
import posixpath
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from v2r.environments.secrets.encrypted import Encrypted
from v2r.migrators.project.files import STYLES, Files
from v2r.specs.repairs import Edits
from v2r.specs.spec import Scope

REACT = "react/"
_SECRET_NAME = re.compile(
    r"(^|/)(\.env[^/]*|[^/]*\.(env|pem|key|p12|pfx)|\.(npmrc|yarnrc[^/]*|netrc|git|ssh|aws)"
    r"|id_(rsa|ecdsa|ed25519))(/|$)",
    re.IGNORECASE,
)


def version(*parts: str | bytes | None) -> str:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(
            repr(part.encode(errors="replace") if isinstance(part, str) else part).encode()
        )
    return digest.hexdigest()[:12]


def has_secret_name(path: str) -> bool:
    return bool(_SECRET_NAME.search(path))


def stem_of_stylesheet(path: str) -> str:
    return re.sub(r"(\.scoped)?(\.module)?\.\w+$", "", path)


@dataclass
class BothApps:
    """Both apps, with paths as on the branch. All the repairs of a run share one."""

    vue: Files
    react: Mapping[str, bytes]
    """By path in the React app. A merge replaces it whole."""
    scope: Scope = field(default_factory=Scope)
    origins: Mapping[str, str] = field(default_factory=dict)
    """Path in the React app -> the Vue source that it was translated from."""
    in_conflict: Collection[str] = ()
    """The files with an open merge conflict, each by its origin. Any commit would close it."""
    encrypted: Encrypted = field(default_factory=Encrypted)

    def resolve(self, path: str) -> str | None:
        """Where a path leads, through `..` and links. None if that is outside the app."""
        path = posixpath.normpath(path.replace("\\", "/"))
        if "\0" in path:
            return None
        if path.startswith(REACT):
            return path
        root = os.path.realpath(self.vue.root)
        real = Path(os.path.realpath(Path(root, path)))
        return real.relative_to(root).as_posix() if real.is_relative_to(root) else None

    def origin(self, path: str) -> str:
        """The path in the Vue app that a path of either app stands for."""
        if not path.startswith(REACT):
            return path
        if (inner := path.removeprefix(REACT)) in self.origins:
            return self.origins[inner]
        if inner in self.vue or not inner.endswith(STYLES):
            return inner
        # A repair has moved a component's styles into a file beside it.
        stem = stem_of_stylesheet(inner)
        return self.origins.get(f"{stem}.jsx") or self.origins.get(f"{stem}.tsx") or inner

    def is_secret(self, path: str) -> bool:
        """By its own name, by that of the file that it was made from, or by where a link leads.

        So is a file that holds a value of an encrypted one.
        """
        origin = self.origin(path)
        target = self.resolve(origin)
        names = {path, path.removeprefix(REACT), origin, target or origin}
        folders = {str(folder) for name in names for folder in Path(name).parents[:-1]}
        is_named = any(has_secret_name(name) or self.encrypted.covers(name) for name in names)
        is_named = is_named or bool(
            self.encrypted and self.encrypted.covers(path, self.read(path) or b"")
        )
        return target is None or is_named or any(map(self.scope.forbids, names | folders))

    def read(self, path: str) -> bytes | None:
        if path.startswith(REACT):
            return self.react.get(path.removeprefix(REACT))
        return self.vue.peek(path).encode() if path in self.vue else None

    def text(self, path: str) -> str:
        return (self.read(path) or b"").decode(errors="replace")

    def versions(self, paths: Iterable[str]) -> dict[str, str]:
        return {path: version(self.read(path)) for path in paths}

    def with_edits(self, edits: Edits) -> dict[str, bytes]:
        """The whole React app, by path in it."""
        changed = {path.removeprefix(REACT): text for path, text in edits.items()}
        kept = {path: content for path, content in self.react.items() if path not in changed}
        return kept | {path: text.encode() for path, text in changed.items() if text is not None}


class Workspace:
    def __init__(self, app: BothApps, edits: Edits) -> None:
        self.app = app
        self.edits = edits

    def read(self, path: str) -> bytes | None:
        if path not in self.edits:
            return self.app.read(path)
        text = self.edits[path]
        return None if text is None else text.encode()

    def text(self, path: str) -> str:
        return (self.read(path) or b"").decode(errors="replace")

    def apply(self, edits: Edits) -> None:
        for path, text in edits.items():
            self.edits[path] = text
            if self.read(path) == self.app.read(path):
                del self.edits[path]

    def react_files(self) -> dict[str, bytes]:
        return self.app.with_edits(self.edits)

    def visible_paths(self) -> list[str]:
        vue = (path for path in self.app.vue.paths if not path.startswith(REACT))
        react = (REACT + path for path in self.react_files())
        return sorted(path for path in (*vue, *react) if not self.app.is_secret(path))

    def diff(self) -> str:
        return "\n".join(
            line
            for path in sorted(self.edits)
            for line in difflib.unified_diff(
                self.app.text(path).splitlines(),
                self.text(path).splitlines(),
                path,
                path,
                lineterm="",
            )
        )
