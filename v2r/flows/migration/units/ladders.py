"""The next step down for a file that fails on its own: in the lint, the build or on loading."""

import re
from dataclasses import dataclass

from v2r.flows.migration.units.choices import Choices
from v2r.flows.migration.units.coder import Draft
from v2r.flows.migration.units.faults import line_behind
from v2r.migrators.diagnostics import diagnostic
from v2r.migrators.libraries.names import as_installed, library_at, library_named_in
from v2r.migrators.project import Project
from v2r.migrators.project.files import STYLES
from v2r.migrators.scaffold.keeping import after_build_problem
from v2r.specs.builds import Problem

_SIGNS = {
    "router": r"react-router|\bComponent:",
    "store": r"zustand|\.getState\(\)|\(set\b",
    "i18n": r"i18next",
}


@dataclass(frozen=True)
class Fault:
    problem: Problem
    code: str
    """Of the error that a placeholder gets."""
    summary: str

    def __str__(self) -> str:
        return f"{self.summary}: {str(self.problem).splitlines()[0].rstrip('.')}."


def can_demote(source: str, draft: Draft) -> bool:
    result = draft.results.get(source)
    is_simple = result is not None and result.shape in ("function", "hooks")
    return is_simple and source not in draft.choices.demoted


def can_stay_vue(source: str, draft: Draft) -> bool:
    result = draft.results.get(source)
    is_translated = result is not None and result.shape is not None and not result.stays_vue
    return is_translated and source.endswith(".vue") and source not in draft.choices.on_vue


def plainer(choices: Choices, draft: Draft, fault: Fault, project: Project) -> Choices | None:
    """With the file of `draft` at fault in a form that still works. None if it has no such form."""
    file, before = fault.problem.file or "", draft.choices.kept
    if library := library_at(file) or library_named_in(fault.problem.message):
        return _plainer_library(choices, draft, fault, project, library)
    if (kept := after_build_problem(project, draft.results, before, fault.problem)) != before:
        for part in ("stylesheets", "packages", "stubs"):
            choices = choices.keeping(choices.kept.adding(part, *getattr(kept, part)))
        return choices
    # Neither another shape nor the bridge changes a stylesheet.
    if file.endswith(STYLES) or not (source := draft.source_of(file)):
        return None
    if can_demote(source, draft):
        return choices.demoting([source])
    if not source.endswith(".vue") and (names := _services_in(file, draft)):
        return choices.standing_in(dict.fromkeys(names, str(fault)))
    if not can_stay_vue(source, draft):
        return None
    line = line_behind(file, fault.problem.line, draft)
    return choices.keeping_on_vue({source: str(fault)}, {source: line})


def _services_in(file: str, draft: Draft) -> list[str]:
    """Those that a script may have failed for, as it defines or uses them in React's way."""
    code = draft.files.get(file, b"").decode(errors="replace")
    used = (each for result in draft.results.values() for each in result.services if each.is_used)
    return [each.name for each in used if re.search(_SIGNS[each.name], code)]


def _plainer_library(
    choices: Choices, draft: Draft, fault: Fault, project: Project, library: str
) -> Choices | None:
    problem, before = fault.problem, draft.choices.kept
    if problem.file and problem.file.endswith(STYLES):
        in_package = problem.model_copy(update={"file": as_installed(problem.file)})
        sheets = after_build_problem(project, draft.results, before, in_package).stylesheets
        if sheets != before.stylesheets:
            return choices.keeping(choices.kept.adding("stylesheets", *sheets))
    # One that only came along with another is told from no other.
    names = draft.translated_libraries & {library} or draft.translated_libraries
    return choices.bridging(dict.fromkeys(sorted(names), str(fault))) if names else None


def replaced(choices: Choices, draft: Draft, fault: Fault) -> Choices | None:
    """With a placeholder for that file. None if it can have none."""
    file = fault.problem.file or ""
    source = draft.source_of(file) or (file in draft.scaffold and file.endswith(STYLES) and file)
    if not source or source in draft.choices.placeholders:
        return None
    line = line_behind(file, fault.problem.line, draft)
    return choices.replacing(diagnostic(fault.code, source, line, why=fault))
