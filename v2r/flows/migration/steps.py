"""The order of a migration's steps. Each takes values and returns one."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

from v2r.flows.migration import judging, translating
from v2r.flows.migration.added_routes import open_added_routes
from v2r.flows.migration.baselines import capture_baselines
from v2r.flows.migration.beginning import Migration
from v2r.flows.migration.origins import trace_origins
from v2r.flows.migration.planning import Planned, make_plan
from v2r.flows.migration.progress import Reporting
from v2r.flows.migration.provision import provision
from v2r.flows.migration.publishing import note_plain_share, publish
from v2r.flows.migration.recovery.pages import mend_pages
from v2r.flows.migration.runner import Runner, Threads
from v2r.flows.migration.translating import Translation
from v2r.specs.run import Run


def go_through(migration: Migration, worker: Runner) -> Run:
    runner = Reporting(worker, migration)
    migration.held.callback(runner.end)
    original = runner.step("provision", provision, migration)
    planned = runner.step("plan", make_plan, migration, original)
    if migration.options.translate:
        translation = _translate(migration, planned, runner)
    else:
        capture_baselines(migration, planned, planned.chosen, runner)
        translation = translating.stored_translation(migration)

    sweep = runner.step("join the branch", judging.join_branch, migration, planned, translation)
    judge = partial(judging.judge_page, migration, planned, translation)
    beside = migration.held.enter_context(ThreadPoolExecutor(1))
    share = beside.submit(note_plain_share, migration.run, sweep)
    runner.each("final sweep", partial(judge, sweep), planned.pages)
    if migration.options.repairs_with_a_model(migration.run.spec):
        sweep = runner.step("repair", judging.repair, migration, planned, translation, sweep)
        share = beside.submit(note_plain_share, migration.run, sweep)
        runner.each("sweep after repairs", partial(judge, sweep), planned.pages)
    compared = [page for page in planned.pages if page.id not in translation.held_back]
    runner.each("coverage", partial(judging.measure_coverage, migration, planned), compared)
    run = migration.run
    run.added_routes = runner.step("added routes", open_added_routes, migration, planned, sweep)
    run.origins = runner.step("trace causes", trace_origins, migration, sweep)
    runner.step("plain share", share.result)
    return runner.step("publish", publish, migration, planned, translation, sweep)


def _translate(migration: Migration, planned: Planned, runner: Runner) -> Translation:
    """The coder/validator loops: first what pages share, serially, and then the pages."""
    mender = runner.step("code", translating.code, migration, planned)
    held = runner.step("start and layouts", translating.hold_back, migration, planned, mender)
    pages = [page for page in planned.chosen if page.id not in held]
    baselines = capture_baselines(migration, planned, pages, runner)

    shared = runner.step("shell", translating.commit_shell, migration, planned, mender, baselines)
    validate = partial(translating.validate, migration, mender)
    runner.each("witness", validate, shared.witnesses)
    for unit in planned.plan.shared:
        runner.step(f"shared {unit.id}", translating.migrate_unit, migration, mender, shared, unit)
    runner.each("page", validate, pages)
    runner.step("retry", mend_pages, mender, pages)
    draft = runner.step("commit pages", translating.commit_pages, migration, planned, mender)
    return Translation(draft, held, shared.warnings)


def without_prefect(migration: Migration) -> Run:
    with ThreadPoolExecutor(migration.options.jobs) as pool:
        return go_through(migration, Threads(pool))
