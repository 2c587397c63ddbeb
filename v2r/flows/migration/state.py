"""The steps of one migration and the state that they share. `steps.py` gives their order."""

import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from v2r.environments.files import write_whole
from v2r.environments.original import build_original
from v2r.flows.branch import commits
from v2r.flows.branch.history import History
from v2r.flows.migration.coverage import SourceCoverage
from v2r.flows.migration.ending import conclude
from v2r.flows.migration.intake import Job, left_out
from v2r.flows.migration.provision import open_original
from v2r.flows.migration.recovery.common import held_back, may_hold_back
from v2r.flows.migration.recovery.earlier import DRAFT_FILE, earlier_choices
from v2r.flows.migration.recovery.mending import Mender
from v2r.flows.migration.recovery.pages import mend_pages
from v2r.flows.migration.recovery.shared import SharedUnits
from v2r.flows.migration.reuse import freshness
from v2r.flows.migration.reuse.carrying import look_back
from v2r.flows.migration.units.coder import Coder, Draft
from v2r.flows.migration.units.gates import Gates
from v2r.flows.migration.units.kits import fallen_back_before
from v2r.flows.migration.units.scope import pages_in_scope, why_skipped
from v2r.flows.migration.units.standings import Standings
from v2r.flows.migration.units.sweep import Sweep
from v2r.flows.migration.units.targets import Targets
from v2r.flows.migration.units.validator import Browser, listings
from v2r.flows.migration.units.workbench import Workbench
from v2r.flows.options import Options as Options
from v2r.flows.runs import last_result, run_id, runs_folder, using_run
from v2r.flows.secrets import secrets_of
from v2r.migrators.planner import plan_project
from v2r.specs.evidence import Baseline, Link
from v2r.specs.plan import PlannedPage, SharedUnit
from v2r.specs.run import PageResult, Run
from v2r.specs.translation import Diagnostic


