"""Naming, finding and locking runs."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path

from filelock import FileLock, Timeout

from v2r.environments.paths import state_home
from v2r.environments.repository import Repository
from v2r.records.runs import Records
from v2r.specs.errors import V2RError
from v2r.specs.run import PageResult, Run
from v2r.specs.spec import Spec


def records() -> Records:
    return Records(state_home())


def run_id(repository: Repository, spec: Spec) -> str:
    """The same app, commit and spec make the same run, which is how a run resumes."""
    settings = spec.model_dump_json(exclude={"environment": {"resources"}})
    identity = f"{repository.key} {repository.commit} {settings}"
    return f"{repository.name}-{hashlib.sha256(identity.encode()).hexdigest()[:8]}"


def find_run(name: str | None) -> Run:
    """By default the latest run of the repository that we are in, else the latest of all."""
    runs = list(records().runs())
    if not runs:
        raise V2RError(f"There is no run in {state_home()}.", "Start one: v2r migrate REPO")
    if name:
        if run := next((each for each in runs if each.id == name), None):
            return run
        known = ", ".join(each.id for each in runs[:5])
        raise V2RError(f"There is no run named {name}.", f"The latest runs are: {known}")
    here = Path.cwd().resolve()
    of_this_app = (each for each in runs if here.is_relative_to(each.source))
    of_this_checkout = (each for each in runs if here.is_relative_to(each.checkout or each.source))
    return next(of_this_app, None) or next(of_this_checkout, runs[0])


def latest_run(source: str) -> Run | None:
    return next((run for run in records().runs() if run.source == source), None)


def find_page(run: Run, name: str) -> PageResult:
    """By route, URL or id."""
    names = {each: page for page in run.pages for each in (page.url, page.id, page.route) if each}
    if name not in names:
        nearest = "".join(get_close_matches(name, names, 1, 0))
        raise V2RError(f"The run {run.id} has no page {name}.", f"The nearest is {nearest}.")
    return names[name]


@contextmanager
def sole_access(repository: Repository) -> Iterator[None]:
    lock = FileLock(state_home() / "locks" / f"{repository.key}.lock", blocking=False)
    try:
        lock.acquire()
    except Timeout as error:
        raise V2RError(
            f"Another v2r is working on {repository.source}.", "Wait for it to end, or stop it."
        ) from error
    try:
        yield
    finally:
        lock.release()
