"""The entropy audit: what a migration has left lying around, on its branch and in its guidance."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from v2r.environments.git.branches import branch_tip
from v2r.environments.git.command import git
from v2r.environments.git.repository import Repository, open_repository
from v2r.environments.paths import state_home
from v2r.environments.process.guard import scratch_folder
from v2r.flows.branch.history import APP_FOLDER, last_generated
from v2r.flows.runs import records
from v2r.flows.shipping.cut_over import is_cut_over
from v2r.migrators.agent.context.guidance import load_guidance
from v2r.migrators.project import load_project
from v2r.migrators.unused_code import Finding, unused_in
from v2r.records.repairs import RepairRecords
from v2r.reports.traces import Repair, repairs_in
from v2r.specs.run import Run

_FAIR_CHANCES = 3
_LONG_UNUSED = 10
_SHORTEST_REPAIR = 20


def audit(run: Run) -> list[Finding]:
    """Of the branch as it is now or, after the cut-over, as it was last judged."""
    repository = open_repository(run.source, run.commit)
    tip = branch_tip(repository)
    commit = tip if tip and not is_cut_over(repository, tip) else str(run.head)
    branch = replace(repository, commit=commit)
    with scratch_folder() as scratch:
        top = Path(scratch).resolve() / "branch"
        branch.export(top)
        root = top / branch.subfolder
        in_the_app = [*unused_in(load_project(root / APP_FOLDER)), *_duplicated_repairs(branch)]
        return [
            *(each._replace(place=f"{APP_FOLDER}/{each.place}") for each in in_the_app),
            *_stale_lessons(run, root),
            *_idle_guidance(run),
        ]


def _duplicated_repairs(branch: Repository) -> Iterator[Finding]:
    """The same lines added to several files, by a model or by hand, belong in one place."""
    generated = last_generated(branch, branch.commit) or branch.commit
    folder = f"{branch.subfolder}/{APP_FOLDER}".lstrip("/")
    trees = (f"{commit}:{folder}" for commit in (generated, branch.commit))
    options = ("-c", "core.quotePath=false", "diff-tree", "-r", "--unified=0", "--no-prefix")
    files: dict[str, list[str]] = defaultdict(list)
    for part in re.split(r"(?m)^diff --git ", git(branch.git_dir, *options, *trees)):
        header, *hunks = re.split(r"(?m)^@@ .*\n", part)
        path = header.rpartition("\n+++ ")[2].strip()
        added = (" ".join(re.findall(r"(?m)^\+\s*(.*\S)", hunk)) for hunk in hunks)
        for lines in dict.fromkeys(added) if not path.endswith(".json") else []:
            if len(lines) >= _SHORTEST_REPAIR and not lines.startswith("import "):
                files[lines].append(path)
    for lines, (first, *others) in files.items():
        if others:
            detail = f"`{lines[:80]}` was also put in {', '.join(others)}"
            yield Finding("duplicated repair", first, detail)


def _stale_lessons(run: Run, root: Path) -> Iterator[Finding]:
    lessons = RepairRecords(state_home()).lessons(_tenant(run)).all()
    for lesson in (each for each in lessons if each.app == run.source):
        written = (path for path, text in lesson.edits.items() if text is not None)
        if gone := [path for path in written if not (root / path).exists()]:
            yield Finding("stale guidance", f"lesson {lesson.id}", f"{gone[0]} no longer exists")


def _idle_guidance(run: Run) -> Iterator[Finding]:
    """By the traces of every app that shares this one's lessons."""
    stored = (records().load(entry.id) for entry in records().entries())
    runs = [each for each in stored if each and _tenant(each) == _tenant(run)]
    shelves = (RepairRecords(state_home()).spans(each.id) for each in runs)
    repairs = [repair for shelf in shelves for repair in repairs_in(shelf.all())]
    used = Counter(name for repair in repairs for name in _used_in(repair))
    helped = {name for repair in repairs if repair.merged for name in _used_in(repair)}
    guidance, built_in = load_guidance(run.spec.runtime.guidance), load_guidance()
    learned = RepairRecords(state_home()).lessons(_tenant(run)).all()
    present = {f"skill {name}" for name in guidance.skills}
    present |= {f"lesson {name}" for name in [*guidance.lessons, *(each.id for each in learned)]}
    for name, count in sorted(used.items()):
        if name in present and name not in helped and count >= _FAIR_CHANCES:
            yield Finding("unhelpful guidance", name, f"used in {count} repairs, and none worked")
    for name in sorted(guidance.skills.keys() - built_in.skills.keys()):
        if len(repairs) >= _LONG_UNUSED and not used[f"skill {name}"]:
            yield Finding("stale guidance", f"skill {name}", f"unused in {len(repairs)} repairs")


def _used_in(repair: Repair) -> list[str]:
    return [*(f"skill {n}" for n in repair.skills), *(f"lesson {n}" for n in repair.lessons)]


def _tenant(run: Run) -> str:
    return run.spec.governance.tenant or run.source
