"""The `semantics` app with its floor and its migration, each measured once and only if needed."""

import json
import shutil
import sys
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from evals.speed.measuring import Cost, cost
from v2r.environments.git.command import git
from v2r.environments.paths import cache_home
from v2r.flows.demo import EXAMPLE

ROOT = Path(__file__).parents[2]
SEMANTICS = ROOT / "tests/apps/semantics"
SCENARIOS = json.loads((SEMANTICS / "scenarios.json").read_bytes())
_PROGRAMS = Path(sys.executable).parent
_LOCKED = "/guards/reports/:number"


@dataclass(frozen=True)
class Floor:
    seconds: float
    judge: float
    dist: Path


def commit(app: Path) -> None:
    git(app, "add", "--all")
    git(app, "-c", "user.name=v2r", "-c", "user.email=v2r@example.com", "commit", "-m", "Save")


class Subject:
    def __init__(self, folder: Path, programs: Path = _PROGRAMS) -> None:
        """v2r gets an empty cache, but for the packages that have been downloaded."""
        self.folder, self.programs = folder, programs
        self._downloads = cache_home() / "downloads"
        self._downloads.mkdir(exist_ok=True)
        (folder / "cache").mkdir(parents=True)
        (folder / "cache/downloads").symlink_to(self._downloads)
        self.env = {"V2R_HOME": str(folder / "home"), "V2R_CACHE": str(folder / "cache")}

    def v2r(self, *arguments: str | Path, statuses: Collection[int] = (0,)) -> Cost:
        return cost(self.programs / "v2r", *arguments, env=self.env, statuses=statuses)

    def on_semantics(self, *arguments: str | Path) -> Cost:
        """One page needs a login. Any other that fails is cut short, and would flatter the time."""
        spent = self.v2r(*arguments, "--json", statuses=(0, 1))
        pages = json.loads(spent.output)["pages"]
        if failed := {each["route"] for each in pages if each["status"] != "verified"} - {_LOCKED}:
            sys.exit(f"These pages of semantics are not verified: {', '.join(sorted(failed))}")
        return spent

    def repository(self, name: str, source: Path, files: dict[str, str] | None = None) -> Path:
        app = shutil.copytree(source, self.folder / name)
        for path, text in ({"v2r.yaml": "acceptance: {explore: 0}\n"} | (files or {})).items():
            (app / path).parent.mkdir(parents=True, exist_ok=True)
            (app / path).write_text(text, encoding="utf-8")
        git(app, "init", "--quiet")
        commit(app)
        return app

    def install_and_build(self, source: str | Path, name: str) -> float:
        """The seconds that npm takes for a copy of the app, in the folder `name`."""
        app = shutil.copytree(source, self.folder / name)
        options = ("--no-audit", "--no-fund", "--cache", self._downloads / "npm")
        install = cost("npm", "install", *options, cwd=app)
        return install.wall + cost("npm", "run", "build", cwd=app).wall

    @cached_property
    def small_run(self) -> Any:
        """The bundled example's migration, which also installs v2r's own tools."""
        return json.loads(self.v2r("migrate", self.repository("example", EXAMPLE), "--json").output)

    @property
    def small(self) -> Path:
        return Path(self.small_run["source"])

    @cached_property
    def app(self) -> Path:
        return self.repository("semantics", SEMANTICS)

    @cached_property
    def first(self) -> Cost:
        assert self.small
        return self.on_semantics("migrate", self.app)

    @property
    def run(self) -> Any:
        return json.loads(self.first.output)

    @cached_property
    def floor(self) -> Floor:
        self.install_and_build(SEMANTICS, "downloading")
        building, app = self.install_and_build(SEMANTICS, "floor"), self.folder / "floor"
        judge = ROOT / "evals/compiler/judge.py"
        judging = cost(sys.executable, judge, "scenarios.json", "dist", "dist", cwd=app).wall
        return Floor(building + judging, judging, app / "dist")
