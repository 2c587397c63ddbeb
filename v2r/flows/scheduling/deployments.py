"""Schedules as Prefect deployments, one for each app."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from prefect.client.orchestration import SyncPrefectClient
from prefect.client.schemas.actions import DeploymentScheduleCreate, WorkPoolCreate
from prefect.client.schemas.filters import DeploymentFilter, FlowFilter, FlowRunFilter
from prefect.client.schemas.responses import DeploymentResponse
from prefect.client.schemas.schedules import CronSchedule
from prefect.client.schemas.sorting import DeploymentSort, FlowRunSort
from prefect.exceptions import ObjectAlreadyExists
from prefect.workers.process import ProcessWorker
from pydantic import ValidationError

from v2r.environments.git.repository import Repository, is_url
from v2r.flows.scheduling.service import POOL
from v2r.specs.errors import V2RError
from v2r.specs.schedules import Schedule

_FLOW = "v2r scheduled migration"
_ENTRYPOINT = "v2r.flows.scheduling.scheduled.scheduled_migration"


class Schedules:
    def __init__(self, client: SyncPrefectClient) -> None:
        self._client = client

    def add(
        self, repository: Repository, cron: str, timezone: str, parameters: dict[str, Any]
    ) -> str:
        """In place of the app's earlier schedule, if it has one. Returns its name."""
        try:
            when = CronSchedule(cron=cron, timezone=timezone)
        except ValidationError as error:
            raise V2RError(
                f"{cron!r} is not a cron expression.",
                'Give minute, hour, day, month and weekday in quotes, such as "0 3 * * 1-5".',
            ) from error
        template = ProcessWorker.get_default_base_job_template()
        with suppress(ObjectAlreadyExists):
            pool = WorkPoolCreate(name=POOL, type=ProcessWorker.type, base_job_template=template)
            self._client.create_work_pool(pool)
        self._client.create_deployment(
            self._client.create_flow_from_name(_FLOW),
            repository.key,
            schedules=[DeploymentScheduleCreate(schedule=when, active=True)],
            parameters={"source": repository.source, **parameters},
            description=f"Keeps the branch {repository.branch} up to date.",
            work_pool_name=POOL,
            entrypoint=_ENTRYPOINT,
            paused=False,
            enforce_parameter_schema=False,
        )
        return repository.key

    def listed(self) -> list[Schedule]:
        return [self._described(each) for each in self._deployments()]

    def pause(self, name: str) -> None:
        self._client.pause_deployment(self._find(name).id)

    def resume(self, name: str) -> None:
        self._client.resume_deployment(self._find(name).id)

    def remove(self, name: str) -> None:
        self._client.delete_deployment(self._find(name).id)

    def _deployments(self) -> list[DeploymentResponse]:
        ours = FlowFilter.model_validate({"name": {"any_": [_FLOW]}})
        found: list[DeploymentResponse] = []
        while page := self._client.read_deployments(
            flow_filter=ours, sort=DeploymentSort.NAME_ASC, offset=len(found)
        ):
            found += page
        return found

    def _find(self, name: str) -> DeploymentResponse:
        """By its name, or by its repository."""
        source = name if is_url(name) else str(Path(name).expanduser().resolve())
        for each in self._deployments():
            if each.name == name or each.parameters["source"] == source:
                return each
        raise V2RError(f"There is no schedule for {name}.", "`v2r schedules` lists them.")

    def _described(self, deployment: DeploymentResponse) -> Schedule:
        """Prefect's UI can change a deployment's schedules, so there may be none or several."""
        times = (each.schedule for each in deployment.schedules)
        when = next((each for each in times if isinstance(each, CronSchedule)), None)
        ended = {"type": {"any_": ["COMPLETED", "FAILED", "CRASHED"]}}
        last = self._client.read_flow_runs(
            deployment_filter=DeploymentFilter.model_validate({"id": {"any_": [deployment.id]}}),
            flow_run_filter=FlowRunFilter.model_validate(
                {"state": ended | {"name": {"not_any_": ["Skipped"]}}}
            ),
            sort=FlowRunSort.EXPECTED_START_TIME_DESC,
            limit=1,
        )
        states = (run.state for run in last if run.state)
        told = (f"{each.name} at {each.timestamp:%F %H:%M} UTC: {each.message}" for each in states)
        return Schedule(
            name=deployment.name,
            source=deployment.parameters["source"],
            spec=deployment.parameters.get("spec"),
            cron=when.cron if when else None,
            timezone=when.timezone if when else None,
            paused=deployment.paused,
            last_run=next(told, None),
        )
