"""Retries the pages that still differ once the shared units are settled."""

from v2r.flows.migration.recovery.causes import failures_among
from v2r.flows.migration.recovery.mending import Mender
from v2r.specs.plan import PlannedPage

_ROUNDS = 2
"""A page that had one cause in common with others may show a second once that is cured."""


def mend_pages(mender: Mender, pages: list[PlannedPage]) -> None:
    standings = mender.standings
    for _ in range(_ROUNDS):
        failures = failures_among([(page, standings[page]) for page in pages])
        for failure in failures:
            failure.near.update(
                e for page in failure.pages for e in (*page.components, *page.files)
            )
        if not mender.mend(failures, mender.versions.judge):
            return
        for page in (page for failure in failures for page in failure.pages):
            standings.post(mender.versions.judge(page))
