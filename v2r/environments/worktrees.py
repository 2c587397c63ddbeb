"""Detached worktrees, in which v2r writes and commits."""

import threading
from collections.abc import Mapping
from itertools import islice
from pathlib import Path

from v2r.environments.git import git, try_git
from v2r.environments.leftovers import remove_worktree
from v2r.environments.repository import Repository
from v2r.specs.errors import V2RError

_PATHS_PER_COMMAND = 500


class Worktree:
    """v2r's own checkout of `commit` at `path`. An earlier one there is reset and reused."""

    def __init__(self, repository: Repository, path: Path, commit: str | None = None) -> None:
        self.repository = repository
        self.path = path.resolve()
        self.app_root = self.path / repository.subfolder
        self._lock = threading.Lock()
        commit = commit or repository.commit
        if not self._reset(commit):
            remove_worktree(repository.git_dir, self.path)
            add = ("worktree", "add", "--quiet", "--detach", "--force", "--force")
            git(repository.git_dir, *add, self.path, commit)

    @property
    def head(self) -> str:
        return git(self.path, "rev-parse", "HEAD")

    def git(self, *arguments: str | Path) -> str:
        """Run git in the app's folder. Commits get v2r's name where the user has set none."""
        identity: dict[str, str] = {}
        if not try_git(self.path, "config", "user.email"):
            for role in ("AUTHOR", "COMMITTER"):
                identity |= {f"GIT_{role}_NAME": "v2r", f"GIT_{role}_EMAIL": "v2r@localhost"}
        return git(self.app_root, *arguments, env=identity)

    def commit(self, files: Mapping[str, bytes | None], message: str) -> str | None:
        """Write files (None deletes), relative to the app's folder, and commit exactly those.

        Returns the new commit, or None if nothing changed. Threads take turns.
        """
        with self._lock:
            for name, content in files.items():
                self._write(name, content)
            # Unlike `git add`, this takes no notice of the app's ignore rules.
            names = iter(files)
            while batch := list(islice(names, _PATHS_PER_COMMAND)):
                git(self.app_root, "update-index", "--add", "--remove", "--replace", "--", *batch)
            if not git(self.path, "diff", "--cached", "--name-only"):
                return None
            self.git("commit", "--quiet", "--cleanup=whitespace", "--message", message)
            return self.head

    def remove(self) -> None:
        git(self.repository.git_dir, "worktree", "remove", "--force", self.path)

    def _write(self, name: str, content: bytes | None) -> None:
        path = self.app_root / name
        if not path.parent.resolve().is_relative_to(self.path) or ".git" in Path(name).parts:
            raise V2RError(
                f"{name} leads out of the repository.", "Remove the symbolic link on that path."
            )
        path.unlink(missing_ok=True)
        if content is not None:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)

    def _reset(self, commit: str) -> bool:
        """False if there is no sound worktree here, as after a crash or a fresh clone."""
        return (
            (self.path / ".git").is_file()
            and try_git(self.path, "checkout", "--quiet", "--force", "--detach", commit) is not None
            and try_git(self.path, "clean", "-ffdqx") is not None
        )
