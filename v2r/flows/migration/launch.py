"""Starts a migration: the quick checks first, so that bad input is refused at once."""

import os
import time
from contextlib import ExitStack
from dataclasses import replace

from v2r.environments.git.branches import publish, require_free_name, require_pushable
from v2r.environments.git.leftovers import clear_leftovers
from v2r.environments.git.repository import open_repository
from v2r.flows.branch.history import require_free_folder
from v2r.flows.checkup import require_coder, require_models, require_sandbox, require_tools
from v2r.flows.migration.ending import conclude
from v2r.flows.migration.intake import Job, committed_app, job_of
from v2r.flows.migration.reuse.freshness import still_stands
from v2r.flows.options import Options
from v2r.flows.prefect.cluster.scheduler import require_scheduler
from v2r.flows.prefect.startup import RUN_LOG, named_server, start_prefect
from v2r.flows.runs import last_result, run_id, runs_folder, sole_access
from v2r.flows.secrets import Secrets
from v2r.flows.shipping.cut_over import require_vue_app
from v2r.specs.errors import V2RError
from v2r.specs.run import Run


def launch(job: Job, options: Options) -> Run:
    """Returns the run with its decisions."""
    started = time.monotonic()
    folder = runs_folder() / run_id(job.repository, job.spec)
    secrets = Secrets(job.repository, job.spec.acceptance.personas, folder)
    options = _also_logging(options, secrets)
    if options.translate:
        require_coder(job.spec, options.coder, options.hint)
    require_vue_app(job.repository)
    require_free_name(job.repository)
    if options.push:
        require_pushable(job.repository)
    with ExitStack() as held:
        held.enter_context(sole_access(job.repository))
        held.enter_context(secrets.kept_out())
        earlier = last_result(job.repository.source)
        if earlier and earlier.head and still_stands(earlier, job, options):
            options.progress("Nothing is new since the last run")
            advice = publish(job.repository, earlier.head, earlier.head).advice
            again = {"advice": advice, "seconds": round(time.monotonic() - started, 1)}
            return conclude(earlier.model_copy(update=again), earlier, job.repository, options)

        with committed_app(job):
            require_free_folder(job.repository)
            require_tools()
        require_sandbox(job.repository, options.progress)
        if options.repairs_with_a_model(job.spec):
            require_models(job.spec)
        _require_servers(job)
        clear_leftovers(job.repository, runs_folder())
        return _carry_out(job, options, held)


def launch_again(run: Run, options: Options) -> Run:
    """Go over a finished run again, with its own commit, spec and scenarios."""
    if (latest := last_result(run.source)) and latest.id != run.id:
        raise V2RError(
            f"The run {latest.id} has taken the branch over from {run.id}.",
            f"Use --run {latest.id}.",
        )
    return launch(job_of(run, open_repository(run.source, run.commit)), options)


def _require_servers(job: Job) -> None:
    """Once the Vue app's build has begun, a refusal would wait for it."""
    if address := job.spec.environment.resources.dask_scheduler:
        require_scheduler(address)
    if named_server():
        start_prefect()
        from v2r.flows.prefect.client import require_server  # It needs the settings first.

        require_server()


def _carry_out(job: Job, options: Options, held: ExitStack) -> Run:
    from v2r.flows.migration.beginning import begin  # It loads the compiler and the verifier.
    from v2r.flows.migration.steps import without_prefect

    migration = begin(job, options, held)
    if not _needs_prefect(job, options):
        return without_prefect(migration)
    options.progress("Starting Prefect")
    start_prefect()
    from v2r.flows.prefect.flow import run_flow  # Prefect reads its settings as it is imported.

    return run_flow(migration)


def _needs_prefect(job: Job, options: Options) -> bool:
    if named_server() or job.spec.environment.resources.dask_scheduler:
        return True
    # The embedded server takes longer to start than one page takes to check.
    return not options.only and os.environ.get("V2R_PREFECT") != "off"


def _also_logging(options: Options, secrets: Secrets) -> Options:
    def progress(message: str) -> None:
        message = secrets.masker()(message)
        options.progress(message)
        RUN_LOG.info(message)

    return replace(options, progress=progress)
