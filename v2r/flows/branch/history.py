"""The branch's history. Generated code has a line of commits of its own, merged into the branch.

Nothing but v2r's output is ever on that line, so git's three-way merge keeps edits by hand.
"""

from collections.abc import Mapping
from pathlib import Path

from v2r.environments.git.branches import Publication, branch_tip, publish, pushed_by_others
from v2r.environments.git.command import git, try_git
from v2r.environments.git.repository import Repository
from v2r.environments.git.worktrees import Worktree
from v2r.flows.branch.merging import (
    GENERATED,
    NOT_MOVES,
    TRANSLATION,
    Conflict,
    merge,
    merge_source,
    open_conflicts,
    took_in_the_base,
)
from v2r.flows.branch.stray_commits import require_no_stray_commits
from v2r.flows.branch.unpublished_repairs import UnpublishedRepairs
from v2r.specs.errors import V2RError
from v2r.specs.repairs import REPAIR_TRAILER

APP_FOLDER = "react"
_NAMES = ("--name-only", "--relative", "--no-renames", "-z")


class History:
    """A worktree that starts on the line of generated code, and ends on the branch."""

    def __init__(self, repository: Repository, path: Path, *, resume: bool = False) -> None:
        """`resume` goes on from the commits of a run that never got to publish them."""
        self.repository = repository
        self._tip = branch_tip(repository)
        self._pushed = pushed_by_others(repository)
        self._ref = f"refs/{repository.branch}/generated"
        self._unfinished = f"refs/{repository.branch}/unfinished"
        start = self._last_generated() or repository.commit
        if resume and repository.is_ancestor(start, self._unfinished):
            start = self._unfinished
        require_no_stray_commits(path, repository.branch)
        self._worktree = Worktree(repository, path, start)
        self.repairs = UnpublishedRepairs(self._worktree)
        self.app_dir = self._worktree.app_root / APP_FOLDER
        self._generated = self._worktree.head

    @property
    def head(self) -> str:
        return self._worktree.head

    def tracked(self) -> list[str]:
        """The React app's committed files."""
        return self._listed("ls-files", "-z", "--", APP_FOLDER)

    def generated(self) -> list[str]:
        """The files of the last translation."""
        return self._listed("ls-tree", "-r", "-z", "--name-only", self._generated, "--", APP_FOLDER)

    def commit(self, files: Mapping[str, bytes | None], subject: str, body: str) -> None:
        """Commit files of the React app (None deletes), unless they are committed already."""
        if made := self._worktree.commit(_placed(files), f"{subject}\n\n{body}\n\n{GENERATED}"):
            self._generated = made
            git(self.repository.git_dir, "update-ref", self._unfinished, made)

    def commit_repair(self, files: Mapping[str, bytes | None], subject: str, body: str) -> None:
        """On the joined branch, where later translations are merged with it as with any edit."""
        if made := self._worktree.commit(_placed(files), f"{subject}\n\n{body}"):
            self.repairs.add(made)

    def join_branch(self) -> list[str]:
        """Merge the Vue source and the generated code into the branch. Returns the conflicts."""
        # What people pushed comes first, so that a conflict keeps their text.
        start = self._pushed or self._tip or self._generated
        self._worktree.git("checkout", "-q", "--force", "--detach", start)
        self._worktree.git("clean", "-ffdqx", "--", APP_FOLDER)
        conflicts = [
            *merge(self._worktree, self._tip or "HEAD", "Merge what v2r had not pushed"),
            *merge_source(self._worktree, self.repository.commit, app_path(self.repository)),
            *merge(self._worktree, self._generated, TRANSLATION),
        ]
        self.repairs.restore()
        self._worktree.encrypt_exposed()
        return conflicts

    def open_conflicts(self) -> dict[Conflict, str]:
        """In this app. Each comes with its path from the app's folder."""
        inside = f"{self.repository.subfolder}/".lstrip("/")
        found = open_conflicts(self._worktree).items()
        return {each: path.removeprefix(inside) for each, path in found if path.startswith(inside)}

    def sources_changed_for(self, conflict: Conflict) -> list[str] | None:
        """The Vue app's files that changed between the two translations. None if unknown."""
        if not (before := took_in_the_base(self._worktree, conflict)):
            return None
        paths = self._worktree.git("diff", *_NAMES, before, conflict.merge, "--").split("\0")
        return [path for path in paths if path and not path.startswith(f"{APP_FOLDER}/")]

    def edited_by_hand(self) -> list[str]:
        return self._changed_since(self._generated)

    def edited_on_branch(self, endings: tuple[str, ...]) -> dict[str, str]:
        """Before the branch is joined: the text of each such file that is not as generated."""
        if not ((tip := self._pushed or self._tip) and (generated := self._last_generated())):
            return {}
        paths = self._listed("diff", *_NAMES, generated, tip, "--", APP_FOLDER)
        return {path: self._text_at(tip, path) for path in paths if path.endswith(endings)}

    def last_generated_text(self, path: str) -> str:
        """Of a file of the React app, before any edit. It is empty if there was none."""
        generated = self._last_generated()
        return self._text_at(generated, path) if generated else ""

    def is_repaired(self, path: str) -> bool:
        """Whether the file's last edit was a model's."""
        last = ("log", "-1", "--no-merges", "--full-history", "--format=%b", *NOT_MOVES)
        edits = (f"{self._generated}..HEAD", "--", f"{APP_FOLDER}/{path}")
        return REPAIR_TRAILER in self._worktree.git(*last, *edits).splitlines()

    def edited_since(self, commit: str) -> list[str]:
        """The files that anything but the compiler has changed after `commit`."""
        others = (*NOT_MOVES, f"--grep=^{GENERATED}$", "--full-history", "--cc", "--format=")
        return self._listed("log", *others, *_NAMES, f"{commit}..HEAD", "--", APP_FOLDER)

    def changes_since(self, commit: str) -> dict[str, tuple[str, str]]:
        """Path in the React app -> its text then and now, empty where there is no such file."""
        return {
            path: (self._text_at(commit, path), self._text_at("HEAD", path))
            for path in self._changed_since(commit)
        }

    def publish(self) -> Publication:
        git(self.repository.git_dir, "update-ref", self._ref, self._generated)
        publication = publish(self.repository, self.head, self._tip)
        git(self.repository.git_dir, "update-ref", "-d", self._unfinished)
        if publication.moved:
            self.repairs.forget()
        return publication

    def _changed_since(self, commit: str) -> list[str]:
        return self._listed("diff", *_NAMES, commit, "HEAD", "--", APP_FOLDER)

    def _text_at(self, commit: str, path: str) -> str:
        """Decrypted, if git encrypts it."""
        file = f"{commit}:{app_path(self.repository)}/{path}"
        return try_git(self._worktree.path, "cat-file", "--filters", file) or ""

    def _listed(self, *command: str) -> list[str]:
        paths = self._worktree.git(*command).split("\0")
        return [path.removeprefix(f"{APP_FOLDER}/") for path in paths if path]

    def _last_generated(self) -> str | None:
        if self._tip and (commit := self.repository.resolve(self._ref)):
            return commit
        # A clone has the branch without the ref, and a merged branch may have been deleted.
        latest = self._tip or self._pushed or self.repository.commit
        return last_generated(self.repository, latest)


