"""After the cut-over: a commit that brings the app's runtime, kits and libraries up to date."""

import json
import re
import shlex
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel
from semantic_version import Version  # type: ignore[import-untyped]

from v2r.environments.edition import release
from v2r.environments.git.branches import branch_tip, publish, push
from v2r.environments.git.command import git
from v2r.environments.git.repository import Repository
from v2r.environments.git.worktrees import Worktree
from v2r.environments.original.app import read_manifest
from v2r.environments.paths import state_home
from v2r.environments.process.guard import scratch_folder
from v2r.environments.react.app import ReactApp
from v2r.flows.checkup import require_sandbox
from v2r.flows.runs import sole_access
from v2r.flows.secrets import Secrets
from v2r.flows.shipping.cut_over import is_cut_over
from v2r.flows.shipping.new_runtime import new_runtime
from v2r.flows.shipping.rehearsal import drop_local_packages
from v2r.flows.shipping.runtime_merge import Merge, merge_runtime, read_stamp
from v2r.migrators.cutover.manifest import SECTIONS
from v2r.migrators.project.files import Files
from v2r.migrators.scaffold.app.support import Support
from v2r.specs.errors import V2RError
from v2r.specs.spec import Spec
from v2r.specs.stamp import STAMP, Stamp

_TRAILER = "Updated-by: v2r"


class Updated(BaseModel):
    branch: str
    commit: str | None = None
    """None in a dry run, and if nothing is to change."""
    before: str
    after: str
    added: list[str]
    replaced: list[str]
    merged: list[str]
    conflicts: list[str]
    removed: list[str]
    to_do: list[str]
    notes: list[str]


@dataclass(frozen=True)
class _OnUpdateBranch(Repository):
    @property
    def branch(self) -> str:
        return super().branch + "-update"


def update(
    app: Repository, spec: Spec, say: Callable[[str], None], *, dry_run: bool, pushing: bool
) -> Updated:
    """`app` is at the commit to update. `spec` says how the Vue app was built."""
    if not is_cut_over(app, app.commit):
        raise V2RError(
            f"{app.source} is not cut over.",
            f"Merge {app.branch} first. Before the cut-over, `v2r migrate` updates the runtime.",
        )
    repository, folder = _OnUpdateBranch(**vars(app)), state_home() / "updates" / app.key
    with (
        sole_access(repository),
        Secrets(repository, {}, folder).kept_out(),
        _worktree(repository, folder) as worktree,
    ):
        tip, stamp = branch_tip(repository), read_stamp(worktree)
        _require_not_older(stamp)
        files = Files(worktree.app_root)
        support = new_runtime(repository, files, stamp, spec, folder, say)
        merge = merge_runtime(worktree, files, stamp, support.files)
        packages = _add_packages(files, support, merge)
        result = _result(repository, stamp, merge, packages)
        if dry_run or not merge.files:
            return result
        _require_no_work_on(repository, tip)
        require_sandbox(repository, say)
        result.commit = worktree.commit(merge.files, _message(result))
        if not merge.conflicts:
            result.to_do += _build(worktree.app_root, spec, folder, say)
        if advice := publish(repository, worktree.head, tip).advice:
            result.notes.append(advice)
        if pushing:
            push(repository, worktree.head)
        return result


@contextmanager
def _worktree(repository: Repository, folder: Path) -> Iterator[Worktree]:
    worktree = Worktree(repository, folder / "worktree")
    try:
        yield worktree
    finally:
        worktree.remove()


def _require_not_older(stamp: Stamp) -> None:
    if re.match(r"\d", stamp.version) and Version.coerce(stamp.version) > Version.coerce(release()):
        raise V2RError(
            f"{STAMP} is from v2r {stamp.version}, and this is {release()}.", "Upgrade v2r."
        )


def _require_no_work_on(repository: Repository, tip: str | None) -> None:
    """An earlier update that is not merged is replaced, unless someone has added to it."""
    span = f"{repository.commit}..{tip}"
    others = ("rev-list", "--invert-grep", f"--grep=^{_TRAILER}$", span, "--")
    if tip and git(repository.git_dir, *others):
        raise V2RError(
            f"{repository.branch} has commits by others that are not merged.",
            f"Merge it, or delete it: git branch -D {shlex.quote(repository.branch)}",
        )


def _add_packages(files: Files, support: Support, merge: Merge) -> list[str]:
    """The versions of those that the app has are the team's to choose."""
    manifest = read_manifest(files.root)
    had = {name for section in SECTIONS for name in manifest.get(section) or {}}
    added: list[str] = []
    for section, needed in support.packages.items():
        if missing := {name: each for name, each in needed.items() if name not in had}:
            manifest[section] = dict(sorted(((manifest.get(section) or {}) | missing).items()))
            added += missing
    if added:
        indent = re.search(r'(?m)^([ \t]+)"', files.read("package.json"))
        text = json.dumps(manifest, indent=indent[1] if indent else 2, ensure_ascii=False)
        merge.files["package.json"] = f"{text}\n".encode()
    return added


def _result(repository: Repository, stamp: Stamp, merge: Merge, packages: list[str]) -> Updated:
    to_do = [f"{path} was changed both by you and by v2r. Resolve it." for path in merge.conflicts]
    if packages:
        to_do.append(f"package.json gains {', '.join(packages)}. Install, and commit the lockfile.")
    return Updated(
        branch=repository.branch,
        before=stamp.version,
        after=release(),
        added=merge.added,
        replaced=merge.replaced,
        merged=merge.merged,
        conflicts=merge.conflicts,
        removed=merge.removed,
        to_do=to_do,
        notes=[f"Nothing uses {path}. It stays, as you have edited it." for path in merge.unused],
    )


def _message(result: Updated) -> str:
    lists = {"Merged with your edits": result.merged, "To do": result.to_do}
    body = [f"{title}:\n- " + "\n- ".join(lines) for title, lines in lists.items() if lines]
    subject = f"Update the runtime to that of v2r {result.after}"
    return "\n\n".join([subject, f"It was that of v2r {result.before}.", *body, _TRAILER])


def _build(root: Path, spec: Spec, folder: Path, say: Callable[[str], None]) -> list[str]:
    say("Installing and building the app with the new runtime")
    drop_local_packages(root)
    timeout = spec.environment.resources.command_timeout.total_seconds()
    with scratch_folder() as name:
        built = ReactApp(root, folder / "logs", timeout).build(Path(name) / "dist")
    return [f"The app does not build: {each}" for each in built.problems[:1]]
