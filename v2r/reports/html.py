"""The report: a folder of pages and pictures that opens offline, wherever it is moved."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from urllib.parse import quote

from filelock import FileLock

from v2r.environments.files import write_whole
from v2r.records.progress import Progress
from v2r.records.repairs import RepairRecords
from v2r.records.runs import Records
from v2r.reports.facts import facts_of
from v2r.reports.next_step import next_command
from v2r.reports.plan import units_of
from v2r.reports.review.decisions import current, in_force, state_of
from v2r.reports.review.differences import Box, around
from v2r.reports.review.findings import Finding, findings_of
from v2r.reports.review.permissions import waiting_requests
from v2r.reports.review.queue import Item, items_of, symptom_and_cure
from v2r.reports.sources import place_in, sources_of
from v2r.reports.summary import figures_of, junit_xml, markdown_summary
from v2r.reports.templating import HTML
from v2r.reports.totals import Spending, spending_of
from v2r.specs.evidence import Shots
from v2r.specs.repairs import Permission
from v2r.specs.run import PageResult, Run

_URGENCY = ["needs_review", "unverified", "pending", "accepted", "verified", "skipped"]
_STATIC = Path(__file__).with_name("static")
_SMALLEST_VIEW = 360, 140
_MARGIN = 24


@dataclass(frozen=True)
class Live:
    """What the review app adds to the report's pages."""

    reviewer: str
    apps: Mapping[str, str]
    """Vue and React -> the origin that serves it."""
    replaced_by: str | None = None
    """A later run of the app. With one, nothing can be decided here."""
    revision: str = ""


@dataclass
class Report:
    title: str
    pages: list[PageResult]
    run: Run | None = None
    live: Live | None = None
    spending: Spending = field(default_factory=Spending)
    requests: list[Permission] = field(default_factory=list)
    progress: Progress | None = None
    """Of the run that is writing this report."""

    @classmethod
    def of(cls, run: Run, records: Records, live: Live | None = None) -> "Report":
        repairs = RepairRecords(records.home)
        spending, requests = spending_of(run, repairs), waiting_requests(run, repairs)
        return cls(run.spec.goal or run.source, run.pages, run, live, spending, requests)

    def documents(self) -> dict[str, Callable[[], str]]:
        """File name -> what renders it."""
        pages = self._by_urgency
        found: dict[str, Callable[[], str]] = {"index.html": partial(self._render, "index.html")}
        for before, page, after in zip([None, *pages], pages, [*pages[1:], None], strict=False):
            found[_file_name(page)] = partial(self._page, page, before, after)
        if self.run and self.run.plan:
            found["review.html"] = partial(self._render, "review.html")
            units = partial(units_of, self.run.plan, self.pages)
            found["plan.html"] = lambda: self._render("plan.html", units=units(self._queue))
        return found

    def write(self, folder: Path) -> Path:
        texts = self.documents()
        texts |= {file.name: partial(file.read_text, "utf-8") for file in _STATIC.iterdir()}
        if self.run:
            texts["summary.md"] = partial(markdown_summary, self.run, self.spending)
        files = {folder / name: render for name, render in texts.items()}
        pictures = {folder / picture(each): each for page in self.pages for each in _pictures(page)}
        for path, original in pictures.items():
            if not path.exists() and original.exists():
                write_whole(path, original.read_bytes())
        for path, render in files.items():
            write_whole(path, render().encode(errors="replace"))
        for stale in {*folder.glob("*.*"), *folder.glob("images/*")} - {*files, *pictures}:
            stale.unlink()
        seconds = self.run.total_seconds if self.run else 0
        write_whole(folder / "junit.xml", junit_xml(self.title, self.pages, seconds))
        return folder / "index.html"

    def _render(self, template: str, **values: object) -> str:
        return HTML.get_template(template).render(self._values | values)

    def _page(self, page: PageResult, before: PageResult | None, after: PageResult | None) -> str:
        findings = self._findings[page.id]
        sources = sources_of(page, findings, self.run.listings if self.run else {})
        return self._render(
            "page.html", page=page, before=before, after=after, findings=findings, sources=sources
        )

    @cached_property
    def _by_urgency(self) -> list[PageResult]:
        return sorted(self.pages, key=lambda page: _URGENCY.index(page.status))

    @cached_property
    def _queue(self) -> list[Item]:
        return items_of(self.pages, self.run.origins if self.run else {})

    @cached_property
    def _findings(self) -> dict[str, list[Finding]]:
        found = defaultdict(list)
        for finding in findings_of(self.pages, self.run.origins if self.run else {}):
            for page in finding.pages if finding.keys else []:
                found[page.id].append(finding)
        return found

    def _blamed_files(self, page: PageResult) -> list[str]:
        files = [error.file for error in page.errors]
        for difference in (each.difference for each in self._findings[page.id] if each.difference):
            files += [file for e in difference.origins[:1] for file in (e.file, e.source) if file]
            files += [place.file for place in difference.shows_at if place]
        return [*dict.fromkeys(files)]

    @cached_property
    def _values(self) -> dict[str, object]:
        return {
            **{key: getattr(self, key) for key in ("title", "run", "live", "spending", "requests")},
            "progress": self.progress,
            "can_act": self.live and not self.live.replaced_by,
            "pages": self._by_urgency,
            "figures": figures_of(self.pages),
            "queue": self._queue,
            "decided": in_force(self.pages),
            "facts": facts_of(self.run) if self.run else [],
            "next_command": self.run and next_command(self.run),
            "link": lambda page: quote(_file_name(page)),
            "picture": picture,
            "blamed_files": self._blamed_files,
            "state_of": state_of,
            "symptom_and_cure": symptom_and_cure,
            "place_in": place_in,
            "around": around,
            "view_box": _view_box,
        }


def write_run_report(run: Run, records: Records, progress: Progress | None = None) -> Path:
    """Of the run's last result. It is read under the lock, so the last writer has all decisions."""
    with FileLock(run.folder / "report.lock"):
        report = Report.of(current(run, records), records)
        report.progress = progress
        return report.write(run.report.parent)


def picture(file: Path) -> str:
    """A screenshot's address in the report. Its name is a hash of its content."""
    return f"images/{file.name}"


def files_of(shots: Shots | None) -> list[Path]:
    return [file for file in (shots.vue, shots.react, shots.diff) if file] if shots else []


def _view_box(region: Box) -> str:
    """The part of a picture that shows a region, with some of what is around it."""
    left, top, right, bottom = region
    width, height = map(
        max, _SMALLEST_VIEW, (e + 2 * _MARGIN for e in (right - left, bottom - top))
    )
    x, y = max((left + right - width) // 2, 0), max((top + bottom - height) // 2, 0)
    return f"{x} {y} {width} {height}"


def _pictures(page: PageResult) -> list[Path]:
    verdict = page.verdict
    every = [verdict.shots, *(frame.shots for frame in verdict.frames)] if verdict else []
    return [file for shots in every for file in files_of(shots)]


def _file_name(page: PageResult) -> str:
    return f"page-{page.id}.html"
