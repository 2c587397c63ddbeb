"""Announces the end of a run, and what is new in the review queue."""

import json
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from v2r.reports.review.queue import Item, review_queue
from v2r.specs.run import Run, tally

_TIMEOUT_SECONDS = 10


def announce(url: str, run: Run, earlier: Run | None) -> str | None:
    """Returns a note if that failed. It leaves out the URL, which is often a secret."""
    known = {each for item in (review_queue(earlier) if earlier else []) for each in _entries(item)}
    new = [item.document() for item in review_queue(run) if _entries(item) - known]
    text = f"v2r {run.id}: {tally(run.pages)}; {len(new)} new in the review queue"
    event = {"event": "run.finished", "text": text, "run": run.document(), "new_items": new}
    request = Request(url, json.dumps(event).encode(), {"Content-Type": "application/json"})
    try:
        urlopen(request, timeout=_TIMEOUT_SECONDS).close()
    except HTTPError as error:
        return f"The webhook answered with status {error.code}."
    except (OSError, HTTPException, ValueError) as error:
        return f"The webhook could not be reached ({type(error).__name__})."
    return None


def _entries(item: Item) -> set[object]:
    """A difference stays the same one while others come and go on its page."""
    return {
        (page.id, each.keys if each.difference else page.fingerprint)
        for each in item.findings
        for page in each.pages
    }
