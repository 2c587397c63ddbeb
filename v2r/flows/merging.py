"""Three-way merges into the branch. A conflict keeps the branch's text, and stays on record."""

import json
from dataclasses import dataclass

from v2r.environments.git import GitError, git, try_git
from v2r.environments.worktrees import Worktree
from v2r.specs.errors import V2RError

GENERATED = "Generated-by: v2r"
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


def open_conflicts(worktree: Worktree) -> list[Conflict]:
    """Those whose file nobody has committed a change to since, the oldest first."""
    search = ("log", "--merges", "--reverse", f'--grep=^{_CONFLICT}"', "-z", "--format=%H%n%b")
    conflicts = []
    for entry in filter(None, worktree.git(*search).split("\0")):
        commit, *lines = entry.split("\n")
        since = ("rev-list", "--no-merges", "--full-history", "--ancestry-path", f"{commit}..HEAD")
        for line in lines:
            path = _conflicting_path(line)
            if path and not git(worktree.path, *since, "--", path):
                conflicts.append(Conflict(path, commit))
    return conflicts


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
    """The commit's tree. If the rewrite dropped a merge of our branch, the React app stays."""
    had, has = (try_git(worktree.path, "rev-parse", f"{at}:{app_path}") for at in (before, commit))
    worktree.git("read-tree", commit)
    if had and not has:
        git(worktree.path, "read-tree", f"--prefix={app_path}/", had)
    tree = worktree.git("write-tree")
    worktree.git("reset", "--quiet", "--hard")
    return tree


def _unmerged(worktree: Worktree) -> dict[str, str | None]:
    """Path -> the mode and hash of the branch's version, if it has one."""
    stages: dict[str, str | None] = {}
    for entry in filter(None, git(worktree.path, "ls-files", "--unmerged", "-z").split("\0")):
        facts, _, path = entry.partition("\t")
        mode, blob, stage = facts.split()
        stages[path] = f"{mode},{blob}" if stage == "2" else stages.get(path)
    return stages
