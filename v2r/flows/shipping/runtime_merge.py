"""Brings a new runtime into an app's folder, by a three-way merge with the team's edits."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import ValidationError

from v2r.environments.git.command import GitError, git_bytes, try_git
from v2r.environments.git.worktrees import Worktree
from v2r.environments.process.guard import scratch_folder
from v2r.flows.branch.history import APP_FOLDER, last_generated
from v2r.migrators.project.files import Files
from v2r.migrators.scaffold.app.draft import RUNTIME_FOLDER
from v2r.migrators.scaffold.app.stamp import stamp_of
from v2r.specs.errors import V2RError
from v2r.specs.stamp import STAMP, Stamp, hash_of

_UNSTAMPED = "0.1.0"
"""The only release that wrote no stamp."""


@dataclass
class Merge:
    files: dict[str, bytes | None] = field(default_factory=dict)
    """What to commit. None deletes."""
    added: list[str] = field(default_factory=list)
    replaced: list[str] = field(default_factory=list)
    merged: list[str] = field(default_factory=list)
    conflicts: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    unused: list[str] = field(default_factory=list)
    """They would be removed, if the team had not edited them."""


def read_stamp(worktree: Worktree) -> Stamp:
    """For an app without one, history tells what v2r wrote."""
    if (file := worktree.app_root / STAMP).is_file():
        try:
            return Stamp.model_validate_json(file.read_text("utf-8-sig", "replace"))
        except ValidationError:
            raise V2RError(
                f"{STAMP} is not as v2r wrote it.", f"Restore it from history: git log -- {STAMP}"
            ) from None
    if not (commit := last_generated(worktree.repository, worktree.head)):
        raise V2RError(
            f"There is no {STAMP}, and history does not tell what v2r wrote.",
            "Restore that file. In a shallow clone, run: git fetch --unshallow",
        )
    folder = f"{APP_FOLDER}/{RUNTIME_FOLDER}"
    paths = worktree.git("ls-tree", "-rz", "--name-only", commit, "--", folder).split("\0")[:-1]
    written = {e.removeprefix(f"{APP_FOLDER}/"): _blob(worktree, f"{commit}:./{e}") for e in paths}
    written.pop(STAMP, None)
    return stamp_of(written).model_copy(update={"version": _UNSTAMPED})


def merge_runtime(
    worktree: Worktree, files: Files, stamp: Stamp, new: Mapping[str, bytes]
) -> Merge:
    present = {path: (files.root / path).read_bytes() for path in files.under(RUNTIME_FOLDER)}
    merge, after = Merge(), stamp_of(new)
    for path in sorted({*new, *(stamp.files.keys() & present.keys())}):
        ours, theirs, then = present.get(path), new.get(path), stamp.files.get(path)
        if ours is None:
            merge.files[path] = theirs
            merge.added.append(path)
        elif theirs is None and then and hash_of(ours) != then:
            after.files[path] = then
            merge.unused.append(path)
        elif theirs is None:
            merge.files[path] = None
            merge.removed.append(path)
        elif hash_of(theirs) in (then, hash_of(ours)):
            continue
        elif hash_of(ours) == then:
            merge.files[path] = theirs
            merge.replaced.append(path)
        else:
            base = _as_written(worktree, stamp, path)
            merge.files[path], is_clean = _three_way(ours, base, theirs)
            (merge.merged if is_clean else merge.conflicts).append(path)
            with suppress(UnicodeDecodeError):
                after.originals[path] = theirs.decode()
    kept = (path for path in stamp.originals if after.files.get(path) == stamp.files.get(path))
    after.originals.update({path: stamp.originals[path] for path in kept})
    if after != stamp or STAMP not in present:
        merge.files[STAMP] = after.text().encode()
    return merge


def _as_written(worktree: Worktree, stamp: Stamp, path: str) -> bytes:
    """Empty if it cannot be found, which makes a conflict of the whole file."""
    if path in stamp.originals:
        return stamp.originals[path].encode()
    wanted = stamp.files.get(path)
    return next((each for each in _versions(worktree, path) if hash_of(each) == wanted), b"")


def _versions(worktree: Worktree, path: str) -> Iterator[bytes]:
    for place in (path, f"{APP_FOLDER}/{path}"):
        for commit in worktree.git("rev-list", "--full-history", "HEAD", "--", place).split():
            with suppress(GitError):  # The commit deletes it.
                yield _blob(worktree, f"{commit}:./{place}")


def _blob(worktree: Worktree, name: str) -> bytes:
    return git_bytes(worktree.app_root, "cat-file", "blob", name)


def _three_way(ours: bytes, base: bytes, theirs: bytes) -> tuple[bytes, bool]:
    """The result, with the team's line ends, and whether it is free of conflicts."""
    if b"\0" in ours + theirs:
        return ours, False
    sides = {"yours": ours, "as v2r wrote it": base, "the update": theirs}
    with scratch_folder() as name:
        for side, content in sides.items():
            Path(name, side).write_bytes(content.replace(b"\r\n", b"\n"))
        is_clean = try_git(Path(name), "merge-file", "--quiet", "--diff3", *sides) is not None
        result = Path(name, "yours").read_bytes()
    return result.replace(b"\n", b"\r\n") if b"\r\n" in ours else result, is_clean
