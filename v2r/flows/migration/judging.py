"""The steps that judge the branch's last commit, with its repairs and edits by hand."""

from v2r.flows.migration.beginning import Migration
from v2r.flows.migration.planning import Planned
from v2r.flows.migration.translating import Translation
from v2r.flows.migration.units.sweep import Sweep, gate_branch
from v2r.specs.plan import PlannedPage


def join_branch(migration: Migration, planned: Planned, translation: Translation) -> Sweep:
    migration.run.notes += [
        f"{path} changed both by hand and upstream. The edit by hand was kept."
        for path in migration.history.join_branch()
    ]
    migration.run.notes += migration.history.repairs.notes
    return _gated(migration, planned, translation)


def judge_page(
    migration: Migration,
    planned: Planned,
    translation: Translation,
    sweep: Sweep,
    page: PlannedPage,
) -> None:
    if held := translation.held_back.get(page.id):
        planned.standings.post_final(held, ())
    elif not (migration.is_late() and planned.standings.put_off(page)):
        planned.standings.post_final(sweep.judge(page), sweep.edits_by_hand(page))


def repair(migration: Migration, planned: Planned, translation: Translation, sweep: Sweep) -> Sweep:
    """Gives the sweep of the repaired branch."""
    # It loads the model's SDK.
    from v2r.flows.migration.repairing.repairs import repair_pages

    history, options = migration.history, migration.options
    before = history.head
    outcomes = repair_pages(
        sweep.versions, translation.draft, sweep.files, history, options, migration.is_late
    )
    for page, outcome in outcomes.items():
        planned.standings.note_repair(page, outcome)
    return sweep if history.head == before else _gated(migration, planned, translation)


def measure_coverage(migration: Migration, planned: Planned, page: PlannedPage) -> None:
    tools = planned.tools
    if not migration.is_late():
        tools.coverage.complete(page, tools.targets.target(page, tools.pages))


def _gated(migration: Migration, planned: Planned, translation: Translation) -> Sweep:
    migration.say("Final sweep of the branch's last commit")
    tools, history = planned.tools, migration.history
    return gate_branch(tools, history, translation.draft, planned.past, migration.say)
