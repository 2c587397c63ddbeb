"""Begins a migration: its record, its worktree, and the Vue app's build."""

import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass

from v2r.environments.original import build_original
from v2r.flows.branch.history import History
from v2r.flows.migration.intake import Job, left_out
from v2r.flows.migration.reuse import freshness
from v2r.flows.options import Options
from v2r.flows.runs import last_result, run_id, runs_folder, using_run
from v2r.flows.secrets import Secrets, secrets_of
from v2r.specs.builds import Build
from v2r.specs.run import Run


@dataclass(frozen=True)
class Migration:
    """What every step may use."""

    job: Job
    options: Options
    run: Run
    """The record, which is saved as the steps add to it."""
    earlier: Run | None
    history: History
    building: Future[Build]
    held: ExitStack
    """Keeps the browser and the servers open until the run ends."""
    seal: str | None
    started: float

    @property
    def secrets(self) -> Secrets:
        return secrets_of(self.run, self.job.repository)

    @property
    def seconds(self) -> float:
        return time.monotonic() - self.started

    def say(self, message: str) -> None:
        self.options.progress(message)

    def is_late(self) -> bool:
        deadline = self.job.spec.environment.resources.task_deadline
        return deadline is not None and self.seconds > deadline.total_seconds()


def begin(job: Job, options: Options, held: ExitStack) -> Migration:
    """The Vue app is built while Prefect starts, as each takes many seconds."""
    started, repository = time.monotonic(), job.repository
    name = run_id(repository, job.spec)
    folder = runs_folder() / name
    held.enter_context(using_run(name))
    seal = freshness.unseal(folder)
    earlier = last_result(repository.source)
    history = History(repository, folder / "worktree", resume=options.translate)
    run = Run(
        id=name,
        source=repository.source,
        checkout=repository.checkout,
        commit=repository.commit,
        branch=repository.branch,
        spec=job.spec,
        scenarios=job.scenarios,
        folder=folder,
        app_dir=history.app_dir,
        demoted=earlier.demoted if earlier else [],
        fallen_back=(earlier and earlier.fallen_back) or [],
        notes=left_out(repository),
        asides=left_out(repository),
        conditions=freshness.conditions(job, options),
    )
    building = held.enter_context(ThreadPoolExecutor(1)).submit(
        build_original, repository, job.spec.environment, folder / "vue", options.progress
    )
    return Migration(job, options, run, earlier, history, building, held, seal, started)
