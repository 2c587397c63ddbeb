"""Counts which of a page's source ran, on a copy of the Vue app that has counters in it."""

import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from v2r.baselines.browser.counting import Unmeasured, with_coverage
from v2r.environments.git.repository import Repository
from v2r.environments.original.variant import build_variant
from v2r.environments.process.sidecar import SidecarError
from v2r.flows.migration.provision import Original
from v2r.flows.secrets import secrets_of
from v2r.migrators.counters import Counted, Probe, add_counters
from v2r.migrators.counters.calls import code_of
from v2r.specs.errors import V2RError
from v2r.specs.evidence import Coverage, Target, Verdict
from v2r.specs.plan import PlannedPage
from v2r.specs.run import Run

_EXCERPT = 80


@dataclass(frozen=True)
class Measured:
    probes: list[Probe]
    ran: set[int]
    gaps: list[str]


@dataclass(frozen=True)
class _CountedApp:
    dist: Path
    files: dict[str, Counted]


class SourceCoverage:
    """The copy is built when it is first needed, so a run that fails never pays for it."""

    def __init__(
        self, run: Run, original: Original, repository: Repository, say: Callable[[str], None]
    ) -> None:
        self._run, self._original, self._repository, self._say = run, original, repository, say
        self._lock = threading.Lock()
        self._app: _CountedApp | Unmeasured | None = None

    def required(
        self, page: PlannedPage, target: Target | None, verdict: Verdict | None
    ) -> Verdict | None:
        """With coverage, if the page's status depends on it."""
        least = self._run.spec.acceptance.min_coverage
        if least and target and verdict and verdict.status == "verified":
            return self._added(page, target, verdict)
        return verdict

    def complete(self, page: PlannedPage, target: Target | None) -> None:
        """Add coverage to the page's result in the run."""
        result = next(each for each in self._run.pages if each.id == page.id)
        verdict = result.verdict
        if not (target and verdict) or verdict.coverage or verdict.status == "unverified":
            return
        if any(each.status == "verified" for each in self._run.pages):
            result.verdict = self._added(page, target, verdict)
        else:
            result.verdict = with_coverage(verdict, Unmeasured("no page is verified yet"), 0)

    def measure(self, page: PlannedPage, target: Target) -> Measured | Unmeasured:
        if isinstance(app := self._built(), Unmeasured):
            return app
        counts = self._original.verifier.count(target, app.dist)
        if counts.problem:
            return Unmeasured(f"the Vue app's copy with counters {counts.problem}")
        assert self._run.plan
        probes, gaps = code_of(
            page,
            self._run.plan.shell,
            self._original.project,
            app.files,
            counts.ran,
            with_layouts=target.explore_layout,
        )
        # The page's own code runs as it is left. Shared code may have run for the next page.
        own = {e.number for path in page.files if path in app.files for e in app.files[path].probes}
        ran = counts.ran | (counts.ran_elsewhere & own)
        if not any(each.number in ran for each in probes):
            return Unmeasured("none of the page's source ran with counters in it")
        return Measured(probes, ran, gaps)

    def counted(self, source: str) -> Counted | None:
        app = self._built()
        return None if isinstance(app, Unmeasured) else app.files.get(source)

    def entries(self, probes: Iterable[Probe], folder: str = "") -> list[str]:
        """File, line and source text. Secrets are masked before the text is cut."""
        secrets = secrets_of(self._run, self._repository)
        spec, encrypted, mask = self._run.spec, secrets.encrypted, secrets.masker()

        def entry(probe: Probe) -> str:
            place = f"{folder}{probe.file}:{probe.line} {probe.kind}"
            if encrypted.covers(folder + probe.file) or spec.scope.forbids(probe.file):
                return place
            text = mask(probe.text)
            return f"{place} `{text[:_EXCERPT]}{'…' * (len(text) > _EXCERPT)}`"

        return list(map(entry, probes))

    def _added(self, page: PlannedPage, target: Target, verdict: Verdict) -> Verdict:
        least, measured = self._run.spec.acceptance.min_coverage, self.measure(page, target)
        if isinstance(measured, Unmeasured):
            return with_coverage(verdict, measured, least)
        missed = self.entries(e for e in measured.probes if e.number not in measured.ran)
        total = len(measured.probes)
        coverage = Coverage(ran=total - len(missed), total=total, missed=missed)
        return with_coverage(verdict, coverage, least, measured.gaps)

    def _built(self) -> _CountedApp | Unmeasured:
        with self._lock:
            self._app = self._app or self._build()
            return self._app

    def _build(self) -> _CountedApp | Unmeasured:
        run, project = self._run, self._original.project
        if run.spec.environment.dist:
            return Unmeasured("the Vue app was handed over built, so it can get no counters")
        self._say("Building a copy of the Vue app with counters, to measure coverage")
        assert run.plan
        used = {path for page in run.plan.pages for path in page.uses}
        out = run.folder / "vue" / "counted"
        try:
            files = add_counters({e: project.files.peek(e) for e in used}, project.compiler_options)
            texts = {path: each.text for path, each in files.items() if each.probes}
            build = self._original.build
            variant = build_variant(self._repository, run.spec.environment, build, texts, out)
        except (SidecarError, V2RError) as error:
            return Unmeasured(str(error).partition("\n")[0].rstrip("."))
        if not variant:
            return Unmeasured(f"the Vue app does not build with counters; see {out}.log")
        for path in variant.unchanged:
            files[path].probes.clear()
            files[path].leave_out(1, "a file that a remedy has changed")
        return _CountedApp(variant.dist, files)
