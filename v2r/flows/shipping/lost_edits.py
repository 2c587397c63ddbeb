"""Finds the changes that people made on the branch, and that a cut-over would drop."""

import json
import shlex
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any

from v2r.environments.git.worktrees import Worktree
from v2r.environments.original.managers import LOCKFILES
from v2r.flows.branch.history import APP_FOLDER, last_generated
from v2r.flows.shipping.undoing import differing, tree_of
from v2r.migrators.cutover.files import ADDED_TO, Changes, name_before
from v2r.migrators.cutover.manifest import SECTIONS
from v2r.specs.errors import V2RError

_MANIFEST = "package.json"
_INSIDE = f"{APP_FOLDER}/"


def lost_edits(worktree: Worktree, source: str, changes: Changes) -> V2RError | None:
    """`source` is the Vue commit that was translated, and `worktree` is at the branch's tip."""
    if lost := [*_in_vue(worktree, source, changes)]:
        restore = shlex.join(["git", "restore", f"--source={source[:10]}", "--", *lost])
        return V2RError(
            f"The cut-over would drop the branch's changes to {', '.join(lost)}: "
            "the React app was not translated from them.",
            "Make them in the Vue app's own branch and run `v2r migrate`. Or make them in "
            f"{_INSIDE}, and commit the result of `{restore}`.",
        )
    if lost := [*_in_react(worktree, changes)]:
        return V2RError(
            f"The cut-over would drop the branch's changes to {', '.join(lost)}.",
            "Revert them, and make them again after the cut-over.",
        )
    if changes.displaced:
        return V2RError(
            f"The React app has files of its own at {', '.join(changes.displaced)}.",
            "Rename or delete yours on the branch, commit, and run `v2r verify`.",
        )
    return None


def _in_vue(worktree: Worktree, source: str, changes: Changes) -> Iterator[str]:
    now = tree_of(worktree, "HEAD")
    edited = [p for p in differing(tree_of(worktree, source), now) if not p.startswith(_INSIDE)]
    translated = {PurePosixPath(path).with_suffix("") for path in changes.written}
    made_way = {*changes.renamed.values()}
    for path in edited:
        if path == _MANIFEST:
            # Its scripts are ported as the branch has them.
            is_lost = any(
                key[0] != "scripts" for key in _lost_fields(worktree, source, path, changes)
            )
        elif path in LOCKFILES:
            is_lost = _MANIFEST not in edited
        elif path not in now:
            is_lost = PurePosixPath(path).with_suffix("") in translated and path not in made_way
        elif path in changes.written and path not in ADDED_TO:
            is_lost = changes.written[path] != (worktree.app_root / path).read_bytes()
        else:
            is_lost = path in changes.removed
        if is_lost:
            yield path


def edited_in_react(worktree: Worktree) -> list[str]:
    """The files that are there, and are not as the compiler wrote them."""
    now = tree_of(worktree, "HEAD")
    changed = differing(tree_of(worktree, _generated(worktree)), now)
    return [path for path in changed if path.startswith(_INSIDE) and path in now]


def _in_react(worktree: Worktree, changes: Changes) -> Iterator[str]:
    placed = {*changes.written, *map(name_before, changes.written), *LOCKFILES}
    for path in edited_in_react(worktree):
        if path == _INSIDE + _MANIFEST:
            fields = _lost_fields(worktree, _generated(worktree), path, changes)
            # Packages are all taken over, some in other words.
            taken = (*SECTIONS, "overrides")
            yield from (f"{path} ({'.'.join(key)})" for key in fields if key[0] not in taken)
        elif path.removeprefix(_INSIDE) not in placed:
            yield path


def _generated(worktree: Worktree) -> str:
    return last_generated(worktree.repository, worktree.head) or worktree.head


def _lost_fields(
    worktree: Worktree, since: str, path: str, changes: Changes
) -> list[tuple[str, ...]]:
    then, now = (_fields(json.loads(_text(worktree, at, path))) for at in (since, "HEAD"))
    final = _fields(json.loads(changes.written[_MANIFEST]))
    return [key for key, value in now.items() if value not in (then.get(key), final.get(key))]


def _text(worktree: Worktree, commit: str, path: str) -> bytes:
    return worktree.git("cat-file", "blob", f"{commit}:./{path}").encode()


def _fields(value: Any, key: tuple[str, ...] = ()) -> dict[tuple[str, ...], Any]:
    if not isinstance(value, dict):
        return {key: value}
    return {k: v for name, each in value.items() for k, v in _fields(each, (*key, name)).items()}
