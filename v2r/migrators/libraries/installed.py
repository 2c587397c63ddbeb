"""A package as the Vue app has installed it."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Package:
    name: str
    folder: Path
    manifest: dict[str, Any] = field(compare=False)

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

    def dependency(self, name: str) -> "Package | None":
        """The copy that its own imports get."""
        homes = (each / "node_modules" for each in (self.folder, *self.folder.parents))
        return next(filter(None, (find_package(name, home) for home in homes)), None)


def find_package(name: str, node_modules: Path) -> Package | None:
    folder = (node_modules / name).resolve()
    try:
        return Package(name, folder, dict(json.loads((folder / "package.json").read_bytes())))
    except (OSError, ValueError, TypeError):
        return None
