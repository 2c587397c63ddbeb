"""Naming, finding and locking runs."""

import hashlib
from contextlib import AbstractContextManager
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from v2r.environments.git.repository import Repository
from v2r.environments.paths import state_home
from v2r.flows.locks import holding
from v2r.flows.shipping.cut_over import was_finalized
from v2r.records.runs import Entry, Records
from v2r.reports.review.decisions import reviewed
from v2r.specs.errors import V2RError
from v2r.specs.run import PageResult, Run
from v2r.specs.spec import Spec

# These keys say how the work is done, not what is compared.
_SAME_RUN: dict[str, Any] = {
    "environment": {"resources"},
    "runtime": {"coder", "roles", "max_steps_per_page", "guidance"},
    "governance": True,
    "notify": True,
}


def records() -> Records:
    return Records(state_home())


def runs_folder() -> Path:
    return state_home() / "runs"


def run_id(repository: Repository, spec: Spec) -> str:
    """The same app, commit and spec make the same run, which is how a run resumes."""
    # A run keeps the name that an earlier v2r gave it, although the spec has gained keys since.
    for name, known in records().specs_at(repository.source, repository.commit):
        if _settings(known) == _settings(spec):
            return name
    identity = f"{repository.key} {repository.commit} {_settings(spec)}"
    return f"{repository.name}-{hashlib.sha256(identity.encode()).hexdigest()[:8]}"


def find_run(name: str | None, *, finished: bool = False) -> Run:
    """With its decisions. `finished` asks for its last result, even if it is under way again."""
    entry = _entry(name)
    if not (run := records().load(entry.id, finished=finished)):
        raise V2RError(
            f"The run {entry.id} has not finished.", f"Wait, or run: v2r migrate {entry.source}"
        )
    run.is_cut_over = was_finalized(run)
    return reviewed(run, records())


def last_result(source: str) -> Run | None:
    """The app's latest finished run, without decisions."""
    name = records().latest(source)
    return records().load(name, finished=True) if name else None


def find_page(run: Run, name: str) -> PageResult:
    """By route, id, or any URL of the page, also as copied from the browser."""
    names = {each: page for page in run.pages for each in (page.url, page.id, page.route) if each}
    if page := names.get(name) or _page_at(run, name):
        return page
    nearest = "".join(get_close_matches(name, names, 1, 0))
    raise V2RError(f"The run {run.id} has no page {name}.", f"The nearest is {nearest}.")


def sole_access(repository: Repository) -> AbstractContextManager[None]:
    return holding(repository.key, f"working on {repository.source}")


def using_run(name: str) -> AbstractContextManager[None]:
    """Keeps a migration and `v2r clean` from meeting in one run's folder."""
    return holding(f"run-{name}", f"using the run {name}")


def _settings(spec: Spec) -> str:
    return spec.model_dump_json(exclude=_SAME_RUN)


def _entry(name: str | None) -> Entry:
    """By default the latest run of the repository that we are in, else the latest of all."""
    runs = records().entries()
    if not runs:
        raise V2RError(f"There is no run in {state_home()}.", "Start one: v2r migrate REPO")
    if name:
        if run := next((each for each in runs if each.id == name), None):
            return run
        known = ", ".join(each.id for each in runs[:5])
        raise V2RError(f"There is no run named {name}.", f"The latest runs are: {known}")
    here = Path.cwd().resolve()
    of_this_app = (each for each in runs if here.is_relative_to(each.source))
    of_this_checkout = (each for each in runs if here.is_relative_to(each.checkout))
    return next(of_this_app, None) or next(of_this_checkout, runs[0])


def _page_at(run: Run, url: str) -> PageResult | None:
    """A catch-all does not count, because it would take every typo for its own."""
    from v2r.migrators.planner import page_at  # It loads the parsers.

    found = page_at(run.plan, url) if run.plan and "/" in url else None
    pages = (page for page in run.pages if found and page.id == found.id)
    return next((page for page in pages if "*" not in page.route), None)
