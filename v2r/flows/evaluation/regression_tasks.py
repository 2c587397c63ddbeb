"""Turns a page into a task of the user's suite, so that its fault cannot come back unseen."""

import json
import os
from pathlib import Path
from typing import Any, cast

import yaml

from v2r.specs.errors import V2RError
from v2r.specs.run import PageResult, Run
from v2r.specs.scenarios import Scenarios
from v2r.specs.suite import load_suite, parse_suite

_FOLDER = "v2r-tasks"


def add_task(
    run: Run, page: PageResult, suite: Path, name: str | None, *, held_out: bool
) -> dict[str, Any]:
    """The task is pinned to the run's commit, and its spec covers this page alone."""
    if page.status in ("skipped", "pending"):
        raise V2RError(f"{page.route} is {page.status}.", "Choose a page that the run judged.")
    name = name or f"{run.id.rpartition('-')[0]}-{page.id}"[:80]
    spec_file = Path(_FOLDER, f"{name}.yaml")
    task = {
        "name": name,
        "repo": os.path.relpath(run.source, suite.parent) if run.checkout else run.source,
        "ref": run.commit,
        "spec": spec_file.as_posix(),
        **({"held_out": True} if held_out else {}),
    }
    why = str(page.decision or page.reason or "It was verified").splitlines()[0]
    text = _with_task(suite, task, f"{page.route}: {why}")
    parse_suite(text.encode(), str(suite))

    spec_file = suite.parent / spec_file
    scenarios_file = spec_file.with_suffix(".json")
    if spec_file.exists() or scenarios_file.exists():
        raise V2RError(f"{spec_file} or its scenarios exist already.", "Give another --name.")
    spec_file.parent.mkdir(parents=True, exist_ok=True)
    scenarios = json.dumps(_scenarios(page), indent=2, ensure_ascii=False)
    scenarios_file.write_text(scenarios + "\n", encoding="utf-8")
    spec_file.write_text(_as_yaml(_spec(run, page, scenarios_file.name)), encoding="utf-8")
    suite.write_bytes(text.encode())
    return task


def _spec(run: Run, page: PageResult, scenarios: str) -> dict[str, Any]:
    spec = run.spec.model_dump(mode="json", exclude_defaults=True, exclude={"notify"})
    spec.get("environment", {}).pop("ref", None)
    spec.setdefault("scope", {})["routes"] = [page.route]
    acceptance = spec.setdefault("acceptance", {})
    acceptance["scenarios"] = scenarios
    # The link that gave a route its URL may be on a page that is now out of scope.
    given = run.spec.acceptance.urls.get(page.route) or [*filter(None, [page.url])]
    acceptance["urls"] = {page.route: given} if given else {}
    return spec


def _scenarios(page: PageResult) -> Scenarios:
    """The page's scripted steps, and those that led to its difference, which exploring may miss."""
    if not page.verdict:
        return {}
    scripted = {each.url: each.steps for each in page.verdict.scenarios if not each.explored}
    found = page.verdict.difference
    if found and found.steps != scripted.get(found.url, [])[: len(found.steps)]:
        scripted[found.url] = found.steps
    return {url: steps for url, steps in scripted.items() if steps}


def _with_task(suite: Path, task: dict[str, Any], remark: str) -> str:
    """An edit of the text, so that the comments and the layout of the suite stay."""
    printable = "".join(each for each in remark[:200] if each.isprintable())
    entry = f"# {printable}\n{_as_yaml([task])}".splitlines()
    if not suite.exists():
        return "".join(f"{line}\n" for line in ["tasks:", *(f"  {each}" for each in entry)])
    if any(each.name.lower() == task["name"].lower() for each in load_suite(suite).tasks):
        raise V2RError(f"{suite} has a task {task['name']} already.", "Give another --name.")
    text = suite.read_bytes().decode("utf-8-sig")
    end = "\r\n" if "\r\n" in text else "\n"
    text = text.removesuffix(end) + end
    root = cast(yaml.MappingNode, yaml.compose(text, yaml.SafeLoader))
    tasks = next(value for key, value in root.value if key.value == "tasks")
    if tasks.flow_style:
        raise V2RError(
            f"{suite} lists its tasks in brackets.", "Give each a line that starts `- `."
        )
    lines, at = text.split(end), tasks.end_mark.line
    lines[at:at] = [" " * tasks.start_mark.column + each for each in entry]
    return end.join(lines)


def _as_yaml(value: object) -> str:
    return yaml.safe_dump(value, sort_keys=False, allow_unicode=True)
