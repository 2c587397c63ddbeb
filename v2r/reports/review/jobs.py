"""Runs `rerun` or `verify` for the review app, one at a time, and keeps how the last one ended."""

import secrets
import threading
from collections.abc import Callable
from dataclasses import dataclass, field

from v2r.records.progress import Progress, read_progress
from v2r.records.runs import Records
from v2r.reports.review.changes import what_changed, what_was_judged
from v2r.reports.review.decisions import current, page_in, require_latest
from v2r.specs.errors import V2RError, named
from v2r.specs.run import PageResult, Run

Again = Callable[[str, list[PageResult]], str]
"""Runs a command for some pages to its end, and gives the last lines that it printed."""


@dataclass(frozen=True)
class Ending:
    job: str
    text: str
    failed: bool


@dataclass
class Jobs:
    run: Run
    records: Records
    again: Again
    last: Ending | None = None
    _busy: threading.Lock = field(default_factory=threading.Lock)

    @property
    def progress(self) -> Progress | None:
        """Also of a run that a terminal or a schedule has started."""
        own = Progress(activity="Starting or finishing") if self._busy.locked() else None
        return read_progress(self.run.folder) or own

    def start(self, command: str, page_ids: list[str]) -> str:
        """Gives the job's name."""
        require_latest(self.run, self.records)
        before, name = current(self.run, self.records), secrets.token_hex(4)
        if not (pages := [page_in(before, each) for each in page_ids]):
            raise V2RError("No page is chosen.", "Load this page again.")
        if read_progress(self.run.folder) or not self._busy.acquire(blocking=False):
            raise V2RError("A run is under way.", "Wait for it to end.")
        threading.Thread(
            target=self._work, args=(name, command, pages, before), daemon=True
        ).start()
        return name

    def _work(self, name: str, command: str, pages: list[PageResult], before: Run) -> None:
        try:
            self.last = Ending(name, self._result(command, pages, before), failed=False)
        except Exception as error:
            self.last = Ending(name, f"v2r {command} failed. {named(error)}", failed=True)
        finally:
            self._busy.release()

    def _result(self, command: str, pages: list[PageResult], before: Run) -> str:
        results, _ = self.records.revision(self.run.source)
        said = self.again(command, pages)
        # A crash can have the exit status of a run that has ended well.
        if self.records.revision(self.run.source)[0] == results:
            raise V2RError("It ended without a result, so nothing was judged.", said)
        after = current(self.run, self.records)
        changes = what_changed(before, after, [page.id for page in pages])
        return " ".join(filter(None, [what_was_judged(before, after), changes, after.advice]))
