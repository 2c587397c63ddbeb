"""The report: a folder with one HTML page and its images, which opens offline."""

import shutil
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from v2r.specs.run import PageResult, Run, tally
from v2r.specs.scenarios import describe

_URGENCY = ["needs_review", "unverified", "pending", "verified", "skipped"]
_templates = Environment(
    loader=PackageLoader("v2r.reports"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.filters["step"] = describe


def write_run_report(run: Run) -> Path:
    return _write(run.report, run.spec.goal or run.source, run.pages, run)


def write_comparison_report(folder: Path, title: str, pages: list[PageResult]) -> Path:
    return _write(folder / "report" / "index.html", title, pages, None)


def _write(index: Path, title: str, pages: list[PageResult], run: Run | None) -> Path:
    shutil.rmtree(index.parent, ignore_errors=True)
    (index.parent / "images").mkdir(parents=True)
    verdicts = [page.verdict for page in pages if page.verdict]
    measured = [verdict.coverage for verdict in verdicts if verdict.coverage]
    html = _templates.get_template("report.html").render(
        title=title,
        run=run,
        tally=tally(pages),
        pages=sorted(pages, key=lambda page: _URGENCY.index(page.status)),
        images={page.id: _copy_images(page, n, index.parent) for n, page in enumerate(pages)},
        checkpoints=sum(verdict.checkpoints for verdict in verdicts),
        ran=sum(each.ran for each in measured),
        total=sum(each.total for each in measured),
        blocked=sorted({host for verdict in verdicts for host in verdict.blocked}),
        bridged=sorted({library for page in pages for library in page.bridged}),
    )
    index.write_text(html, encoding="utf-8", errors="replace")
    return index


def _copy_images(page: PageResult, number: int, folder: Path) -> dict[str, str]:
    """Caption -> address, relative to the report."""
    shots = page.verdict and page.verdict.shots
    found = {"Vue": shots.vue, "React": shots.react, "Difference": shots.diff} if shots else {}
    addresses = {}
    for caption, file in found.items():
        if file and file.is_file():
            addresses[caption] = f"images/{number}-{caption.lower()}.png"
            shutil.copyfile(file, folder / addresses[caption])
    return addresses
