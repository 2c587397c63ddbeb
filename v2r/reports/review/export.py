"""A queue item as Markdown with its pictures, for a ticket."""

from v2r.reports.html import files_of, picture
from v2r.reports.review.queue import Item
from v2r.reports.templating import MARKDOWN, PLAIN
from v2r.specs.evidence import Shots
from v2r.specs.run import Run


def hand_over(run: Run, item: Item, *, for_terminal: bool = False) -> str:
    """For a terminal nothing is escaped, and pictures are named where they are."""
    templates, address = (PLAIN, str) if for_terminal else (MARKDOWN, picture)
    template = templates.get_template("item.md")
    return template.render(run=run, item=item, picture=address, pictured=_pictured(item))


def exported(run: Run, item: Item) -> dict[str, bytes]:
    """Relative path -> content. The first is the Markdown."""
    pictures = [file for shots in _pictured(item) for file in files_of(shots)]
    text = hand_over(run, item).encode(errors="replace")
    return {f"{item.id}.md": text} | {picture(file): file.read_bytes() for file in pictures}


def _pictured(item: Item) -> list[Shots]:
    differences = (each.difference for each in item.shown if each.difference)
    shots = [sighting.frame.shots for each in differences for sighting in each.sightings]
    first = item.lead.verdict and item.lead.verdict.shots
    return [*dict.fromkeys(shots)] or ([first] if first else [])
