"""One trial: a migration from scratch, in a repository and a V2R_HOME of its own."""

import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from v2r.environments.git.command import git
from v2r.environments.git.repository import Repository, is_url, open_repository
from v2r.flows.evaluation.grading import failing_commands, graded
from v2r.flows.migration.intake import Job, read_job
from v2r.flows.migration.launch import launch
from v2r.flows.options import Options
from v2r.specs.errors import V2RError
from v2r.specs.scores import Trial
from v2r.specs.suite import Task


@dataclass(frozen=True)
class ReadyTask:
    task: Task
    folder: Path
    """The suite's, from which the task's paths start."""
    job: Job | None


def make_ready(task: Task, folder: Path, guidance: Path | None) -> ReadyTask:
    """Reads the task's repository and spec, so that a mistake in them costs no trial."""
    if not task.repo:
        return ReadyTask(task, folder, None)
    source = task.repo if is_url(task.repo) else str(folder / Path(task.repo).expanduser())
    try:
        job = read_job(source, task.spec and folder / task.spec.expanduser())
        if task.ref:
            job = replace(job, repository=open_repository(source, task.ref))
    except V2RError as error:
        raise V2RError(f"Task {task.name}: {error.cause}", error.cure) from error
    runtime = job.spec.runtime.model_copy(update={"guidance": guidance} if guidance else {})
    silent = type(job.spec.notify)()
    spec = job.spec.model_copy(update={"runtime": runtime, "notify": silent})
    return ReadyTask(task, folder, replace(job, spec=spec))


def run_trial(ready: ReadyTask, home: Path, jobs: int, say: Callable[[str], None]) -> Trial:
    home.mkdir(parents=True)
    started, graders = time.monotonic(), ready.task.graders
    if ready.job is None:
        failures = failing_commands(graders, ready.folder, home, {})
        return Trial(failures=failures, seconds=round(time.monotonic() - started, 1), folder=home)
    try:
        with _as_home(home):
            job = replace(ready.job, repository=_copy(ready.job.repository, home / "repository"))
            run = launch(job, Options(say, jobs))
    except V2RError as error:
        return Trial(error=error.cause, seconds=round(time.monotonic() - started, 1), folder=home)
    trial = graded(run, graders, ready.folder, home)
    for bulk in (home / "repository", run.folder / "worktree"):
        shutil.rmtree(bulk, ignore_errors=True)
    return trial


def _copy(repository: Repository, parent: Path) -> Repository:
    """The commit with its history, and none of the branches, repairs and edits of earlier runs."""
    top = parent / repository.name
    top.mkdir(parents=True)
    git(top, "init", "--quiet")
    git(top, "fetch", "--quiet", "--update-shallow", repository.git_dir, repository.commit)
    git(top, "checkout", "--quiet", "--detach", repository.commit)
    return open_repository(top / repository.subfolder)


@contextmanager
def _as_home(home: Path) -> Iterator[None]:
    """No trial may learn from another, or show up among the user's runs."""
    before = os.environ.get("V2R_HOME", "")
    os.environ["V2R_HOME"] = str(home)
    try:
        yield
    finally:
        os.environ["V2R_HOME"] = before
