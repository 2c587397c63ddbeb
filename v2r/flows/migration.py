"""The steps of one migration and the state that they share. `migrate.py` gives their order."""

import shutil
import time
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass

from v2r.baselines.verifier import Verifier
from v2r.environments.branches import push
from v2r.environments.original import build_original, data_server, original_test_results
from v2r.environments.paths import state_home
from v2r.flows import commits
from v2r.flows.coder import Draft
from v2r.flows.faults import baseline_errors, errors_reaching, gate_errors
from v2r.flows.gates import Gates
from v2r.flows.history import History
from v2r.flows.intake import Job, left_out
from v2r.flows.loop import Attempt, attempt, suspects
from v2r.flows.reach import changed_sources, reaches
from v2r.flows.runs import last_result, records, run_id
from v2r.flows.scope import pages_in_scope, why_skipped
from v2r.flows.standings import Standings
from v2r.flows.targets import Targets
from v2r.flows.unit_tests import judge_tests
from v2r.flows.validator import Browser, fingerprint, judge, listings, sources_of
from v2r.flows.webhook import announce
from v2r.migrators.planner import plan_project
from v2r.migrators.project import load_app
from v2r.reports.html import write_run_report
from v2r.reports.review.decisions import reviewed
from v2r.specs.builds import CaseResult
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
    only: bool = False
    """Other pages keep their verdicts, unless a change can reach them."""


