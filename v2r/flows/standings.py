"""Where each page stands while a run goes on, and what has been tried on it."""

import threading
from collections import defaultdict
from collections.abc import Callable, Sequence

from v2r.flows.runs import records
from v2r.specs.plan import PlannedPage
from v2r.specs.run import PageResult, Run

_BY_HAND = "With edits by hand to"


class Standings:
    """Keeps `run.pages` current and saved. Any thread may post a result."""

    def __init__(self, run: Run, earlier: Run | None, say: Callable[[str], None]) -> None:
        self._run, self._say = run, say
        self._tried_earlier = {page.id: page.tried for page in earlier.pages} if earlier else {}
        self._tried: defaultdict[str, list[str]] = defaultdict(list)
        self._places = {page.id: index for index, page in enumerate(run.pages)}
        self._lock = threading.Lock()
        records().save(run)

    def __getitem__(self, page: PlannedPage) -> PageResult:
        return self._run.pages[self._places[page.id]]

    def post(self, result: PageResult) -> None:
        place = self._places[result.id]
        with self._lock:
            before, self._run.pages[place] = self._run.pages[place], result
            records().save(self._run)
        if result.status != before.status:
            self._say(f"{result.status.replace('_', ' ')}: {result.route}")

    def note_attempt(self, version: str, result: PageResult) -> None:
        self._tried[result.id].append(_attempt(version, result))

    def post_final(self, result: PageResult, edited: Sequence[str]) -> None:
        """`edited` are the files changed by hand. A page that no coder saw keeps its attempts."""
        earlier = self._tried_earlier.get(result.id, [])
        tried = self._tried[result.id] or [each for each in earlier if _BY_HAND not in each]
        by_hand = [_attempt(f"{_BY_HAND} {', '.join(edited[:5])}", result)] if edited else []
        self.post(result.model_copy(update={"attempts": len(tried), "tried": tried + by_hand}))


def _attempt(version: str, result: PageResult) -> str:
    return f"{version}: {(result.reason or result.status).splitlines()[0]}"
