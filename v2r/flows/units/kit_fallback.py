"""Gives a page that differs with a kit back to the bridge, in as few files as will do."""

from collections.abc import Callable

from v2r.flows.units.demotion import differs
from v2r.flows.units.standings import Standings
from v2r.flows.units.workbench import Workbench
from v2r.specs.plan import PlannedPage

_KITS = "@v2r/kits/"


def fall_back(
    bench: Workbench,
    standings: Standings,
    pages: list[PlannedPage],
    is_late: Callable[[], bool],
    say: Callable[[str], None],
) -> None:
    """First the page's own files, then those that only some pages share, then all that it uses."""
    draft, earlier = bench.adopted.draft, {*(bench.run.fallen_back or ())}
    users = {e.source for e in draft.results.values() if _KITS in e.files.get(e.output, "")}
    is_broken = not bench.adopted.gated.dist or bool(draft.replaced)
    failing = [
        page
        for page in pages
        if differs(standings[page]) or (is_broken and standings[page].status != "verified")
    ]
    if not users or not failing or not bench.run.spec.runtime.max_retries or is_late():
        return

    def cured(tried: list[PlannedPage], sources: set[str], note: str) -> list[PlannedPage]:
        trial = bench.attempt_with(draft.demoted, earlier | sources)
        results = {page.id: bench.judge(page, trial) for page in tried}
        for result in results.values():
            standings.note_attempt(note, result)
        return [page for page in tried if results[page.id].status == "verified"]

    say(f"Trying {len(failing)} failing pages on the bridge")
    entries = {*bench.original.project.entries}
    left = affected = cured(failing, entries, "Without the kit")
    layout = set.intersection(*({*page.uses} for page in bench.pages))
    helpful: set[str] = set()
    tried: set[str] = set()
    for reach in (_own, lambda page: {*page.uses} - layout, lambda page: {*page.uses}):
        wanted = {page.id: (reach(page) & users) - entries for page in left}
        sources = helpful.union(*wanted.values())
        if sources - helpful and sources != tried and not is_late():
            tried = sources
            mended = cured(left, sources, f"With {len(sources)} files on the bridge")
            helpful = helpful.union(*(wanted[page.id] for page in mended))
            left = [page for page in left if page not in mended]
    if affected:
        bench.run.fallen_back = sorted(earlier | (entries if left else helpful))
        bench.adopt(bench.attempt_with(draft.demoted))
        for page in affected:
            standings.post(bench.judge(page))


def _own(page: PlannedPage) -> set[str]:
    return {*page.components, *page.files}