class Migration:
    def __init__(self, job: Job, options: Options, held: ExitStack) -> None:
        """`held` keeps the browser and the servers open until the run ends."""
        self.options = options
        self._job, self._spec, self._held = job, job.spec, held
        self._say = options.progress
        self._started = time.monotonic()
        self._gate_errors: list[Diagnostic] = []
        self._links: dict[str, list[Link]] = {}

        repository, name = job.repository, run_id(job.repository, job.spec)
        folder = state_home() / "runs" / name
        self._earlier = earlier = last_result(repository.source)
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
        self.run.original = self._build = build = self._building.result()
        # The same place each time, because it is among the inputs of a stored verdict.
        top = folder / "source" / repository.name
        shutil.rmtree(top, ignore_errors=True)
        repository.export(top)
        self._held.callback(shutil.rmtree, top.parent, ignore_errors=True)
        self._project = load_app(top / repository.subfolder, build_command=build.command)
        timeout = environment.resources.command_timeout.total_seconds()
        self._gates = Gates(folder, build, timeout)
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
        self.run.plan = self.plan = plan = plan_project(self._project, live)
        self.pages = pages_in_scope(plan, self._spec.scope)
        self._targets = Targets(plan, survey, self._spec.acceptance.urls, self._job.scenarios)
        for url in list(self._targets.strays):
            landing = self._verifier.survey(url).route
            home = next((page for page in plan.pages if page.route == landing), self.pages[0])
            self._targets.assign(url, home)
        self._open_standings()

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
        if self._is_put_off(page):
            return
        result = self._judge(page, self._attempt, self._gate_errors)
        self._standings.note_attempt("The compiler's translation", result)
        self._standings.post(result)

    def commit_pages(self) -> None:
        for page in self.plan.pages:
            commits.commit_page(self._history, self._attempt, page, self._standings[page])
        commits.commit_demotions(self._history, self._attempt)
        commits.commit_tests(self._history, {page.id: self._standings[page] for page in self.pages})

    def demote(self) -> None:
        """Try failing pages with plainer guarantees: their own components first, then all."""
        for own_only in (True, False)[: self._spec.runtime.max_retries]:
            draft = self._attempt.draft
            failing = {
                page.id: (page, found)
                for page in self.chosen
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
                result = self._judge(page, trial, _failed_gates(trial))
                self._standings.note_attempt(f"With {', '.join(sorted(found))} as models", result)
                if result.status == "verified":
                    helpful |= found
            if helpful:
                self._adopt(self._attempt_with(draft.demoted | helpful))
                for page, _ in failing.values():
                    self._standings.post(self._judge(page, self._attempt, self._gate_errors))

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
        self._files = files = {
            name: path.read_bytes()
            for name, path in paths.items()
            if commits.is_built_from(name) and path.is_file() and not path.is_symlink()
        }
        self._edited = list(filter(commits.is_built_from, self._history.edited_by_hand()))
        self._adopt(Attempt(draft.as_mended(files), self._gates.check(files)))
        if self._earlier and self._earlier.head and self._kept and self._attempt.gated.dist:
            self._keep_unreached_verdicts(self._earlier.head)
        failed = self._gates.run_commands(self._spec.acceptance.commands)
        self._gate_errors += gate_errors("command-failed", failed, draft)
        self._gate_errors += judge_tests(self._project, self._gates.run_tests(), self._tests_before)

    def sweep(self, page: PlannedPage) -> None:
        """The last word on a page, with what a reviewer needs."""
        if self._is_put_off(page):
            return
        draft = self._attempt.draft
        result = self._judge(page, self._attempt, self._gate_errors)
        code = {path: self._files.get(path, b"") for path in draft.files_of(page.uses)}
        result.fingerprint = fingerprint(result, code) if self._attempt.gated.dist else None
        edited = [path for path in self._edited if path in code or not draft.source_of(path)]
        self._standings.post_final(result, edited)

    def publish(self) -> None:
        run, gated = self.run, self._attempt.gated
        run.advice = self._history.publish().advice
        run.head = self._history.head
        dist = run.folder / "react" / "dist"
        shutil.rmtree(dist, ignore_errors=True)
        run.react_dist = gated.dist and shutil.copytree(gated.dist, dist)
        self._gates.keep_only(gated)
        run.diagnostics = self._diagnostics_in_scope()
        run.listings = listings(run.pages, self._attempt.draft, self._project, self._files)
        run.seconds = round(time.monotonic() - self._started, 1)
        records().save(run)

    def result(self) -> Run:
        """The run with its decisions, announced and reported. A push that fails loses neither."""
        if webhook := self._spec.notify.webhook:
            earlier = self._earlier and reviewed(self._earlier, records())
            if failure := announce(webhook, reviewed(self.run, records()), earlier):
                self.run.notes.append(failure)
                records().save(self.run)
        write_run_report(self.run, records())
        if self.options.push:
            push(self._job.repository, self._history.head)
        return reviewed(self.run, records())

    def _open_standings(self) -> None:
        before = self._earlier.pages if self._earlier and self.options.only else []
        self._targets.learn(Link(url=each.url, route=each.route) for each in before if each.url)
        self._kept = {page.id: page for page in before if page.id not in self.options.again}
        self.chosen = [page for page in self.pages if page.id not in self._kept]
        for page in self.plan.pages:
            skipped = why_skipped(page, self._spec.scope)
            opening = PageResult(
                id=page.id,
                route=page.route,
                url=next(iter(self._targets.urls(page)), None),
                status="skipped" if skipped else "pending",
                reason=skipped,
                sources=page.components,
            )
            self.run.pages.append(self._kept.get(page.id, opening))
        self._standings = Standings(self.run, self._earlier, self._say)

    def _keep_unreached_verdicts(self, since: str) -> None:
        changed = changed_sources(self._history.changes_since(since), self._attempt.draft)
        for page in self.pages:
            verdict = self._kept[page.id].verdict if page.id in self._kept else None
            if verdict and not reaches(changed, page, verdict, self._targets):
                self._browser.keep(page.id, self._attempt.gated, verdict)

    def _tests_before(self) -> list[CaseResult] | None:
        repository, folder = self._job.repository, self.run.folder / "vue"
        return original_test_results(
            repository, self._spec.environment, self._build, folder, self._say
        )

    def _attempt_with(self, demoted: Collection[str]) -> Attempt:
        return attempt(self._project, self._build, self._spec.scope, self._gates, demoted)

    def _adopt(self, adopted: Attempt) -> None:
        self._attempt = adopted
        self._gate_errors = [*_failed_gates(adopted), *baseline_errors(self._build, self._project)]
        self.run.demoted = sorted(adopted.draft.demoted & adopted.draft.results.keys())

    def _judge(self, page: PlannedPage, judged: Attempt, failed: list[Diagnostic]) -> PageResult:
        draft, gated = judged.draft, judged.gated
        target = self._targets.target(page, self.pages)
        sources = sources_of(page, draft, self._project.root, self._gates.bench)
        trial = judged is not self._attempt
        verdict = self._browser.verdict(page.id, target, gated, sources, trial=trial)
        errors = errors_reaching(page, [*draft.diagnostics, *failed], self._project)
        return judge(page, draft, errors if gated.dist else failed, verdict)

    def _only_the_browser_objects(self, page: PlannedPage) -> bool:
        found = [*self._attempt.draft.diagnostics, *self._gate_errors]
        verdict = self._standings[page].verdict
        # A difference that a second replay did not show would seem cured by any demotion.
        is_failing = bool(verdict and any(frame.differences for frame in verdict.frames))
        return is_failing and not errors_reaching(page, found, self._project)

    def _diagnostics_in_scope(self) -> list[Diagnostic]:
        used = {source for page in self.pages for source in page.uses}
        skipped = {source for page in self.plan.pages for source in page.uses} - used
        found = {*self._attempt.draft.diagnostics, *self._gate_errors, *self.plan.risks}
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


def _failed_gates(judged: Attempt) -> list[Diagnostic]:
    return [
        *gate_errors("build-failed", judged.gated.build, judged.draft),
        *gate_errors("lint-failed", judged.gated.lint, judged.draft),
    ]
