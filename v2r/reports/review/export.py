"""A queue item as Markdown with its pictures, for a ticket."""

from v2r.reports.html import files_of, picture
from v2r.reports.review.queue import Item, telling_frames
from v2r.reports.templating import MARKDOWN, PLAIN
from v2r.specs.evidence import Shots
from v2r.specs.run import PageResult, Run


def hand_over(run: Run, item: Item, *, for_terminal: bool = False) -> str:
    """For a terminal nothing is escaped, and pictures are named where they are."""
    templates, address = (PLAIN, str) if for_terminal else (MARKDOWN, picture)
    template = templates.get_template("item.md")
    return template.render(run=run, item=item, page=item.lead, picture=address, pictured=_pictured)


def exported(run: Run, item: Item) -> dict[str, bytes]:
    """Relative path -> content. The first is the Markdown."""
    pictures = [file for shots in _pictured(item.lead) for file in files_of(shots)]
    text = hand_over(run, item).encode(errors="replace")
    return {f"{item.lead.id}.md": text} | {picture(file): file.read_bytes() for file in pictures}


def _pictured(page: PageResult) -> list[Shots]:
    first = [page.verdict.shots] if page.verdict and page.verdict.shots else []
    return [frame.shots for _, frame, _ in telling_frames(page)] or first
