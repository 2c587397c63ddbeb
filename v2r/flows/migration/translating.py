"""The steps that write the React app, validate its units, and commit them."""

from dataclasses import dataclass, field

from v2r.environments.files import write_whole
from v2r.flows.branch import commits
from v2r.flows.migration.baselines import Baselines
from v2r.flows.migration.beginning import Migration
from v2r.flows.migration.planning import Planned
from v2r.flows.migration.recovery.common import held_back, may_hold_back
from v2r.flows.migration.recovery.earlier import DRAFT_FILE, earlier_choices
from v2r.flows.migration.recovery.mending import Mender
from v2r.flows.migration.recovery.shared import SharedUnits
from v2r.flows.migration.units.coder import Draft
from v2r.specs.plan import PlannedPage, SharedUnit
from v2r.specs.run import PageResult
from v2r.specs.translation import Diagnostic


@dataclass(frozen=True)
class Translation:
    draft: Draft
    held_back: dict[str, PageResult] = field(default_factory=dict)
    """By id, the pages that all fail for one cause, and are not compared one by one."""
    warnings: list[Diagnostic] = field(default_factory=list)


def stored_translation(migration: Migration) -> Translation:
    return Translation(Draft.model_validate_json((migration.run.folder / DRAFT_FILE).read_bytes()))


def code(migration: Migration, planned: Planned) -> Mender:
    """The first version that passes the gates, with the means to try others."""
    tools = planned.tools
    migration.say(f"Translating {len(tools.original.project.sources)} files, then lint and build")
    choices = earlier_choices(migration.earlier, migration.run, planned.past, migration.options)
    versions = tools.starting_from(tools.write(choices))
    jobs = migration.options.jobs
    return Mender(versions, planned.standings, migration.is_late, migration.say, jobs)


def hold_back(migration: Migration, planned: Planned, mender: Mender) -> dict[str, PageResult]:
    run = migration.run
    results = held_back(mender, planned.chosen, planned.vue_starts)
    if not (results and may_hold_back(run, migration.job.repository, migration.options)):
        return {}
    held = {page.id: results[page.id] for page in planned.chosen if page.id in results}
    for result in held.values():
        planned.standings.note_translation(result)
    planned.standings.post(*held.values())
    if mender.versions.adopted.gated.dist:
        run.notes.append(
            f"{len(held)} pages fail for a cause that they share, so they were "
            "not compared one by one. `v2r verify` compares them all the same."
        )
    return held


def commit_shell(
    migration: Migration, planned: Planned, mender: Mender, baselines: Baselines
) -> SharedUnits:
    """Gives the units that come next, with the pages on which each can be validated."""
    commits.commit_shell(migration.history, mender.versions.adopted, planned.plan)
    sound = {name for name, baseline in baselines.items() if not baseline.problem}
    return SharedUnits(mender, planned.plan.shared, [e for e in planned.pages if e.id in sound])


def migrate_unit(
    migration: Migration, mender: Mender, shared: SharedUnits, unit: SharedUnit
) -> None:
    result = None if migration.is_late() else shared.validate(unit)
    commits.commit_shared(migration.history, mender.versions.adopted, unit, result)


def validate(migration: Migration, mender: Mender, page: PlannedPage) -> None:
    if not (migration.is_late() and mender.standings.put_off(page)):
        result = mender.versions.judge(page)
        mender.standings.note_translation(result)
        mender.standings.post(result)


def commit_pages(migration: Migration, planned: Planned, mender: Mender) -> Draft:
    """Gives the draft as later passes will read it, without the scaffold's files."""
    run, history = migration.run, migration.history
    adopted, standings = mender.versions.adopted, planned.standings
    for page in planned.plan.pages:
        commits.commit_page(history, adopted, page, standings[page])
    commits.commit_demotions(history, adopted)
    commits.commit_tests(history, {page.id: standings[page] for page in planned.pages})
    run.demoted = sorted(adopted.draft.choices.demoted & adopted.draft.results.keys())
    run.fallen_back = sorted(adopted.draft.choices.without_kit)
    write_whole(run.folder / DRAFT_FILE, adopted.draft.model_dump_json())
    return stored_translation(migration).draft
