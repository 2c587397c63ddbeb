"""A queue item as Markdown with its pictures, for a ticket."""

from v2r.reports.html import files_of, picture
from v2r.reports.review.queue import Item
from v2r.reports.templating import MARKDOWN, PLAIN
from v2r.specs.run import Run


def hand_over(run: Run, item: Item, *, for_terminal: bool = False) -> str:
    """For a terminal nothing is escaped, and pictures are named where they are."""
    templates, address = (PLAIN, str) if for_terminal else (MARKDOWN, picture)
    template = templates.get_template("item.md")
    return template.render(run=run, item=item, page=item.lead, picture=address)


def exported(run: Run, item: Item) -> dict[str, bytes]:
    """Relative path -> content. The first is the Markdown."""
    pictures = files_of(item.lead.verdict.shots if item.lead.verdict else None)
    text = hand_over(run, item).encode(errors="replace")
    return {f"{item.lead.id}.md": text} | {picture(file): file.read_bytes() for file in pictures}
