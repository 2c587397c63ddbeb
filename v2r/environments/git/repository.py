"""The user's repository: opened from a path or a URL, and only ever given refs of v2r's own."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from v2r.environments.git import lfs
from v2r.environments.git.clones import fetched, short_hash, without_credentials
from v2r.environments.git.command import GitError, git, git_bytes, try_git
from v2r.environments.git.exports import Source, export
from v2r.specs.errors import V2RError

# As for git, `host:path` needs no user. One letter before the colon is a drive of Windows.
_URL = re.compile(r"^([a-z][a-z0-9+.-]*://|([\w.-]+@)?\w[\w.-]+:)")


@dataclass(frozen=True)
class Repository:
    """An app in a git repository, at one commit."""

    source: str
    """The app's absolute path, or the URL without credentials."""
    git_dir: Path
    checkout: Path | None
    """The top of the user's checkout. None for a URL or a bare repository."""
    subfolder: str
    """The app's folder within the repository, or "" at the top."""
    commit: str
    uncommitted: tuple[str, ...] = ()
    """Changed and untracked files of the app, which the migration leaves out."""
    url: str | None = None

    @property
    def name(self) -> str:
        """The app's name, usable in a branch name and a file name."""
        last = re.split(r"[/:]", self.source.rstrip("/"))[-1].removesuffix(".git")
        return re.sub(r"[^\w-]+", "-", last).strip("-") or "app"

    @property
    def key(self) -> str:
        """Unique to this app of this repository, and the same on every run."""
        return f"{self.name}-{short_hash(f'{self.git_dir}:{self.subfolder}')}"

    @property
    def branch(self) -> str:
        """`v2r/<name>`. Apps in subfolders are named by their whole path, so that none collide."""
        return "v2r/" + (re.sub(r"[^\w-]+", "-", self.subfolder).strip("-") or self.name)

    @property
    def tree(self) -> str:
        """A hash of the commit's files."""
        return git(self.git_dir, "rev-parse", f"{self.commit}^{{tree}}")

    def resolve(self, ref: str) -> str | None:
        """The commit that a ref names, if it exists."""
        return _commit_of(self.git_dir, ref)

    def read(self, path: str) -> bytes | None:
        """A file of the app as committed, if it exists."""
        try:
            return git_bytes(self.git_dir, "cat-file", "blob", f"{self.commit}:{self._full(path)}")
        except GitError:
            return None

    def changed_at(self, path: str | None = None) -> datetime:
        """The commit's date, or the date of the last change to one file of the app."""
        paths = [self._full(path)] if path else []
        seconds = git(
            self.git_dir,
            "log",
            "-1",
            "--no-show-signature",
            "--format=%ct",
            self.commit,
            "--",
            *paths,
        )
        return datetime.fromtimestamp(int(seconds), UTC)

    def is_ancestor(self, older: str, newer: str) -> bool:
        return try_git(self.git_dir, "merge-base", "--is-ancestor", older, newer) is not None

    def export(self, folder: Path) -> None:
        """Write the commit's files, with submodules, to a new folder that knows nothing of git."""
        folder.mkdir(parents=True)
        export(Source(self.git_dir, self.commit, self.checkout, self.url), folder, self.subfolder)

    def _full(self, path: str) -> str:
        return f"{self.subfolder}/{path}".lstrip("/")


def open_repository(source: str | Path, ref: str | None = None) -> Repository:
    """Open a path, a subfolder of a repository, or a git URL (`URL#folder` for a subfolder)."""
    if isinstance(source, str) and is_url(source):
        return _open_url(source, ref)
    return _open_path(Path(source).expanduser().resolve(), ref)


def is_url(source: str) -> bool:
    return bool(_URL.match(source))


def _open_path(folder: Path, ref: str | None) -> Repository:
    if not folder.is_dir():
        raise V2RError(f"{folder} is not a folder.", "Give the folder of a Vue app, or a git URL.")
    try:
        git_dir = (folder / git(folder, "rev-parse", "--git-common-dir")).resolve()
    except GitError as error:
        if "not a git repository" not in error.said:
            raise
        raise V2RError(
            f"{folder} is not a git repository.",
            "v2r reads a commit and writes a branch. In that folder, run: "
            "git init && git add -A && git commit -m 'Vue app'",
        ) from error
    commit = _required_commit(folder, ref, str(folder))
    top = try_git(folder, "rev-parse", "--show-toplevel")
    if not top:
        return Repository(str(folder), git_dir, None, "", commit)
    subfolder = git(folder, "rev-parse", "--show-prefix").rstrip("/")
    status = git(folder, "status", "--porcelain", "-z", "--no-renames", "-unormal", "--", ".")
    changed = tuple(entry[3:] for entry in status.split("\0") if entry)
    return _checked(Repository(str(folder), git_dir, Path(top), subfolder, commit, changed))


def _open_url(source: str, ref: str | None) -> Repository:
    url, _, subfolder = source.partition("#")
    subfolder = subfolder.strip("/")
    shown = without_credentials(url)
    clone = fetched(url)
    remote_ref = f"origin/{ref or 'HEAD'}"
    commit = _commit_of(clone, remote_ref) or _required_commit(clone, ref, shown)
    name = f"{shown}#{subfolder}" if subfolder else shown
    repository = _checked(Repository(name, clone, None, subfolder, commit, url=url))
    for each in filter(None, (commit, repository.resolve(f"origin/{repository.branch}"))):
        lfs.fetch(clone, each, url)
    return repository


def _checked(repository: Repository) -> Repository:
    folder = f"{repository.commit}:{repository.subfolder}"
    if try_git(repository.git_dir, "cat-file", "-t", folder) != "tree":
        raise V2RError(
            f"The folder {repository.subfolder} is not in commit {repository.commit[:10]}.",
            "Commit the app first: v2r migrates what is committed.",
        )
    return repository


def _required_commit(folder: Path, ref: str | None, shown: str) -> str:
    if commit := _commit_of(folder, ref or "HEAD"):
        return commit
    if ref:
        raise V2RError(
            f"{shown} has no branch, tag or commit named {ref}.",
            "Correct environment.ref in the spec.",
        )
    raise V2RError(
        f"{shown} has no commits.", "Commit the app first: git add -A && git commit -m 'Vue app'"
    )


def _commit_of(folder: Path, ref: str) -> str | None:
    return try_git(folder, "rev-parse", "--verify", "-q", "--end-of-options", f"{ref}^{{commit}}")
