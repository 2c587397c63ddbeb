"""The cheap checks that come before any page is explored, and the pages that they hold back."""

from v2r.environments.git.branches import branch_tip, pushed_by_others
from v2r.environments.git.command import try_git
from v2r.environments.git.repository import Repository
from v2r.flows.branch.history import app_path, last_generated
from v2r.flows.migration.recovery.layouts import CommonCause, check_layouts, probes_of
from v2r.flows.migration.recovery.mending import Mender
from v2r.flows.migration.recovery.start import check_start
from v2r.flows.migration.units.validator import judge
from v2r.flows.options import Options
from v2r.flows.runs import records
from v2r.specs.plan import PlannedPage
from v2r.specs.run import PageResult, Run


def held_back(mender: Mender, pages: list[PlannedPage], vue_starts: bool) -> dict[str, PageResult]:
    """Mend what all pages share. By id, the results of those that fail for what is left of it."""
    versions, results = mender.versions, {}
    causes = _common_causes(mender, pages, vue_starts)
    for cause in causes:
        for page in cause.pages:
            verdict = cause.result.verdict
            result = judge(page, versions.adopted.draft, cause.result.errors, verdict)
            if page.id != cause.result.id:
                result.verdict, result.url = None, next(iter(versions.targets.urls(page)), None)
            results[page.id] = result
    return results


def _common_causes(mender: Mender, pages: list[PlannedPage], vue_starts: bool) -> list[CommonCause]:
    versions = mender.versions
    if mender.is_late():
        return []
    if not versions.adopted.gated.dist:
        return [CommonCause(pages, versions.judge(versions.pages[0]))]
    probes = probes_of(versions, versions.pages)
    if probes and (error := check_start(mender, probes[0], probes[-1])):
        lead = versions.judge_load(probes[0]).model_copy(update={"errors": [error]})
        return [CommonCause([e for e in pages if versions.original.project.entry in e.uses], lead)]
    return check_layouts(mender, pages, vue_starts)


def may_hold_back(run: Run, repository: Repository, options: Options) -> bool:
    """Only for untouched output. Edits, repairs and decisions need the evidence of each page."""
    if not options.is_whole or options.repairs_with_a_model(run.spec):
        return False
    if tip := pushed_by_others(repository) or branch_tip(repository):
        app = app_path(repository)
        generated = last_generated(repository, tip) or repository.commit
        if try_git(repository.git_dir, "diff", "--name-only", generated, tip, "--", app) != "":
            return False
    return not records().decisions(run.source)
