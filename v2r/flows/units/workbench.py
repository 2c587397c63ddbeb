"""The version of the React app that a run has adopted, and the means to make and judge others."""

from collections.abc import Collection
from copy import copy
from dataclasses import dataclass, field

from v2r.flows.provision import Original
from v2r.flows.units.faults import baseline_errors, errors_reaching, gate_errors
from v2r.flows.units.gates import Gates
from v2r.flows.units.loop import Attempt, attempt
from v2r.flows.units.targets import Targets
from v2r.flows.units.validator import Browser, judge, sources_of
from v2r.migrators.kits import Kits
from v2r.specs.plan import PlannedPage
from v2r.specs.run import PageResult, Run
from v2r.specs.translation import Diagnostic


@dataclass
class Workbench:
    run: Run
    original: Original
    gates: Gates
    browser: Browser
    targets: Targets
    pages: list[PlannedPage]
    """Those in scope."""
    adopted: Attempt = field(init=False)
    gate_errors: list[Diagnostic] = field(init=False)

    def attempt_with(
        self, demoted: Collection[str], fallen_back: Collection[str] | None = None
    ) -> Attempt:
        """`fallen_back` are the sources that get no kit. Default: the run's."""
        original, project = self.original, copy(self.original.project)
        bridged = self.run.fallen_back if fallen_back is None else fallen_back
        project.kits = (
            Kits() if bridged is None else Kits(project.kits.available, frozenset(bridged))
        )
        return attempt(project, original.build, self.run.spec.scope, self.gates, demoted)

    def adopt(self, version: Attempt) -> None:
        self.adopted = version
        unbuilt = baseline_errors(self.original.build, self.original.project)
        self.gate_errors = [*_failed_gates(version), *unbuilt]
        self.run.demoted = sorted(version.draft.demoted & version.draft.results.keys())

    def judge(self, page: PlannedPage, trial: Attempt | None = None) -> PageResult:
        """In the adopted version, unless a `trial` is given."""
        version = trial or self.adopted
        draft, gated, project = version.draft, version.gated, self.original.project
        failed = _failed_gates(trial) if trial else self.gate_errors
        target = self.targets.target(page, self.pages)
        sources = sources_of(page, draft, project.root, self.gates.bench)
        verdict = self.browser.verdict(page.id, target, gated, sources, trial=bool(trial))
        errors = errors_reaching(page, [*draft.diagnostics, *failed], project)
        return judge(page, draft, errors if gated.dist else failed, verdict)

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return [*self.adopted.draft.diagnostics, *self.gate_errors]


def _failed_gates(version: Attempt) -> list[Diagnostic]:
    return [
        *gate_errors("build-failed", version.gated.build, version.draft),
        *gate_errors("lint-failed", version.gated.lint, version.draft),
    ]
