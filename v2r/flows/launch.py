"""Starts a migration: the quick checks first, so that bad input is refused at once."""

from contextlib import ExitStack

from v2r.environments.repository import open_repository
from v2r.flows.checkup import require_tools
from v2r.flows.history import require_free_folder
from v2r.flows.intake import Job, committed_app
from v2r.flows.migration import Migration, Options
from v2r.flows.orchestrator import start_prefect
from v2r.flows.runs import latest_run, sole_access
from v2r.reports.html import write_run_report
from v2r.specs.errors import V2RError
from v2r.specs.run import Run


def launch(job: Job, options: Options) -> Run:
    with ExitStack() as held:
        project = held.enter_context(committed_app(job))
        require_free_folder(job.repository)
        require_tools()
        held.enter_context(sole_access(job.repository))
        migration = Migration(job, project, options, held)

        options.progress("Starting Prefect")
        start_prefect()
        from v2r.flows.migrate import run_flow  # Prefect reads its settings as it is imported.

        run_flow(migration)
    write_run_report(migration.run)
    return migration.run


def launch_again(run: Run, options: Options) -> Run:
    """Go over a finished run again, with its own commit, spec and scenarios."""
    if not run.head:
        raise V2RError(f"The run {run.id} has not finished.", f"Run: v2r migrate {run.source}")
    if (latest := latest_run(run.source)) and latest.id != run.id:
        raise V2RError(
            f"The run {latest.id} has taken the branch over from {run.id}.",
            f"Use --run {latest.id}.",
        )
    return launch(Job(open_repository(run.source, run.commit), run.spec, run.scenarios), options)
