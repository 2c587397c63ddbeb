"""A page becomes a task, and the task then catches a fault that is seeded into the compiler."""

import json
import subprocess
import sys
from types import SimpleNamespace

import pytest

from evals.evolve.apps import one_page_app
from tests.driving import User, write
from tests.environments.repositories import git
from tests.reports.runs import finished_run, page
from v2r.records.runs import Records
from v2r.specs.evidence import Difference, Verdict

COUNTER = """\
<template><button id="add" @click="count++">{{ count }} pots</button></template>
<script>export default { data: () => ({ count: 0 }) }</script>
"""
SUITE = """\
\ufeff# Ours\r
tasks:\r
    - name: tools\r
      graders: {commands: ['test -d "$V2R_HOME"']}\r
trials: 1"""
# One process for both runs, because Prefect takes longer to start than they do.
TWICE = """
from v2r.cli import app
from v2r.flows.migration.units import coder

assert app(["eval", "--out", "before.json"], standalone_mode=False) == 0
compile_project = coder.compile_project

def without_clicks(*arguments, **options):
    results = compile_project(*arguments, **options)
    for result in results.values():
        result.files[result.output] = result.files[result.output].replace("onClick", "onAbort")
    return results

coder.compile_project = without_clicks
app(["eval", "v2r-suite.yaml", "--against", "before.json", "--out", "after.json"])
"""


@pytest.fixture(scope="module")
def team(tmp_path_factory):
    folder = tmp_path_factory.mktemp("eval")
    app, user = one_page_app(folder / "花 shop", COUNTER), User(folder / "home")
    steps = [{"click": "#add"}]
    found = Difference(url="/", viewport="1280x800", steps=steps, aspect="text", detail="")
    verdict = Verdict(status="needs_review", url="/", difference=found)
    failed = page("index", "needs_review", route="/", url="/", reason="No count", verdict=verdict)
    spec = {"acceptance": {"explore": 0}, "runtime": {"max_retries": 0}}
    where = {"source": str(app), "checkout": app, "commit": git(app, "rev-parse", "HEAD")}
    run = finished_run(folder / "home", [failed], **spec).model_copy(update=where)
    Records(folder / "home").save(run)
    suites = write(folder / "suites", {"v2r-suite.yaml": SUITE})
    user.json("eval", "add", "/", cwd=suites)
    return SimpleNamespace(user=user, app=app, suites=suites)


def test_a_page_is_added_to_the_suite_as_the_team_wrote_it(team):
    text = (team.suites / "v2r-suite.yaml").read_bytes().decode()
    assert text.startswith("# Ours\r\ntasks:\r\n    - name: tools")
    assert "    # /: No count\r\n    - name: shop-index\r\n      repo: ../花 shop\r\n" in text
    assert "has a task shop-index already" in team.user.refusal("eval", "add", "/", cwd=team.suites)


def test_eval_catches_a_seeded_regression(team):
    options = {"cwd": team.suites, "env": team.user.environment, "text": True}
    done = subprocess.run([sys.executable, "-c", TWICE], capture_output=True, **options)
    assert done.returncode == 1, done.stderr
    assert "shop-index: / was verified in 100% of trials, and now in 0%" in done.stdout, done.stderr

    before, after = (
        json.loads((team.suites / name).read_text()) for name in ("before.json", "after.json")
    )
    assert [each["figures"]["pass_at"] for each in (before, after)] == [{"1": 1}, {"1": 0.5}]
    assert (before["figures"]["free_of_vue"], after["figures"]["handed_to_people"]) == (1, 1)
    assert "1 pots" in after["tasks"][1]["trials"][0]["failures"][0]
    back = team.user.json("eval", "compare", "after.json", "before.json", cwd=team.suites)
    assert (back["regressions"], len(back["improvements"])) == ([], 2)
    assert git(team.app, "for-each-ref", "refs/v2r", "refs/heads/v2r") == ""


def test_a_command_that_fails_fails_its_task_and_bad_input_costs_no_trial(team, tmp_path):
    tasks = [{"name": "lint", "trials": 2, "graders": {"commands": ["echo Too long; false"]}}]
    write(tmp_path, {"suite.json": {"tasks": [*tasks, {"name": "lost", "repo": "nowhere"}]}})
    suite = tmp_path / "suite.json"
    [task] = team.user.json("eval", suite, "--task", "lint", status=1)["tasks"]
    assert ["Too long" in each["failures"][0] for each in task["trials"]] == [True, True]
    assert team.user.refusal("eval", suite).startswith("error: Task lost: ")
    assert "Its tasks are: lint, lost" in team.user.refusal("eval", suite, "--task", "link")
