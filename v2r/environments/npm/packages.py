"""npm installs that are shared between runs and processes."""

import hashlib
import json
import platform
import re
import shutil
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from filelock import FileLock

from v2r.environments.paths import cache_home
from v2r.environments.process import children as processes
from v2r.specs.errors import V2RError

_DEPENDENCY_KEYS = ("dependencies", "devDependencies", "optionalDependencies", "overrides")
NPM_INSTALL = (
    *("npm", "install", "--ignore-scripts", "--legacy-peer-deps", "--include=dev"),
    *("--omit-lockfile-registry-resolved", "--no-audit", "--no-fund"),
    # Whatever the user's .npmrc says.
    *("--package-lock", "--bin-links", "--include=optional", "--no-engine-strict"),
)

Installer = Callable[[Path, Path], processes.Finished]
"""Installs the manifest in a folder, writing to a log."""


class InstallError(V2RError):
    """npm could not install a manifest."""


class NoSuchReleaseError(InstallError):
    """The registry has answered that it lacks a package or its version."""


def _plain_npm(folder: Path, log: Path, flags: Sequence[str] = ()) -> processes.Finished:
    return processes.run([*NPM_INSTALL, *flags], cwd=folder, log=log)


def cached_install(
    package_json: Path, installer: Installer = _plain_npm, first_lock: dict[str, Any] | None = None
) -> Path:
    """A folder in the cache that holds `node_modules` and `package-lock.json` for this manifest.

    A `package-lock.json` beside the manifest is honoured, else `first_lock`. The default installer
    runs outside the sandbox, so it is for v2r's own manifests only.
    """
    manifest = json.loads(package_json.read_bytes())
    wanted = {key: manifest[key] for key in _DEPENDENCY_KEYS if manifest.get(key)}
    if registries := named_registries(package_json.parent):
        wanted["registries"] = registries  # npm ignores this key; it keeps the installs apart.
    lockfile = package_json.with_name("package-lock.json")
    if not lockfile.is_file():
        return _install(wanted, first_lock, installer)
    locked = json.loads(lockfile.read_bytes())
    # Usually the lockfile is the one that the install without a lockfile gave.
    unlocked = _folder(wanted, first_lock)
    if _is_installed(unlocked):
        resolved = json.loads((unlocked / lockfile.name).read_bytes())
        if _locked_packages(resolved) == _locked_packages(locked):
            return unlocked
    return _install(wanted, locked, installer)


def named_registries(folder: Path) -> list[str]:
    """The lines of a folder's `.npmrc` that say where packages come from."""
    npmrc = folder / ".npmrc"
    text = npmrc.read_text(encoding="utf-8-sig", errors="replace") if npmrc.is_file() else ""
    return re.findall(r"(?m)^(?:@[\w.-]+:)?registry *= *\S+", text)


def cached_tools(versions: Mapping[str, str], *, any_cpu: bool = False) -> Path:
    """The `node_modules` folder of a shared install of packages that v2r itself chose."""
    installer = partial(_plain_npm, flags=["--force"] * any_cpu)
    return _install({"dependencies": dict(versions)}, None, installer) / "node_modules"


def digest(*parts: object) -> str:
    """A cache key for JSON-like values on this kind of machine."""
    text = json.dumps([platform.system(), platform.machine(), *parts], sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:20]


def _install(wanted: dict[str, Any], locked: dict[str, Any] | None, installer: Installer) -> Path:
    folder = _folder(wanted, locked)
    if _is_installed(folder):
        return folder
    with FileLock(folder.with_suffix(".lock")):
        if _is_installed(folder):
            return folder
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        (folder / "package.json").write_text(json.dumps({"private": True, **wanted}))
        if locked:
            (folder / "package-lock.json").write_text(json.dumps(locked, indent=2))
        result = installer(folder, folder.with_suffix(".log"))
        if not result.ok:
            is_absent = re.search(r"\bcode (E404|ETARGET)\b", result.output)
            raise (NoSuchReleaseError if is_absent else InstallError)(
                f"npm could not install what {folder / 'package.json'} lists:\n{result.tail()}",
                f"Check that npm can reach your registry. The whole log is {result.log}.",
            )
        (folder / "node_modules").mkdir(exist_ok=True)
        (folder / ".installed").touch()
    return folder


def _folder(wanted: dict[str, Any], locked: dict[str, Any] | None) -> Path:
    return cache_home() / "packages" / digest(wanted, locked and _locked_packages(locked))


def _is_installed(folder: Path) -> bool:
    return (folder / ".installed").exists()


def _locked_packages(lockfile: dict[str, Any]) -> dict[str, Any]:
    entries = lockfile.get("packages") or lockfile.get("dependencies", {})
    return {path: entry for path, entry in entries.items() if path}
