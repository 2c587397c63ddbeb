"""One attempt's scratch copy of the app, and the settings that remedies adjust."""

import json
import re
import shutil
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import yaml

from v2r.environments.npm.node import find_node, major_of, with_node
from v2r.environments.npm.node_modules import Package, all_packages
from v2r.environments.original.app import VueApp, read_manifest, read_text, write_text
from v2r.environments.original.managers import PNPM_WORKSPACE, Manager, read_settings
from v2r.environments.paths import cache_home
from v2r.environments.process.sandbox import Sandbox
from v2r.specs.spec import Environment

Stage = Literal["install", "build"]
_PROGRESS = re.compile(r"(?m)^<s> \[webpack\.Progress\].*\n?")


def stand_ins_folder() -> Path:
    return cache_home() / "stand-ins"


@dataclass
class AttemptFailed(Exception):
    """What remedies are chosen by."""

    stage: Stage
    output: str
    build_copy: "BuildCopy"

    def __post_init__(self) -> None:
        # These lines name every loader and file, so any of them would look like the cause.
        self.output = _PROGRESS.sub("", self.output)


@dataclass
class BuildCopy:
    app: VueApp
    spec: Environment
    folder: Path
    """Everything in it is the sandbox's to change."""
    log: Path
    node: str
    manager: Manager
    npm_settings: dict[str, str] = field(default_factory=dict)
    node_options: list[str] = field(default_factory=lambda: ["--max-old-space-size=4096"])
    variables: dict[str, str] = field(default_factory=dict)
    overrides: dict[str, str] = field(default_factory=dict)
    other_releases: dict[str, str] = field(default_factory=dict)
    """For an installed NAME@VERSION, the version to put in its place."""
    stand_ins: dict[str, bool] = field(default_factory=dict)
    """The packages that could not be installed, and whether the build fails without each."""
    failed_scripts: list[str] = field(default_factory=list)
    """The packages whose install scripts failed."""

    @property
    def top(self) -> Path:
        """Nested, since builds write to places such as `../server/public`."""
        return self.folder / "work" / "in" / "repository"

    @property
    def root(self) -> Path:
        return self.top / self.app.folder

    @property
    def install_root(self) -> Path:
        return self.top / self.app.install_folder

    @property
    def timeout(self) -> float:
        return self.spec.resources.command_timeout.total_seconds()

    def bare_sandbox(self) -> Sandbox:
        home, readable = self.folder / "home", (stand_ins_folder(),)
        return Sandbox(home, (self.folder,), readable, variables=self.manager.variables)

    def sandbox(self) -> Sandbox:
        """Offline, with the app's Node and the commands of its packages."""
        sandbox = with_node(self.bare_sandbox(), find_node(self.node), self.manager.tools)
        return sandbox.allowing(
            programs=[folder / "node_modules/.bin" for folder in (self.root, self.install_root)],
            variables={
                "NODE_OPTIONS": " ".join(self.node_options),
                "npm_config_update_notifier": "false",
                # As root, npm 6 would otherwise switch to a user that the sandbox lacks.
                "npm_config_unsafe_perm": "true",
                **self.variables,
            },
        )

    def packages(self, *names: str) -> list[Package]:
        """Every installed copy of these packages."""
        roots = dict.fromkeys((self.root, self.install_root))
        found = (package for root in roots for package in all_packages(root / "node_modules"))
        return [package for package in found if package.name in names]

    def edit(self, file: Path, change: Callable[[str], str]) -> None:
        """Rewrite a text file, if it exists."""
        text = read_text(file)
        if text and (changed := change(text)) != text:
            write_text(file, changed)

    def extend_manifest(
        self, key: str, entries: dict[str, Any], folder: Path | None = None
    ) -> None:
        folder = folder or self.install_root
        manifest = read_manifest(folder)
        manifest[key] = {**manifest.get(key, {}), **entries}
        write_text(folder / "package.json", json.dumps(manifest, indent=2))

    def force(self, wanted: dict[str, str]) -> None:
        """At any depth. npm refuses an override that differs from a direct dependency."""
        if (settings := self._pnpm_settings_with_overrides()) is not None:
            settings["overrides"] = (settings.get("overrides") or {}) | wanted
            write_text(self.install_root / PNPM_WORKSPACE, yaml.safe_dump(settings))
        else:
            key = "overrides" if self.manager.name == "npm" else "resolutions"
            self.extend_manifest(key, wanted)
        for folder in dict.fromkeys((self.install_root, self.root)):
            for kind in ("dependencies", "devDependencies"):
                declared = read_manifest(folder).get(kind, {})
                direct = {name: wanted[name] for name in wanted if name in declared}
                self.extend_manifest(kind, direct, folder)

    def drop_dev_engines(self) -> None:
        """npm runs no script of an app whose `devEngines` name another manager or Node."""
        for folder in dict.fromkeys((self.install_root, self.root)):
            if (manifest := read_manifest(folder)).pop("devEngines", None):
                write_text(folder / "package.json", json.dumps(manifest, indent=2))

    def replace_package(self, name: str, script: str) -> list[Path]:
        """Put a one-file module in the place of each copy of a package, and give their folders."""
        packages = self.packages(name)
        for package in packages:
            shutil.rmtree(package.folder)
            package.folder.mkdir()
            manifest = {"name": name, "version": package.version}
            write_text(package.folder / "package.json", json.dumps(manifest))
            write_text(package.folder / "index.js", script)
        return [package.folder for package in packages]

    def _pnpm_settings_with_overrides(self) -> dict[str, Any] | None:
        """In pnpm 10 the workspace's overrides hide those of package.json. 11 reads no others."""
        if self.manager.name != "pnpm" or (major := major_of(self.manager.version)) < 10:
            return None
        settings = read_settings(self.install_root / PNPM_WORKSPACE)
        return settings if major > 10 or "overrides" in settings else None
