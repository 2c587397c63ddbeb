"""Moves the app's unit tests to Vitest, and lists those that would lose their meaning."""

import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from tree_sitter import Node

from v2r.migrators.compiler.porting import port_module
from v2r.migrators.diagnostics import diagnostic
from v2r.migrators.js import syntax
from v2r.migrators.project import Project
from v2r.migrators.project.files import SCRIPTS
from v2r.migrators.project.layout import output_path
from v2r.migrators.project.requests import callee
from v2r.migrators.unit_tests.dialect import for_vitest
from v2r.migrators.unit_tests.obstacles import obstacles_in
from v2r.migrators.unit_tests.script import Script, block_around, is_group
from v2r.migrators.unit_tests.setup import Setup, read_setup, statements_needing_vue
from v2r.specs.translation import Diagnostic, FileResult

_NAMED_AS_TEST = re.compile(r"\.(spec|test)\.\w+$")
_FOR_A_BROWSER = re.compile(r"(^|[/.])(e2e|cypress|playwright|nightwatch)[/.]")
_CASE = re.compile(r"(it|test|specify)(\.(only|each|concurrent))?\b(?!\.)")


@dataclass
class PortedTests:
    files: dict[str, str] = field(default_factory=dict)
    """The tests and their helpers, by path in the React app."""
    diagnostics: list[Diagnostic] = field(default_factory=list)
    setup: Setup = field(default_factory=Setup)
    """With its scripts as the React app names them."""


class _LeftError(Exception):
    """No part of the file can move."""

    def __init__(self, path: str, line: int, reason: str) -> None:
        self.path, self.line, self.reason = path, line, reason


def unit_tests_of(project: Project) -> dict[str, str]:
    """Each test file of the Vue app, with its path in the React app."""
    found = {}
    for path in project.files.paths:
        is_candidate = _NAMED_AS_TEST.search(path) or "__tests__/" in path
        if is_candidate and path.endswith(SCRIPTS) and not _FOR_A_BROWSER.search(path):
            script = Script(path, project)
            drives_a_browser = any("playwright" in each for each, _ in script.imports.values())
            if _cases(script) and not drives_a_browser and path not in project.sources:
                stem, extension = posixpath.splitext(output_path(path, project))
                found[path] = stem + ("" if _NAMED_AS_TEST.search(path) else ".test") + extension
    return found


def subjects_of(test: str, project: Project) -> list[str]:
    """The sources that a test imports, itself or through its helpers, and does not mock."""
    scripts = project.reach([test], stop=project.sources)
    imported = {each.target for script in scripts for each in project.imports(script)}
    mocked = {project.resolve(each, test) for each in Script(test, project).mocked}
    return [source for source in project.sources if source in imported - mocked]


def port_tests(project: Project, results: Mapping[str, FileResult]) -> PortedTests:
    ported = PortedTests()
    for path, output in unit_tests_of(project).items():
        try:
            moved = _port_test(Script(path, project), output, results)
        except _LeftError as left:
            where = "" if left.path == path else f" through {left.path}:{left.line}"
            line = left.line if left.path == path else 1
            reason = left.reason + where
            ported.diagnostics.append(diagnostic("test-file-left", path, line, reason=reason))
        else:
            ported.files |= moved.files
            ported.diagnostics += moved.diagnostics
    if ported.files:
        _port_setup(read_setup(project), project, results, ported)
    return ported


def _port_setup(
    setup: Setup, project: Project, results: Mapping[str, FileResult], ported: PortedTests
) -> None:
    scripts = []
    for request in setup.scripts:
        if request not in project.files:
            scripts.append(request)
            continue
        try:
            for path in project.reach([request], stop=project.sources):
                script = Script(path, project)
                left = statements_needing_vue(script, results)
                ported.files[output_path(path, project)] = _ported(script, left, [], results)
                ported.diagnostics += [
                    diagnostic("test-setup-left", path, syntax.line(node), reason=reason)
                    for node, reason in left.items()
                    if node.type != "import_statement"
                ]
        except _LeftError as error:
            found = diagnostic("test-setup-left", error.path, error.line, reason=error.reason)
            ported.diagnostics.append(found)
        else:
            scripts.append(f"./{output_path(request, project)}")
    ported.setup = replace(setup, scripts=scripts)


def _port_test(script: Script, output: str, results: Mapping[str, FileResult]) -> PortedTests:
    moved, project = PortedTests(), script.project
    left: dict[Node, str] = {}
    for node, reason in obstacles_in(script, results):
        block = block_around(node)
        if block is None or script.root.has_error or _shares_a_mount(script):
            raise _LeftError(script.path, syntax.line(node), reason)
        if block not in left:
            left[block] = reason
            title = " ".join(syntax.text(syntax.arguments(block)[0]).split())
            line = syntax.line(node)
            moved.diagnostics.append(
                diagnostic("test-left", script.path, line, title=title, reason=reason)
            )
    if left and all(left.keys() & {case, *syntax.ancestors(case)} for case in _cases(script)):
        raise _LeftError(script.path, moved.diagnostics[0].line, next(iter(left.values())))

    mocks = _mock_files(script)
    implied = [] if script.is_for_vitest else _root_mocks(project)
    moved.files[output] = _ported(script, left, implied, results)
    for path in project.reach([script.path, *mocks], stop=project.sources)[1:]:
        if not path.endswith(SCRIPTS):
            raise _LeftError(script.path, 1, f"needs {path}, which is no part of the app")
        helper = Script(path, project)
        mounts = [(call, "mounts a component") for call in helper.mounts]
        for node, reason in [*obstacles_in(helper, results), *mounts]:
            raise _LeftError(path, syntax.line(node), reason)
        moved.files[output_path(path, project)] = _ported(helper, {}, [], results)
    return moved


def _ported(
    script: Script, left: Mapping[Node, str], mocks: list[str], results: Mapping[str, FileResult]
) -> str:
    ported = port_module(for_vitest(script, left, mocks, results), script.path, script.project)
    for error in (each for each in ported.diagnostics if each.severity == "error"):
        written = port_module(script.project.read(script.path), script.path, script.project)
        line = next((e.line for e in written.diagnostics if e.message == error.message), 1)
        raise _LeftError(script.path, line, f"cannot be ported ({error.message[:-1]})")
    return ported.code


def _cases(script: Script) -> list[Node]:
    statements = (c for c in script.calls if c.parent and c.parent.type == "expression_statement")
    return [call for call in statements if _CASE.match(callee(call))]


def _shares_a_mount(script: Script) -> bool:
    """If so, a test that stays may count on what a test that is left out did."""
    for mount in script.mounts:
        function = next((e for e in syntax.ancestors(mount) if e.type in syntax.FUNCTIONS), None)
        call = function and function.parent and function.parent.parent
        if function is None or (call and (is_group(call) or callee(call) == "beforeAll")):
            return True
    return False


def _root_mocks(project: Project) -> list[str]:
    """Jest replaces a package with its file in the top `__mocks__` folder, unasked."""
    names = (posixpath.splitext(e.partition("/")[2])[0] for e in project.files.under("__mocks__"))
    return [name for name in names if name in project.dependencies]


def _mock_files(script: Script) -> list[str]:
    project = script.project
    places = []
    for specifier in [*script.mocked, *_root_mocks(project)]:
        target = project.resolve(specifier, script.path)
        folder, name = posixpath.split(posixpath.splitext(target)[0]) if target else ("", specifier)
        places += [posixpath.join(folder, "__mocks__", name + ending) for ending in SCRIPTS]
    return [place for place in places if place in project.files]
