"""npm installs that are shared between runs and processes."""

import hashlib
import json
import platform
import shutil
from pathlib import Path

from filelock import FileLock

from v2r.environments import processes
from v2r.environments.paths import cache_home
from v2r.specs.errors import V2RError

_DEPENDENCY_KEYS = ("dependencies", "devDependencies", "optionalDependencies", "overrides")
_NPM_FLAGS = (
    "--ignore-scripts",
    "--legacy-peer-deps",
    "--include=dev",
    "--omit-lockfile-registry-resolved",
    "--prefer-offline",
    "--no-audit",
    "--no-fund",
)


class InstallError(V2RError):
    """npm could not install a manifest."""


def cached_install(package_json: Path, *, timeout: float = processes.DEFAULT_TIMEOUT) -> Path:
    """A folder in the cache that holds `node_modules` and `package-lock.json` for this manifest.

    A `package-lock.json` beside the manifest is honoured. No package's scripts are run.
    """
    manifest = json.loads(package_json.read_bytes())
    wanted = {key: manifest[key] for key in _DEPENDENCY_KEYS if manifest.get(key)}
    lockfile = package_json.with_name("package-lock.json")
    locked = lockfile.read_text(encoding="utf-8") if lockfile.is_file() else None
    folder = cache_home() / "packages" / digest(wanted, locked)
    done = folder / ".installed"
    if done.exists():
        return folder
    with FileLock(folder.with_suffix(".lock")):
        if not done.exists():
            shutil.rmtree(folder, ignore_errors=True)
            (folder / "node_modules").mkdir(parents=True)
            (folder / "package.json").write_text(json.dumps({"private": True, **wanted}))
            if locked:
                (folder / lockfile.name).write_text(locked, encoding="utf-8")
            _install(folder, package_json, timeout)
            done.touch()
    return folder


def digest(*parts: object) -> str:
    """A cache key for JSON-like values on this kind of machine."""
    text = json.dumps([platform.system(), platform.machine(), *parts], sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:20]


def _install(folder: Path, package_json: Path, timeout: float) -> None:
    log = folder / "install.log"
    result = processes.run(["npm", "install", *_NPM_FLAGS], cwd=folder, log=log, timeout=timeout)
    if not result.ok:
        raise InstallError(
            f"npm could not install the packages of {package_json}:\n{result.tail()}",
            f"Check that npm can reach your registry. The whole log is {log}.",
        )
