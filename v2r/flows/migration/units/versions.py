"""The version of the React app that a run has adopted, and the means to make and judge others."""

from dataclasses import dataclass, field, fields

from v2r.flows.migration.coverage import SourceCoverage
from v2r.flows.migration.provision import Original
from v2r.flows.migration.units.choices import Choices
from v2r.flows.migration.units.coder import Coder
from v2r.flows.migration.units.faults import (
    baseline_errors,
    errors_reaching,
    gate_errors,
    missing_package,
)
from v2r.flows.migration.units.gates import Gates
from v2r.flows.migration.units.loop import Attempt, attempt
from v2r.flows.migration.units.targets import Targets
from v2r.flows.migration.units.validator import Browser, judge, sources_of
from v2r.specs.evidence import Sources, Verdict
from v2r.specs.plan import PlannedPage
from v2r.specs.run import PageResult, Run
from v2r.specs.translation import Diagnostic


@dataclass
class Tools:
    """The means to write a version of the React app, and to judge it."""

    run: Run
    original: Original
    coder: Coder
    gates: Gates
    browser: Browser
    targets: Targets
    pages: list[PlannedPage]
    """Those in scope."""
    coverage: SourceCoverage

    def write(self, choices: Choices) -> Attempt:
        return attempt(self.coder, self.gates, choices, lint=True)

    def trial(self, choices: Choices) -> Attempt:
        """A version that is only tried in the browser, and so is not linted."""
        return attempt(self.coder, self.gates, choices, lint=False)

    def starting_from(self, version: Attempt) -> "Versions":
        tools = {each.name: getattr(self, each.name) for each in fields(Tools)}
        return Versions(**tools, adopted=version, gate_errors=self.failed_gates(version))

    def failed_gates(self, version: Attempt) -> list[Diagnostic]:
        unbuilt = baseline_errors(self.original.build, self.original.project, version.draft)
        return [*_failed_gates(version), *unbuilt]


@dataclass
class Versions(Tools):
    adopted: Attempt
    gate_errors: list[Diagnostic]
    _loads: dict[tuple[str, str], Verdict] = field(init=False, default_factory=dict)

    @property
    def choices(self) -> Choices:
        return self.adopted.draft.choices

    def choose(self, choices: Choices) -> None:
        self.adopt(self.write(choices))

    def adopt(self, version: Attempt) -> None:
        self.adopted, self.gate_errors = version, self.failed_gates(version)

    def judge(self, page: PlannedPage, trial: Attempt | None = None) -> PageResult:
        """In the adopted version, unless a `trial` is given."""
        version = trial or self.adopted
        target, sources = self.targets.target(page, self.pages), self._sources(page, version)
        verdict = self.browser.verdict(page.id, target, version.gated, sources, trial=bool(trial))
        # Coverage is the Vue app's, so a trial says nothing about it.
        verdict = verdict if trial else self.coverage.required(page, target, verdict)
        return self._result(page, verdict, trial)

    def judge_load(self, page: PlannedPage, trial: Attempt | None = None) -> PageResult:
        """Of the first load alone. It guides the retries, and never makes a page verified."""
        version = trial or self.adopted
        target, dist = self.targets.target(page, self.pages), version.gated.dist
        key, compare = (page.id, version.gated.key), self.original.verifier.compare_load
        if target and dist and key not in self._loads:
            self._loads[key] = compare(target, dist, self._sources(page, version))
        return self._result(page, self._loads.get(key), trial)

    def errors(self, page: PlannedPage, trial: Attempt | None = None) -> list[Diagnostic]:
        """Those that keep the page from being verified, whatever the browser says."""
        version = trial or self.adopted
        failed = _failed_gates(trial) if trial else self.gate_errors
        if not version.gated.dist:
            return failed
        return errors_reaching(page, [*version.draft.diagnostics, *failed], self.original.project)

    def _sources(self, page: PlannedPage, version: Attempt) -> Sources:
        return sources_of(page, version.draft, self.original.project, self.gates.app_folder)

    def _result(
        self, page: PlannedPage, verdict: Verdict | None, trial: Attempt | None
    ) -> PageResult:
        original = self.original
        # Both apps have the same stand-in, so they would match.
        if verdict and (lack := missing_package(page, original.build, original.project)):
            verdict = Verdict(status="unverified", url=verdict.url, reason=lack)
        return judge(page, (trial or self.adopted).draft, self.errors(page, trial), verdict)

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return [*self.adopted.draft.diagnostics, *self.gate_errors]


def _failed_gates(version: Attempt) -> list[Diagnostic]:
    return [
        *gate_errors("build-failed", version.gated.build, version.draft),
        *gate_errors("lint-failed", version.gated.lint, version.draft),
    ]
