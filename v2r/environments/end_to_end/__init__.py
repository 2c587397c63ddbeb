"""Runs a team's own Playwright or Cypress suite on a built app, in the sandbox."""

import json
import mimetypes
import os
import re
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from v2r.environments.browser import find_browser
from v2r.environments.end_to_end.reports import of_cypress, of_playwright
from v2r.environments.npm.node import system_node, with_node
from v2r.environments.process.guard import scratch_folder
from v2r.environments.process.sandbox import Sandbox, sandbox_problem
from v2r.environments.serving.static_server import open_site
from v2r.specs.end_to_end import EndToEndTest, SuiteRun, SuiteRunner

_HERE = Path(__file__).parent
_CONFIGS: dict[SuiteRunner, re.Pattern[str]] = {
    "Playwright": re.compile(r"([^/]+/){0,2}playwright\.config\.[cm]?[jt]s"),
    "Cypress": re.compile(r"([^/]+/){0,2}cypress\.(config\.[cm]?[jt]s|json)"),
}
_PACKAGES: dict[SuiteRunner, str] = {"Playwright": "@playwright/test", "Cypress": "cypress"}
_LOCAL_PORT = re.compile(r"(?:localhost|127\.0\.0\.1):(\d{4,5})")
_MOST_FAILURES_IN_VUE = 10
"""A suite that needs a backend would wait for each test's timeout."""


@dataclass(frozen=True)
class Suite:
    runner: SuiteRunner
    config: str
    """Relative to `app`."""
    app: Path
    files: Sequence[str]
    node_modules: Path | None

    @classmethod
    def find(cls, app: Path, files: Sequence[str], node_modules: Path | None) -> "Suite | None":
        """`files` are the team's, relative to `app`."""
        for runner, pattern in _CONFIGS.items():
            if configs := sorted(filter(pattern.fullmatch, files), key=len):
                return cls(runner, configs[0], app, files, node_modules)
        return None

    @property
    def obstacle(self) -> str | None:
        if problem := sandbox_problem():
            return f"it runs only in the sandbox, and {problem}"
        if not self._package:
            return f"{_PACKAGES[self.runner]} is not among the app's installed packages"
        if self.runner == "Cypress" and not self._cypress.is_dir():
            return f"its program is not in {self._cypress}; run `npx cypress install` in the app"
        return None

    def run(
        self, dist: Path, log: Path, timeout: float, only: Sequence[EndToEndTest] = ()
    ) -> SuiteRun:
        """With `only`, those tests run, and each that fails is tried once more."""
        with scratch_folder() as name:
            scratch = Path(name).resolve()
            app = self._copied_to(scratch / "app")
            report, settings = scratch / "report.json", scratch / "settings.json"
            given = self._settings(dist, timeout, is_first=not only)
            given |= {"report": str(report), "results": str(scratch / "results")}
            settings.write_text(json.dumps(given), encoding="utf-8")
            sandbox = self._sandbox(scratch, dist).allowing(variables={"V2R_SUITE": str(settings)})
            folder, command = (app / self.config).parent, self._command(app, only)
            ended = sandbox.run(command, cwd=folder, log=log, timeout=timeout)
            if not report.is_file() or report.is_symlink():
                return SuiteRun(problem=f"it ended without a report; see {log}")
            try:
                found = json.loads(report.read_bytes())
                is_playwright = self.runner == "Playwright"
                return of_playwright(found, app, scratch) if is_playwright else of_cypress(found)
            except (KeyError, TypeError, ValueError):
                return SuiteRun(problem=f"its report cannot be read; see {ended.log}")

    @property
    def _package(self) -> Path | None:
        folder = self.node_modules and self.node_modules / _PACKAGES[self.runner]
        return folder if folder and (folder / "package.json").is_file() else None

    @property
    def _cypress(self) -> Path:
        """Where Cypress keeps its program. v2r's own install cannot download it."""
        assert self._package
        version = json.loads((self._package / "package.json").read_bytes())["version"]
        cache = os.environ.get("CYPRESS_CACHE_FOLDER") or platformdirs.user_cache_dir("Cypress")
        return Path(cache, Path(version).name)

    def _copied_to(self, app: Path) -> Path:
        assert self.node_modules
        for path in self.files:
            if (self.app / path).is_file() and not (self.app / path).is_symlink():
                (app / path).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(self.app / path, app / path)
        (app / "node_modules").mkdir(exist_ok=True)
        for entry in self.node_modules.iterdir():
            if not (link := app / "node_modules" / entry.name).exists():
                link.symlink_to(entry)
        return app

    def _settings(self, dist: Path, timeout: float, *, is_first: bool) -> dict[str, object]:
        site = open_site(dist)
        port = _LOCAL_PORT.search((self.app / self.config).read_text("utf-8", "replace"))
        mimetypes.init()
        return {
            "dist": str(site.root),
            "page": str(site.index),
            "public_path": site.public_path,
            "types": mimetypes.types_map,
            "server": str(_HERE / "serve.mjs"),
            "port": int(port[1]) if port else 8080,
            "browser": str(find_browser().resolve()),
            "retries": 0 if is_first else 1,
            "most_failures": _MOST_FAILURES_IN_VUE if is_first else 0,
            "seconds": timeout * 0.9,
        }

    def _sandbox(self, scratch: Path, dist: Path) -> Sandbox:
        assert self.node_modules
        sandbox = Sandbox(scratch, readable=(_HERE, dist.resolve(), self.node_modules.resolve()))
        if self.runner == "Cypress":
            cache = {
                "CYPRESS_CACHE_FOLDER": str(self._cypress.parent),
                "CYPRESS_SKIP_VERIFY": "true",
            }
            sandbox = sandbox.allowing(readable=[self._cypress], variables=cache)
        else:
            browser = find_browser().resolve()
            # A downloaded Chromium needs the files beside it. A folder of programs may hold more.
            own = browser if browser.parent.name == "bin" else browser.parent
            sandbox = sandbox.allowing(readable=[own, Path("/etc/chromium.d")])
        return with_node(sandbox, system_node())

    def _command(self, app: Path, only: Sequence[EndToEndTest]) -> list[str | Path]:
        config = app / self.config
        if self.runner == "Cypress":
            return ["node", _HERE / "run_cypress.mjs", *dict.fromkeys(each.file for each in only)]
        ours = config.with_name(f"v2r.config{config.suffix.replace('.c', '.m')}")
        template = (_HERE / "playwright_config.mjs").read_text(encoding="utf-8")
        ours.write_text(template.replace("TEAM_CONFIG", config.name), encoding="utf-8")
        places = dict.fromkeys(f"{re.escape(str(app / e.file))}:{e.line}" for e in only)
        cli = app / "node_modules" / _PACKAGES[self.runner] / "cli.js"
        return ["node", cli, "test", "--config", ours, *places]
