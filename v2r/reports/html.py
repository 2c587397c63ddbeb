"""The report: a folder of pages and pictures that opens offline, wherever it is moved."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from urllib.parse import quote

from filelock import FileLock

from v2r.environments.files import write_whole
from v2r.records.runs import Records
from v2r.reports import graph
from v2r.reports.review.decisions import current, state_of
from v2r.reports.review.queue import review_queue, telling_frames
from v2r.reports.summary import figures_of, junit_xml, markdown_summary, next_command
from v2r.reports.templating import HTML
from v2r.specs.evidence import Shots
from v2r.specs.run import PageResult, Run

_URGENCY = ["needs_review", "unverified", "pending", "accepted", "verified", "skipped"]
_STATIC = Path(__file__).with_name("static")


@dataclass(frozen=True)
class Live:
    """What the review app adds to the report's pages."""

    reviewer: str
    apps: Mapping[str, str]
    """Vue and React -> the origin that serves it."""
    replaced_by: str | None = None
    """A later run of the app. With one, nothing can be decided here."""


@dataclass
class Report:
    title: str
    pages: list[PageResult]
    run: Run | None = None
    live: Live | None = None

    @classmethod
    def of(cls, run: Run, live: Live | None = None) -> "Report":
        return cls(run.spec.goal or run.source, run.pages, run, live)

    def documents(self) -> dict[str, Callable[[], str]]:
        """File name -> what renders it."""
        pages = self._by_urgency
        found: dict[str, Callable[[], str]] = {"index.html": partial(self.render, "index.html")}
        for before, page, after in zip([None, *pages], pages, [*pages[1:], None], strict=False):
            found[_file_name(page)] = partial(
                self.render, "page.html", page=page, before=before, after=after
            )
        if self.run and self.run.plan:
            found["review.html"] = partial(self.render, "review.html")
            drawn = partial(graph.plan_graph, self.run.plan, self.pages)
            found["plan.html"] = lambda: self.render("plan.html", graph=drawn(), layout=graph)
        return found

    def render(self, template: str, **values: object) -> str:
        return HTML.get_template(template).render(self._values | values)

    def write(self, folder: Path) -> Path:
        (folder / "images").mkdir(parents=True, exist_ok=True)
        texts = self.documents()
        texts |= {file.name: partial(file.read_text, "utf-8") for file in _STATIC.iterdir()}
        if self.run:
            texts["summary.md"] = partial(markdown_summary, self.run)
        files = {folder / name: render for name, render in texts.items()}
        pictures = {folder / picture(each): each for page in self.pages for each in _pictures(page)}
        for stale in {*folder.glob("*.*"), *folder.glob("images/*")} - {*files, *pictures}:
            stale.unlink()
        for path, render in files.items():
            path.write_bytes(render().encode(errors="replace"))
        seconds = self.run.seconds if self.run else 0
        (folder / "junit.xml").write_bytes(junit_xml(self.title, self.pages, seconds))
        for path, original in pictures.items():
            if not path.exists() and original.exists():
                write_whole(path, original.read_bytes())
        return folder / "index.html"

    @cached_property
    def _by_urgency(self) -> list[PageResult]:
        return sorted(self.pages, key=lambda page: _URGENCY.index(page.status))

    @cached_property
    def _values(self) -> dict[str, object]:
        return {
            "title": self.title,
            "run": self.run,
            "live": self.live,
            "pages": self._by_urgency,
            "figures": figures_of(self.pages),
            "queue": review_queue(self.run) if self.run else [],
            "next_command": self.run and next_command(self.run),
            "link": lambda page: quote(_file_name(page)),
            "picture": picture,
            "state_of": state_of,
            "telling_frames": telling_frames,
        }


def write_run_report(run: Run, records: Records) -> Path:
    """Of the run's last result. It is read under the lock, so the last writer has all decisions."""
    with FileLock(run.folder / "report.lock"):
        return Report.of(current(run, records)).write(run.report.parent)


def picture(file: Path) -> str:
    """A screenshot's address in the report. Its name is a hash of its content."""
    return f"images/{file.name}"


def files_of(shots: Shots | None) -> list[Path]:
    return [file for file in (shots.vue, shots.react, shots.diff) if file] if shots else []


def _pictures(page: PageResult) -> list[Path]:
    verdict = page.verdict
    every = [verdict.shots, *(frame.shots for frame in verdict.frames)] if verdict else []
    return [file for shots in every for file in files_of(shots)]


def _file_name(page: PageResult) -> str:
    return f"page-{page.id}.html"
