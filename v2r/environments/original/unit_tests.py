"""Runs the Vue app's unit tests with its own runner."""

import re
import shlex

from v2r.environments.original.app import VueApp
from v2r.environments.original.build_copy import BuildCopy
from v2r.environments.react.unit_reports import read_report
from v2r.specs.builds import CaseResult

_JEST = "--json --coverage=false --watch=false --watchAll=false"
# Package -> its command, and the flags for one run with a JSON report.
_RUNNERS = {
    "vitest": ("vitest", "--run --reporter=json"),
    "@vue/cli-plugin-unit-jest": ("vue-cli-service test:unit", _JEST),
    "jest": ("jest", _JEST),
}
_SCRIPTS = ("test:unit", "unit", "test")


def run_unit_tests(build_copy: BuildCopy) -> list[CaseResult] | None:
    """None if its runner is neither Jest nor Vitest, or does not start."""
    command = _command(build_copy.app)
    if command is None:
        return None
    report = build_copy.folder / "unit-tests.json"
    command += f" --outputFile={shlex.quote(str(report))}"
    build_copy.sandbox().run(
        command, cwd=build_copy.root, log=build_copy.log, timeout=build_copy.timeout
    )
    return read_report(report, build_copy.root)


def _command(app: VueApp) -> str | None:
    """The app's own script comes first, since it may name a configuration file."""
    steps = [step for name in _SCRIPTS for step in app.scripts.get(name, "").split("&&")[::-1]]
    for step in steps:
        for command, flags in _RUNNERS.values():
            if re.search(rf"(^|\s){command}(\s|$)", step):
                return f"{step.strip()} {flags}"
    installed = (runner for package, runner in _RUNNERS.items() if package in app.dependencies)
    return next(map(" ".join, installed), None)
