"""The steps of one migration and the state that they share. `migrate.py` gives their order."""

import shutil
import threading
import time
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass

from v2r.baselines.verifier import Verifier
from v2r.environments.branches import push
from v2r.environments.original import build_original, data_server
from v2r.environments.paths import state_home
from v2r.flows import commits
from v2r.flows.coder import Draft
from v2r.flows.faults import errors_reaching, gate_errors
from v2r.flows.gates import Gates
from v2r.flows.history import History
from v2r.flows.intake import Job, left_out
from v2r.flows.loop import Attempt, attempt, suspects
from v2r.flows.runs import latest_run, records, run_id
from v2r.flows.scope import pages_in_scope, why_skipped
from v2r.flows.targets import Targets
from v2r.flows.validator import Browser, judge, sources_of
from v2r.migrators.planner import plan_project
from v2r.migrators.project import Project, load_app
from v2r.specs.evidence import Link
from v2r.specs.plan import PlannedPage, SharedUnit
from v2r.specs.run import PageResult, Run
from v2r.specs.translation import Diagnostic


@dataclass(frozen=True)
class Options:
    progress: Callable[[str], None]
    jobs: int
    push: bool = False
    translate: bool = True
    """False leaves the branch's code as it is, and only judges it."""
    again: Collection[str] = ()
    """The ids of the pages to replay even if their verdict is known."""


