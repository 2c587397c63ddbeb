"""Tells how far a run has come: in the terminal, to the review app, and in its report."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from v2r.environments.files import write_whole
from v2r.flows.migration.beginning import Migration
from v2r.flows.migration.runner import Given, Result, Runner
from v2r.flows.runs import records
from v2r.records.progress import PROGRESS_FILE, Progress
from v2r.reports.html import write_run_report
from v2r.specs.plan import PlannedPage

_STEPS = {
    "provision": "Building the Vue app",
    "plan": "Planning",
    "code": "Translating, then lint and build",
    "start and layouts": "Checking that the React app starts",
    "shell": "Comparing the code that pages share",
    "retry": "Retrying the pages that differ",
    "join the branch": "Running the gates on the branch's last commit",
    "repair": "Repairing",
}
_PASSES = {
    "baseline": ("Exploring the Vue app", 1.5),
    "page": ("Comparing", 0.5),
    "final sweep": ("Judging the branch's last commit", 0.5),
    "sweep after repairs": ("Judging the repairs", 0.5),
    "coverage": ("Measuring coverage", 0),
}
"""Each pass over the pages, with the work that follows it in passes of its own length."""
_PAGES_FOR_PACE = 10
_SECONDS_BETWEEN_REPORTS = 20
_MOST_SHARE_FOR_REPORTS = 0.03


@dataclass
class Reporting:
    """A runner that tells of each step and page, and leaves the work to another."""

    runner: Runner
    migration: Migration
    _next_report: float = field(default_factory=lambda: time.monotonic() + _SECONDS_BETWEEN_REPORTS)
    _has_named_report: bool = False
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def step(
        self, name: str, work: Callable[Given, Result], /, *args: Given.args, **named: Given.kwargs
    ) -> Result:
        if name in _STEPS:
            self._tell(Progress(activity=_STEPS[name]))
        return self.runner.step(name, work, *args, **named)

    def each(
        self, name: str, work: Callable[[PlannedPage], Result], pages: list[PlannedPage]
    ) -> list[Result]:
        if name not in _PASSES or not pages:
            return self.runner.each(name, work, pages)
        (activity, later), ends = _PASSES[name], [time.monotonic()]

        def counted(page: PlannedPage) -> Result:
            result = work(page)
            with self._lock:
                ends.append(time.monotonic())
                left = seconds_left(ends, len(pages), later)
                done = len(ends) - 1
                self._tell(
                    Progress(activity=activity, done=done, total=len(pages), seconds_left=left)
                )
            return result

        self._tell(Progress(activity=activity, total=len(pages)))
        return self.runner.each(name, counted, pages)

    def end(self) -> None:
        (self.migration.run.folder / PROGRESS_FILE).unlink(missing_ok=True)

    def _tell(self, progress: Progress) -> None:
        write_whole(self.migration.run.folder / PROGRESS_FILE, progress.model_dump_json())
        if self.migration.run.pages and time.monotonic() > self._next_report:
            started = time.monotonic()
            self._report(progress)
            pause = (time.monotonic() - started) / _MOST_SHARE_FOR_REPORTS
            self._next_report = time.monotonic() + max(pause, _SECONDS_BETWEEN_REPORTS)

    def _report(self, progress: Progress) -> None:
        so_far = self.migration.run.model_copy()
        self.migration.secrets.take_out_of(so_far)
        report = write_run_report(so_far, records(), progress)
        if progress.done:
            self.migration.say(str(progress))
        if not self._has_named_report:
            self._has_named_report = True
            self.migration.say(f"The report so far: {report}")


def seconds_left(ends: list[float], total: int, later: float) -> float | None:
    """`ends` has the time at which the pass began, and then that at which each page was done."""
    recent = ends[-_PAGES_FOR_PACE - 1 :]
    if len(recent) < 4:
        return None
    pace = (recent[-1] - recent[0]) / (len(recent) - 1)
    return pace * (total - (len(ends) - 1) + later * total)