def last_generated(repository: Repository, commit: str) -> str | None:
    """The latest commit of nothing but generated code among the ancestors of `commit`."""

    def log(*options: str) -> list[str]:
        search = ("log", "-z", "--topo-order", "--full-history", f"--grep=^{GENERATED}$")
        found = try_git(repository.git_dir, *search, *options, "--", app_path(repository))
        return list(filter(None, (found or "").split("\0")))

    entries = (entry.partition(" ") for entry in log("--format=%H %B", commit))
    ours = [name for name, _, message in entries if not _is_squashed(message)]
    if not ours:
        return None
    # A rebase puts our later commits on top of edits by hand, which they then hold too.
    edits = log("--format=%H", "--invert-grep", "--no-merges", f"{ours[-1]}..{ours[0]}")
    if not edits:
        return ours[0]
    return last_generated(repository, edits[-1]) or ours[-1]


def _is_squashed(message: str) -> bool:
    """Such a commit quotes our messages, and holds edits by hand beside the generated code."""
    lines = message.strip().splitlines()
    return GENERATED in lines[:-1] or any(line.startswith("* ") for line in lines)


def require_free_folder(repository: Repository) -> None:
    """v2r must never write over a `react` folder of the user's own."""
    path, branch = app_path(repository), repository.branch
    is_taken = try_git(repository.git_dir, "cat-file", "-t", f"{repository.commit}:{path}")
    latest = branch_tip(repository) or pushed_by_others(repository) or repository.commit
    if is_taken and not last_generated(repository, latest):
        raise V2RError(
            f"{path} already exists in {repository.source}, and v2r did not write it.",
            "The React app goes there. Rename it and commit. "
            f"If it is a squashed merge of {branch}, restore that branch instead.",
        )


def _placed(files: Mapping[str, bytes | None]) -> dict[str, bytes | None]:
    return {f"{APP_FOLDER}/{path}": content for path, content in files.items()}


def app_path(repository: Repository) -> str:
    return f"{repository.subfolder}/{APP_FOLDER}".lstrip("/")
