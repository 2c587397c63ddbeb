"""Judges the build that will ship in the browser, where it is not the build that a run judged."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from v2r.environments.git.repository import Repository
from v2r.flows.migration.intake import job_of
from v2r.flows.migration.planning import recalled_targets
from v2r.flows.migration.provision import open_original
from v2r.flows.migration.units.end_to_end import run_suite
from v2r.flows.runs import using_run
from v2r.reports.wording import first_line, routes_of
from v2r.specs.evidence import Verdict
from v2r.specs.plan import PlannedPage
from v2r.specs.run import PageResult, Run

_PAGES_AT_ONCE = 2


def what_gets_worse(
    run: Run, repository: Repository, app: Path, dist: Path, say: Callable[[str], None]
) -> list[str]:
    """A sentence for each way in which `dist` does worse than the run's own build.

    `app` is the checkout of the Vue app that has the team's tests.
    """
    assert run.plan and run.original
    job, results = job_of(run, replace(repository, commit=run.commit)), {e.id: e for e in run.pages}
    pages = [page for page in run.plan.pages if results[page.id].status != "skipped"]
    with ExitStack() as held:
        held.enter_context(using_run(run.id))
        verifier = open_original(job, run.original, run.folder, held, say).verifier
        targets = recalled_targets(job, run, verifier)

        def loss(page: PlannedPage) -> str | None:
            before, target = results[page.id], targets.get(page.id)
            if not before.verdict or before.verdict.status == "unverified":
                return None
            say(f"Comparing {page.route} in the build that will ship")
            return _loss(before, verifier.verify(target, dist, whole=True) if target else None)

        with ThreadPoolExecutor(_PAGES_AT_ONCE) as pool:
            losses = dict(zip((page.id for page in pages), pool.map(loss, pages), strict=True))
        suite = run_suite(run, run.original, app, dist, say)
    told = [
        f"{routes_of([results[name] for name in losses if losses[name] == each])}: {each}"
        for each in dict.fromkeys(filter(None, losses.values()))
    ]
    known = {(test.file, test.title) for test in run.suite.broken} if run.suite else set()
    broken = (e for e in (suite.broken if suite else []) if (e.file, e.title) not in known)
    return [*told, *(f"Your test {e.file}:{e.line} fails: {e.failure}" for e in broken)]


def _loss(before: PageResult, now: Verdict | None) -> str | None:
    """The differences that the page had already are for its reviewer."""
    if not now:
        return "It could not be opened again."
    found = before.model_copy(update={"verdict": now}).findings
    return next((first_line(found[key]) for key in found if key not in before.findings), None)
