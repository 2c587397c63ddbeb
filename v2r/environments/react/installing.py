"""Installs the React app's packages into the cache, in the sandbox."""

import json
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from v2r.environments.npm.git_packages import remove_unprepared
from v2r.environments.npm.merged_locks import merged_locks
from v2r.environments.npm.node import DOWNLOADER, system_node, with_node
from v2r.environments.npm.node_modules import copy_modules, run_install_scripts
from v2r.environments.npm.packages import NPM_INSTALL, cached_install, named_registries
from v2r.environments.npm.preferred_versions import preferred_versions
from v2r.environments.npm.registry import downloading
from v2r.environments.process import children as processes
from v2r.environments.process.guard import scratch_folder
from v2r.environments.process.sandbox import Sandbox

_MANIFEST, _LOCKFILE = "package.json", "package-lock.json"
# Every app has these. Their long lists of releases take most of an install's time.
_TOOLCHAIN = (
    *("react", "react-dom", "vite", "@vitejs/plugin-react", "esbuild"),
    *("eslint", "eslint-plugin-react-hooks"),
)


@dataclass(frozen=True)
class Installer:
    app: Path
    original_modules: Path | None
    """Without a lockfile, packages get the versions that they have there."""
    timeout: float

    def install(self, earlier: Path | None) -> Path:
        """The folder in the cache. `earlier` is that of another version of the same app."""
        manifest, modules = self.app / _MANIFEST, self.original_modules
        preferred = preferred_versions(_read(manifest), modules) if modules else None
        if (self.app / _LOCKFILE).is_file():
            return cached_install(manifest, self._download, preferred)
        return cached_install(manifest, partial(self._resolve_and_download, earlier), preferred)

    def _resolve_and_download(
        self, earlier: Path | None, folder: Path, log: Path
    ) -> processes.Finished:
        """From a copy of another install, since npm asks the registry about all that it adds."""
        start = earlier or self._toolchain()
        manifest, libraries = _read(folder / _MANIFEST), {}
        if (folder / _LOCKFILE).is_file():
            preferred = _read(folder / _LOCKFILE)["dependencies"]
            wanted = {e: v for e, v in manifest["dependencies"].items() if e in preferred}
            _write(folder / _MANIFEST, manifest | {"dependencies": wanted, "devDependencies": {}})
            result = self._npm(folder, log, "--package-lock-only", "--lockfile-version=3")
            _write(folder / _MANIFEST, manifest)
            if not result.ok:
                return result
            libraries = _read(folder / _LOCKFILE)
        _write(folder / _LOCKFILE, merged_locks(libraries, _read(start / _LOCKFILE)))
        copy_modules(start / "node_modules", folder / "node_modules", log)
        return self._download(folder, log)

    def _toolchain(self) -> Path:
        manifest = _read(self.app / _MANIFEST)
        direct = manifest.get("devDependencies", {}) | manifest.get("dependencies", {})
        with scratch_folder() as folder:
            wanted = {name: direct[name] for name in _TOOLCHAIN if name in direct}
            _write(Path(folder, _MANIFEST), {"devDependencies": wanted})
            Path(folder, ".npmrc").write_text(self._registries, encoding="utf-8")
            return cached_install(Path(folder, _MANIFEST), self._download)

    @property
    def _registries(self) -> str:
        return "\n".join(named_registries(self.app))

    def _download(self, folder: Path, log: Path) -> processes.Finished:
        result = self._npm(folder, log)
        if result.ok and remove_unprepared(folder):
            result = self._npm(folder, log, prepares=True)
        if result.ok:
            with scratch_folder() as home:
                run_install_scripts(folder, _sandbox(home, folder), log)
        return result

    def _npm(
        self, folder: Path, log: Path, *flags: str, prepares: bool = False
    ) -> processes.Finished:
        tools = None if prepares else DOWNLOADER
        with (
            scratch_folder() as home,
            downloading(_sandbox(home, folder, tools), runs_scripts=prepares) as access,
        ):
            (folder / ".npmrc").write_text(access.redirect(self._registries), encoding="utf-8")
            command = [*NPM_INSTALL, *flags]
            return access.sandbox.run(command, cwd=folder, log=log, timeout=self.timeout)


def _sandbox(home: str, folder: Path, tools: dict[str, str] | None = None) -> Sandbox:
    return with_node(Sandbox(Path(home), writable=(folder,)), system_node(), tools)


def _read(file: Path) -> dict[str, Any]:
    return dict(json.loads(file.read_bytes()))


def _write(file: Path, fields: dict[str, Any]) -> None:
    file.write_text(json.dumps(fields), encoding="utf-8")
