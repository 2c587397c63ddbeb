"""Reverts a cut-over, and carries what people have committed since then into react/."""

import json
from dataclasses import dataclass

from v2r.environments.git.command import GitError
from v2r.environments.git.worktrees import Worktree
from v2r.environments.original.managers import LOCKFILES
from v2r.flows.branch.history import APP_FOLDER
from v2r.flows.branch.merging import CUT_OVER, UNDONE
from v2r.flows.shipping.cut_over import is_cut_over
from v2r.migrators.cutover.files import name_before
from v2r.migrators.cutover.manifest import SECTIONS
from v2r.specs.errors import V2RError

_MANIFEST = "package.json"
Tree = dict[str, str]
"""Path in the app -> its mode and the hash of its content."""


def revert_cut_over(worktree: Worktree) -> list[str]:
    """Commits in `worktree`, which is at the branch's tip. Returns notes."""
    tip, commits = worktree.head, _cut_over_commits(worktree)
    before, cut = f"{commits[-1]}^", commits[0]
    source, upstream = _merged_since(worktree, before)
    moves = _Moves(worktree, *(tree_of(worktree, each) for each in (before, cut, tip)))
    vue = tree_of(worktree, source) if upstream else {}
    later = differing(moves.cut, moves.now)
    own = [p for p in later if p not in upstream or moves.now.get(p) != vue.get(p)]
    moved, carried = moves.of(own)

    set_aside = sorted({*moved, *upstream} & {*later})
    _restore(worktree, cut, set_aside, "Set the later changes aside, to revert the cut-over")
    for commit in commits:
        try:
            worktree.git("revert", "--no-commit", commit)
        except GitError as error:
            raise V2RError(
                f"Later commits on the branch stand in the way: {error.said.splitlines()[0]}",
                "Revert those first, and make their changes again afterwards.",
            ) from error
        _commit(worktree, f'Revert "{worktree.git("log", "-1", "--format=%s", commit)}"')
    _restore(worktree, source, upstream, "Restore the Vue source that was merged meanwhile")
    origins = worktree.git("log", "--no-merges", "--format=%h %s", f"{cut}..{tip}", "--", ".")
    subject = f"Carry the changes made after the cut-over into {APP_FOLDER}/"
    worktree.commit(carried, f"{subject}\n\nThey come from:\n{origins}")
    return [f"Your later changes are now in {', '.join(carried)}."] if carried else []


@dataclass(frozen=True)
class _Moves:
    """Where each change that followed the cut-over belongs once that is reverted."""

    worktree: Worktree
    before: Tree
    cut: Tree
    now: Tree

    def of(self, changed: list[str]) -> tuple[list[str], dict[str, bytes | None]]:
        """The paths that leave their place, and the files that take their changes in."""
        moved, stuck = list[str](), list[str]()
        carried: dict[str, bytes | None] = {}
        if _MANIFEST in changed and (manifest := self._with_new_packages()):
            carried[f"{APP_FOLDER}/{_MANIFEST}"] = manifest
            # The next cut-over writes the lockfile from these packages.
            moved = [path for path in changed if path in (_MANIFEST, *LOCKFILES)]
        for path in (each for each in changed if each not in {*moved}):
            place, file = f"{APP_FOLDER}/{name_before(path)}", self.worktree.app_root / path
            if self._is_reacts(path, place) and self.now.get(path, "100").startswith("100"):
                moved.append(path)
                carried[place] = file.read_bytes() if path in self.now else None
            elif self.cut.get(path) != self.before.get(path) or self._is_reacts(path, place):
                stuck.append(path)
        if stuck:
            raise V2RError(
                f"These have changed since the cut-over, and have no one place in {APP_FOLDER}/: "
                f"{', '.join(stuck)}.",
                "The branch is unchanged. Revert those changes on it, run this again, "
                "and make them again after the next cut-over.",
            )
        return moved, carried

    def _is_reacts(self, path: str, place: str) -> bool:
        if path in self.cut:
            return self.cut[path].split()[-1] == self.before.get(place, "?").split()[-1]
        folder = "/".join(place.split("/")[:2]) + "/"
        is_teams = path.startswith("e2e/") and any(e.startswith("e2e/") for e in self.before)
        is_beside = any(each.startswith(folder) for each in self.before)
        return is_beside and not is_teams and place not in self.before

    def _with_new_packages(self) -> bytes | None:
        """The React app's package.json, if only packages have changed in the merged one."""
        try:
            then, now, react = (
                json.loads(self.worktree.git("cat-file", "blob", tree[path].split()[-1]))
                for tree, path in (
                    (self.cut, _MANIFEST),
                    (self.now, _MANIFEST),
                    (self.before, f"{APP_FOLDER}/{_MANIFEST}"),
                )
            )
        except (KeyError, ValueError):
            return None
        if not {*differing(then, now)} <= {*SECTIONS}:
            return None
        for section in differing(then, now):
            old, new, own = then.get(section, {}), now.get(section, {}), react.get(section, {})
            names = differing(old, new)
            if any(name in old and name not in own for name in names):
                return None  # It is one of the team's tools.
            kept = {name: each for name, each in own.items() if name not in names}
            react[section] = dict(sorted((kept | {n: new[n] for n in names if n in new}).items()))
        return (json.dumps(react, indent=2, ensure_ascii=False) + "\n").encode()


def tree_of(worktree: Worktree, commit: str) -> Tree:
    entries = (each.partition("\t") for each in worktree.git("ls-tree", "-rz", commit).split("\0"))
    return {path: facts for facts, _, path in entries if path}


def differing(one: dict[str, str], other: dict[str, str]) -> list[str]:
    return sorted(key for key in one.keys() | other.keys() if one.get(key) != other.get(key))


def _cut_over_commits(worktree: Worktree) -> list[str]:
    """The latest first. An app in which no file was renamed has only one."""
    found = worktree.git("rev-list", "-2", f"--grep=^{CUT_OVER}$", "HEAD", "--", ".").split()
    if not found:
        raise V2RError(
            "The commits of the cut-over are not on the branch.",
            "If they were squashed, revert that commit yourself.",
        )
    return [each for each in found if each in worktree.git("rev-parse", found[0], f"{found[0]}^")]


def _merged_since(worktree: Worktree, before: str) -> tuple[str, list[str]]:
    """The last Vue commit on the branch, and what it changes of the source that was cut over."""
    repository = worktree.repository
    then, now = (worktree.git("merge-base", at, repository.commit) for at in (before, "HEAD"))
    if is_cut_over(repository, now):
        return now, []
    return now, differing(tree_of(worktree, then), tree_of(worktree, now))


def _restore(worktree: Worktree, commit: str, paths: list[str], subject: str) -> None:
    if paths := sorted({*paths} & {*differing(*(tree_of(worktree, e) for e in (commit, "HEAD")))}):
        worktree.git("restore", f"--source={commit}", "--staged", "--worktree", "--", *paths)
        _commit(worktree, subject)


def _commit(worktree: Worktree, subject: str) -> None:
    worktree.git("commit", "--quiet", "--allow-empty", "--message", subject, "--message", UNDONE)
