"""Commits that a person made in a run's own worktree, where no branch holds them."""

from pathlib import Path

from v2r.environments.git.command import git, try_git
from v2r.flows.branch.merging import GENERATED
from v2r.specs.errors import V2RError
from v2r.specs.repairs import REPAIR_TRAILER

_OURS = (f"^{GENERATED}$", f"^{REPAIR_TRAILER}$", "^Encrypt what comes from encrypted files$")


def stray_files(worktree: Path) -> list[str]:
    """The files that such commits change."""
    if not (worktree / ".git").is_file():
        return []
    by_people = ("--no-merges", "--invert-grep", *(f"--grep={each}" for each in _OURS))
    names = ("--format=", "--name-only", "-z")
    found = try_git(worktree, "log", *by_people, *names, "HEAD", "--not", "--glob=refs/*", "--")
    return sorted(set(filter(None, (found or "").split("\0"))))


def require_no_stray_commits(worktree: Path, branch: str) -> None:
    """Before the worktree is reset. They get a branch, so that the next try goes through."""
    if files := stray_files(worktree):
        kept = f"{branch}-kept-{git(worktree, 'rev-parse', '--short', 'HEAD')}"
        git(worktree, "branch", kept, "HEAD")
        raise V2RError(
            f"Changes to {', '.join(files)} were committed in {worktree}, which each run resets.",
            f"They are now on the branch {kept}. Merge that into {branch}, and run this again.",
        )
