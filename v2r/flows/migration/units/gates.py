"""The gates that come before the browser: install, lint and build."""

import hashlib
import shutil
from collections.abc import Mapping
from pathlib import Path

from pydantic import BaseModel

from v2r.environments.files import write_whole
from v2r.environments.react.app import ReactApp
from v2r.environments.react.stack_origins import origins_of
from v2r.environments.serving.server_pages.sites import fill_site
from v2r.specs.builds import Build, CaseResult, Problem
from v2r.specs.evidence import Place, StackFrame

LOCKFILE = "package-lock.json"


class Gated(BaseModel):
    """One version of the React app. `dist` is None if it does not build."""

    key: str
    lockfile: str
    dist: Path | None
    lint: list[Problem]
    build: list[Problem]
    is_linted: bool = False


class Gates:
    """Each version of the app is built once, and all its units share that build."""

    def __init__(self, folder: Path, original: Build, timeout: float) -> None:
        self._builds = folder / "builds"
        self._mode, self._timeout, self._logs = original.mode, timeout, folder / "logs"
        self._server_page = original.server_page
        self.app_folder = folder / "bench" / "react"
        self._app = ReactApp(self.app_folder, self._logs, timeout, original.node_modules)

    def check(self, files: Mapping[str, bytes], *, lint: bool = True) -> Gated:
        """A version that is only tried in the browser can do without the lint."""
        key = _content_key(files)
        record = self._builds / key / "gated.json"
        self._lay_out(files)
        if record.exists():
            gated = Gated.model_validate_json(record.read_bytes())
        else:
            gated = self._build(key, record.with_name("dist"))
        if lint and gated.dist and not gated.is_linted:
            gated.lint, gated.is_linted = self._app.lint().problems, True
        # A failure that names no file may be the machine's, so the next run tries again.
        if all(problem.file for problem in (*gated.lint, *gated.build)):
            write_whole(record, gated.model_dump_json())
        return gated

    def origins(
        self, files: Mapping[str, bytes], stack: list[StackFrame]
    ) -> dict[StackFrame, Place]:
        """Where in these files, or in a package, each call of a stack stands."""
        self._lay_out(files)
        return origins_of(self._app, self._mode, stack, self._timeout, self._logs / "maps.log")

    def run_tests(self) -> list[CaseResult]:
        """The unit tests of the version that was checked last."""
        return self._app.test()

    def run_commands(self, commands: list[str]) -> list[Problem]:
        """The team's own gates, on the version that was checked last."""
        checks = ((command, self._app.run(command)) for command in commands)
        return [
            Problem(message=f"`{command}` failed: {check.problems[0].message}")
            for command, check in checks
            if not check.ok
        ]

    def keep_only(self, gated: Gated) -> None:
        for build in self._builds.glob("*"):
            if build.name != gated.key:
                (build / "gated.json").unlink(missing_ok=True)  # It vouches for the rest.
                shutil.rmtree(build)
        shutil.rmtree(self.app_folder.parent, ignore_errors=True)

    def _build(self, key: str, dist: Path) -> Gated:
        lockfile = self._app.install().decode()
        build = self._app.build(dist, self._mode)
        if build.ok:
            fill_site(dist, self._server_page)
        built = dist if build.ok else None
        return Gated(key=key, lockfile=lockfile, dist=built, lint=[], build=build.problems)

    def _lay_out(self, files: Mapping[str, bytes]) -> None:
        shutil.rmtree(self.app_folder, ignore_errors=True)
        for path, content in files.items():
            (self.app_folder / path).parent.mkdir(parents=True, exist_ok=True)
            (self.app_folder / path).write_bytes(content)


def _content_key(files: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for path in sorted(files):
        digest.update(path.encode() + b"\0" + hashlib.sha256(files[path]).digest())
    return digest.hexdigest()[:16]
