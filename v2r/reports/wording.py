"""Phrases that the terminal and the report share."""

from collections.abc import Sequence, Sized

from v2r.specs.run import AddedRoute, PageResult

_MOST_NAMED = 5


def counted(things: Sized, noun: str) -> str:
    return f"{len(things)} {noun}{'s' * (len(things) != 1)}"


def routes_of(pages: Sequence[PageResult | AddedRoute]) -> str:
    more = len(pages) - _MOST_NAMED
    named = ", ".join(page.route for page in pages[:_MOST_NAMED])
    return f"{named} and {more} more" if more > 0 else named


def first_line(text: str) -> str:
    return text.partition("\n")[0]
