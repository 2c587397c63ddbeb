"""npm, Yarn and pnpm: which one an app uses, and how each downloads without running scripts."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

LOCKFILES = ("pnpm-lock.yaml", "yarn.lock", "npm-shrinkwrap.json", "package-lock.json")
_PNPM_BY_LOCKFILE = {"5": "7.33.7", "6": "8.15.9", "9": "9.15.9"}
_YARN_2_SETTINGS = {
    "YARN_ENABLE_SCRIPTS": "false",
    "YARN_ENABLE_TELEMETRY": "false",
    "YARN_ENABLE_IMMUTABLE_INSTALLS": "false",
    "YARN_IGNORE_PATH": "true",
    "YARN_NODE_LINKER": "node-modules",
    "YARN_UNSAFE_HTTP_WHITELIST": "127.0.0.1",
}


@dataclass(frozen=True)
class Manager:
    name: str
    download: str
    """The command that installs and runs no script. It mends a lockfile that is out of date."""
    lockfile: str | None = None
    tools: dict[str, str] = field(default_factory=dict)
    """The npm package that holds the manager itself."""
    variables: dict[str, str] = field(default_factory=dict)


def npm(lockfile: str | None = None) -> Manager:
    return Manager("npm", "npm install --ignore-scripts --include=dev --no-engine-strict", lockfile)


def detect_manager(folder: Path, manifest: dict[str, Any]) -> Manager:
    """The manager that `packageManager` names, else the one whose lockfile is there."""
    declared = str(manifest.get("packageManager", "")).partition("@")[0]
    present = [name for name in LOCKFILES if (folder / name).is_file()]
    present.sort(key=lambda name: _owner(name) != declared)
    if not present:
        # Only npm can resolve versions as of a date, but it cannot read pnpm's workspaces.
        return _pnpm(None, "") if (folder / "pnpm-workspace.yaml").is_file() else npm()
    lockfile = present[0]
    text = (folder / lockfile).read_text(encoding="utf-8", errors="replace")
    if _owner(lockfile) == "pnpm":
        return _pnpm(lockfile, text)
    return _yarn(lockfile, text) if _owner(lockfile) == "yarn" else npm(lockfile)


def _owner(lockfile: str) -> str:
    return next((name for name in ("pnpm", "yarn") if lockfile.startswith(name)), "npm")


def _yarn(lockfile: str, text: str) -> Manager:
    if "\n__metadata:" in text:
        tools = {"@yarnpkg/cli-dist": "4.9.2"}
        return Manager("yarn", "yarn install --mode=skip-build", lockfile, tools, _YARN_2_SETTINGS)
    download = (
        "yarn install --ignore-scripts --ignore-engines --non-interactive --no-progress"
        ' --network-timeout 300000 --mutex "file:$YARN_CACHE_FOLDER.mutex"'
    )
    return Manager("yarn", download, lockfile, {"yarn": "1.22.22"}, {"YARN_IGNORE_PATH": "true"})


def _pnpm(lockfile: str | None, text: str) -> Manager:
    generation = re.search(r"lockfileVersion: *['\"]?(\d+)", text)
    version = _PNPM_BY_LOCKFILE.get(generation[1] if generation else "", _PNPM_BY_LOCKFILE["9"])
    download = (
        "pnpm install --ignore-scripts --no-frozen-lockfile --config.engine-strict=false"
        " --config.package-manager-strict=false --package-import-method=clone-or-copy"
    )
    return Manager("pnpm", download, lockfile, {"pnpm": version})
