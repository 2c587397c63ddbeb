"""The cut-over: two commits on v2r's branch, after which React is where Vue was."""

import posixpath
import re
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import BaseModel

from v2r.environments.git.branches import branch_tip, publish, push, pushed_by_others
from v2r.environments.git.command import git
from v2r.environments.git.leftovers import clear_leftovers
from v2r.environments.git.repository import Repository, open_repository
from v2r.environments.git.worktrees import Worktree
from v2r.flows.branch.history import APP_FOLDER
from v2r.flows.branch.merging import CUT_OVER
from v2r.flows.checkup import require_sandbox
from v2r.flows.runs import runs_folder, sole_access
from v2r.flows.secrets import secrets_of
from v2r.flows.shipping.cut_over import is_cut_over
from v2r.flows.shipping.lost_edits import edited_in_react, lost_edits
from v2r.flows.shipping.objections import WAIVERS, Objection, objections_to, require_none
from v2r.flows.shipping.production import as_deployed, vue_for_production
from v2r.flows.shipping.rehearsal import rehearse
from v2r.flows.shipping.undoing import revert_cut_over
from v2r.migrators.cutover import plan_cut_over
from v2r.migrators.cutover.files import Changes
from v2r.migrators.cutover.leftovers import follow_up, outdated_docs, still_on_vue
from v2r.migrators.project import load_app
from v2r.migrators.project.undecodable import require_decodable
from v2r.migrators.rollout.workers import retired_workers
from v2r.specs.errors import V2RError
from v2r.specs.run import Run, tally


class Finalized(BaseModel):
    run: str
    branch: str
    commit: str | None
    """None in a dry run."""
    scripts: dict[str, str] = {}
    renamed: dict[str, str] = {}
    removed: list[str] = []
    mended: list[str] = []
    """The team's own files whose patterns or version of Node were brought up to date."""
    dropped_packages: list[str] = []
    needs_vue: list[str] = []
    to_do: list[str] = []
    """What may break the team's deployment, and the objections that were waived."""
    notes: list[str] = []


@dataclass(frozen=True)
class _Prepared:
    result: Finalized
    changes: Changes
    mended: dict[str, bytes]
    """The team's own files, by path from the app's folder."""
    doubts: list[Objection]
    """That it is the app that was verified."""


def finalize(
    run: Run, say: Callable[[str], None], *, waived: Collection[str], dry_run: bool, pushing: bool
) -> Finalized:
    repository = open_repository(run.source, run.spec.environment.ref)
    waived = WAIVERS if dry_run else waived
    with sole_access(repository):
        tip = branch_tip(repository)
        start = _start(run, repository, tip)
        objections = objections_to(run, repository, start)
        require_none(objections, waived)
        require_sandbox(repository, say)
        with secrets_of(run, repository).kept_out(), _worktree(run, repository, start) as worktree:
            prepared = _prepare(run, worktree, say, dry_run=dry_run)
            require_none(prepared.doubts, waived)
            if not dry_run:
                _commit(run, worktree, prepared, [*objections, *prepared.doubts])
            prepared.result.to_do[:0] = map(str, [*objections, *prepared.doubts])
            return (
                prepared.result if dry_run else _published(prepared.result, worktree, tip, pushing)
            )


def undo(run: Run, *, pushing: bool) -> Finalized:
    """Revert the cut-over, so that the migration can go on. History is never rewritten."""
    repository = open_repository(run.source, run.spec.environment.ref)
    with sole_access(repository):
        tip = branch_tip(repository)
        pushed = pushed_by_others(repository)
        start = pushed if pushed and (not tip or repository.is_ancestor(tip, pushed)) else tip
        if not start or not is_cut_over(repository, start):
            raise V2RError(f"{run.branch} is not cut over.", "There is nothing to undo.")
        with _worktree(run, repository, start) as worktree:
            notes = revert_cut_over(worktree)
            result = Finalized(run=run.id, branch=run.branch, commit=None, notes=notes)
            return _published(result, worktree, tip, pushing)


def _start(run: Run, repository: Repository, tip: str | None) -> str:
    """A branch that was checked out during the run is behind the run's result."""
    if not (run.head and tip):
        raise V2RError(f"There is no branch {run.branch}.", f"Run: v2r migrate {run.source}")
    if is_cut_over(repository, tip):
        raise V2RError(f"{run.branch} is cut over already.", "Merge it, or pass --undo.")
    if not run.react_dist:
        raise V2RError(f"The React app of {run.id} does not build.", "See why: v2r report")
    if not run.react_dist.is_dir():
        raise V2RError(f"The build that {run.id} judged is gone.", "Run: v2r verify")
    return run.head if repository.is_ancestor(tip, run.head) else tip


@contextmanager
def _worktree(run: Run, repository: Repository, commit: str) -> Iterator[Worktree]:
    clear_leftovers(repository, runs_folder())
    worktree = Worktree(repository, run.folder / "cut-over", commit)
    try:
        yield worktree
    finally:
        worktree.remove()


