"""Starts a migration: the quick checks first, so that bad input is refused at once."""

from contextlib import ExitStack

from v2r.environments.repository import open_repository
from v2r.flows.checkup import require_tools
from v2r.flows.history import require_free_folder
from v2r.flows.intake import Job, committed_app
from v2r.flows.migration import Migration, Options
from v2r.flows.orchestrator import start_prefect
from v2r.flows.runs import last_result, sole_access
from v2r.specs.errors import V2RError
from v2r.specs.run import Run


def launch(job: Job, options: Options) -> Run:
    """Returns the run with its decisions."""
    with committed_app(job):
        require_free_folder(job.repository)
        require_tools()
    with ExitStack() as held:
        held.enter_context(sole_access(job.repository))
        migration = Migration(job, options, held)

        options.progress("Starting Prefect")
        start_prefect()
        from v2r.flows.migrate import run_flow  # Prefect reads its settings as it is imported.

        return run_flow(migration)


def launch_again(run: Run, options: Options) -> Run:
    """Go over a finished run again, with its own commit, spec and scenarios."""
    if (latest := last_result(run.source)) and latest.id != run.id:
        raise V2RError(
            f"The run {latest.id} has taken the branch over from {run.id}.",
            f"Use --run {latest.id}.",
        )
    return launch(Job(open_repository(run.source, run.commit), run.spec, run.scenarios), options)
