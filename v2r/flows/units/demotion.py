"""Tries failing pages again with plainer guarantees, and keeps what helps."""

from collections.abc import Callable

from v2r.flows.units.faults import errors_reaching
from v2r.flows.units.loop import suspects
from v2r.flows.units.standings import Standings
from v2r.flows.units.workbench import Workbench
from v2r.specs.plan import PlannedPage
from v2r.specs.run import PageResult


def demote(
    bench: Workbench,
    standings: Standings,
    pages: list[PlannedPage],
    is_late: Callable[[], bool],
    say: Callable[[str], None],
) -> None:
    """Components become models: first the page's own, then all that it uses."""
    for own_only in (True, False)[: bench.run.spec.runtime.max_retries]:
        draft = bench.adopted.draft
        failing = {
            page.id: (page, found)
            for page in pages
            if _only_the_browser_objects(bench, page, standings[page])
            and (found := suspects(page, draft, own_only=own_only))
        }
        if not failing or is_late():
            continue
        say(f"Trying {len(failing)} failing pages with components as models")
        trial = bench.attempt_with(draft.demoted.union(*(found for _, found in failing.values())))
        helpful: set[str] = set()
        for page, found in failing.values():
            result = bench.judge(page, trial)
            standings.note_attempt(f"With {', '.join(sorted(found))} as models", result)
            if result.status == "verified":
                helpful |= found
        if helpful:
            bench.adopt(bench.attempt_with(draft.demoted | helpful))
            for page, _ in failing.values():
                standings.post(bench.judge(page))


def differs(result: PageResult) -> bool:
    # A difference that a second replay did not show would seem cured by any change.
    return bool(result.verdict and any(frame.differences for frame in result.verdict.frames))


def _only_the_browser_objects(bench: Workbench, page: PlannedPage, result: PageResult) -> bool:
    return differs(result) and not errors_reaching(page, bench.diagnostics, bench.original.project)
