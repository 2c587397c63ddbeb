"""The Prefect flow: a task for each step and unit of `steps.py`."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from prefect import Task, flow, task
from prefect.artifacts import create_markdown_artifact, create_table_artifact
from prefect.task_runners import ThreadPoolTaskRunner

from v2r.flows.migration.state import Migration
from v2r.flows.migration.steps import go_through
from v2r.flows.prefect.client import require_server
from v2r.reports.summary import markdown_summary
from v2r.specs.plan import PlannedPage
from v2r.specs.run import Run

Result = TypeVar("Result")


def migrate(migration: Migration) -> Run:
    guarded = migration.secrets.kept_out_of_errors()
    run = guarded(go_through)(
        migration,
        lambda name, work: step(name, guarded(work)),
        lambda name, work, pages: in_parallel(name, guarded(work), pages),
    )
    return with_artifacts(run)


def step(name: str, work: Callable[[], None]) -> None:
    _task(name, work)()


def with_artifacts(run: Run) -> Run:
    key = re.sub(r"[^a-z0-9]+", "-", f"v2r-{run.id}".lower())
    columns = ("route", "status", "coverage", "bridged")
    table = [{column: getattr(page, column) for column in columns} for page in run.pages]
    create_markdown_artifact(markdown_summary(run), key=f"{key}-summary")
    create_table_artifact(table, key=f"{key}-pages")
    return run


def in_parallel(name: str, work: Callable[[PlannedPage], None], pages: list[PlannedPage]) -> None:
    for future in [_task(f"{name} {page.id}", partial(work, page)).submit() for page in pages]:
        future.result()


def _task(name: str, work: Callable[[], None]) -> Task[[], None]:
    return task(name=name)(_staying_here(work))


def _staying_here(work: Callable[[], Result]) -> Callable[[], Result]:
    """Prefect pickles the running flow and task for each Dask worker, which never calls them."""
    held = _LeftBehind(work)
    return lambda: held.work()


@dataclass
class _LeftBehind(Generic[Result]):
    work: Callable[[], Result]

    def __getstate__(self) -> None:
        """A copy is empty."""


def run_flow(migration: Migration) -> Run:
    """The flow takes no parameters, because Prefect's server would store them."""
    require_server()
    runner: ThreadPoolTaskRunner[None] = ThreadPoolTaskRunner(max_workers=migration.options.jobs)
    define = flow(name="v2r migrate", flow_run_name=migration.run.id, task_runner=runner)
    return define(_staying_here(partial(migrate, migration)))()
