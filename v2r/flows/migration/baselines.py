"""Captures and explores the Vue app's pages."""

from functools import partial

from v2r.flows.migration.beginning import Migration
from v2r.flows.migration.planning import Planned
from v2r.flows.migration.runner import Runner
from v2r.flows.migration.units.versions import Tools
from v2r.specs.evidence import Baseline
from v2r.specs.plan import PlannedPage

Baselines = dict[str, Baseline]
"""By page id."""


def capture_baselines(
    migration: Migration, planned: Planned, pages: list[PlannedPage], runner: Runner
) -> Baselines:
    """In rounds: a route with parameters gets its URL from a link on a page explored before it.

    Where no link is found, the parameters are made up.
    """
    targets, baselines = planned.tools.targets, Baselines()
    may_guess = migration.job.spec.environment.network.made_up
    while any(map(targets.urls, pages)) or (may_guess and targets.guess(pages)):
        ready = [page for page in pages if targets.urls(page)]
        captured = runner.each("baseline", partial(_capture, migration, planned.tools), ready)
        # In the plan's order, so that the URLs do not depend on which worker was first.
        for page, baseline in zip(ready, captured, strict=True):
            if baseline:
                baselines[page.id] = baseline
                targets.learn(baseline.links)
        pages = [page for page in pages if page not in ready]
    return baselines


def _capture(migration: Migration, tools: Tools, page: PlannedPage) -> Baseline | None:
    target = tools.targets.target(page, tools.pages)
    if not target or migration.is_late():
        return None
    migration.say(f"Exploring {target.urls[0]} in the Vue app")
    return tools.original.verifier.baseline(target)
