"""npm, Yarn and pnpm: which one an app uses, and how each downloads without running scripts."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from v2r.environments.npm.locked_versions import is_yarn_1, parse_lockfile
from v2r.environments.npm.node import major_of
from v2r.specs.errors import V2RError

LOCKFILES = ("pnpm-lock.yaml", "yarn.lock", "npm-shrinkwrap.json", "package-lock.json")
PNPM_WORKSPACE = "pnpm-workspace.yaml"
_PNPM_BY_LOCKFILE = {5: "7.33.7", 6: "8.15.9", 9: "9.15.9"}
_PNPM_10, _PNPM_11 = "10.34.10", "11.29.1"
_READ_BY_PNPM_9 = {"packages", "catalog", "catalogs"}
_YARN_1, _YARN_4 = "1.22.22", "4.19.0"
_YARN_2_SETTINGS = {
    "YARN_ENABLE_SCRIPTS": "false",
    "YARN_ENABLE_TELEMETRY": "false",
    "YARN_ENABLE_IMMUTABLE_INSTALLS": "false",
    "YARN_IGNORE_PATH": "true",
    "YARN_NODE_LINKER": "node-modules",
    "YARN_UNSAFE_HTTP_WHITELIST": "127.0.0.1",
}
# Else pnpm would fetch another pnpm by itself, and install again before each script.
_PNPM_SETTINGS = {
    "npm_config_manage_package_manager_versions": "false",
    "npm_config_package_manager_strict": "false",
    "pnpm_config_pm_on_fail": "ignore",
    "pnpm_config_verify_deps_before_run": "false",
    "pnpm_config_enable_global_virtual_store": "false",
}
# Only a release's number is taken: the manager is installed outside the sandbox.
_RELEASE = re.compile(r"\d+(\.\d+){0,2}(-(alpha|beta|rc)\.\d+)?")


@dataclass(frozen=True)
class Manager:
    name: str
    download: str
    """The command that installs and runs no script. It mends a lockfile that is out of date."""
    lockfile: str | None = None
    tools: dict[str, str] = field(default_factory=dict)
    """The npm package that holds the manager itself."""
    variables: dict[str, str] = field(default_factory=dict)
    node: str | None = None
    """The Node that it runs on, if today's usual ones will not do."""

    @property
    def version(self) -> str:
        """Empty for npm, whose version goes by Node's."""
        return next(iter(self.tools.values()), "")

    def __str__(self) -> str:
        return f"{self.name} {self.version}".strip()


def npm(lockfile: str | None = None) -> Manager:
    return Manager("npm", "npm install --ignore-scripts --include=dev --no-engine-strict", lockfile)


def detect_manager(folder: Path, manifest: dict[str, Any]) -> Manager:
    """The one whose lockfile is there, in the version that the app declares."""
    declared = _declared(folder, manifest)
    preference = [*declared, "pnpm", "yarn", "npm"]
    present = [name for name in LOCKFILES if (folder / name).is_file()]
    if not present:
        # Only npm can resolve versions as of a date, but it reads none of the others' settings.
        if "pnpm" in declared or (folder / PNPM_WORKSPACE).is_file():
            return _pnpm(None, declared.get("pnpm") or _usual_pnpm(folder, ""))
        is_yarn_2 = major_of(declared.get("yarn", _YARN_1)) > 1
        return _yarn(None, declared["yarn"]) if is_yarn_2 else npm()
    lockfile = min(present, key=lambda name: preference.index(_owner(name)))
    if _owner(lockfile) == "npm":
        return npm(lockfile)
    text = _text(folder / lockfile)
    if _owner(lockfile) == "pnpm":
        return _pnpm(lockfile, declared.get("pnpm") or _usual_pnpm(folder, text))
    version = declared.get("yarn", _YARN_1)
    # Corepack declares Yarn 1 unasked, and Yarn 1 cannot read a later one's lockfile.
    return _yarn(lockfile, _YARN_4 if major_of(version) == 1 and not is_yarn_1(text) else version)


