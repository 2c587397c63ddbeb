"""Announces the end of a run, with what now waits for a person."""

import json
from dataclasses import asdict

from v2r.records.repairs import RepairRecords
from v2r.reports.review.permissions import waiting_requests
from v2r.reports.review.queue import Item, review_queue
from v2r.reports.totals import spending_of
from v2r.reports.wording import counted
from v2r.specs.run import Run, tally

_TIMEOUT_SECONDS = 10


def announce(url: str, run: Run, earlier: Run | None, repairs: RepairRecords) -> str | None:
    """Returns a note if that failed. It leaves out the URL, which is often a secret."""
    known = {each for item in (review_queue(earlier) if earlier else []) for each in _entries(item)}
    new = [item.document() for item in review_queue(run) if _entries(item) - known]
    text = f"v2r {run.id}: {tally(run.pages)}; {len(new)} new in the review queue"
    requests, spending = waiting_requests(run, repairs), spending_of(run, repairs)
    text += f"; {counted(requests, 'request')} of Claude's to answer" if requests else ""
    text += f"; Claude cost {spending}" if spending.tokens else ""
    event = {
        "event": "run.finished",
        "text": text,
        "run": run.document(),
        "new_items": new,
        "requests": [each.document() for each in requests],
        "cost": asdict(spending),
    }
    import httpx2  # It is slow to import. Unlike urllib, it can use a SOCKS proxy.

    headers = {"Content-Type": "application/json"}
    try:
        answer = httpx2.post(
            url, content=json.dumps(event), headers=headers, timeout=_TIMEOUT_SECONDS
        )
    except (httpx2.HTTPError, httpx2.InvalidURL, ValueError) as error:
        return f"The webhook could not be reached ({type(error).__name__})."
    return None if answer.is_success else f"The webhook answered with status {answer.status_code}."


def _entries(item: Item) -> set[object]:
    """A difference stays the same one while others come and go on its page."""
    return {
        (page.id, each.keys if each.difference else page.fingerprint)
        for each in item.findings
        for page in each.pages
    }
