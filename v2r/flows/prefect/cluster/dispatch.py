"""Sends page jobs to a Dask cluster as Prefect tasks."""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from typing import Any

import dask
from distributed import KilledWorker
from prefect import task
from prefect_dask.task_runners import DaskTaskRunner

from v2r.environments.process import children as processes
from v2r.flows.prefect.cluster.page_jobs import Comparison, Envelope, Page, carry_out
from v2r.flows.prefect.cluster.remote_verifier import Send
from v2r.flows.prefect.cluster.scheduler import unreachable
from v2r.specs.errors import V2RError

# Each job carries its builds on purpose: data that was scattered is lost with its worker.
_SETTINGS = {"distributed.admin.large-graph-warning-threshold": "4 GB"}


@contextmanager
def connected_to(address: str, patience: float, say: Callable[[str], None]) -> Iterator[Send]:
    """A cluster may be without workers for `patience` seconds, as while it scales up."""
    with dask.config.set(_SETTINGS), DaskTaskRunner(address=address) as runner:
        try:
            workers = _workers(runner)
        except (OSError, RuntimeError, TypeError) as error:
            raise unreachable(address, error) from error
        say(f"Pages go to the Dask cluster, which has {workers} workers")
        yield partial(_send, runner, patience)


def _send(runner: DaskTaskRunner, patience: float, name: str, page_job: Page | Comparison) -> Any:
    """Dask gives the job of a worker that dies to another."""
    future = runner.submit(task(name=name)(carry_out), {"envelope": Envelope(page_job)})
    idle = 0
    try:
        while not future.wrapped_future.done():  # type: ignore[no-untyped-call]
            processes.raise_if_interrupted()
            future.wait(1)
            idle = 0 if _workers(runner) else idle + 1
            if idle > patience:
                raise TimeoutError(f"it has had no worker for {patience:g} seconds")
        return future.result().open()
    except (KilledWorker, CancelledError, OSError) as error:
        raise V2RError(
            f"The Dask cluster could not {name}: {error}",
            "See its workers' logs. The same command goes on from the last finished page.",
        ) from error


def _workers(runner: DaskTaskRunner) -> int:
    return len(runner.client.nthreads())  # type: ignore[no-untyped-call]
