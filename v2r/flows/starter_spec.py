"""A spec to start from: every key, commented out, with its meaning and what was detected."""

import json
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel

from v2r.environments.git.repository import open_repository
from v2r.environments.original.app import read_app
from v2r.flows.migration.intake import Job, committed_app
from v2r.migrators.planner import plan_project
from v2r.specs.spec import Spec


def starter_spec(source: str) -> str:
    repository = open_repository(source)
    with committed_app(Job(repository, Spec(), {})) as project:
        plan = plan_project(project)
        tool = project.build.tool
    with tempfile.TemporaryDirectory(prefix="v2r-") as scratch:
        app = read_app(repository, Path(scratch).resolve() / "app")
        detected: dict[str, object] = {
            "goal": f"Move {repository.name} to React",
            "environment.build": app.build_command(),
            "acceptance.urls": {
                page.route: [_example(page.route)] for page in plan.pages if not page.url
            },
        }
    facts = [
        "A spec for v2r. Save it as v2r.yaml beside package.json and commit it, or pass --spec.",
        "Every key is optional: remove the # of those that you need.",
        f"Detected: {tool}, {app.manager.name}, {len(plan.pages)} pages, router mode {plan.mode}.",
        f"Vue libraries: {json.dumps(plan.libraries)}",
    ]
    return "\n".join([*(f"# {fact}" for fact in facts), "", *_lines(Spec(), detected)])


def _example(route: str) -> str:
    return re.sub(r":\w+(\(.*?\))?[?*+]?", "1", route)


def _lines(section: BaseModel, detected: dict[str, object], path: str = "") -> Iterator[str]:
    indent = "  " * path.count(".")
    defaults = section.model_dump(mode="json")
    for name, field in type(section).model_fields.items():
        if isinstance(inner := getattr(section, name), BaseModel):
            yield f"{indent}{name}:"
            yield from _lines(inner, detected, f"{path}{name}.")
        else:
            value = json.dumps(detected.get(path + name, defaults[name]), ensure_ascii=False)
            yield f"{indent}## {field.description}"
            yield f"{indent}# {name}: {value}"
