"""The packages as the Vue app has installed them."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from v2r.specs.builds import Build


@dataclass(frozen=True)
class Package:
    name: str
    folder: Path
    manifest: dict[str, Any] = field(compare=False)
    is_local: bool = False
    """Whether it comes from the app's own repository."""

    @property
    def version(self) -> str:
        return str(self.manifest.get("version", "0.0.0"))

    @property
    def needs(self) -> set[str]:
        """The packages that it says it imports."""
        sections = (self.manifest.get(kind) for kind in ("dependencies", "peerDependencies"))
        return {name for each in sections if isinstance(each, dict) for name in each}

    @property
    def is_for_vue(self) -> bool:
        """Many do not say that they need Vue, but compiled templates show it."""
        main = self.folder / str(self.manifest.get("main") or "index.js")
        if "vue" in self.needs or main.suffix == ".vue":
            return True
        says_vue = "vue" in str(self.manifest.get("keywords")).lower()
        return says_vue and main.is_file() and b"staticRenderFns" in main.read_bytes()


@dataclass(frozen=True)
class Installed:
    node_modules: Path | None = None
    local: Mapping[str, Path] = field(default_factory=dict)
    """The copies of the repository's own packages, whose links in `node_modules` lead nowhere."""

    @classmethod
    def of(cls, build: Build | None) -> Self:
        if build is None:
            return cls()
        missing = {each.name for each in build.missing_packages}
        local = {name: each for name, each in build.local_packages.items() if name not in missing}
        return cls(build.node_modules, local)

    def find(self, name: str, importer: Package | None = None) -> Package | None:
        """The copy that the app's imports get, or those of `importer`."""
        if name in self.local:
            return _read(name, self.local[name], is_local=True)
        around = (importer.folder, *importer.folder.parents) if importer else ()
        homes = filter(None, [*(each / "node_modules" for each in around), self.node_modules])
        return next(filter(None, (_read(name, home / name) for home in homes)), None)


def _read(name: str, folder: Path, *, is_local: bool = False) -> Package | None:
    try:
        manifest = dict(json.loads((folder / "package.json").read_bytes()))
    except (OSError, ValueError, TypeError):
        return None
    return Package(name, folder.resolve(), manifest, is_local)
