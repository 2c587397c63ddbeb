"""What the compiler and the verifier found, in the form that a repair's tools give it."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from v2r.flows.migration.units.coder import Draft
from v2r.migrators.project import Project
from v2r.migrators.scaffold.keeping import compare_styles
from v2r.specs.answers import Reply
from v2r.specs.evidence import Scenario, circumstances
from v2r.specs.translation import Diagnostic


def obstacles(draft: Draft, source: str) -> list[str]:
    if not (result := draft.results.get(source)):
        return []
    shape = f"has the shape {result.shape}" if result.shape else "is no translated component"
    lines = [f"{source} {'stays Vue' if result.stays_vue else shape}."]
    if source in draft.choices.demoted:
        lines.append("It was demoted: a simpler shape failed a gate or differed in the browser.")
    return [*lines, *(str(each) for each in draft.diagnostics if each.file == source)]


def css_differences(
    project: Project, draft: Draft, files: Mapping[str, bytes], dist: Path
) -> list[Diagnostic]:
    """The stylesheets of a component that a repair took off Vue have names that v2r cannot pair."""
    rewritten = {e for e, result in draft.results.items() if result.stays_vue and e not in files}
    found = compare_styles(project, draft.results, draft.choices.kept, dist).diagnostics
    kept = [each for each in draft.remarks if each.code == "stylesheet-kept"]
    return [each for each in (*found, *kept) if each.file not in rewritten]


def replies_in(scenarios: Iterable[Scenario]) -> dict[str, Reply]:
    return {
        request + circumstances(None, scenario.outcome): reply
        for scenario in scenarios
        if scenario.made_up
        for request, reply in scenario.made_up.replies.items()
    }
