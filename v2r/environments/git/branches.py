"""Publishing v2r's branch without ever overwriting anyone's work."""

import shlex
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from v2r.environments.git import lfs
from v2r.environments.git.clones import masked
from v2r.environments.git.command import GitError, git
from v2r.environments.git.repository import Repository
from v2r.specs.errors import V2RError


@dataclass(frozen=True)
class Publication:
    """`advice` says what the user must do to get the commit, if anything."""

    moved: bool
    advice: str | None = None


def branch_tip(repository: Repository) -> str | None:
    return repository.resolve(f"refs/heads/{repository.branch}")


def pushed_by_others(repository: Repository) -> str | None:
    """The branch at the repository's URL, if it has commits that v2r's clone of it lacks."""
    remote = repository.url and repository.resolve(f"refs/remotes/origin/{repository.branch}")
    is_known = remote and repository.is_ancestor(remote, f"refs/heads/{repository.branch}")
    return None if is_known else remote


def require_free_name(repository: Repository) -> None:
    refs = git(repository.git_dir, "for-each-ref", "--format=%(refname)", "refs/heads/v2r")
    if other := _in_the_way(repository, refs.split()):
        raise V2RError(
            f"Git allows no branch {repository.branch} beside the branch {other}.",
            f"Rename that one: git branch -m {shlex.quote(other)} NEW-NAME",
        )


def require_pushable(repository: Repository) -> None:
    """Asks the remote all that `push` will depend on, and changes nothing there."""
    remote, branch = _remote(repository), repository.branch
    try:
        listed = git(repository.git_dir, "ls-remote", "--heads", "--", remote)
        # Only a push shows whether the user may write. This name cannot be behind its remote.
        trial = f"{repository.commit}:refs/heads/{branch}-{repository.commit}"
        git(repository.git_dir, "push", "--dry-run", "--no-follow-tags", "--", remote, trial)
    except GitError as error:
        raise V2RError(
            f"Cannot push {branch}: {masked(error.said)}",
            "Check that `git push origin` works without a prompt, or leave out --push.",
        ) from error
    heads = {ref: commit for commit, ref in map(str.split, listed.splitlines())}
    if other := _in_the_way(repository, heads):
        raise V2RError(
            f"Cannot push {branch}: git allows no such branch beside the remote's branch {other}.",
            "Rename that one, or leave out --push.",
        )
    theirs = None if repository.url else heads.get(f"refs/heads/{branch}")
    ours = (f"refs/heads/{branch}", repository.commit)
    if theirs and not any(repository.is_ancestor(theirs, each) for each in ours):
        raise V2RError(
            f"Cannot push {branch}: origin has commits on it that this repository's branch lacks.",
            f"Pull them, for instance with: git fetch origin {branch}:{branch}",
        )


def publish(repository: Repository, commit: str, expected: str | None) -> Publication:
    """Move the branch to `commit` if it is still at `expected` (None: absent) and not in use.

    Either way `refs/v2r/<name>/latest` names the commit, so that it is never lost.
    """
    branch = repository.branch
    git(repository.git_dir, "update-ref", f"refs/{branch}/latest", commit)
    tip = branch_tip(repository)
    if tip != commit:
        if checkout := _checked_out_at(repository):
            forward = tip is None or repository.is_ancestor(tip, commit)
            merge = ["git", "-C", str(checkout), "merge", *["--ff-only"] * forward, commit]
            return Publication(
                False, f"{branch} is checked out, so it was not moved. Run: {shlex.join(merge)}"
            )
        try:
            git(repository.git_dir, "update-ref", f"refs/heads/{branch}", commit, expected or "")
        except GitError as error:
            if branch_tip(repository) == expected:
                raise V2RError(
                    f"Cannot write the branch {branch}: {error.said}",
                    f"The result is at refs/{branch}/latest. Mend that, and run again.",
                ) from error
            return Publication(
                False,
                f"{branch} moved during the run and was left alone. Run v2r again, "
                f"or merge {commit} into it.",
            )
    if repository.url:
        fetch = shlex.join(["git", "fetch", str(repository.git_dir), f"{branch}:{branch}"])
        return Publication(True, f"The branch is in v2r's clone. In a clone of yours, run: {fetch}")
    return Publication(True)


def push(repository: Repository, commit: str) -> None:
    """Push v2r's branch, and nothing else, to the URL or to `origin`. Never by force."""
    refspec = f"{commit}:refs/heads/{repository.branch}"
    try:
        lfs.push(repository.git_dir, commit, repository.url)
        git(repository.git_dir, "push", "--no-follow-tags", "--", _remote(repository), refspec)
    except GitError as error:
        raise V2RError(
            f"Cannot push {repository.branch}: {masked(error.said)}",
            "The branch is complete in the local repository. Push it by hand.",
        ) from error


def _remote(repository: Repository) -> str:
    return repository.url or "origin"


def _in_the_way(repository: Repository, refs: Iterable[str]) -> str | None:
    """Branches are stored as paths, so `a` and `a/b` cannot both exist."""
    names = (ref.removeprefix("refs/heads/") for ref in refs)
    return next((e for e in names if e == "v2r" or e.startswith(f"{repository.branch}/")), None)


def _checked_out_at(repository: Repository) -> Path | None:
    for entry in git(repository.git_dir, "worktree", "list", "--porcelain").split("\n\n"):
        lines = entry.splitlines()
        if f"branch refs/heads/{repository.branch}" in lines:
            return Path(lines[0].removeprefix("worktree "))
    return None
