"""What the Vue app's test runner did before each test file."""

import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from tree_sitter import Node

from v2r.migrators.js import syntax
from v2r.migrators.project import Project
from v2r.migrators.project.build import read_loose_json
from v2r.migrators.project.build.environment import flag
from v2r.migrators.project.evaluator import Value, app_path, as_list, dig, is_data
from v2r.migrators.project.evaluator.modules import imported_names
from v2r.migrators.project.files import SCRIPTS
from v2r.migrators.project.resolver import package_name
from v2r.migrators.unit_tests.obstacles import obstacles_in
from v2r.migrators.unit_tests.script import Script, import_clause
from v2r.specs.translation import FileResult

_CONFIG = re.compile(r"(jest\.config|vitest\.config|\.mocharc)\.(json|[cm]?[jt]s)")
_KEYS = ("setupFiles", "setupTestFrameworkScriptFile", "setupFilesAfterEnv", "require", "file")
# Vitest has its own compiler and its own DOM.
_REPLACED = re.compile(r"babel|ts-node|jsdom|core-js|regenerator|@vue/|^vue-|source-map")


@dataclass(frozen=True)
class Setup:
    scripts: list[str] = field(default_factory=list)
    """Files of the app, and packages, in the order in which they ran."""
    variables: dict[str, Value] = field(default_factory=dict)
    url: str | None = None


def read_setup(project: Project) -> Setup:
    scripts = project.manifest.section("scripts").values()
    command = " ".join(each for each in scripts if re.search(r"jest|vitest|mocha|test:unit", each))
    path, config = _config(project, command)
    root = posixpath.dirname(path)
    if isinstance(given := dig(config, "rootDir"), str):
        root = app_path(given if given.startswith("/") else posixpath.join(root, given)) or root
    requests = [
        each for key in _KEYS for each in as_list(dig(config, key)) if isinstance(each, str)
    ]
    requests += re.findall(r"(?:--require|--file|--include)[ =]['\"]?([^\s'\"]+)", command)
    found = (_script(each.replace("<rootDir>", "."), root, project) for each in requests)
    variables = dig(config, "globals")
    pairs = variables.items() if isinstance(variables, dict) else []
    url = dig(config, "testURL") or dig(config, "testEnvironmentOptions", "url")
    return Setup(
        [*dict.fromkeys(filter(None, found))],
        _of_old_jsdom(project)
        | {name: each for name, each in pairs if is_data(each) and not name.endswith("-jest")},
        url if isinstance(url, str) else None,
    )


def _of_old_jsdom(project: Project) -> dict[str, Value]:
    """Before jsdom 12 the window had a name, which code with an undeclared `name` reads."""
    major = project.manifest.locked.get("jsdom", "").partition(".")[0]
    return {"name": "nodejs"} if major.isdigit() and int(major) < 12 else {}


def _config(project: Project, command: str) -> tuple[str, Value]:
    named = posixpath.normpath(flag(command, "config") or ".")
    path = project.files.first(named, *filter(_CONFIG.fullmatch, project.files.paths))
    if path is None and project.build.tool == "vite" and "vitest" in project.dependencies:
        path = project.build.config_file
    if path is None:
        return "package.json", project.manifest.data.get("jest") or project.manifest.data.get(
            "mocha"
        )
    evaluator = project.evaluator()
    if not path.endswith(SCRIPTS):
        return path, read_loose_json(evaluator, path)
    config = evaluator.result(evaluator.default(evaluator.load(path)), {"mode": "test"})
    merged = [config, *(getattr(config, "args", None) or [])]  # Vitest's `mergeConfig`.
    return path, next(filter(None, (dig(each, "test") for each in reversed(merged))), config)


def _script(request: str, root: str, project: Project) -> str | None:
    path = app_path(request if request.startswith("/") else posixpath.join(root, request))
    if own := path and project.resolve(f"/{path}", ""):
        return own
    request = request.rpartition("node_modules/")[2]
    package = package_name(request) or ""
    is_wanted = package in project.dependencies and not _REPLACED.search(package)
    return request if is_wanted and not project.is_vue_library(package) else None


def statements_needing_vue(script: Script, results: Mapping[str, FileResult]) -> dict[Node, str]:
    """The top-level statements that cannot move, and those that use what such an import binds."""
    statements = syntax.items(script.root)
    left: dict[Node, str] = {}
    for node, reason in obstacles_in(script, results):
        top = next((each for each in (node, *syntax.ancestors(node)) if each in statements), None)
        left |= {top: reason} if top and top not in left else {}
    lost = {
        name: reason
        for statement, reason in left.items()
        for name in imported_names(import_clause(statement))
    }
    for statement in statements:
        names = (syntax.text(each) for each in syntax.walk(statement) if each.type == "identifier")
        if used := next((name for name in names if name in lost), None):
            left.setdefault(statement, lost[used])
    return left
