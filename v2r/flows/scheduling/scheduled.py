"""The flow that a deployment runs when it is due."""

from pathlib import Path

from prefect import flow, get_client, runtime
from prefect.client.schemas.filters import DeploymentFilter, FlowRunFilter
from prefect.client.schemas.objects import State
from prefect.client.schemas.sorting import FlowRunSort
from prefect.states import Completed, Failed

from v2r.flows.failures import explained
from v2r.flows.locks import BusyError
from v2r.flows.migration.intake import read_job
from v2r.flows.migration.launch import launch
from v2r.flows.options import Options
from v2r.flows.shipping.cut_over import AlreadyCutOverError
from v2r.specs.run import tally


@flow(name="v2r scheduled migration", flow_run_name=lambda: runtime.deployment.name)
def scheduled_migration(
    source: str, spec: str | None, coder: str | None, jobs: int, push: bool
) -> State[None]:
    """Pages that need a person do not fail it: only a migration that cannot run does."""
    if _came_due_during_the_last_run():
        return _skipped("It came due while the last run was still going.")
    options = Options(lambda _message: None, jobs, push=push, coder=coder)
    try:
        run = launch(read_job(source, Path(spec) if spec else None), options)
    except (BusyError, AlreadyCutOverError) as error:
        return _skipped(error.cause)
    except Exception as error:
        return Failed(message=str(explained(error)))
    return Completed(message=f"{run.id}: {tally(run.pages)}")


def _skipped(why: str) -> State[None]:
    return Completed(name="Skipped", message=why)


def _came_due_during_the_last_run() -> bool:
    """Such a run may start much later, when the worker has room, so no lock would stop it."""
    if not runtime.deployment.id:
        return False
    with get_client(sync_client=True) as client:
        ended = client.read_flow_runs(
            deployment_filter=DeploymentFilter.model_validate(
                {"id": {"any_": [runtime.deployment.id]}}
            ),
            flow_run_filter=FlowRunFilter.model_validate(
                {"state": {"name": {"any_": ["Completed", "Failed"]}}}
            ),
            sort=FlowRunSort.END_TIME_DESC,
            limit=1,
        )
    due = runtime.flow_run.scheduled_start_time
    return any(run.end_time and run.end_time > due for run in ended)
