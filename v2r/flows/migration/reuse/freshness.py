"""Whether an earlier result still stands, so that a run with nothing new can end at once."""

from pathlib import Path

from v2r.environments.browser import find_browser
from v2r.environments.edition import edition
from v2r.environments.files import write_whole
from v2r.environments.git.branches import branch_tip, pushed_by_others
from v2r.environments.npm.node import system_node
from v2r.environments.npm.packages import digest
from v2r.environments.original.handover import fingerprint
from v2r.environments.secrets.credentials import given_credentials
from v2r.flows.migration.intake import Job
from v2r.flows.options import Options
from v2r.specs.evidence import Verdict
from v2r.specs.run import Run

_SEAL = "seal"
_FAILED_GATES = (
    "build-failed",
    "lint-failed",
    "command-failed",
    "test-failed",
    "does-not-start",
    "layout-differs",
)


def conditions(job: Job, options: Options) -> str:
    """A hash of all that a result depends on, besides the commit and the branch."""
    browser = find_browser().stat()
    personas = job.spec.acceptance.personas.items()
    return digest(
        edition(),
        [browser.st_size, browser.st_mtime_ns],
        system_node().version,
        job.spec.model_dump_json(),
        fingerprint(job.spec.environment),
        job.scenarios,
        options.coder or job.spec.runtime.coder,
        [given_credentials(name, persona).model_dump_json() for name, persona in personas],
    )


def still_stands(earlier: Run, job: Job, options: Options) -> bool:
    builds = (earlier.original and earlier.original.dist, earlier.react_dist)
    return (
        options.is_whole
        and (earlier.commit, earlier.head) == (job.repository.commit, branch_tip(job.repository))
        and not pushed_by_others(job.repository)
        and all(folder and folder.is_dir() for folder in (*builds, earlier.app_dir))
        and _seal_of(earlier.folder) == f"{earlier.head} {conditions(job, options)}"
    )


def unseal(folder: Path) -> str | None:
    """Before a run's folder is written to, as a kill would leave it half done. Gives the seal."""
    seal = _seal_of(folder)
    (folder / _SEAL).unlink(missing_ok=True)
    return seal


def seal(run: Run, earlier: Run | None, options: Options, before: str | None) -> None:
    """Mark a result that `migrate` could not improve on. `before` is what `unseal` gave."""
    text = f"{run.head} {run.conditions}"
    if (options.is_whole or text == before) and _is_settled(run, earlier, options):
        write_whole(run.folder / _SEAL, text)


def _seal_of(folder: Path) -> str | None:
    return (folder / _SEAL).read_text(encoding="utf-8") if (folder / _SEAL).exists() else None


def _is_settled(run: Run, earlier: Run | None, options: Options) -> bool:
    statuses = {page.status for page in run.pages}
    is_unfinished = "needs_review" in statuses or any("vue" in page.bridged for page in run.pages)
    has_repairs_left = options.repairs_with_a_model(run.spec) and is_unfinished
    lacks_packages = run.original and run.original.missing_packages  # They may come back.
    if has_repairs_left or lacks_packages or "pending" in statuses:
        return False
    if not (doubts := _doubts(run)):
        return True
    # What a busy machine caused does not repeat itself. An outside host may come back any day.
    return (
        _is_offline(run)
        and earlier is not None
        and (earlier.conditions, _doubts(earlier)) == (run.conditions, doubts)
    )


def _is_offline(run: Run) -> bool:
    network = run.spec.environment.network
    return not (network.allow or network.backends)


def _is_doubtful(verdict: Verdict, run: Run) -> bool:
    """With nobody to log in and no backend to be down, a login page is no accident."""
    is_locked_out = verdict.asks_login and _is_offline(run) and not run.spec.acceptance.personas
    return verdict.deserves_another_try and not is_locked_out


def _doubts(run: Run) -> set[tuple[str, str | None]]:
    pages = (page for page in run.pages if page.verdict and _is_doubtful(page.verdict, run))
    gates = (each for each in run.diagnostics if each.code in _FAILED_GATES)
    return {(page.id, page.reason) for page in pages} | {(each.code, each.file) for each in gates}
