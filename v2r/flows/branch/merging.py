"""Three-way merges into the branch. A conflict keeps the branch's text, and stays on record."""

import json
from dataclasses import dataclass

from v2r.environments.git.command import GitError, git, try_git
from v2r.environments.git.worktrees import Worktree
from v2r.specs.errors import V2RError
from v2r.specs.repairs import REPAIR_TRAILER

GENERATED = "Generated-by: v2r"
CUT_OVER = "Cut-over-by: v2r"
UNDONE = "Cut-over-undone-by: v2r"
# The last two are the reverts of a v2r that gave them no trailer.
_MOVES = (
    f"^{CUT_OVER}$",
    f"^{UNDONE}$",
    '^Revert "Put the React app in the Vue app.s place"$',
    '^Revert "Give the Vue files their React names"$',
)
NOT_MOVES = ("--invert-grep", *(f"--grep={each}" for each in _MOVES))
"""Leaves out a cut-over and its undoing, which touch every file and change none."""
TRANSLATION = "Merge the latest translation"
_SOURCE = "Merge the latest Vue source"
_REWRITTEN = "Merge the rewritten Vue source"
_CONFLICT = "Conflict: "


@dataclass(frozen=True)
class Conflict:
    path: str
    """From the top of the repository."""
    merge: str

    @property
    def command(self) -> list[str]:
        """Shows the change that was left out."""
        return ["git", "diff", f"{self.merge[:10]}^1...{self.merge[:10]}^2", "--", f":/{self.path}"]


def merge_source(worktree: Worktree, commit: str, app_path: str) -> list[str]:
    """Merge the Vue source, also if it was force-pushed. Returns the conflicts."""
    before = _last_source(worktree)
    if not before or worktree.repository.is_ancestor(before, commit):
        return merge(worktree, commit, _SOURCE)
    # A plain merge would keep what the dropped commits brought. This one undoes it.
    tree = _with_react_app(worktree, commit, before, app_path)
    message = "Replace the Vue source, whose history was rewritten"
    bridge = worktree.git("commit-tree", tree, "-p", before, "-p", commit, "-m", message)
    return merge(worktree, bridge, _REWRITTEN, "--no-ff")


def merge(worktree: Worktree, commit: str, subject: str, style: str = "--ff") -> list[str]:
    """A file that conflicts stays whole as the branch has it: half a change might not build."""
    try:
        worktree.git("merge", "--quiet", style, "--no-edit", "--message", subject, commit)
    except GitError as error:
        stages = _unmerged(worktree)
        if not stages:
            raise V2RError(
                f"Cannot merge {commit[:10]} into {worktree.repository.branch}: {error.said}",
                "Check the free disk space. Or rename that branch, and v2r starts a new one.",
            ) from error
        for path, ours in stages.items():
            # Not as in HEAD: if the other side renamed the file, HEAD has nothing at this path.
            change = ("--cacheinfo", f"{ours},{path}") if ours else ("--force-remove", "--", path)
            git(worktree.path, "update-index", "--add", "--replace", *change)
        trailers = "\n".join(_CONFLICT + json.dumps(path, ensure_ascii=False) for path in stages)
        worktree.git("commit", "--quiet", "--message", subject, "--message", trailers)
        worktree.git("reset", "--quiet", "--hard")
        worktree.git("clean", "-ffdq")
        return list(stages)
    return []


def open_conflicts(worktree: Worktree) -> dict[Conflict, str]:
    """Those whose file no person has changed since, the oldest first, each with its path now."""
    search = ("log", "--merges", "--reverse", f'--grep=^{_CONFLICT}"', "-z", "--format=%H%n%b")
    by_people = ("--no-merges", *NOT_MOVES, f"--grep=^{REPAIR_TRAILER}$")
    conflicts = {}
    for entry in filter(None, worktree.git(*search).split("\0")):
        commit, *lines = entry.split("\n")
        since = ("rev-list", *by_people, "--full-history", "--ancestry-path", f"{commit}..HEAD")
        renames = _renames_since(worktree, commit)
        for path in filter(None, map(_conflicting_path, lines)):
            names = [path]
            for old, new in renames:
                names += [new] if old == names[-1] else []
            if not git(worktree.path, *since, "--", *names):
                conflicts[Conflict(path, commit)] = names[-1]
    return conflicts


