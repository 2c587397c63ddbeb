"""The coder/validator loop, as far as it goes without a browser."""

from dataclasses import dataclass

from v2r.flows.units.choices import Choices
from v2r.flows.units.coder import Coder, Draft
from v2r.flows.units.gates import Gated, Gates
from v2r.flows.units.ladders import Fault, plainer, replaced


@dataclass(frozen=True)
class Attempt:
    draft: Draft
    gated: Gated


def attempt(coder: Coder, gates: Gates, choices: Choices, *, lint: bool) -> Attempt:
    """Write the app, and move each file that fails a gate down its ladder until none does."""
    while True:
        draft = coder.write(choices)
        gated = gates.check(draft.files, lint=lint)
        for problem in gated.build:
            fault = Fault(problem, "output-does-not-build", "Its translation does not build")
            choices = plainer(choices, draft, fault) or replaced(choices, draft, fault) or choices
        # Code that builds is worth more than a placeholder, so the lint stops one step earlier.
        for problem in gated.lint:
            fault = Fault(problem, "lint-failed", "Its translation fails the lint")
            choices = plainer(choices, draft, fault) or choices
        if choices == draft.choices:
            return Attempt(draft, gated)
