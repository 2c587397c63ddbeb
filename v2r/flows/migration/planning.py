"""Plans the pages, from the source and from the running app, and says which need work."""

from dataclasses import dataclass

from v2r.baselines.verifier import Verifier
from v2r.flows.branch.edits import imports_of_edits, stand_ins_of_edits
from v2r.flows.migration.beginning import Migration
from v2r.flows.migration.coverage import SourceCoverage
from v2r.flows.migration.intake import Job
from v2r.flows.migration.provision import Original
from v2r.flows.migration.reuse.carrying import Past, look_back
from v2r.flows.migration.units.coder import Coder
from v2r.flows.migration.units.gates import Gates
from v2r.flows.migration.units.scope import pages_in_scope, why_skipped
from v2r.flows.migration.units.standings import Standings
from v2r.flows.migration.units.targets import Targets
from v2r.flows.migration.units.validator import Browser
from v2r.flows.migration.units.versions import Tools
from v2r.migrators.planner import plan_project
from v2r.specs.evidence import Survey, Target
from v2r.specs.plan import Plan, PlannedPage
from v2r.specs.run import PageResult, Run
from v2r.specs.spec import Scope


@dataclass(frozen=True)
class Planned:
    plan: Plan
    past: Past
    tools: Tools
    standings: Standings
    vue_starts: bool

    @property
    def pages(self) -> list[PlannedPage]:
        """Those in scope."""
        return self.tools.pages

    @property
    def chosen(self) -> list[PlannedPage]:
        """Those whose last result does not stand."""
        return [page for page in self.pages if page.id not in self.past.kept]


def make_plan(migration: Migration, original: Original) -> Planned:
    migration.say("Planning")
    job, run, options = migration.job, migration.run, migration.options
    project, verifier, scope = original.project, original.verifier, job.spec.scope
    survey = verifier.survey(plan_project(project).url("/"))
    live = [route.path for route in survey.routes if route.has_component and not route.redirects]
    run.plan = plan = plan_project(project, live, survey.views)
    pages = pages_in_scope(plan, scope)

    targets = _targets_of(job, plan, pages, survey, verifier)
    past = look_back(migration.earlier, run, job.repository, targets, options)
    known = past.pages if options.only else past.kept
    for page in plan.pages:
        if page.id in known and (url := known[page.id].url):
            targets.recall(page, url)

    run.pages = [past.kept.get(e.id) or _not_yet_judged(e, scope, targets) for e in plan.pages]
    standings = Standings(run, migration.earlier, migration.secrets, migration.say)
    standings.save()
    tools = _tools(migration, original, targets, pages)
    return Planned(plan, past, tools, standings, bool(survey.mode) or plan.mode == "none")


def _targets_of(
    job: Job, plan: Plan, pages: list[PlannedPage], survey: Survey, verifier: Verifier
) -> Targets:
    """A scenario whose URL is no page's goes to the page that it lands on."""
    targets = Targets(plan, survey, job.spec.acceptance.urls, job.scenarios)
    for url in list(targets.strays):
        landing = verifier.survey(url).route
        targets.assign(url, next((e for e in plan.pages if e.route == landing), pages[0]))
    return targets


def recalled_targets(job: Job, run: Run, verifier: Verifier) -> dict[str, Target]:
    """By page id, as a finished run has opened its pages."""
    assert run.plan
    results = {each.id: each for each in run.pages}
    pages = [page for page in run.plan.pages if results[page.id].status != "skipped"]
    targets = _targets_of(job, run.plan, pages, verifier.survey(run.plan.url("/")), verifier)
    for page in pages:
        if url := results[page.id].url:
            targets.recall(page, url)
    return {page.id: target for page in pages if (target := targets.target(page, pages))}


def _not_yet_judged(page: PlannedPage, scope: Scope, targets: Targets) -> PageResult:
    skipped = why_skipped(page, scope)
    return PageResult(
        id=page.id,
        route=page.route,
        url=next(iter(targets.urls(page)), None),
        status="skipped" if skipped else "pending",
        reason=skipped,
        sources=page.components,
    )


def _tools(
    migration: Migration, original: Original, targets: Targets, pages: list[PlannedPage]
) -> Tools:
    run, spec = migration.run, migration.job.spec
    timeout = spec.environment.resources.command_timeout.total_seconds()
    edits = imports_of_edits(migration.history)
    held = stand_ins_of_edits(migration.history, original.project)
    return Tools(
        run=run,
        original=original,
        coder=Coder(original.project, original.build, spec.scope, edits, spec.libraries, held),
        gates=Gates(run.folder, original.build, timeout),
        browser=Browser(original.verifier, migration.options.again),
        targets=targets,
        pages=pages,
        coverage=SourceCoverage(run, original, migration.job.repository, migration.say),
    )
