"""What the Vue app's own files say about how it is installed and built."""

import json
import os
import re
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any

from v2r.environments.git.repository import Repository
from v2r.environments.npm.locked_versions import Lockfile, parse_lockfile
from v2r.environments.original.managers import LOCKFILES, PNPM_WORKSPACE, Manager, detect_manager
from v2r.specs.errors import V2RError

_BUILD_SCRIPTS = ("build", "build:prod", "build:production", "build-prod", "prod", "production")
_OTHER_SCRIPT = re.compile(r"lib|doc|report|analy[sz]|dll|electron|watch|theme|icon|svg|server")
_BUILDS_APP = re.compile(
    r"(?!.*(?:--watch|--target|--report|dll|&&))"
    r".*(?:(?:vue-cli-service|vite|quasar) build|\bnode \S*build\.js|\bwebpack(?: (?!serve)|$))"
)
_BUILDERS = {
    "@vue/cli-service": "vue-cli-service build",
    "@quasar/app": "quasar build",
    "vite": "vite build",
    "webpack": "webpack",
}


@dataclass(frozen=True)
class VueApp:
    """The app in an untouched export of the repository."""

    top: Path
    folder: str
    """The app's folder, relative to `top`."""
    install_folder: str
    """Where packages are installed: the app's folder, or the top of its workspace."""
    manifest: dict[str, Any]
    manager: Manager
    committed_at: datetime
    manifest_changed_at: datetime

    @property
    def dependencies(self) -> dict[str, str]:
        manifests = (read_manifest(self.top / self.install_folder), self.manifest)
        kinds = ("optionalDependencies", "devDependencies", "dependencies")
        return {
            name: str(wanted)
            for manifest in manifests
            for kind in kinds
            for name, wanted in (manifest.get(kind) or {}).items()
        }

    @property
    def scripts(self) -> dict[str, str]:
        return dict(self.manifest.get("scripts") or {})

    @property
    def lockfile(self) -> str:
        """The lockfile's text, or "" if there is none."""
        name = self.manager.lockfile
        return read_text(self.top / self.install_folder / name) if name else ""

    @cached_property
    def locked(self) -> Lockfile | None:
        """None if there is no lockfile, or a corrupt one."""
        name = self.manager.lockfile
        return parse_lockfile(name, self.lockfile, self.dependencies) if name else None

    @property
    def has_old_webpack(self) -> bool:
        """Whether it is built by webpack 4 or earlier."""
        if "vite" in self.dependencies:
            return False
        if "@quasar/app" in self.dependencies:
            return True
        wanted = self.dependencies.get("@vue/cli-service") or self.dependencies.get("webpack", "")
        major = re.search(r"\d+", wanted)
        return bool(major and int(major[0]) < 5)

    @property
    def bundler_scripts(self) -> list[str]:
        """The scripts, whatever their names, that only run the bundler. Chains may also deploy."""
        return [name for name, script in self.scripts.items() if _BUILDS_APP.match(script)]

    def build_command(self) -> str:
        others = [
            name
            for name in self.scripts
            if re.fullmatch(r"build[\w:.-]*", name) and not _OTHER_SCRIPT.search(name)
        ]
        others.sort(key=lambda name: "pro" not in name)
        for name in (*_BUILD_SCRIPTS, *others, *self.bundler_scripts):
            if name in self.scripts:
                return f"npm run {name}"
        for package, command in _BUILDERS.items():
            if package in self.dependencies:
                return command
        raise V2RError(
            "package.json has no build script, and names no bundler that v2r knows.",
            "Set environment.build in the spec to the command that builds the app.",
        )

    def expand(self, command: str) -> str:
        """The command, followed by the text of the package scripts that it calls."""
        called = re.findall(r"\b(?:npm run |yarn (?:run )?|pnpm (?:run )?|npm:)([\w:.-]+)", command)
        return " ; ".join([command, *(self.scripts.get(name, "") for name in called)])


def read_app(repository: Repository, top: Path) -> VueApp:
    """Export the repository to `top` and read the app in it."""
    export(repository, top)
    folder = top / repository.subfolder
    if not (folder / "package.json").is_file():
        raise V2RError(
            f"{repository.source} has no committed package.json.",
            "Give the folder that holds the Vue app's package.json.",
        )
    root = _workspace_root(folder, top)
    return VueApp(
        top,
        repository.subfolder,
        root.relative_to(top).as_posix(),
        read_manifest(folder),
        detect_manager(root, read_manifest(root)),
        repository.changed_at(),
        repository.changed_at("package.json"),
    )


def export(repository: Repository, top: Path) -> None:
    """v2r reads and edits the export from outside the sandbox, so no link may lead out of it."""
    repository.export(top)
    for path in list(top.rglob("*")):
        if path.is_symlink() and not Path(os.path.realpath(path)).is_relative_to(top):
            path.unlink()


def read_text(file: Path) -> str:
    """The file's text, or "". Bytes that are not UTF-8 survive `write_text`."""
    return file.read_bytes().decode("utf-8-sig", "surrogateescape") if file.is_file() else ""


def write_text(file: Path, text: str) -> None:
    file.write_bytes(text.encode("utf-8", "surrogateescape"))


def read_manifest(folder: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(read_text(folder / "package.json") or "{}"))
    except (ValueError, TypeError) as error:
        raise V2RError(
            f"package.json is not a JSON object: {error}.", "Mend it and commit it."
        ) from error


def _workspace_root(folder: Path, top: Path) -> Path:
    if not any((folder / name).is_file() for name in LOCKFILES):
        for parent in (parent for parent in folder.parents if parent.is_relative_to(top)):
            if "workspaces" in read_manifest(parent) or (parent / PNPM_WORKSPACE).is_file():
                return parent
    return folder
