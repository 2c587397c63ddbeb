"""The Prefect flow: a task for each step and unit of `steps.py`."""

import re
from collections.abc import Callable
from contextlib import ContextDecorator
from dataclasses import dataclass
from functools import partial
from typing import Generic

from prefect import Task, flow, task
from prefect.artifacts import create_markdown_artifact, create_table_artifact
from prefect.task_runners import ThreadPoolTaskRunner

from v2r.flows.migration.beginning import Migration
from v2r.flows.migration.runner import Given, Result
from v2r.flows.migration.steps import go_through
from v2r.reports.summary import markdown_summary
from v2r.specs.plan import PlannedPage
from v2r.specs.run import Run


def migrate(migration: Migration) -> Run:
    guard = migration.secrets.kept_out_of_errors()
    return with_artifacts(guard(go_through)(migration, _Tasks(guard)))


@dataclass(frozen=True)
class _Tasks:
    """Values go around Prefect, which would search through them and might store them."""

    guard: ContextDecorator

    def step(
        self, name: str, work: Callable[Given, Result], /, *args: Given.args, **named: Given.kwargs
    ) -> Result:
        results: dict[str, Result] = {}
        self._task(name, partial(work, *args, **named), results)()
        return results[name]

    def each(
        self, name: str, work: Callable[[PlannedPage], Result], pages: list[PlannedPage]
    ) -> list[Result]:
        results: dict[str, Result] = {}
        named = {f"{name} {page.id}": partial(work, page) for page in pages}
        for future in [self._task(*each, results).submit() for each in named.items()]:
            future.result()
        return [results[each] for each in named]

    def _task(
        self, name: str, work: Callable[[], Result], results: dict[str, Result]
    ) -> Task[[], None]:
        return task(name=name)(_staying_here(self.guard(lambda: results.update({name: work()}))))


def with_artifacts(run: Run) -> Run:
    key = re.sub(r"[^a-z0-9]+", "-", f"v2r-{run.id}".lower())
    columns = ("route", "status", "coverage", "bridged")
    table = [{column: getattr(page, column) for column in columns} for page in run.pages]
    create_markdown_artifact(markdown_summary(run), key=f"{key}-summary")
    create_table_artifact(table, key=f"{key}-pages")
    return run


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
    runner: ThreadPoolTaskRunner[None] = ThreadPoolTaskRunner(max_workers=migration.options.jobs)
    define = flow(name="v2r migrate", flow_run_name=migration.run.id, task_runner=runner)
    return define(_staying_here(partial(migrate, migration)))()
