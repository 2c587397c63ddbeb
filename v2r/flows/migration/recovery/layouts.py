"""Loads one page of each layout, so that a cause which all its pages share is paid for once."""

from collections import defaultdict
from dataclasses import dataclass

from v2r.flows.migration.recovery.causes import Cause, cause_of, failures_among
from v2r.flows.migration.recovery.mending import Mender
from v2r.flows.migration.recovery.start import thrown_in_modules
from v2r.flows.migration.units.versions import Versions
from v2r.migrators.diagnostics import diagnostic
from v2r.specs.plan import PlannedPage
from v2r.specs.run import PageResult

_PROBES = 4
"""As many unlike pages must fail in one way. A layout with no more pages is not checked."""


@dataclass(frozen=True)
class CommonCause:
    pages: list[PlannedPage]
    result: PageResult
    """Of the page on which it was found."""
    difference: Cause | None = None
    """If it is the browser that objects."""


def by_layout(pages: list[PlannedPage]) -> list[list[PlannedPage]]:
    groups = defaultdict(list)
    for page in pages:
        # A further HTML page of the build shares not even the root component.
        groups[(*page.layouts[:1], page.prefix or page.route.endswith(".html"))].append(page)
    return [group for group in groups.values() if len(group) > _PROBES]


def probes_of(versions: Versions, pages: list[PlannedPage]) -> list[PlannedPage]:
    """From the smallest page to the largest, as those have the least in common."""
    peek = versions.original.project.files.peek
    known = [page for page in pages if versions.targets.urls(page) and "*" not in page.route]
    known.sort(key=lambda page: sum(len(peek(source)) for source in page.uses))
    steps = (round(n * (len(known) - 1) / (_PROBES - 1)) for n in range(_PROBES))
    return [known[index] for index in dict.fromkeys(steps)] if known else []


def check_layouts(mender: Mender, pages: list[PlannedPage], vue_starts: bool) -> list[CommonCause]:
    """A difference that one layout has is looked for on the first load of the other pages too."""
    versions, groups = mender.versions, by_layout(pages)
    found: list[CommonCause] = []
    by_difference: dict[Cause | None, CommonCause] = {}
    for common in filter(None, (_check_layout(mender, group, vue_starts) for group in groups)):
        if known := by_difference.get(common.difference):
            known.pages.extend(common.pages)
            continue
        found.append(common)
        if common.difference:
            by_difference[common.difference] = common
    grouped = {page.id for group in groups for page in group}
    others = [e for e in pages if e.id not in grouped and versions.targets.urls(e)]
    others = others if by_difference else []
    for page, result in zip(others, mender.judge_loads(others), strict=True):
        if same := by_difference.get(cause_of(result)):
            same.pages.append(page)
    # No page is left to link to a route with parameters, and it would share the cause anyway.
    held = {page.id for each in found for page in each.pages}
    rest = [page for page in pages if page.id not in held]
    if len(found) == len(by_difference) == 1 and not any(_may_link(versions, e) for e in rest):
        found[0].pages.extend(page for page in rest if not versions.targets.urls(page))
    return found


def _may_link(versions: Versions, page: PlannedPage) -> bool:
    return bool(versions.targets.urls(page)) and versions.judge_load(page).status != "unverified"


def _check_layout(mender: Mender, pages: list[PlannedPage], vue_starts: bool) -> CommonCause | None:
    """What is wrong with all these pages, if no retry mends it."""
    versions, probes = mender.versions, probes_of(mender.versions, pages)
    if len(probes) < _PROBES:
        return None
    lead = versions.judge_load(probes[0])
    if lead.errors:
        shared = [e for e in lead.errors if all(e in versions.errors(page) for page in pages)]
        if shared:
            return CommonCause(pages, lead.model_copy(update={"errors": shared}))
    if lead.status == "unverified" and not vue_starts:
        is_common = all(versions.judge_load(page).status == "unverified" for page in probes)
        return CommonCause(pages, lead) if is_common else None
    cause = cause_of(lead)
    results = mender.judge_loads(probes) if cause else []
    if not cause or any(cause_of(each) != cause for each in results):
        return None
    for result in results:
        mender.standings.note_translation(result)
    [failure] = failures_among([*zip(probes, results, strict=True)])
    stack = thrown_in_modules(versions, probes[0]) if cause[0] == "errors" else []
    failure.is_in_layout, failure.thrown_in = True, {each.file for each in stack}
    if mender.mend([failure], versions.judge_load):
        return None
    assert lead.verdict and lead.verdict.difference
    place = next(iter(stack), lead.verdict.difference.vue_source)
    if place and (stack or all(place.file in page.uses for page in pages)):
        file, line = place.file, place.line
    else:
        file, line = next(iter(probes[0].layouts), versions.original.project.entry or ""), 1
    error = diagnostic("layout-differs", file, line, why=lead.reason)
    return CommonCause(pages, lead.model_copy(update={"errors": [error]}), cause)
