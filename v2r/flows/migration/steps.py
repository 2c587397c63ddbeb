"""The order of a migration's steps."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from v2r.flows.migration.state import Migration
from v2r.specs.plan import PlannedPage
from v2r.specs.run import Run

Step = Callable[[str, Callable[[], None]], None]
InParallel = Callable[[str, Callable[[PlannedPage], None], list[PlannedPage]], None]


def go_through(migration: Migration, step: Step, in_parallel: InParallel) -> Run:
    step("provision", migration.provision)
    step("plan", migration.make_plan)

    if migration.options.translate:
        step("code", migration.code)
        step("start and layouts", migration.check_what_pages_share)

    # A route with parameters gets its URL from a link on a page that was explored before it.
    waiting = migration.chosen
    while ready := [page for page in waiting if migration.has_url(page)]:
        in_parallel("baseline", migration.capture_baseline, ready)
        migration.follow_links()
        waiting = [page for page in waiting if page not in ready]

    if migration.options.translate:
        step("shell", migration.commit_shell)
        in_parallel("witness", migration.validate, migration.witnesses())
        for unit in migration.plan.shared:
            step(f"shared {unit.id}", partial(migration.migrate_shared, unit))
        in_parallel("page", migration.validate, migration.chosen)
        step("retry", migration.retry)
        step("commit pages", migration.commit_pages)

    step("join the branch", migration.join_branch)
    in_parallel("final sweep", migration.sweep, migration.pages)
    if migration.options.repairs_with_a_model(migration.run.spec):
        step("repair", migration.repair)
        in_parallel("sweep after repairs", migration.sweep, migration.pages)
    in_parallel("coverage", migration.measure_coverage, migration.pages)
    step("publish", migration.publish)
    return migration.result()


def without_prefect(migration: Migration) -> Run:
    with ThreadPoolExecutor(migration.options.jobs) as threads:

        def in_parallel(
            _name: str, work: Callable[[PlannedPage], None], pages: list[PlannedPage]
        ) -> None:
            list(threads.map(work, pages))

        return go_through(migration, lambda _name, work: work(), in_parallel)