def read_settings(file: Path) -> dict[str, Any]:
    """Of a YAML file, if it exists."""
    try:
        return dict(yaml.safe_load(_text(file)) or {})
    except (yaml.YAMLError, TypeError, ValueError) as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{file.name}:{mark.line + 1}" if mark else file.name
        raise V2RError(f"{place} is not a valid YAML mapping.", "Mend it and commit it.") from None


def _declared(folder: Path, manifest: dict[str, Any]) -> dict[str, str]:
    """Manager -> version, the most binding first. Of a range, its major release counts."""

    def section(name: str) -> dict[str, Any]:
        return manifest[name] if isinstance(manifest.get(name), dict) else {}

    asked = section("devEngines").get("packageManager")
    engines = [e for e in (asked if isinstance(asked, list) else [asked]) if isinstance(e, dict)]
    own_yarn = Path(str(read_settings(folder / ".yarnrc.yml").get("yarnPath"))).stem
    pnpm_range = str(section("engines").get("pnpm"))
    statements = [
        own_yarn.partition("-")[::2],
        str(manifest.get("packageManager")).partition("@")[::2],
        *((each.get("name"), each.get("version")) for each in engines),
        *section("volta").items(),
        # pnpm refuses to run outside that range. One with no upper end allows the usual version.
        *([] if pnpm_range.startswith(">") else [("pnpm", pnpm_range)]),
    ]
    declared: dict[str, str] = {}
    for name, wanted in statements:
        if name in ("npm", "pnpm", "yarn") and (release := _RELEASE.search(str(wanted))):
            version = release[0] if release.start() == 0 else str(major_of(release[0]))
            declared.setdefault(name, version)
    return declared


def _owner(lockfile: str) -> str:
    return next((name for name in ("pnpm", "yarn") if lockfile.startswith(name)), "npm")


def _yarn(lockfile: str | None, version: str) -> Manager:
    if major_of(version) > 1:
        flag = "--skip-builds" if major_of(version) == 2 else "--mode=skip-build"
        tools = {"@yarnpkg/cli-dist": version}
        return Manager("yarn", f"yarn install {flag}", lockfile, tools, _YARN_2_SETTINGS)
    download = (
        "yarn install --ignore-scripts --ignore-engines --non-interactive --no-progress"
        ' --network-timeout 300000 --mutex "file:$YARN_CACHE_FOLDER.mutex"'
    )
    variables = {"YARN_IGNORE_PATH": "true", "SKIP_YARN_COREPACK_CHECK": "1"}
    return Manager("yarn", download, lockfile, {"yarn": version}, variables)


def _usual_pnpm(folder: Path, text: str) -> str:
    """The oldest that reads the lockfile and the workspace's settings."""
    locked = parse_lockfile(LOCKFILES[0], text, {})
    if locked and locked.generation in (5, 6):
        return _PNPM_BY_LOCKFILE[locked.generation]
    if "---" in text.splitlines():
        return _PNPM_11
    settings = read_settings(folder / PNPM_WORKSPACE).keys()
    suits_9 = "packages" in settings and settings <= _READ_BY_PNPM_9
    return _PNPM_BY_LOCKFILE[9] if suits_9 or not (folder / PNPM_WORKSPACE).exists() else _PNPM_10


def _pnpm(lockfile: str | None, version: str) -> Manager:
    download = (
        "pnpm install --ignore-scripts --no-frozen-lockfile --config.engine-strict=false"
        " --config.package-manager-strict=false --package-import-method=clone-or-copy"
    )
    return Manager("pnpm", download, lockfile, {"pnpm": version}, _PNPM_SETTINGS, _node_of(version))


def _node_of(pnpm: str) -> str | None:
    """pnpm 11 needs Node 22. Before 7.33 and 8.4, each download fails on Node 20 and later."""
    major, minor, *_ = (*map(int, re.findall(r"\d+", pnpm)), 99)
    if major == 11:
        return "22"
    return "16" if (major, minor) < (7, 33) or (8, 0) <= (major, minor) < (8, 4) else None


def _text(file: Path) -> str:
    return file.read_text(encoding="utf-8-sig", errors="replace") if file.is_file() else ""