class Migration:
    def __init__(self, job: Job, project: Project, options: Options, held: ExitStack) -> None:
        """`held` keeps the browser and the servers open until the run ends."""
        self.options = options
        self._job, self._spec, self._project, self._held = job, job.spec, project, held
        self._say = options.progress
        self._started = time.monotonic()
        self._lock = threading.Lock()
        self._gate_errors: list[Diagnostic] = []
        self._attempts: dict[str, int] = {}
        self._links: dict[str, list[Link]] = {}

        repository, name = job.repository, run_id(job.repository, job.spec)
        folder = state_home() / "runs" / name
        earlier = latest_run(repository.source)
        self._history = History(repository, folder / "worktree")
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
            notes=left_out(repository),
        )

        # The Vue app is built while Prefect starts, as each takes many seconds.
        self._building = held.enter_context(ThreadPoolExecutor(1)).submit(
            build_original, repository, job.spec.environment, folder / "vue", self._say
        )

    def provision(self) -> None:
        """Wait for the Vue app's build, and open it in the browser."""
        repository, environment = self._job.repository, self._spec.environment
        folder = self.run.folder
        self._build = build = self._building.result()
        self.run.original = build
        self._project = load_app(self._project.root, build_command=build.command)
        timeout = environment.resources.command_timeout.total_seconds()
        self._gates = Gates(folder, build.mode, timeout)
        backend = self._held.enter_context(
            data_server(repository, environment, build, folder / "vue", self._say)
        )
        self._verifier = self._held.enter_context(
            Verifier(
                build.dist,
                folder / "evidence",
                self._spec.acceptance,
                environment.network,
                backend=backend,
            )
        )
        self._browser = Browser(self._verifier, self.options.again)

    def make_plan(self) -> None:
        """Plan from the source, then again with the routes of the running app."""
        self._say("Planning")
        survey = self._verifier.survey(plan_project(self._project).url("/"))
        live = [
            route.path for route in survey.routes if route.has_component and not route.redirects
        ]
        self.plan = plan = plan_project(self._project, live)
        self.pages = pages_in_scope(plan, self._spec.scope)
        self._targets = Targets(plan, survey, self._spec.acceptance.urls, self._job.scenarios)
        for url in list(self._targets.strays):
            landing = self._verifier.survey(url).route
            home = next((page for page in plan.pages if page.route == landing), self.pages[0])
            self._targets.assign(url, home)
        for page in plan.pages:
            skipped = why_skipped(page, self._spec.scope)
            self.run.pages.append(
                PageResult(
                    id=page.id,
                    route=page.route,
                    url=next(iter(self._targets.urls(page)), None),
                    status="skipped" if skipped else "pending",
                    reason=skipped,
                    sources=page.components,
                )
            )
        records().save(self.run)

    def has_url(self, page: PlannedPage) -> bool:
        return bool(self._targets.urls(page))

    def capture_baseline(self, page: PlannedPage) -> None:
        target = self._targets.target(page, self.pages)
        if target and not self._is_late():
            self._say(f"Exploring {target.urls[0]} in the Vue app")
            self._links[page.id] = self._verifier.baseline(target).links

    def follow_links(self) -> None:
        """In the plan's order, so that the result does not depend on which worker was first."""
        for page in self.pages:
            self._targets.learn(self._links.get(page.id, ()))

    def code(self) -> None:
        self._say(f"Translating {len(self._project.sources)} files, then lint and build")
        self._adopt(self._attempt_with(self.run.demoted))

    def commit_shell(self) -> None:
        commits.commit_shell(self._history, self._attempt, self.plan)

    def commit_shared(self, unit: SharedUnit) -> None:
        commits.commit_shared(self._history, self._attempt, unit)

    def validate(self, page: PlannedPage) -> None:
        before = self._result(page)
        if self._is_late() and before.status == "pending":
            late = "environment.resources.task_deadline has passed. Run again to go on."
            result = before.model_copy(update={"reason": late})
        else:
            result = self._judge(page, self._attempt, self._gate_errors)
        with self._lock:
            self.run.pages[self.run.pages.index(before)] = result
            records().save(self.run)
        if result.status != before.status:
            self._say(f"{result.status.replace('_', ' ')}: {page.route}")

    def commit_pages(self) -> None:
        for page in self.plan.pages:
            commits.commit_page(self._history, self._attempt, page, self._result(page))
        commits.commit_demotions(self._history, self._attempt)
        commits.commit_tests(self._history, {page.id: self._result(page) for page in self.pages})

    def demote(self) -> None:
        """Try failing pages with plainer guarantees: their own components first, then all."""
        for own_only in (True, False)[: self._spec.runtime.max_retries]:
            draft = self._attempt.draft
            failing = {
                page.id: (page, found)
                for page in self.pages
                if self._only_the_browser_objects(page)
                and (found := suspects(page, draft, own_only=own_only))
            }
            if not failing or self._is_late():
                continue
            self._say(f"Trying {len(failing)} failing pages with components as models")
            trial = self._attempt_with(
                draft.demoted.union(*(found for _, found in failing.values()))
            )
            helpful: set[str] = set()
            for page, found in failing.values():
                self._attempts[page.id] = self._attempts.get(page.id, 1) + 1
                if self._judge(page, trial, _failed_gates(trial)).status == "verified":
                    helpful |= found
            if helpful:
                self._adopt(self._attempt_with(draft.demoted | helpful))
                for page, _ in failing.values():
                    self.validate(page)

    def join_branch(self) -> None:
        """From here on the branch's last commit is judged, with any edits by hand."""
        stored = self.run.folder / "draft.json"
        if self.options.translate:
            stored.write_text(self._attempt.draft.model_dump_json(), encoding="utf-8")
        draft = Draft.model_validate_json(stored.read_bytes())
        for path in self._history.join_branch():
            self.run.notes.append(
                f"{path} changed both by hand and upstream. The edit by hand was kept: "
                "carry the other change over yourself."
            )
        self._say("Final sweep of the branch's last commit")
        paths = {path: self.run.app_dir / path for path in self._history.tracked()}
        files = {
            name: path.read_bytes()
            for name, path in paths.items()
            if commits.is_built_from(name) and path.is_file() and not path.is_symlink()
        }
        self._adopt(Attempt(draft, self._gates.check(files)))
        failed = self._gates.run_commands(self._spec.acceptance.commands)
        self._gate_errors += gate_errors("command-failed", failed, draft)

    def publish(self) -> None:
        run, gated = self.run, self._attempt.gated
        run.advice = self._history.publish().advice
        run.head = self._history.head
        dist = run.folder / "react" / "dist"
        shutil.rmtree(dist, ignore_errors=True)
        run.react_dist = gated.dist and shutil.copytree(gated.dist, dist)
        self._gates.keep_only(gated)
        run.diagnostics = self._diagnostics_in_scope()
        run.seconds = round(time.monotonic() - self._started, 1)
        records().save(run)
        if self.options.push:
            push(self._job.repository, run.head)

    def _attempt_with(self, demoted: Collection[str]) -> Attempt:
        return attempt(self._project, self._build, self._spec.scope, self._gates, demoted)

    def _adopt(self, adopted: Attempt) -> None:
        self._attempt, self._gate_errors = adopted, _failed_gates(adopted)
        self.run.demoted = sorted(adopted.draft.demoted & adopted.draft.results.keys())

    def _judge(self, page: PlannedPage, judged: Attempt, failed: list[Diagnostic]) -> PageResult:
        draft, gated = judged.draft, judged.gated
        target = self._targets.target(page, self.pages)
        sources = sources_of(page, draft, self._project.root, self._gates.bench)
        verdict = self._browser.verdict(page.id, target, gated, sources) if target else None
        errors = errors_reaching(page, [*draft.diagnostics, *failed], self._project)
        result = judge(page, draft, errors if gated.dist else failed, verdict)
        return result.model_copy(update={"attempts": self._attempts.get(page.id, 1)})

    def _only_the_browser_objects(self, page: PlannedPage) -> bool:
        found = [*self._attempt.draft.diagnostics, *self._gate_errors]
        is_failing = self._result(page).status == "needs_review"
        return is_failing and not errors_reaching(page, found, self._project)

    def _diagnostics_in_scope(self) -> list[Diagnostic]:
        used = {source for page in self.pages for source in page.uses}
        skipped = {source for page in self.plan.pages for source in page.uses} - used
        found = {*self._attempt.draft.diagnostics, *self._gate_errors, *self.plan.risks}
        return sorted(
            (each for each in found if each.file not in skipped),
            key=lambda each: (each.severity, each.file, each.line, each.message),
        )

    def _result(self, page: PlannedPage) -> PageResult:
        return next(result for result in self.run.pages if result.id == page.id)

    def _is_late(self) -> bool:
        deadline = self._spec.environment.resources.task_deadline
        return deadline is not None and time.monotonic() - self._started > deadline.total_seconds()


def _failed_gates(judged: Attempt) -> list[Diagnostic]:
    return [
        *gate_errors("build-failed", judged.gated.build, judged.draft),
        *gate_errors("lint-failed", judged.gated.lint, judged.draft),
    ]
