"""Each repair has a ref until the branch holds it, so that a run which ends early loses none."""

from v2r.environments.git.command import GitError, git, try_git
from v2r.environments.git.worktrees import Worktree


class UnpublishedRepairs:
    def __init__(self, worktree: Worktree) -> None:
        self._worktree = worktree
        self._git_dir = worktree.repository.git_dir
        self._refs = f"refs/{worktree.repository.branch}"
        self.notes: list[str] = []

    def add(self, commit: str) -> None:
        number = max((int(ref.rpartition("/")[2]) for ref in self._waiting()), default=0) + 1
        git(self._git_dir, "update-ref", f"{self._refs}/repairs/{number:06}", commit)

    def restore(self) -> None:
        """Each alone is applied again: its ancestors may hold what people have dropped since."""
        worktree = self._worktree
        for ref in self._waiting():
            commit = git(self._git_dir, "rev-parse", ref)
            if worktree.repository.is_ancestor(commit, worktree.head):
                continue
            try:
                worktree.git("cherry-pick", "--ff", commit)
            except GitError:
                is_there = not git(worktree.path, "ls-files", "--unmerged") and self._is_empty()
                worktree.git("reset", "--quiet", "--hard")
                if not is_there:
                    self._set_aside(ref, commit)
            else:
                git(self._git_dir, "update-ref", ref, worktree.head)

    def forget(self) -> None:
        for ref in self._waiting():
            git(self._git_dir, "update-ref", "-d", ref)

    def _is_empty(self) -> bool:
        is_picking = try_git(self._worktree.path, "rev-parse", "--verify", "CHERRY_PICK_HEAD")
        return bool(is_picking) and not git(self._worktree.path, "diff", "--cached", "--name-only")

    def _set_aside(self, ref: str, commit: str) -> None:
        kept = f"{self._refs}/set-aside/{commit[:10]}"
        git(self._git_dir, "update-ref", kept, commit)
        git(self._git_dir, "update-ref", "-d", ref)
        self.notes.append(
            f"A repair of an earlier run no longer applies to the branch. It is kept as {kept}."
        )

    def _waiting(self) -> list[str]:
        listing = ("for-each-ref", "--format=%(refname)", f"{self._refs}/repairs/")
        return git(self._git_dir, *listing).splitlines()