def took_in_the_base(worktree: Worktree, conflict: Conflict) -> str | None:
    """The commit with which the branch got the translation before the one that conflicts."""
    merges = ("log", "--first-parent", "--merges", "--format=%H", f"--grep=^{TRANSLATION}$")
    latest, *earlier = worktree.git(*merges, conflict.merge).split() or [""]
    if latest != conflict.merge:
        return None
    base = try_git(worktree.path, "merge-base", f"{latest}^1", f"{latest}^2")
    merged = (e for e in earlier if worktree.repository.resolve(f"{e}^2") == base)
    return next(merged, base)


def _renames_since(worktree: Worktree, commit: str) -> list[tuple[str, str]]:
    """Commit by commit, because a file may change beyond recognition over several."""
    commits = ("log", "--ancestry-path", "--topo-order", "--reverse", "-m", "--format=", *NOT_MOVES)
    renames = ("--find-renames", "--diff-filter=R", "--name-status", "-z")
    fields = git(worktree.path, *commits, *renames, f"{commit}..HEAD", "--").split("\0")
    return list(zip(fields[1::3], fields[2::3], strict=True))


def _conflicting_path(line: str) -> str | None:
    """People write commit messages too, so a line may only look like ours."""
    try:
        return str(json.loads(line.removeprefix(_CONFLICT))) if line.startswith(_CONFLICT) else None
    except ValueError:
        return None


def _last_source(worktree: Worktree) -> str | None:
    """The Vue commit that the branch last took in. History tells it, so a clone knows too."""
    own = ("log", "--first-parent", "--format=%H %s")
    merged = worktree.git(*own, "--merges", "-1", f"--grep=^{_SOURCE}$", f"--grep=^{_REWRITTEN}$")
    commit, _, subject = merged.partition(" ")
    if commit:
        return worktree.repository.resolve(commit + ("^2" if subject == _SOURCE else "^2^2"))
    first = worktree.git(*own, "--reverse", f"--grep=^{GENERATED}$").partition(" ")[0]
    return worktree.repository.resolve(f"{first}^") if first else None


def _with_react_app(worktree: Worktree, commit: str, before: str, app_path: str) -> str:
    """The commit's tree. What dropped commits did to the React app stays: they may be our own."""
    had, has = (try_git(worktree.path, "rev-parse", f"{at}:{app_path}") for at in (before, commit))
    worktree.git("read-tree", commit)
    if had and not has:
        git(worktree.path, "read-tree", f"--prefix={app_path}/", had)
    elif had and (base := try_git(worktree.path, "merge-base", before, commit)):
        dropped, redone = (_changed(worktree, base, at, app_path) for at in (before, commit))
        for path in sorted(dropped - redone):
            git(worktree.path, "reset", "--quiet", before, "--", path)
    tree = worktree.git("write-tree")
    worktree.git("reset", "--quiet", "--hard")
    return tree


def _changed(worktree: Worktree, start: str, end: str, folder: str) -> set[str]:
    names = git(
        worktree.path, "diff", "--name-only", "--no-renames", "-z", start, end, "--", folder
    )
    return set(filter(None, names.split("\0")))


def _unmerged(worktree: Worktree) -> dict[str, str | None]:
    """Path -> the mode and hash of the branch's version, if it has one."""
    stages: dict[str, str | None] = {}
    for entry in filter(None, git(worktree.path, "ls-files", "--unmerged", "-z").split("\0")):
        facts, _, path = entry.partition("\t")
        mode, blob, stage = facts.split()
        stages[path] = f"{mode},{blob}" if stage == "2" else stages.get(path)
    return stages