class Migration:
    def __init__(self, job: Job, options: Options, held: ExitStack) -> None:
        """`held` keeps the browser and the servers open until the run ends."""
        self.options = options
        self._job, self._spec, self._held = job, job.spec, held
        self._say = options.progress
        self._started = time.monotonic()
        self._baselines: dict[str, Baseline] = {}
        self._held_back: dict[str, PageResult] = {}
        self.chosen: list[PlannedPage] = []
        self._warnings: list[Diagnostic] = []

        repository, name = job.repository, run_id(job.repository, job.spec)
        folder = runs_folder() / name
        held.enter_context(using_run(name))
        self._seal = freshness.unseal(folder)
        self._earlier = earlier = last_result(repository.source)
        self._history = History(repository, folder / "worktree", resume=options.translate)
        self.run = Run(
            id=name,
            source=repository.source,
            checkout=repository.checkout,
            commit=repository.commit,
            branch=repository.branch,
            spec=job.spec,
            scenarios=job.scenarios,
            folder=folder,
            app_dir=self._history.app_dir,
            demoted=earlier.demoted if earlier else [],
            fallen_back=fallen_back_before(earlier, job.spec),
            notes=left_out(repository),
            asides=left_out(repository),
            conditions=freshness.conditions(job, options),
        )
        self.secrets = secrets_of(self.run, repository)

        # The Vue app is built while Prefect starts, as each takes many seconds.
        self._building = held.enter_context(ThreadPoolExecutor(1)).submit(
            build_original, repository, job.spec.environment, folder / "vue", self._say
        )

    def provision(self) -> None:
        """Wait for the Vue app's build, and open it in the browser."""
        self.run.original = build = self._building.result()
        self._original = open_original(self._job, build, self.run.folder, self._held, self._say)

    def make_plan(self) -> None:
        """Plan from the source, then again with the routes of the running app."""
        self._say("Planning")
        project, verifier = self._original.project, self._original.verifier
        survey = verifier.survey(plan_project(project).url("/"))
        live = [
            route.path for route in survey.routes if route.has_component and not route.redirects
        ]
        self.run.plan = self.plan = plan = plan_project(project, live)
        self.pages = pages_in_scope(plan, self._spec.scope)
        self._targets = Targets(plan, survey, self._spec.acceptance.urls, self._job.scenarios)
        for url in list(self._targets.strays):
            landing = verifier.survey(url).route
            home = next((page for page in plan.pages if page.route == landing), self.pages[0])
            self._targets.assign(url, home)
        timeout = self._spec.environment.resources.command_timeout.total_seconds()
        gates = Gates(self.run.folder, self._original.build, timeout)
        browser = Browser(verifier, self.options.again)
        coder = Coder(project, self._original.build, self._spec.scope)
        coverage = SourceCoverage(self.run, self._original, self._job.repository, self._say)
        self._bench = Workbench(
            self.run, self._original, coder, gates, browser, self._targets, self.pages, coverage
        )
        self._open_standings()
        self._mender = Mender(self._bench, self._standings, self._is_late, self._say)
        self._vue_starts = bool(survey.mode) or plan.mode == "none"

    def code(self) -> None:
        self._say(f"Translating {len(self._original.project.sources)} files, then lint and build")
        self._bench.choose(earlier_choices(self._earlier, self.run, self._past, self.options))

    def check_what_pages_share(self) -> None:
        """Pages that all fail for one cause leave `chosen`, and are not compared one by one."""
        results = held_back(self._mender, self.chosen, self._vue_starts)
        if results and may_hold_back(self.run, self._job.repository, self.options):
            self._held_back = {e.id: results[e.id] for e in self.chosen if e.id in results}
            self.chosen = [page for page in self.chosen if page.id not in results]
            for result in self._held_back.values():
                self._standings.note_translation(result)
            self._standings.post(*self._held_back.values())
            if self._bench.adopted.gated.dist:
                self.run.notes.append(
                    f"{len(self._held_back)} pages fail for a cause that they share, so they were "
                    "not compared one by one. `v2r verify` compares them all the same."
                )

    def has_url(self, page: PlannedPage) -> bool:
        return bool(self._targets.urls(page))

    def capture_baseline(self, page: PlannedPage) -> None:
        target = self._targets.target(page, self.pages)
        if target and not self._is_late():
            self._say(f"Exploring {target.urls[0]} in the Vue app")
            self._baselines[page.id] = self._original.verifier.baseline(target)

    def follow_links(self) -> None:
        """In the plan's order, so that the result does not depend on which worker was first."""
        for page in self.pages:
            if baseline := self._baselines.get(page.id):
                self._targets.learn(baseline.links)

    def witnesses(self) -> list[PlannedPage]:
        """The pages on which the shared units are validated."""
        sound = {name for name, baseline in self._baselines.items() if not baseline.problem}
        pages = [page for page in self.chosen if page.id in sound]
        self._shared = SharedUnits(self._mender, self.plan.shared, pages)
        self._warnings = self._shared.warnings
        return self._shared.witnesses

    def commit_shell(self) -> None:
        commits.commit_shell(self._history, self._bench.adopted, self.plan)

    def migrate_shared(self, unit: SharedUnit) -> None:
        result = None if self._is_late() else self._shared.validate(unit)
        commits.commit_shared(self._history, self._bench.adopted, unit, result)

    def validate(self, page: PlannedPage) -> None:
        if self._is_put_off(page):
            return
        result = self._bench.judge(page)
        self._standings.note_translation(result)
        self._standings.post(result)

    def retry(self) -> None:
        mend_pages(self._mender, self.chosen)

    def commit_pages(self) -> None:
        adopted = self._bench.adopted
        for page in self.plan.pages:
            commits.commit_page(self._history, adopted, page, self._standings[page])
        commits.commit_demotions(self._history, adopted)
        commits.commit_tests(self._history, {page.id: self._standings[page] for page in self.pages})

    def join_branch(self) -> None:
        """From here on the branch's last commit is judged, with any edits by hand."""
        stored = self.run.folder / DRAFT_FILE
        if self.options.translate:
            write_whole(stored, self._bench.adopted.draft.model_dump_json())
        self._translation = Draft.model_validate_json(stored.read_bytes())
        self.run.notes += [
            f"{path} changed both by hand and upstream. The edit by hand was kept: "
            "carry the other change over yourself."
            for path in self._history.join_branch()
        ]
        self.run.notes += self._history.repairs.notes
        self._gate_branch()

    def sweep(self, page: PlannedPage) -> None:
        if held := self._held_back.get(page.id):
            self._standings.post_final(held, ())
        elif not self._is_put_off(page):
            self._standings.post_final(self._sweep.judge(page), self._sweep.edits_by_hand(page))

    def repair(self) -> None:
        """The pages must be swept again afterwards."""
        from v2r.flows.migration.repairing.repairs import repair_pages  # It loads the model's SDK.

        before, files = self._history.head, self._sweep.files
        outcomes = repair_pages(
            self._bench, self._translation, files, self._history, self.options, self._is_late
        )
        for page, outcome in outcomes.items():
            self._standings.note_repair(page, outcome)
        if self._history.head != before:
            self._gate_branch()

    def measure_coverage(self, page: PlannedPage) -> None:
        if page.id not in self._held_back and not self._is_late():
            self._bench.coverage.complete(page, self._targets.target(page, self.pages))

    def publish(self) -> None:
        run, adopted, files = self.run, self._bench.adopted, self._sweep.files
        run.advice = self._history.publish().advice
        run.head = self._history.head
        dist = run.folder / "react" / "dist"
        shutil.rmtree(dist, ignore_errors=True)
        run.react_dist = adopted.gated.dist and shutil.copytree(adopted.gated.dist, dist)
        self._bench.gates.keep_only(adopted.gated)
        run.diagnostics = self._diagnostics_in_scope()
        run.listings = listings(run.pages, adopted.draft, self._original.project, files)
        # Verdicts that `rerun ROUTE` kept may be from other conditions than its own.
        if self.options.only and self._earlier and self._earlier.conditions != run.conditions:
            run.conditions = None
        run.seconds = round(time.monotonic() - self._started, 1)

    def result(self) -> Run:
        result = conclude(self.run, self._earlier, self._job.repository, self.options)
        freshness.seal(self.run, self._earlier, self.options, self._seal)
        return result

    def _gate_branch(self) -> None:
        self._say("Final sweep of the branch's last commit")
        self._sweep = Sweep(self._bench, self._history, self._translation, self._past)

    def _open_standings(self) -> None:
        targets, options = self._targets, self.options
        self._past = past = look_back(
            self._earlier, self.run, self._job.repository, targets, options
        )
        known = (past.pages if options.only else past.kept).values()
        targets.learn(Link(url=each.url, route=each.route) for each in known if each.url)
        self.chosen = [page for page in self.pages if page.id not in past.kept]
        for page in self.plan.pages:
            skipped = why_skipped(page, self._spec.scope)
            opening = PageResult(
                id=page.id,
                route=page.route,
                url=next(iter(targets.urls(page)), None),
                status="skipped" if skipped else "pending",
                reason=skipped,
                sources=page.components,
            )
            self.run.pages.append(past.kept.get(page.id, opening))
        self._standings: Standings = Standings(self.run, self._earlier, self.secrets, self._say)

    def _diagnostics_in_scope(self) -> list[Diagnostic]:
        used = {source for page in self.pages for source in page.uses}
        skipped = {source for page in self.plan.pages for source in page.uses} - used
        common = (each for result in self._held_back.values() for each in result.errors)
        found = {*self._bench.diagnostics, *self.plan.risks, *common, *self._warnings}
        return sorted(
            (each for each in found if each.file not in skipped),
            key=lambda each: (each.severity, each.file, each.line, each.message),
        )

    def _is_put_off(self, page: PlannedPage) -> bool:
        result = self._standings[page]
        if is_put_off := self._is_late() and result.status == "pending":
            result.reason = "environment.resources.task_deadline has passed. Run again to go on."
        return is_put_off

    def _is_late(self) -> bool:
        deadline = self._spec.environment.resources.task_deadline
        return deadline is not None and time.monotonic() - self._started > deadline.total_seconds()
