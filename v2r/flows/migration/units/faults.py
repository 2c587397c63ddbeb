"""Traces diagnostics and failed gates to the pages that they keep from being verified."""

from collections.abc import Iterable

from v2r.environments.original.remedies.broken_component import missing_components
from v2r.flows.migration.units.coder import Draft
from v2r.migrators.diagnostics import diagnostic
from v2r.migrators.project import Project
from v2r.migrators.project.files import STYLES
from v2r.migrators.project.resolver import package_name
from v2r.specs.builds import Build, Problem
from v2r.specs.plan import PlannedPage
from v2r.specs.translation import Diagnostic


def gate_errors(code: str, problems: Iterable[Problem], draft: Draft) -> list[Diagnostic]:
    """What a gate found in the React app, filed under the Vue source behind it."""
    return [
        diagnostic(
            code,
            draft.source_of(each.file or "") or each.file or "package.json",
            line_behind(each.file, each.line, draft),
            problem=each,
        )
        for each in problems
    ]


def line_behind(file: str | None, line: int | None, draft: Draft) -> int:
    """The line of the Vue source behind one of the React app, or its own in a file with none."""
    source = draft.source_of(file or "")
    return (draft.results[source].source_line(file or "", line) if source else line) or 1


def baseline_errors(build: Build, project: Project, draft: Draft) -> list[Diagnostic]:
    """The Vue build has only a placeholder for these, so it cannot vouch for their pages."""
    missing = missing_components(build, project.root)
    lines = {each.file: each.line for each in draft.diagnostics if each.code == "syntax-error"}
    return [
        diagnostic("original-does-not-build", source, lines.get(source, 1)) for source in missing
    ]


def missing_package(page: PlannedPage, build: Build, project: Project) -> str | None:
    """Why the page proves nothing, if it needs a package for which both apps have a stand-in."""
    if not build.missing_packages:
        return None
    files = [*page.uses]
    for path in files:  # Stylesheets import packages too.
        targets = (each.target for each in project.imports(path) if each.target)
        files += [each for each in targets if each.endswith(STYLES) and each not in files]
    imports = (each for path in files for each in project.imports(path) if not each.target)
    names = {package_name(each.specifier.rpartition("!")[2].lstrip("~")) for each in imports}
    needed = (e for e in build.missing_packages if e.is_needed_to_build or e.name in names)
    return next((each.reason for each in needed), None)


def errors_reaching(
    page: PlannedPage, diagnostics: Iterable[Diagnostic], project: Project
) -> list[Diagnostic]:
    return reaching(page, (each for each in diagnostics if each.severity == "error"), project)


def reaching(
    page: PlannedPage, diagnostics: Iterable[Diagnostic], project: Project
) -> list[Diagnostic]:
    """One in a file that is no source, such as a configuration file, reaches every page."""
    elsewhere = set(project.sources) - set(page.uses)
    elsewhere |= _imported_by(elsewhere, project) - _imported_by(page.uses, project)
    elsewhere -= set(page.uses)
    return [each for each in diagnostics if each.file not in elsewhere]


def _imported_by(sources: Iterable[str], project: Project) -> set[str]:
    return {each.target for source in sources for each in project.imports(source) if each.target}
