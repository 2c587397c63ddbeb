"""What every remedy has."""

import re
from typing import ClassVar

from v2r.environments.original.app import VueApp
from v2r.environments.original.build_copy import AttemptFailed, BuildCopy, Stage
from v2r.specs.spec import Environment

Findings = list[str]
"""What a remedy applies to, such as hosts or packages. Empty if there is nothing to name."""


class Remedy:
    """A general cure for one kind of failure. It changes only the scratch copy."""

    summary: ClassVar[str]
    stage: ClassVar[Stage] = "build"
    symptom: ClassVar[str | None] = None
    """A pattern in the log of the failed stage."""
    replaces: ClassVar[tuple[str, ...]] = ()
    """Remedies that are dropped when this one is taken."""
    is_remembered: ClassVar[bool] = True
    """Whether the next build begins with it."""

    @property
    def name(self) -> str:
        return type(self).__module__.rpartition(".")[2]

    def foresee(self, app: VueApp, spec: Environment) -> Findings | None:
        """Findings if the app's files already show the need, which saves a failed attempt."""
        return None

    def diagnose(self, failure: AttemptFailed) -> Findings | None:
        """Findings if this remedy may cure the failure."""
        if failure.stage == self.stage and self.symptom and re.search(self.symptom, failure.output):
            return self.examine(failure)
        return None

    def examine(self, failure: AttemptFailed) -> Findings | None:
        """A closer look at a failure that shows the symptom."""
        return []

    def guesses(self, failure: AttemptFailed) -> list[Findings]:
        """What to try, one at a time, when no remedy fits the log."""
        return []

    def before_install(self, build_copy: BuildCopy, findings: Findings) -> None:
        """Change sources, manifests or settings."""

    def before_scripts(self, build_copy: BuildCopy, findings: Findings) -> None:
        """Change the downloaded packages."""

    def before_build(self, build_copy: BuildCopy, findings: Findings) -> None:
        """Run further commands in the sandbox."""
