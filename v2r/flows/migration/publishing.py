"""Moves the branch, and completes the run's record."""

import shutil

from v2r.environments.process.sidecar import SidecarError
from v2r.flows.migration.added_routes import errors_of
from v2r.flows.migration.beginning import Migration
from v2r.flows.migration.ending import conclude
from v2r.flows.migration.planning import Planned
from v2r.flows.migration.reuse import freshness
from v2r.flows.migration.translating import Translation
from v2r.flows.migration.units.libraries import vue_kept_by
from v2r.flows.migration.units.sweep import Sweep
from v2r.flows.migration.units.validator import listings
from v2r.migrators.plain import plain_share
from v2r.reports.totals import downloads_of
from v2r.reports.wording import first_line
from v2r.specs.errors import V2RError
from v2r.specs.run import Run
from v2r.specs.translation import Diagnostic


def publish(migration: Migration, planned: Planned, translation: Translation, sweep: Sweep) -> Run:
    """Gives the run with its decisions."""
    run, earlier, options = migration.run, migration.earlier, migration.options
    tools, adopted = planned.tools, sweep.versions.adopted
    run.advice = migration.history.publish().advice
    run.head = migration.history.head
    dist = run.folder / "react" / "dist"
    shutil.rmtree(dist, ignore_errors=True)
    run.react_dist = adopted.gated.dist and shutil.copytree(adopted.gated.dist, dist)
    tools.gates.keep_only(adopted.gated)
    run.diagnostics = _diagnostics_in_scope(planned, translation, sweep)
    run.libraries = adopted.draft.libraries
    run.vue_kept_by = vue_kept_by(tools.original.project, adopted.draft.results, adopted.gated.dist)
    run.listings = listings(run, adopted.draft, tools.original.project, sweep.files)
    run.downloads = downloads_of(run)
    # Verdicts that `rerun ROUTE` kept may be from other conditions than its own.
    if options.only and earlier and earlier.conditions != run.conditions:
        run.conditions = None
    run.seconds = round(migration.seconds, 1)
    result = conclude(run, earlier, migration.job.repository, options)
    freshness.seal(run, earlier, options, migration.seal)
    return result


def note_plain_share(run: Run, sweep: Sweep) -> None:
    """The verdicts stand without it."""
    project = sweep.versions.original.project
    try:
        run.plain = plain_share(project, sweep.versions.adopted.draft.results, sweep.files)
    except (SidecarError, V2RError) as error:
        run.plain = None
        run.notes.append(f"The plain share was not measured: {first_line(str(error))}")


def _diagnostics_in_scope(
    planned: Planned, translation: Translation, sweep: Sweep
) -> list[Diagnostic]:
    used = {source for page in planned.pages for source in page.uses}
    skipped = {source for page in planned.plan.pages for source in page.uses} - used
    common = (each for result in translation.held_back.values() for each in result.errors)
    found = {*sweep.versions.diagnostics, *planned.plan.risks, *common, *translation.warnings}
    found |= {
        *errors_of(planned.tools.run.added_routes, planned.tools.original.project.entry or "")
    }
    return sorted(
        (each for each in found if each.file not in skipped),
        key=lambda each: (each.severity, each.file, each.line, each.message),
    )
