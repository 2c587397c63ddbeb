"""Prefect's process worker for v2r's pool, as a program. Its argument limits the runs at once."""

import asyncio
import shlex
import sys

from prefect.client.orchestration import SyncPrefectClient
from prefect.client.schemas.actions import WorkPoolCreate
from prefect.client.schemas.filters import FlowRunFilter, WorkPoolFilter
from prefect.client.schemas.objects import State
from prefect.states import Crashed
from prefect.workers.process import ProcessWorker

from v2r.flows.prefect.client import connected
from v2r.flows.scheduling.service import POOL
from v2r.specs.errors import V2RError

_UNDER_WAY = {"type": {"any_": ["PENDING", "RUNNING", "CANCELLING"]}}


def _set_up_pool(client: SyncPrefectClient) -> None:
    """Runs use this installation of v2r, wherever the schedule was made."""
    template = ProcessWorker.get_default_base_job_template()
    command = shlex.join([sys.executable, "-P", "-m", "prefect.engine"])
    template["variables"]["properties"]["command"]["default"] = command
    pool = WorkPoolCreate(name=POOL, type=ProcessWorker.type, base_job_template=template)
    client.create_work_pool(pool, overwrite=True)


def _close_abandoned_runs(client: SyncPrefectClient) -> None:
    """They ended with the last worker, and Prefect would show them as running for ever."""
    abandoned = client.read_flow_runs(
        work_pool_filter=WorkPoolFilter.model_validate({"name": {"any_": [POOL]}}),
        flow_run_filter=FlowRunFilter.model_validate({"state": _UNDER_WAY}),
    )
    parents = {"any_": [run.id for run in abandoned]}
    inner = FlowRunFilter.model_validate({"state": _UNDER_WAY, "parent_flow_run_id": parents})
    for run in [*abandoned, *client.read_flow_runs(flow_run_filter=inner)] if abandoned else []:
        state: State[None] = Crashed(
            message="`v2r serve` was stopped. The next run goes on from here."
        )
        client.set_flow_run_state(run.id, state, force=True)


if __name__ == "__main__":
    try:
        with connected() as server:
            _set_up_pool(server)
            _close_abandoned_runs(server)
    except V2RError as error:
        sys.exit(f"{error.cause} {error.cure}")
    asyncio.run(ProcessWorker(POOL, limit=int(sys.argv[1]), prefetch_seconds=0).start())
