"""A built folder and a `node_modules` that the user made, where v2r cannot. They are only read."""

import hashlib
import os
from pathlib import Path

from v2r.specs.errors import V2RError
from v2r.specs.spec import Environment

HANDOVER_CURE = (
    "Or install and build it yourself, and name the two folders as environment.node_modules "
    "and environment.dist in a spec that you pass with --spec."
)


def fingerprint(spec: Environment) -> str | None:
    """It changes with any file that is handed over. A folder that cannot serve is refused."""
    if not spec.node_modules:
        return None
    _check(spec.node_modules, spec.dist)
    digest = hashlib.sha256()
    for folder in filter(None, (spec.node_modules, spec.dist)):
        for parent, folders, names in os.walk(folder):
            folders[:] = sorted(set(folders) - {".cache", ".vite"})
            for file in (Path(parent, name) for name in sorted(names)):
                facts = file.lstat()
                # Not the time of modification, which npm and `cp -p` set as they like.
                digest.update(os.fsencode(f"{file} {facts.st_size} {facts.st_ctime_ns}\n"))
    return digest.hexdigest()


def _check(modules: Path, dist: Path | None) -> None:
    if modules.name != "node_modules" or not (modules / "vue/package.json").is_file():
        raise V2RError(
            f"environment.node_modules is {modules}, which is no node_modules folder with Vue.",
            "Install the app's packages, and name that folder. A relative path starts at the spec.",
        )
    if dist and not dist.is_dir():
        raise V2RError(
            f"environment.dist is {dist}, which is not a folder.",
            "Build the app, and name the folder that holds its page and scripts. "
            "A relative path starts at the spec.",
        )
