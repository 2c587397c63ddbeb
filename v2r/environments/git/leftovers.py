"""Clears what a killed run left in the user's repository, and nothing of the user's own."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from v2r.environments.git.command import remove_stale_lock
from v2r.environments.git.repository import Repository


def clear_leftovers(repository: Repository, runs: Path) -> None:
    """For the holder of the app's lock. `runs` is the folder that holds v2r's worktrees."""
    refs = repository.git_dir / "refs"
    branch_lock = refs / "heads" / f"{repository.branch}.lock"
    for lock in (branch_lock, *(refs / repository.branch).glob("*.lock")):
        remove_stale_lock(lock)
    for entry, worktree in _registered(repository.git_dir):
        # An entry that was left half written makes git refuse to add any other worktree.
        is_whole = worktree.exists() and _text(entry / "commondir")
        if worktree.is_relative_to(runs) and not is_whole:
            shutil.rmtree(entry)


def remove_worktree(git_dir: Path, path: Path) -> None:
    """In any state. `git worktree prune` would also forget the user's own on an absent drive."""
    for entry, worktree in _registered(git_dir):
        if worktree == path:
            shutil.rmtree(entry)
    shutil.rmtree(path, ignore_errors=True)


def discard_worktree(path: Path) -> None:
    """For one whose repository is not known, and may be gone."""
    if entry := _text(path / ".git").removeprefix("gitdir: "):
        remove_worktree((path / entry).parent.parent, path)


def _registered(git_dir: Path) -> Iterator[tuple[Path, Path]]:
    """Git's entry for each worktree, with that worktree's path."""
    for pointer in list(git_dir.glob("worktrees/*/gitdir")):
        yield pointer.parent, (pointer.parent / _text(pointer)).resolve().parent


def _text(file: Path) -> str:
    return os.fsdecode(file.read_bytes()).removesuffix("\n") if file.is_file() else ""
