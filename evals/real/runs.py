"""Opens a finished run again, with the baselines that it has stored."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from v2r.environments.git.repository import Repository, open_repository
from v2r.environments.original.variant import build_variant
from v2r.flows.migration.intake import job_of
from v2r.flows.migration.planning import recalled_targets
from v2r.flows.migration.provision import Original, open_original
from v2r.flows.runs import using_run
from v2r.specs.evidence import Target, Verdict
from v2r.specs.plan import PlannedPage
from v2r.specs.run import Run


@dataclass(frozen=True)
class Migrated:
    run: Run
    repository: Repository
    original: Original
    pages: list[PlannedPage]
    """Those that have a baseline."""
    targets: dict[str, Target]
    """By page id."""

    def compare(self, page: PlannedPage, dist: Path) -> Verdict:
        return self.original.verifier.verify(self.targets[page.id], dist, again=True)

    def build(self, texts: Mapping[str, str], out: Path) -> Path:
        """The Vue app with these files replaced."""
        environment, build = self.run.spec.environment, self.original.build
        variant = build_variant(self.repository, environment, build, texts, out)
        if not variant or variant.unchanged:
            raise RuntimeError(f"The app does not build with these edits; see {out}.log")
        return variant.dist


@contextmanager
def reopened(run: Run) -> Iterator[Migrated]:
    assert run.plan and run.original
    repository = replace(open_repository(run.source), commit=run.commit)
    job, results = job_of(run, repository), {each.id: each.verdict for each in run.pages}
    with ExitStack() as held:
        held.enter_context(using_run(run.id))
        original = open_original(job, run.original, run.folder, held, print)
        targets = recalled_targets(job, run, original.verifier)
        pages = [e for e in run.plan.pages if e.id in targets and _has_baseline(results[e.id])]
        yield Migrated(run, repository, original, pages, targets)


def _has_baseline(verdict: Verdict | None) -> bool:
    return bool(verdict and verdict.status != "unverified")
