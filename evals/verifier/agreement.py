"""Does `v2r migrate`, given no scenarios, agree with a judge that has them and shares no code?"""

import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from evals.verifier.commands import commit, git, v2r
from evals.verifier.subjects import ROOT
from v2r.migrators.planner import page_at, plan_project
from v2r.migrators.project import load_app
from v2r.migrators.scaffold import output_path

_JUDGE = [sys.executable, str(ROOT / "evals/compiler/judge.py")]


@dataclass(frozen=True)
class Agreement:
    app: str
    verified: set[str]
    passed: set[str]
    """The routes all of whose scenarios pass the judge."""
    failed: set[str]
    seeded: str | None
    newly_failing: set[str]


def measure(source: Path, scratch: Path) -> Agreement:
    app = scratch / "app"
    shutil.rmtree(scratch, ignore_errors=True)
    shutil.copytree(source, app, ignore=shutil.ignore_patterns("scenarios.json", "node_modules"))
    git(app, "init", "--quiet")
    commit(app)
    run = v2r(scratch, "migrate", str(app))
    verified = _verified(run)
    for page in (each for each in run["pages"] if each["status"] != "verified"):
        print(f"{page['status']}: {page['route']}: {page['reason']}", flush=True)

    project = load_app(app)
    plan = plan_project(project)
    passed: set[str] = set()
    failed: set[str] = set()
    command = [*_JUDGE, str(source / "scenarios.json"), run["vue_dist"], run["react_dist"]]
    said = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    for line, outcome, url, at in re.findall(r"(?m)^((ok|DIFFERS) (\S+)(?: at (\S+))?.*)", said):
        # A scenario may walk on into another page, which answers for what it shows.
        if page := (at and page_at(plan, at)) or page_at(plan, url):
            (passed if outcome == "ok" else failed).add(page.route)
        if outcome != "ok":
            print(line, flush=True)

    git(app, "checkout", "--quiet", run["branch"])
    files = {
        page.route: app / "react" / output_path(component, project)
        for page in plan.pages
        for component in page.components
        if page.route in verified and component in page.files
    }
    seeded = next((route for route, file in files.items() if _drop_clicks(file)), None)
    commit(app)
    newly_failing = verified - _verified(v2r(scratch, "verify"))
    return Agreement(source.name, verified, passed - failed, failed, seeded, newly_failing)


def _drop_clicks(file: Path) -> bool:
    code = file.read_text(encoding="utf-8")
    file.write_text(code.replace(" onClick=", " onAbort="), encoding="utf-8")
    return " onClick=" in code


def _verified(run: dict[str, Any]) -> set[str]:
    return {page["route"] for page in run["pages"] if page["status"] == "verified"}


def report(results: list[Agreement]) -> bool:
    print("| App | Pass the judge | Of those, verified | Fail the judge | Of those, verified |")
    print("|---|---:|---:|---:|---:|")
    for each in results:
        counts = [
            each.passed,
            each.passed & each.verified,
            each.failed,
            each.failed & each.verified,
        ]
        print(f"| {each.app} | {' | '.join(str(len(routes)) for routes in counts)} |")
    for each in results:
        print(f"{each.app}: a fault in {each.seeded} fails {sorted(each.newly_failing)}")
    passed = sum(len(each.passed) for each in results)
    agreed = sum(len(each.passed & each.verified) for each in results)
    return agreed >= 0.9 * max(passed, 1) and all(
        not each.failed & each.verified and each.newly_failing == {each.seeded} for each in results
    )
