"""Git's clean and smudge filters, through which git-crypt and its like encrypt files."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from v2r.environments.git.command import configured, fields, git, git_bytes, try_git
from v2r.environments.git.repository import Repository
from v2r.environments.process.guard import scratch_folder

Attributes = dict[str, str]
"""Those of one file that say how git stores it, each as .gitattributes spells it."""

ATTRIBUTES_FILE = ".gitattributes"
_PATHS_PER_COMMAND = 500
_NAMES = ("filter", "diff", "merge", "text")
_SPELLINGS = {"set": "{name}", "unset": "-{name}"}
IN_LFS = {"filter": "filter=lfs", "diff": "diff=lfs", "merge": "merge=lfs", "text": "-text"}
_STORES_PLAIN_TEXT = "lfs"
# git-crypt and transcrypt keep their keys and scripts there, and ask git for the worktree's own.
_KEY_FOLDERS = ("git-crypt", "crypt")


def batches(paths: Iterable[str]) -> Iterator[list[str]]:
    """Each is short enough for a command line."""
    rest = iter(paths)
    while batch := list(islice(rest, _PATHS_PER_COMMAND)):
        yield batch


def drivers(repository: Repository) -> set[str]:
    """The filters that are set up in this clone."""
    pattern = r"^filter\..*\.(smudge|process)$"
    keys = try_git(repository.git_dir, "config", "--name-only", "--get-regexp", pattern) or ""
    names = {key.removeprefix("filter.").rpartition(".")[0] for key in keys.splitlines()}
    return names - {_STORES_PLAIN_TEXT}


def driver_of(attributes: Attributes) -> str:
    return attributes["filter"].removeprefix("filter=")


def required(names: Iterable[str]) -> dict[str, str]:
    """Git's environment in which a filter that fails is an error, and no pass for plain text."""
    return configured({f"filter.{name}.required": "true" for name in sorted(names)})


def filtered(
    folder: Path, paths: Iterable[str], env: Mapping[str, str] | None = None
) -> dict[str, Attributes]:
    """Those of the paths that have a filter."""
    found: dict[str, Attributes] = {}
    for batch in batches(paths):
        said = fields(git_bytes(folder, "check-attr", "-z", *_NAMES, "--", *batch, env=env))
        for path, name, value in zip(said[::3], said[1::3], said[2::3], strict=True):
            if value != "unspecified":
                spelling = _SPELLINGS.get(value, "{name}={value}")
                found.setdefault(path, {})[name] = spelling.format(name=name, value=value)
    return {path: each for path, each in found.items() if "=" in each.get("filter", "")}


def filtered_in(repository: Repository) -> dict[str, Attributes]:
    """The commit's files that have a filter, by their path from the top of the repository."""
    with _index_of(repository) as (folder, env):
        return filtered(folder, fields(git_bytes(folder, "ls-files", "-z", env=env)), env)


def checked_out(repository: Repository) -> dict[str, tuple[Attributes, bytes]]:
    """As `filtered_in`, for the filters that are set up, with what they make of each file."""
    if not (known := drivers(repository)):
        return {}
    found = filtered_in(repository)
    wanted = {path: each for path, each in found.items() if driver_of(each) in known}
    if not wanted:
        return {}
    with scratch_folder() as scratch:
        top = Path(scratch) / "files"
        repository.export(top)  # Whole, because a filter's script may be one of the files.
        files = ((path, top / path) for path in wanted if not (top / path).is_symlink())
        return {path: (wanted[path], file.read_bytes()) for path, file in files if file.is_file()}


def share_keys(repository: Repository, worktree: Path) -> None:
    """Let the filters work in a linked worktree as they do in the user's checkout."""
    for name in _KEY_FOLDERS:
        if (keys := repository.git_dir / name).is_dir():
            link = Path(git(worktree, "rev-parse", "--absolute-git-dir")) / name
            if not link.is_symlink() and not link.exists():
                link.symlink_to(keys)


def attributes_line(path: str, attributes: Attributes) -> bytes:
    """For one file, by its path from the folder of the .gitattributes."""
    pattern = b"/" + b"".join(
        b"\\" * (byte in b"*?[\\") + bytes([byte]) for byte in os.fsencode(path)
    )
    if any(byte <= ord(" ") for byte in pattern):
        escaped = (b"\\%03o" % e if e < ord(" ") or e in b'"\\' else bytes([e]) for e in pattern)
        pattern = b'"' + b"".join(escaped) + b'"'
    return b" ".join([pattern, *(each.encode() for each in attributes.values())]) + b"\n"


@contextmanager
def _index_of(repository: Repository) -> Iterator[tuple[Path, dict[str, str]]]:
    """An empty folder, in which git takes the commit for its index."""
    with scratch_folder() as scratch:
        folder = Path(scratch) / "empty"
        folder.mkdir()
        env = {
            "GIT_DIR": str(repository.git_dir),
            "GIT_WORK_TREE": str(folder),
            "GIT_INDEX_FILE": f"{scratch}/index",
        }
        git(folder, "read-tree", repository.commit, env=env)
        yield folder, env
