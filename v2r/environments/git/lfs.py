"""Git LFS. It relies on hooks and on a named remote, and v2r's commands have neither."""

from collections.abc import Iterator
from pathlib import Path

from v2r.environments.git.command import configured, git, has_lfs, try_git

_POINTER = b"version https://git-lfs.github.com/spec/v1"
_LARGEST_POINTER = 1024


def fetch(git_dir: Path, commit: str, url: str) -> None:
    """While the URL's credentials are at hand. What fails to come is found by `pointers_in`."""
    if _is_used(git_dir, commit):
        try_git(git_dir, "lfs", "fetch", "origin", commit, env=_with_origin(url))


def push(git_dir: Path, commit: str, url: str | None) -> None:
    """What the pre-push hook would do."""
    if _is_used(git_dir, commit):
        git(git_dir, "lfs", "push", "origin", commit, env=_with_origin(url))


def stored_files(git_dir: Path, commit: str) -> dict[str, str]:
    """The path of each of the commit's files in LFS -> the SHA-256 of its content."""
    listed = git(git_dir, "lfs", "ls-files", "--long", commit) if _is_used(git_dir, commit) else ""
    entries = (line.split(" ", 2) for line in listed.splitlines())
    return {path: digest for digest, _is_local, path in entries}


def pointers_in(folder: Path) -> Iterator[Path]:
    """The files that only stand for their content."""
    for file in sorted(folder.rglob("*")):
        is_small = file.is_file() and file.stat().st_size < _LARGEST_POINTER
        if is_small and not file.is_symlink() and file.read_bytes().startswith(_POINTER):
            yield file


def _is_used(git_dir: Path, commit: str) -> bool:
    search = ("grep", "--quiet", "-F", "filter=lfs", commit, "--", "*.gitattributes")
    return has_lfs() and try_git(git_dir, *search, env={"GIT_LITERAL_PATHSPECS": "0"}) is not None


def _with_origin(url: str | None) -> dict[str, str]:
    return configured({"remote.origin.url": url} if url else {})
