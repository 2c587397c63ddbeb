"""Hands the pages that still fail on the branch to Claude, a task for each cause."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from v2r.environments.paths import state_home
from v2r.flows.branch.conflicts import judge_conflicts
from v2r.flows.branch.history import History
from v2r.flows.migration.repairing.checks import Branch, BranchChecks
from v2r.flows.migration.repairing.tasks import (
    as_failure,
    first_in_line,
    kept_as_vue,
    task_for,
    unit_of,
    why_no_repair,
)
from v2r.flows.migration.units.coder import Draft
from v2r.flows.migration.units.versions import Versions
from v2r.flows.options import Options
from v2r.flows.runs import records
from v2r.flows.secrets import secrets_of
from v2r.migrators.agent.checks import ReactFiles
from v2r.migrators.agent.context.pieces import Piece
from v2r.migrators.agent.harness import Harness, Setting, open_harness
from v2r.migrators.agent.model.background import in_background
from v2r.migrators.agent.repair import repair
from v2r.migrators.agent.stopping import Stop
from v2r.migrators.agent.workspace import BothApps
from v2r.records.repairs import RepairRecords
from v2r.reports.review.decisions import reviewed
from v2r.specs.errors import V2RError
from v2r.specs.repairs import Outcome
from v2r.specs.run import PageResult, Run

_INSTRUCTIONS = ("AGENTS.md", "CLAUDE.md")
_LONGEST_INSTRUCTIONS = 100_000


def repair_pages(
    versions: Versions,
    translation: Draft,
    files: ReactFiles,
    history: History,
    options: Options,
    is_late: Callable[[], bool],
) -> dict[str, Outcome]:
    """After a sweep of `files`. Repairs become commits. Returns how it went, by page."""
    run = versions.run
    results = {page.id: page for page in run.pages}
    accepted = {page.id for page in reviewed(run, records()).pages if page.status == "accepted"}
    conflicts = judge_conflicts(history, translation)
    branch = Branch(history, translation, (files, results), accepted, conflicts)
    rounds = _Rounds(versions, branch, options, is_late)
    if groups := rounds.next_groups():
        try:
            with open_harness(_setting(versions, branch)) as harness:
                rounds.run_all(harness, groups)
        except V2RError as error:
            run.notes.append(f"Claude could not work. {error.cause} {error.cure}")
        else:
            budget = harness.budget
            run.notes.append(f"Claude used {budget.tokens:,} tokens, for about ${budget.usd:.2f}.")
            run.notes += [budget.halted.reason] if budget.halted else []
    return rounds.outcomes


@dataclass
class _Rounds:
    """A page with two faults shows its second once the first is mended, so there are rounds."""

    versions: Versions
    branch: Branch
    options: Options
    is_late: Callable[[], bool]
    outcomes: dict[str, Outcome] = field(default_factory=dict)
    _done: set[str] = field(default_factory=set)
    _kept: dict[str, str] = field(default_factory=dict)
    """Page -> the component that runs as Vue, for each task of this round that is about one."""
    _offered: set[str] = field(default_factory=set)

    def next_groups(self) -> list[list[PageResult]]:
        """The failing pages by cause. In each group, the page with least else wrong is first."""
        groups: dict[str, list[PageResult]] = {}
        for page in self.versions.pages:
            result = self.branch.state[1][page.id]
            if page.id in self._done or not self._is_wanted(result):
                continue
            if why := why_no_repair(page, result, self.branch.translation, self.versions):
                ending = [f"Claude was not asked: {why}."]
                self._note(page.id, Outcome(merged=False, tried=[], ending=ending))
                self._done.add(page.id)
            else:
                groups.setdefault(unit_of(result), []).append(result)
        self._kept = {}
        units = first_in_line(groups, self.versions.run.plan)
        failing = [sorted(groups[unit], key=lambda each: len(each.errors)) for unit in units]
        return failing or self._kept_components()

    def _kept_components(self) -> list[list[PageResult]]:
        """Once no page is left to mend: each component on the bridge, on a verified page."""
        draft, (files, results), options = self.branch.translation, self.branch.state, self.options
        witnesses = {}
        for source in (each for each in kept_as_vue(draft, files) if each not in self._offered):
            pages = [
                page
                for page in self.versions.pages
                if source in page.uses and results[page.id].status == "verified"
                if page.id in options.again or not options.only
            ]
            if pages:
                witnesses[source] = next((e for e in pages if source in e.files), pages[0]).id
        for source in first_in_line(witnesses, self.versions.run.plan):
            self._kept.setdefault(witnesses[source], source)
        self._offered.update(self._kept.values())
        return [[as_failure(results[page], draft, source)] for page, source in self._kept.items()]

    def run_all(self, harness: Harness, groups: list[list[PageResult]]) -> None:
        try:
            while groups:
                self._run(harness, groups)
                groups = self.next_groups()
        except BaseException:
            harness.budget.halt(Stop("environment", "v2r was stopped."))
            raise

    def _run(self, harness: Harness, groups: list[list[PageResult]]) -> None:
        jobs = threading.Semaphore(self.options.jobs)
        repairs = []
        for group in groups:
            jobs.acquire()
            repairs.append(in_background(partial(self._repair, harness, group)))
            repairs[-1].add_done_callback(lambda _: jobs.release())
        for group, running in zip(groups, repairs, strict=True):
            outcome = running.result()
            # Once the cause is gone, a page that still fails has a fault of its own.
            for result in group:
                is_mended = self.branch.state[1][result.id].status == "verified"
                if result is group[0] or is_mended or outcome.ending:
                    self._note(result.id, outcome)
                    self._done.add(result.id)

    def _is_wanted(self, result: PageResult) -> bool:
        options = self.options
        if result.status == "pending" or (options.only and result.id not in options.again):
            return False
        is_settled = result.status == "verified" or result.id in self.branch.accepted
        kept = kept_as_vue(self.branch.translation, self.branch.state[0])
        is_kept = result.status == "verified" and bool({*kept} & {*result.sources})
        return bool(options.hint and not is_kept) or not is_settled

    def _repair(self, harness: Harness, group: list[PageResult]) -> Outcome:
        if self.is_late():
            ending = ["Claude was not asked: environment.resources.task_deadline has passed."]
            return Outcome(merged=False, tried=[], ending=ending, cause="spec")
        setting, options = harness.setting, self.options
        page = next(each for each in self.versions.pages if each.id == group[0].id)
        task = task_for(
            page,
            group,
            draft=self.branch.translation,
            project=self.versions.original.project,
            app=setting.app,
            spec=setting.spec,
            hint=options.hint,
            is_optional=page.id in self._kept,
        )
        options.progress(f"Repairing {task.unit}")
        folder, kept = setting.folder / page.id, self._kept.get(page.id)
        versions = BranchChecks(self.versions, self.branch, page, folder, harness.mask, kept)
        try:
            outcome = repair(harness, task, versions, again=options.only)
        finally:
            versions.tidy()
        options.progress(f"{task.unit}: {next(iter(outcome.ending), 'repaired')}")
        return outcome

    def _note(self, page: str, outcome: Outcome) -> None:
        earlier = self.outcomes.get(page, Outcome(merged=False, tried=[]))
        ending = [*earlier.ending, *outcome.ending] if page in self._kept else outcome.ending
        update = {"tried": [*earlier.tried, *outcome.tried], "ending": ending}
        self.outcomes[page] = outcome.model_copy(update=update)


def _setting(versions: Versions, branch: Branch) -> Setting:
    run, project, translated = versions.run, versions.original.project, branch.translation.results
    origins = {path: each.source for each in translated.values() for path in each.files}
    in_conflict = {each.file for each in branch.conflicts if each.code == "merge-conflict"}
    secrets = secrets_of(run, branch.history.repository)
    app = BothApps(
        project.files, branch.state[0], run.spec.scope, origins, in_conflict, secrets.encrypted
    )
    return Setting(
        run=run.id,
        source=run.source,
        spec=run.spec,
        app=app,
        vue_version=versions.original.build.versions.get("vue", "2"),
        folder=run.folder / "repairs",
        records=RepairRecords(state_home()),
        instructions=_instructions(run, app),
        mask=secrets.masker(),
    )


def _instructions(run: Run, app: BothApps) -> Piece | None:
    """The nearest, from the app's folder up to the top of its repository."""
    exported = run.folder / "source"
    root = app.vue.root
    for folder in (root, *(each for each in root.parents if exported in each.parents)):
        for name in _INSTRUCTIONS:
            file = folder / name
            # Only inside the app can it be told where a link may lead.
            is_safe = not app.is_secret(name) and (folder == root or not file.is_symlink())
            if is_safe and file.is_file():
                with file.open(encoding="utf-8-sig", errors="replace") as opened:
                    return Piece(name, opened.read(_LONGEST_INSTRUCTIONS))
    return None
