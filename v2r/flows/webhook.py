"""Announces the end of a run, and what is new in the review queue."""

import json
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from v2r.reports.review.queue import review_queue
from v2r.specs.run import Run, tally

_TIMEOUT_SECONDS = 10


def announce(url: str, run: Run, earlier: Run | None) -> str | None:
    """Returns a note if that failed. It leaves out the URL, which is often a secret."""
    known = {
        (page.id, page.fingerprint)
        for item in (review_queue(earlier) if earlier else [])
        for page in item.pages
    }
    new = [
        item.document()
        for item in review_queue(run)
        if any((page.id, page.fingerprint) not in known for page in item.pages)
    ]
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
