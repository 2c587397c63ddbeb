"""Traces diagnostics and failed gates to the pages that they keep from being verified."""

from collections.abc import Iterable

from v2r.environments.original.remedies.broken_component import missing_components
from v2r.flows.units.coder import Draft
from v2r.migrators.project import Project
from v2r.specs.builds import Build, Problem
from v2r.specs.plan import PlannedPage
from v2r.specs.translation import Diagnostic


def gate_errors(code: str, problems: Iterable[Problem], draft: Draft) -> list[Diagnostic]:
    """What a gate found in the React app, filed under the Vue source behind it."""
    return [
        Diagnostic(
            code=code,
            severity="error",
            kind="internal",
            file=draft.source_of(problem.file or "") or problem.file or "package.json",
            line=1,
            message=f"In react/: {problem}",
        )
        for problem in problems
    ]


def baseline_errors(build: Build, project: Project) -> list[Diagnostic]:
    """The Vue build has only a placeholder for these, so it cannot vouch for their pages."""
    return [
        Diagnostic(
            code="original-does-not-build",
            severity="error",
            kind="bad-input",
            file=source,
            line=1,
            message="The Vue app does not build with this file. Mend it, commit, and run again.",
        )
        for source in missing_components(build, project.root)
    ]


def errors_reaching(
    page: PlannedPage, diagnostics: Iterable[Diagnostic], project: Project
) -> list[Diagnostic]:
    """An error in a file that is no source, such as a configuration file, reaches every page."""
    elsewhere = set(project.sources) - set(page.uses)
    elsewhere |= _imported_by(elsewhere, project) - _imported_by(page.uses, project)
    elsewhere -= set(page.uses)
    return [each for each in diagnostics if each.severity == "error" and each.file not in elsewhere]


def _imported_by(sources: Iterable[str], project: Project) -> set[str]:
    return {each.target for source in sources for each in project.imports(source) if each.target}