def _prepare(
    run: Run, worktree: Worktree, say: Callable[[str], None], *, dry_run: bool
) -> _Prepared:
    assert run.original
    repository = replace(worktree.repository, commit=worktree.head)
    project = load_app(worktree.app_root, build_command=run.original.command)
    shipped = vue_for_production(run, repository, say)
    if not shipped.dist.is_dir():
        raise V2RError(f"The Vue build of {run.id} is gone.", "Run: v2r verify")
    edited = edited_in_react(worktree)
    workers = {
        path: script
        for path, script in retired_workers(as_deployed(shipped.dist, shipped)).items()
        # One that somebody has written for the React app is theirs to keep.
        if f"{APP_FOLDER}/public/{path}" not in edited
    }
    cut_over = plan_cut_over(project, _react_files(worktree), run.original, run.spec.scope, workers)
    changes = cut_over.changes
    replaced = [*project.sources, *changes.renamed, *changes.written]
    gone = [path for path in replaced if path not in changes.kept]
    require_decodable(project.files, gone, changes.written.values())
    # Not even --force passes over a person's work.
    if (loss := lost_edits(worktree, run.commit, changes)) and not dry_run:
        raise loss
    rehearsal = rehearse(run, repository, cut_over, project, shipped, say)
    changes.written.update(rehearsal.lockfiles)
    changes.removed.extend(rehearsal.old_lockfiles)
    own = [path for path in _tracked(worktree.path) if _is_the_teams(path, repository, run)]
    teams = follow_up(worktree.path, own, repository.subfolder, changes)
    to_do = [
        *([f"{loss.cause} {loss.cure}"] if loss else []),
        *rehearsal.to_do,
        *(each for build in cut_over.scripts.builds.values() for each in build.to_do),
        *teams.to_do,
        *_frozen_constants(run),
    ]
    result = Finalized(
        run=run.id,
        branch=run.branch,
        commit=None,
        scripts=cut_over.scripts.commands,
        renamed=changes.renamed,
        removed=[path for path in changes.removed if path not in changes.renamed],
        mended=[*teams.mended],
        dropped_packages=cut_over.dropped_packages,
        needs_vue=still_on_vue(project, cut_over, run.pages),
        to_do=[*dict.fromkeys(to_do)],
        notes=[
            *rehearsal.notes,
            *cut_over.notes,
            *cut_over.scripts.notes,
            *outdated_docs(project, changes.kept),
        ],
    )
    app = f"/{repository.subfolder}"
    mended = {posixpath.relpath(f"/{path}", app): each for path, each in teams.mended.items()}
    return _Prepared(result, changes, mended, rehearsal.doubts)


def _frozen_constants(run: Run) -> list[str]:
    """Such as a build's date, which would otherwise stay the same in every release."""
    frozen = (each for each in run.diagnostics if each.code == "constant-recorded")
    return [f"{each.message} Compute it there, if it should change." for each in frozen]


def _is_the_teams(path: str, repository: Repository, run: Run) -> bool:
    inside = posixpath.relpath(f"/{path}", f"/{repository.subfolder}")
    return not (inside.startswith(f"{APP_FOLDER}/") or run.spec.scope.forbids(inside))


def _tracked(folder: Path) -> list[str]:
    return [path for path in git(folder, "ls-files", "-z").split("\0") if path]


def _react_files(worktree: Worktree) -> dict[str, bytes]:
    folder = worktree.app_root / APP_FOLDER
    paths = _tracked(folder)
    if link := next((path for path in paths if (folder / path).is_symlink()), None):
        raise V2RError(
            f"{APP_FOLDER}/{link} is a symbolic link, which would lead elsewhere after the move.",
            "Put the file itself in its place.",
        )
    return {path: (folder / path).read_bytes() for path in paths}


def _commit(run: Run, worktree: Worktree, prepared: _Prepared, waived: list[Objection]) -> None:
    """Renames come first and alone, because git follows only a file that stays much the same."""
    root, changes, result = worktree.app_root, prepared.changes, prepared.result
    moved = {new: (root / old).read_bytes() for old, new in changes.renamed.items()}
    worktree.commit(
        dict.fromkeys(changes.renamed) | moved,
        "Give the Vue files their React names\n\n"
        "Their content is unchanged, so that `git log --follow` finds their history.\n"
        f"This commit does not build; the next one does.\n\n{CUT_OVER}",
    )
    gone = [*changes.removed, *(f"{APP_FOLDER}/{path}" for path in _tracked(root / APP_FOLDER))]
    subject = "Put the React app in the Vue app's place\n"
    # A cause can quote a backend's text, which is never committed.
    allowed = sorted({each.waiver for each in waived})
    lists = {
        "Still needs Vue": result.needs_vue,
        "To do": result.to_do,
        "Allowed": [*map(str, allowed)],
    }
    body = [
        f"{tally(run.pages)}.",
        f"The history of the translation is under {APP_FOLDER}/.",
        *(f"\n{title}:\n- " + "\n- ".join(lines) for title, lines in lists.items() if lines),
    ]
    worktree.commit(
        dict.fromkeys(gone) | changes.written | prepared.mended,
        "\n".join([subject, _without_late_routes("\n".join(body), run), "", CUT_OVER]),
    )


def _without_late_routes(text: str, run: Run) -> str:
    """A route that the app adds as it runs may come from a backend, whose text is not committed."""
    routes = (page.route for page in (run.plan.pages if run.plan else []) if page.added_at_run_time)
    for route in routes:
        text = re.sub(rf"(?<= ){re.escape(route)}(?![^\s,])", "a route added at run time", text)
    return text


def _published(result: Finalized, worktree: Worktree, tip: str | None, pushing: bool) -> Finalized:
    result.commit = worktree.head
    if advice := publish(worktree.repository, worktree.head, tip).advice:
        result.notes.append(advice)
    if pushing:
        push(worktree.repository, worktree.head)
    return result
