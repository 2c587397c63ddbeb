"""The source that a page's report shows, with the lines that matter marked."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from v2r.reports.review.findings import Finding
from v2r.specs.run import Listing, PageResult

Mark = Literal["cause", "shows", "unrun"]
_PLACE = re.compile(r"(.+?):(\d+)(?: |$)")


@dataclass(frozen=True)
class Sources:
    listings: dict[str, Listing]
    """The one with the likeliest cause first."""
    marks: dict[str, dict[int, Mark]]
    """By file and line."""

    def has(self, file: str, line: int) -> bool:
        is_listed = any(file in (source, each.output) for source, each in self.listings.items())
        return is_listed and line in self.marks.get(file, {})


def place_in(entry: str) -> tuple[str, int] | None:
    """The file and line with which an entry of the code that never ran begins."""
    found = _PLACE.match(entry)
    return (found[1], int(found[2])) if found else None


def never_ran(page: PageResult) -> list[tuple[str, int]]:
    coverage = page.verdict and page.verdict.coverage
    return [*filter(None, map(place_in, coverage.missed))] if coverage else []


def sources_of(
    page: PageResult, findings: list[Finding], listings: Mapping[str, Listing]
) -> Sources:
    marks: defaultdict[str, dict[int, Mark]] = defaultdict(dict)
    for file, line, mark in _marks(page, findings):
        marks[file].setdefault(line, mark)
    sources = {each.output: source for source, each in listings.items()}
    blamed = [file for file, lines in marks.items() if {*lines.values()} != {"unrun"}]
    named = (sources.get(file, file) for file in [*blamed, *page.files, *marks])
    return Sources({each: listings[each] for each in named if each in listings}, marks)


def _marks(page: PageResult, findings: list[Finding]) -> Iterator[tuple[str, int, Mark]]:
    yield from ((error.file, error.line, "cause") for error in page.errors)
    differences = [each.difference for each in findings if each.difference]
    for origin in (each for difference in differences for each in difference.origins):
        yield from ((origin.file, e, "cause") for e in range(origin.line, origin.last_line + 1))
    for difference in differences:
        yield from ((each.file, each.line, "shows") for each in difference.shows_at if each)
    yield from ((file, line, "unrun") for file, line in never_ran(page))
