"""Packages that the app takes from its own repository: workspace siblings and `file:` paths."""

import re
import shutil
from pathlib import Path

from v2r.environments.original.app import read_manifest
from v2r.environments.original.build_copy import BuildCopy
from v2r.environments.serving.dists import copy_files

_PATH = re.compile(r"(file|link|portal):|\.\.?/")


def keep_local_packages(build_copy: BuildCopy, into: Path) -> dict[str, Path]:
    """Copy each one as the build left it, since no registry has them."""
    shutil.rmtree(into, ignore_errors=True)
    kept: dict[str, Path] = {}
    queue = [(build_copy.root, build_copy.app.dependencies)]
    for importer, dependencies in queue:
        for name, wanted in dependencies.items():
            folder = _installed(name, importer, build_copy.top)
            if not folder or name in kept or ".." in name.split("/"):
                continue
            if (
                _PATH.match(wanted)
                or "node_modules" not in folder.relative_to(build_copy.top).parts
            ):
                kept[name] = into / name
                copy_files(folder, kept[name])
                queue.append((folder, read_manifest(folder).get("dependencies") or {}))
    return kept


def _installed(name: str, importer: Path, top: Path) -> Path | None:
    """Where Node finds the package, unless a link leads out of the repository."""
    homes = (home for home in (importer, *importer.parents) if home.is_relative_to(top))
    folders = ((home / "node_modules" / name).resolve() for home in homes)
    return next((each for each in folders if each.is_relative_to(top) and each.is_dir()), None)
