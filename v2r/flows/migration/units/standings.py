"""Where each page stands while a run goes on, and what has been tried on it."""

import threading
from collections import defaultdict
from collections.abc import Callable, Sequence

from v2r.flows.runs import records
from v2r.flows.secrets import Secrets
from v2r.specs.plan import PlannedPage
from v2r.specs.repairs import Outcome
from v2r.specs.run import PageResult, Run


class Standings:
    """Keeps `run.pages` current and saved. Any thread may post a result."""

    def __init__(
        self, run: Run, earlier: Run | None, secrets: Secrets, say: Callable[[str], None]
    ) -> None:
        self._run, self._secrets, self._say = run, secrets, say
        before = earlier.pages if earlier else []
        self._tried_earlier = {page.id: page.tried[: page.attempts] for page in before}
        self._endings: dict[str, list[str]] = {}
        self._tried: defaultdict[str, list[str]] = defaultdict(list)
        self._places = {page.id: index for index, page in enumerate(run.pages)}
        self._lock = threading.Lock()

    def save(self) -> None:
        self._secrets.take_out_of(self._run)
        records().save(self._run)

    def __getitem__(self, page: PlannedPage) -> PageResult:
        return self._run.pages[self._places[page.id]]

    def post(self, *results: PageResult) -> None:
        pages = self._run.pages
        with self._lock:
            news = [each for each in results if each.status != pages[self._places[each.id]].status]
            for result in results:
                pages[self._places[result.id]] = self._secrets.out_of_page(result)
            records().save(self._run)
        for result in news:
            self._say(f"{result.status.replace('_', ' ')}: {result.route}")

    def put_off(self, page: PlannedPage) -> bool:
        """Leaves a page to the next run, unless it has a result already."""
        result = self[page]
        if result.status == "pending":
            result.reason = "environment.resources.task_deadline has passed. Run again to go on."
        return result.status == "pending"

    def note_translation(self, result: PageResult) -> None:
        """A page's first attempt, whichever check comes to it first."""
        if not self._tried[result.id]:
            self.note_attempt("The compiler's translation", result)

    def note_attempt(self, version: str, result: PageResult) -> None:
        self._tried[result.id].append(_attempt(version, result))

    def note_repair(self, page: str, outcome: Outcome) -> None:
        self._tried[page] = [*self._attempts(page), *outcome.tried]
        self._endings[page] = outcome.ending

    def post_final(self, result: PageResult, edited: Sequence[str]) -> None:
        """`edited` are the files changed by hand."""
        tried, version = self._attempts(result.id), f"With edits by hand to {', '.join(edited[:5])}"
        by_hand = [_attempt(version, result)] if edited else []
        told = [*tried, *by_hand, *self._endings.get(result.id, [])]
        self.post(result.model_copy(update={"attempts": len(tried), "tried": told}))

    def _attempts(self, page: str) -> list[str]:
        """A page that no coder saw keeps those of the last run."""
        return self._tried[page] or self._tried_earlier.get(page, [])


def _attempt(version: str, result: PageResult) -> str:
    return f"{version}: {(result.reason or result.status).splitlines()[0]}"
