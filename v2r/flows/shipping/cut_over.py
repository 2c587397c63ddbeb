"""Telling that React has taken the Vue app's place, after which there is nothing to migrate."""

import shlex
import subprocess
from dataclasses import replace

from v2r.environments.git.branches import branch_tip, pushed_by_others
from v2r.environments.git.command import try_git
from v2r.environments.git.repository import Repository
from v2r.specs.errors import V2RError
from v2r.specs.run import Run

# A file, not a commit's trailer, because a squashed merge keeps only the files.
RUNTIME_AT_THE_TOP = "v2r/build/index.ts"


class AlreadyCutOverError(V2RError):
    """The migration is over, so a schedule should not count this as a failure."""


def is_cut_over(repository: Repository, commit: str) -> bool:
    return replace(repository, commit=commit).read(RUNTIME_AT_THE_TOP) is not None


def was_finalized(run: Run) -> bool:
    """Asked in the run's worktree, so that a repository's URL is not fetched for it."""
    runtime = f"refs/{run.branch}/latest:./{RUNTIME_AT_THE_TOP}"
    # Not by `try_git`: loading GitPython would slow every command that only reads a run.
    question = ["env", "git", "-C", str(run.app_dir.parent), "cat-file", "-e", runtime]
    return subprocess.run(question, capture_output=True).returncode == 0


def commits_missing_from(commit: str, repository: Repository) -> int:
    """How many commits have changed the app since `commit` last merged it."""
    span = f"{commit}..{repository.commit}"
    count = ("rev-list", "--count", "--no-merges", span, "--", repository.subfolder or ".")
    return int(try_git(repository.git_dir, *count) or 0)


def require_vue_app(repository: Repository) -> None:
    """Refuse to migrate an app that is React already, or onto a branch that is cut over."""
    if is_cut_over(repository, repository.commit):
        raise AlreadyCutOverError(
            f"{repository.source} is cut over: React has taken the Vue app's place.",
            "Nothing is left to migrate. If it has a schedule, remove that.",
        )
    tip = pushed_by_others(repository) or branch_tip(repository)
    if not tip or not is_cut_over(repository, tip):
        return
    reopen = f"`v2r finalize --undo`, `v2r migrate {shlex.quote(repository.source)}`"
    if missing := commits_missing_from(tip, repository):
        raise V2RError(
            f"{repository.branch} is cut over, and lacks {missing} later commits of the Vue app.",
            f"To bring them in, run {reopen} and `v2r finalize`.",
        )
    raise AlreadyCutOverError(
        f"{repository.branch} is cut over, and waits to be merged.",
        f"Merge it. To go on migrating instead, run {reopen}.",
    )
