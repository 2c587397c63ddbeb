"""Finds the routes that people have added to the React app, and opens each for errors."""

import re

from v2r.baselines.verifier import Verifier
from v2r.flows.migration.beginning import Migration
from v2r.flows.migration.planning import Planned
from v2r.flows.migration.units.sweep import Sweep
from v2r.migrators.diagnostics import diagnostic
from v2r.migrators.planner.patterns import plain_path
from v2r.specs.evidence import Startup
from v2r.specs.run import AddedRoute
from v2r.specs.translation import Diagnostic

_PARAMETER = re.compile(r":\w+(\((?:\\.|[^\\()])*\))?[?*+]?")


def open_added_routes(migration: Migration, planned: Planned, sweep: Sweep) -> list[AddedRoute]:
    dist, plan = sweep.versions.adopted.gated.dist, planned.plan
    if not (dist and plan.mode != "none" and migration.history.edited_by_hand()):
        return []
    verifier: Verifier = planned.tools.original.verifier
    survey = verifier.survey(plan.url("/"))
    in_vue = [each.path for each in survey.routes]
    in_vue += [pattern for page in plan.pages for pattern in (page.route, *page.aliases)]
    known, prefix = {*map(_shape, in_vue)}, survey.prefix if survey.mode else plan.url("")
    declared = (each.rstrip("/") or "/" for each in verifier.react_routes(f"{prefix}/", dist))
    added = []
    for route in dict.fromkeys(each for each in declared if _shape(each) not in known):
        url = prefix + (plain_path(route) or _PARAMETER.sub("1", route))
        migration.say(f"Opening {url}, which only the React app has")
        added.append(AddedRoute(route=route, url=url, errors=_errors(verifier.startup(url, dist))))
    return added


def errors_of(added: list[AddedRoute], entry: str) -> list[Diagnostic]:
    return [
        diagnostic("added-route-fails", entry, 1, url=each.url, why=each.errors[0])
        for each in added
        if each.errors
    ]


def _shape(pattern: str) -> str:
    """A parameter's name does not make another route."""
    return _PARAMETER.sub(":", pattern).strip("/").lower()


def _errors(startup: Startup) -> list[str]:
    thrown = [each.message for each in startup.errors]
    errors = [*filter(None, [startup.stopped]), *thrown, *startup.logged]
    return [*dict.fromkeys(errors)] or ([] if startup.started else ["it shows nothing"])
