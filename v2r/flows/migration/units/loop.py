"""The coder/validator loop, as far as it goes without a browser."""

from dataclasses import dataclass

from v2r.flows.migration.units.choices import Choices
from v2r.flows.migration.units.coder import Coder, Draft
from v2r.flows.migration.units.gates import Gated, Gates
from v2r.flows.migration.units.ladders import Fault, plainer, replaced
from v2r.migrators.scaffold.keeping import compare_styles


@dataclass(frozen=True)
class Attempt:
    draft: Draft
    gated: Gated


def attempt(coder: Coder, gates: Gates, choices: Choices, *, lint: bool) -> Attempt:
    """Write the app, and move each file that fails a gate down its ladder until none does."""
    while True:
        version = _checked(coder, gates, choices, lint=lint)
        if isinstance(version, Attempt):
            return version
        choices = version


def _checked(coder: Coder, gates: Gates, choices: Choices, *, lint: bool) -> Attempt | Choices:
    """The next choices, from the first gate that calls for any: the build, the CSS or the lint."""
    draft, project = coder.write(choices), coder.project
    choices = draft.choices  # A library that cannot be translated has gone to the bridge.
    gated = gates.check(draft.files, lint=False)
    if not gated.dist:
        for problem in gated.build:
            fault = Fault(problem, "output-does-not-build", "Its translation does not build")
            lower = plainer(choices, draft, fault, project) or replaced(choices, draft, fault)
            choices = lower or choices
        if choices == draft.choices and gated.build:  # No file is to blame, so a library may be.
            why = f"The app does not build with it: {str(gated.build[0]).splitlines()[0]}"
            choices = choices.bridging(dict.fromkeys(sorted(draft.translated_libraries), why))
        return Attempt(draft, gated) if choices == draft.choices else choices

    styles = compare_styles(project, draft.results, choices.kept, gated.dist)
    if styles.kept != choices.kept:
        return choices.keeping(styles.kept)
    draft = draft.model_copy(update={"remarks": [*draft.remarks, *styles.diagnostics]})

    gated = gates.check(draft.files) if lint else gated
    # Code that builds is worth more than a placeholder, so the lint stops one step earlier.
    for problem in gated.lint:
        fault = Fault(problem, "lint-failed", "Its translation fails the lint")
        choices = plainer(choices, draft, fault, project) or choices
    return Attempt(draft, gated) if choices == draft.choices else choices
