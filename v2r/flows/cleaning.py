"""Frees disk space. Records, decisions, branches, clones, recordings and schedules all stay."""

import re
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

from filelock import FileLock, Timeout

from v2r.environments.git.leftovers import discard_worktree
from v2r.environments.paths import cache_home, state_home
from v2r.flows.branch.stray_commits import stray_files
from v2r.flows.locks import BusyError
from v2r.flows.runs import records, runs_folder, using_run

# V2R_HOME may be a folder of the user's, with `runs` or `evals` of its own.
_RUN_NAME = re.compile(r".+-[0-9a-f]{8}")
_EVALUATION_NAME = re.compile(r"\d{8}-\d{6}-\w+")


@dataclass(frozen=True)
class Folder:
    path: Path
    bytes: int


def clean(age: timedelta, *, dry_run: bool) -> list[Folder]:
    """Removes superseded runs, and comparisons, trials and cached Vue builds unused for `age`."""
    removed = []
    for folder, lock in _dispensable(time.time() - age.total_seconds()):
        with suppress(BusyError, Timeout), lock:
            removed += _measured([folder])
            if not dry_run:
                discard_worktree(folder / "worktree")
                # These vouch for the rest, so a kill must not leave them without it.
                for record in (*folder.glob("build.json"), *folder.glob("builds/*/gated.json")):
                    record.unlink()
                shutil.rmtree(folder)
    return removed


def disk_use() -> list[Folder]:
    """Each run, and every other folder of the state and the cache."""
    tops = (runs_folder(), state_home(), cache_home())
    folders = (each for top in tops for each in sorted(top.glob("*/")) if each not in tops)
    return _measured(list(folders))


def _dispensable(cutoff: float) -> Iterator[tuple[Path, AbstractContextManager[object]]]:
    """Each with the lock that whoever uses it holds."""
    for folder in sorted(runs_folder().glob("*/")):
        is_old = _is_a_run(folder) and folder.name not in _current_runs()
        if is_old and not stray_files(folder / "worktree"):
            yield folder, using_run(folder.name)
    for folder in sorted(state_home().glob("comparisons/*/")):
        if folder.stat().st_mtime < cutoff:
            yield folder, nullcontext()
    # An evaluation writes its result last, so one that has it is no longer under way.
    for result in sorted(state_home().glob("evals/*/result.json")):
        if _EVALUATION_NAME.fullmatch(result.parent.name) and result.stat().st_mtime < cutoff:
            yield from ((task, nullcontext()) for task in sorted(result.parent.glob("*/")))
    for record in sorted(cache_home().glob("originals/*/build.json")):
        if record.stat().st_mtime < cutoff:
            yield record.parent, FileLock(record.parent.with_suffix(".lock"), blocking=False)


def _is_a_run(folder: Path) -> bool:
    """One that was stopped before it had a plan is in no record."""
    is_known = any(run.id == folder.name for run in records().entries())
    return is_known or bool(_RUN_NAME.fullmatch(folder.name) and (folder / "worktree").is_dir())


def _current_runs() -> set[str]:
    """For each app its last result, and a later run that has yet to be resumed."""
    latest = (reversed(records().entries(finished=finished)) for finished in (True, False))
    return {name for each in latest for name in {run.source: run.id for run in each}.values()}


def _measured(folders: list[Path]) -> list[Folder]:
    # Files come and go under a run that is working, so du's complaints are no failure.
    answers = (subprocess.run(["du", "-sk", each], capture_output=True) for each in folders)
    sizes = (int(answer.stdout.partition(b"\t")[0] or 0) for answer in answers)
    return [Folder(folder, size * 1024) for folder, size in zip(folders, sizes, strict=True)]
